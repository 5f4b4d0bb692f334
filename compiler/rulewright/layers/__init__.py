"""Functions from games' definitions to definitions. Each value keeps its file and its place."""
