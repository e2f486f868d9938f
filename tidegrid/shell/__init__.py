"""What surrounds a game: the window, input, the main loop and the control pipe."""
