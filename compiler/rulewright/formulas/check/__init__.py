"""Parses an expression and type-checks it into the model's tree."""
