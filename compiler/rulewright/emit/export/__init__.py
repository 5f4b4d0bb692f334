"""The rules in formats that other programs read. Each module gives one format's files."""
