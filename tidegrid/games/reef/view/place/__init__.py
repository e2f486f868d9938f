"""Where a battle is fought: the floor, the reef round it, and the water overhead."""
