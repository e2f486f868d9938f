"""What the games, between them, add to the settings file and to `replay`."""

from typing import Any

from tidegrid.core.archive import Format
from tidegrid.games.aeolus.view.actions import ACTIONS as AEOLUS_ACTIONS
from tidegrid.games.reef.view.actions import ACTIONS as REEF_ACTIONS
from tidegrid.games.sail.view.actions import ACTIONS as SAIL_ACTIONS
from tidegrid.shell.replay import ACTIONS as REPLAY_ACTIONS

ACTIONS = {
    "sail": SAIL_ACTIONS,
    "reef": REEF_ACTIONS,
    "aeolus": AEOLUS_ACTIONS,
    "replay": REPLAY_ACTIONS,
}


def recordings() -> tuple[Format[Any], ...]:
    """A function, so that one game's launch does not load the others."""
    from tidegrid.games.aeolus.playback import PLAYBACK as AEOLUS
    from tidegrid.games.reef.playback import PLAYBACK as REEF
    from tidegrid.games.sail.playback import PLAYBACK as SAIL

    return SAIL, REEF, AEOLUS
