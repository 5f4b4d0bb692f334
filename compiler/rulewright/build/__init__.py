"""Runs the emitters, MkDocs and Typst over a checked model, and writes the results."""
