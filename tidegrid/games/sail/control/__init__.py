"""Turns the player's input into helm commands."""
