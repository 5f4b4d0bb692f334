"""From validated text to typed values, with every name and link resolved."""
