"""The creatures of the sea and the air."""
