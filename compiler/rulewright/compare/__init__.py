"""What differs between two versions of a game, in words: for `diff`, and for a supplement."""
