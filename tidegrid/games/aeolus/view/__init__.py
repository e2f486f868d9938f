"""A match as it is seen, heard and played."""
