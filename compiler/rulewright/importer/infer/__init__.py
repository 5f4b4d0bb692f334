"""Finds the table in a worksheet, and the meaning of its columns."""
