"""What the games, between them, add to the settings file and to `replay`."""

from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.playback import PLAYBACK
from tidegrid.shell.replay import Replay

ACTIONS = {SailGame.name: SailGame.actions, Replay.name: Replay.actions}
RECORDINGS = (PLAYBACK,)
