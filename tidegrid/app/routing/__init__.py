"""Routes the window's events to the menu, the HUD or the game."""
