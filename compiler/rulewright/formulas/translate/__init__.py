"""Translates the checked tree to Python, JavaScript and words."""
