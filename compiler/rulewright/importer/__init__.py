"""From spreadsheets and Markdown to table files: read, lay out, infer or merge, check, save."""
