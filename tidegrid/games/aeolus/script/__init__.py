"""Aeolus for Python programs."""
