"""Turns the player's input into Reef's orders."""
