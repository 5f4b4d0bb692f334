"""The column types: how each is typed, shown, sorted, stored and described."""
