"""How a battle looks and sounds, and how the player commands it."""
