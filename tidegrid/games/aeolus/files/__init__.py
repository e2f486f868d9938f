"""Aeolus's files: a frozen schema for each version, and conversions to the live state."""
