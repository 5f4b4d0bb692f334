"""Checks formulas and computed columns, then runs them to fill cells and try examples."""
