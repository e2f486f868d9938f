"""Reef: formation battles under water."""

# Here, so that the command line can name them without loading the game.
DEFAULT_SEED = "the reef pass"
PRESET_NAMES = ("classic", "horde", "monsters", "shoalstorm")
DIFFICULTIES = ("easy", "normal", "hard")
