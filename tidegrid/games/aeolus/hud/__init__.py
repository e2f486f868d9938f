"""Aeolus's HUD panels."""
