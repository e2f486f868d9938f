"""Points the camera at what matters, when no player does."""

import math
from collections.abc import Iterable

from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import ViewState

INTEREST = {"laid": 2.0, "built": 3.0, "consecrated": 5.0, "shot": 1.0, "wrecked": 6.0}
FADING = 0.96  # a step
NEIGHBOURHOOD = 7.0  # tiles
EASE_SECONDS = 1.5


class Director:
    def __init__(self, view_state: ViewState) -> None:
        self._view_state = view_state
        self._scenes: list[tuple[complex, float]] = []  # each a place, and its interest

    def note(self, events: Iterable[Event]) -> None:
        """After each step."""
        scenes = self._scenes = [(at, worth * FADING) for at, worth in self._scenes]
        for event in events:
            if (worth := INTEREST.get(event.happening)) and (event.role == AEOLUS or event.to):
                place = (event.at + event.to) / 2 if event.to else event.at
                near = [scene for scene in scenes if abs(scene[0] - place) < NEIGHBOURHOOD]
                at, before = near[0] if near else (place, 0.0)
                scenes[:] = [scene for scene in scenes if scene not in near[:1]]
                scenes.append((at + (place - at) * worth / (worth + before + 1), before + worth))

    def update(self, seconds: float) -> None:
        if self._scenes and not self._view_state.reduced_motion:
            orbit, (at, _) = self._view_state.orbit, max(self._scenes, key=lambda scene: scene[1])
            orbit.drift(at * TILE, seconds / EASE_SECONDS)

    def cut(self) -> None:
        self.update(math.inf)
