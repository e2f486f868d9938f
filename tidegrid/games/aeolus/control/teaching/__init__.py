"""The tutorial and WATCH, which both work the player's own interface."""
