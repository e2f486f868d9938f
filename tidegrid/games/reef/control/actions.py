"""Reef's input actions, and their default keys and buttons."""

from tidegrid.input.bindings import MUTE_ACTION, PHOTO_ACTION, STORE, Action, Actions
from tidegrid.input.orbit_input import ORBIT_ACTIONS

GROUPS = {f"group_{digit}": int(digit) for digit in "1234567890"}
ACTIONS: Actions = {
    **ORBIT_ACTIONS,
    "pause": Action("Pause", ("Space",), ("Back",)),
    "slower": Action("Slower", ("-", "Keypad -"), ("D-pad down",)),
    "faster": Action("Faster", ("=", "Keypad +"), ("D-pad up",)),
    "select_all": Action("Select all", ("Tab",), ("Y",)),
    "halt": Action("Halt", ("H",), ("B",)),
    "follow": Action("Follow the selection", ("F",), ("Left stick click",)),
    "card": Action("Formation card", ("C",), ("D-pad right",)),
    "help": Action("Controls", ("/", "F1"), ("D-pad left",)),
    "add": Action("Add, or queue", ("Left Shift", "Right Shift"), ("LT",)),
    STORE: Action("Store a group", ("Left Ctrl", "Right Ctrl")),
    "select": Action("Select here", (), ("A",)),
    "order": Action("Order here", (), ("X", "RT")),
    "previous": Action("Previous formation", (",",), ("LB",)),
    "next": Action("Next formation", (".",), ("RB",)),
    **MUTE_ACTION,
    **PHOTO_ACTION,
    **{name: Action(f"Group {digit}", (str(digit),)) for name, digit in GROUPS.items()},
}
# Of the HUD's own buttons. A card's is "card" and its formation's number.
MINIMAP, NEW_BATTLE, FIGHT_AGAIN, REPLAY = "minimap", "new battle", "fight again", "replay"
DETAILS, NEW_EXPEDITION, MARCH_ON = "details", "new expedition", "march on"
OFFERS = ("offer 1", "offer 2", "offer 3")
