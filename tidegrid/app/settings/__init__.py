"""The settings: their options, their file, and applying them."""
