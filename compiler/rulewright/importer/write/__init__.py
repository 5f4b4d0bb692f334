"""Spells tables as YAML, checks the project with them, and saves them."""
