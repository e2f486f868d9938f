"""Aeolus: roads of wind against Poseidon. Only what the command line needs is imported here."""

DEFAULT_SEED = "aeolia"  # the reference map, and the one that a seed falls back on
SCREENS, MOST_SCREENS = 3, 10  # along each side of the map
