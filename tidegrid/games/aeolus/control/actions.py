"""Aeolus's input actions, with their default keys and gamepad buttons."""

from tidegrid.games.aeolus.sim.rules import Power
from tidegrid.input.bindings import MUTE_ACTION, PHOTO_ACTION, Action, Actions
from tidegrid.input.orbit_input import ORBIT_ACTIONS

PIECES = ("piece_1", "piece_2", "piece_3")
POWERS: tuple[Power, ...] = ("wall", "tailwind")
ARMS = ("vane", "battery", "pylon", "mast", *POWERS)
ANYWAY, MAP = "anyway", "map"
ACTIONS: Actions = {
    **ORBIT_ACTIONS,
    **{name: Action(f"Piece {name[-1]}", (name[-1],)) for name in PIECES},
    **{name: Action(name.title(), (str(key),)) for key, name in enumerate(ARMS, 4)},
    "mend": Action("Mend a cut", ("F",), ("RT",)),
    "turn": Action("Turn", ("R",), ("X",)),
    "confirm": Action("Confirm", ("Return", "Keypad Enter"), ("A",)),
    ANYWAY: Action("Build anyway", ("B",), ("LT",)),
    "cancel": Action("Cancel", ("Backspace",), ("B",)),
    "previous": Action("Previous choice", ("Left", "Up"), ("D-pad left", "D-pad up")),
    "next": Action("Next choice", ("Right", "Down"), ("D-pad right", "D-pad down")),
    "pause": Action("Pause", ("Space",), ("Back",)),
    "slower": Action("Slower", ("-", ",", "Keypad -"), ("LB",)),
    "faster": Action("Faster", ("=", ".", "Keypad +"), ("RB",)),
    "home": Action("Look at home", ("H",), ("Y",)),
    MAP: Action("Small map", ("N",), ("Left stick click",)),
    **MUTE_ACTION,
    **PHOTO_ACTION,
}
# Actions that only the HUD's buttons send.
DEFY, AGAIN, TITLE, LOOK = "defy", "again", "title", "look"
FIND, SKIP, HIS_TEMPLE, MINIMAP = "find", "skip", "his temple", "minimap"
DRAW, LOOP, CALL_OFF, PAUSE_ALWAYS = "draw", "loop", "call off", "pause always"
STANDING, NEW_MAP, ANGRIER = "standing", "new map", "angrier"
PLAY, RESUME, WATCH, SEED = "play", "resume", "watch", "seed"
