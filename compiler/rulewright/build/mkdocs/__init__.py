"""Runs MkDocs over the site's shells, as a command or as a plugin."""
