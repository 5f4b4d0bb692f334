"""A reader for each file format. Each gives worksheets of text."""
