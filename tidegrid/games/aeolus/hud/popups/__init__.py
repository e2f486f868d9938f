"""The panels that answer the player's hand: menus, the bar of a ghost, and labels."""
