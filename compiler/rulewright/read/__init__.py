"""From files to text with positions."""
