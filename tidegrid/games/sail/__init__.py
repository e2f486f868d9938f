"""The sailing game."""
