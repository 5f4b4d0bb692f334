"""Makes the files that are generated, yet committed, so that users need no Node.js."""
