"""The rules of a match. They need no display."""
