"""Validation by JSON Schema: of each file's structure, and of the values in its cells."""
