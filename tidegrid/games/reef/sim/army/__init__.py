"""Creature types, formation sheets and musters."""
