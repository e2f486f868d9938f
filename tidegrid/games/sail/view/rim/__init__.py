"""The map's edge, and what lies past it."""
