"""Reef's HUD panels."""
