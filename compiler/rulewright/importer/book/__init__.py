"""Finds what a book's pages hold: its chapters, and the notes and sections that are entries."""
