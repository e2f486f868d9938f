"""Photo mode's input actions, with their default keys and buttons."""

from tidegrid.input.bindings import Action, Actions
from tidegrid.input.free_camera import FREE_CAMERA_ACTIONS

ACTIONS: Actions = {
    "take": Action("Take the photo", ("Space", "Return"), ("A",)),
    "hide": Action("Hide the panel", ("H",), ("Y",)),
    "leave": Action("Leave", (), ("B",)),
    "earlier": Action("Earlier", ("[", ","), ("D-pad left",)),
    "later": Action("Later", ("]", "."), ("D-pad right",)),
    "weather": Action("Weather", ("T",), ("D-pad up",)),
    "size": Action("Size", ("V",), ("D-pad down",)),
    **FREE_CAMERA_ACTIONS,
}
HOUR_BAR = "hour"  # only the panel sends it
