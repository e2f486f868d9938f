"""The rules of a battle. A point is x + yj in metres, with y to the north."""
