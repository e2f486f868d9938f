"""The parts of the HUD that belong to the application, not to a game."""
