"""The three games, as the pause menu, the settings file and `replay` know them.

Each is imported only when it is needed, so that one game's launch does not load the others.
"""

from functools import partial
from typing import Any

from tidegrid.app.photo.actions import ACTIONS as PHOTO_ACTIONS
from tidegrid.app.replay import ACTIONS as REPLAY_ACTIONS
from tidegrid.app.screens import GameEntry, Screen
from tidegrid.games.aeolus.control.actions import ACTIONS as AEOLUS_ACTIONS
from tidegrid.games.reef.control.actions import ACTIONS as REEF_ACTIONS
from tidegrid.games.sail.control.actions import ACTIONS as SAIL_ACTIONS
from tidegrid.storage.archive import Format

ACTIONS = {
    "sail": SAIL_ACTIONS,
    "reef": REEF_ACTIONS,
    "aeolus": AEOLUS_ACTIONS,
    "replay": REPLAY_ACTIONS,
    "photo": PHOTO_ACTIONS,
}


def _sail(demo: bool) -> Screen:
    from tidegrid.games.sail.launch import first_voyage

    return first_voyage(demo=demo)


def _reef(demo: bool) -> Screen:
    from tidegrid.games.reef.launch import first_battle

    return first_battle(demo=demo, or_expedition=True)


def _aeolus(demo: bool) -> Screen:
    from tidegrid.games.aeolus.launch import Lobby

    return Lobby(demo=demo).title()


def entries(demo: bool = False) -> dict[str, GameEntry]:
    """From a demo, they lead to demos: nothing in that window is saved."""
    games = {
        "sail": ("Go sailing", "Sailing: a calm voyage over a tiled sea.", _sail),
        "reef": ("Play Reef", "Reef: formation battles under water.", _reef),
        "aeolus": ("Play Aeolus", "Aeolus: build roads of wind against Poseidon.", _aeolus),
    }
    caveat = " In a demo, nothing is saved." if demo else ""
    return {
        name: GameEntry(label, about + caveat, partial(launch, demo))
        for name, (label, about, launch) in games.items()
    }


GAMES = entries()


def recordings() -> tuple[Format[Any], ...]:
    from tidegrid.games.aeolus.playback import PLAYBACK as AEOLUS
    from tidegrid.games.reef.playback import PLAYBACK as REEF
    from tidegrid.games.sail.playback import PLAYBACK as SAIL

    return SAIL, REEF, AEOLUS
