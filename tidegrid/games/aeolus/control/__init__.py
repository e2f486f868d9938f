"""Turns the player's input into Aeolus's commands."""
