"""Merges a worksheet into a table that exists."""
