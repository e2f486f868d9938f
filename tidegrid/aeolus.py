"""What a bot for a `Match` needs: the snapshot that it sees, its commands, and the census."""

from tidegrid.games.aeolus.lab.duel import Result
from tidegrid.games.aeolus.script.census import census
from tidegrid.games.aeolus.script.commands import (
    Aim,
    Bless,
    Build,
    BuyHauler,
    Cast,
    Command,
    Defy,
    Discard,
    Lay,
    Offering,
    Refit,
    Repair,
    Reroll,
    Salvage,
    SendPriest,
    Unbind,
)
from tidegrid.games.aeolus.script.records import Island, Structure, Vessel
from tidegrid.games.aeolus.script.snapshot import Snapshot

__all__ = [
    "Aim",
    "Bless",
    "Build",
    "BuyHauler",
    "Cast",
    "Command",
    "Defy",
    "Discard",
    "Island",
    "Lay",
    "Offering",
    "Refit",
    "Repair",
    "Reroll",
    "Result",
    "Salvage",
    "SendPriest",
    "Snapshot",
    "Structure",
    "Unbind",
    "Vessel",
    "census",
]
