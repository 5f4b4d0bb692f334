"""What several outputs show, worked out from the model once, so that they cannot disagree."""
