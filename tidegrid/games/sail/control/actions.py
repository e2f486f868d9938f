"""The sailing game's input actions, and how they set the helm."""

from collections.abc import Mapping

from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.input.bindings import MUTE_ACTION, PHOTO_ACTION, Action, Actions

HELM_ACTIONS: Actions = {
    "ahead": Action("Sail ahead", ("W", "Up"), ("RT", "Left stick up")),
    "astern": Action("Brake, reverse", ("S", "Down"), ("LT", "Left stick down")),
    "left": Action("Steer left", ("A", "Left"), ("Left stick left", "D-pad left")),
    "right": Action("Steer right", ("D", "Right"), ("Left stick right", "D-pad right")),
    "boost": Action("Boost", ("Left Shift", "Right Shift"), ("A", "RB")),
}
ACTIONS: Actions = {
    **HELM_ACTIONS,
    "zoom_in": Action("Zoom in", ("=", "Keypad +", "PageUp"), ("Right stick up",)),
    "zoom_out": Action("Zoom out", ("-", "Keypad -", "PageDown"), ("Right stick down",)),
    **MUTE_ACTION,
    **PHOTO_ACTION,
}
AT_THE_HELM = frozenset((*HELM_ACTIONS, "wake"))


def helm_for(held: Mapping[str, float]) -> Helm:
    # The Wake button also drives ahead, since a mouse can hold only one button.
    ahead = 1.0 if "wake" in held and "astern" not in held else held.get("ahead", 0.0)
    return Helm(
        throttle=ahead - held.get("astern", 0.0),
        steer=held.get("right", 0.0) - held.get("left", 0.0),
        boost="boost" in held or "wake" in held,
    )
