"""Formulas: parsed and type-checked once, then translated to Python, JavaScript and words."""
