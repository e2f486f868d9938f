"""Aeolus: roads of wind against Poseidon. Only what the command line needs is imported here."""

DEFAULT_SEED = "aeolia"  # the reference map, and the one that a seed falls back on
SCREENS, MOST_SCREENS = 3, 10  # along each side of the map
PLAYERS = ("trial", "champion", "champion2", "builder")
TEMPERS = ("calm", "stern", "angry", "enraged", "ladder", "even")
FIRST_HOLDOUT = 1_000_000  # no search trains on the seeds from here
SWEEP_NAMES = (
    "purse",
    "ore",
    "favor",
    "bounty",
    "hauler",
    "pieces",
    "powers",
    "wind",
    "decisions",
    "waves",
)
