"""The water and its bed."""
