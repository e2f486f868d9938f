"""The commands through which humans and bots alike act on a match.

Each command says why it cannot be done, or else what it costs, before anything changes.
"""

from tidegrid.games.aeolus.sim.commands.base import Command, Defy, give, refusal, shortfall
from tidegrid.games.aeolus.sim.commands.economy import BuyHauler, Cast, Offering, Refit, SendPriest
from tidegrid.games.aeolus.sim.commands.roads import Discard, Lay, Reroll, Unbind
from tidegrid.games.aeolus.sim.commands.structures import (
    FACINGS,
    Aim,
    Bless,
    Build,
    Repair,
    Salvage,
)
from tidegrid.games.aeolus.sim.commands.tutorial import Learn, Snap

__all__ = [
    "FACINGS",
    "Aim",
    "Bless",
    "Build",
    "BuyHauler",
    "Cast",
    "Command",
    "Defy",
    "Discard",
    "Lay",
    "Learn",
    "Offering",
    "Refit",
    "Repair",
    "Reroll",
    "Salvage",
    "SendPriest",
    "Snap",
    "Unbind",
    "give",
    "refusal",
    "shortfall",
]
