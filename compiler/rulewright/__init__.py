"""Compiles tabletop game rules, kept as YAML tables, into a Python package, a site and PDFs."""

__version__ = "0.3.0"
