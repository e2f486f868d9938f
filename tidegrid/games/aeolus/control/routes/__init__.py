"""Roads drawn with one stroke: from the line on the screen to the pieces that are laid."""
