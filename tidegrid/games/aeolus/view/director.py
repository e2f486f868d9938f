"""The automatic camera, for when no player steers it."""

import math
from collections.abc import Iterable

from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import ViewState

INTEREST = {"laid": 2.0, "built": 3.0, "consecrated": 5.0, "shot": 1.0, "wrecked": 6.0}
FADING = 0.96  # the fraction of its interest that a hotspot keeps at each step
NEIGHBOURHOOD = 7.0  # tiles
EASE_SECONDS = 1.5


class Director:
    """A camera controller that drifts to the place with the most recent action."""

    def __init__(self, view_state: ViewState) -> None:
        self._view_state = view_state
        self._hotspots: list[tuple[complex, float]] = []  # each a place, and its interest

    def note(self, events: Iterable[Event]) -> None:
        """Fades the hotspots, and adds a step's events to them."""
        hotspots = self._hotspots = [(at, worth * FADING) for at, worth in self._hotspots]
        for event in events:
            if (worth := INTEREST.get(event.happening)) and (event.role == AEOLUS or event.to):
                place = (event.at + event.to) / 2 if event.to else event.at
                near = [spot for spot in hotspots if abs(spot[0] - place) < NEIGHBOURHOOD]
                at, before = near[0] if near else (place, 0.0)
                hotspots[:] = [spot for spot in hotspots if spot not in near[:1]]
                hotspots.append((at + (place - at) * worth / (worth + before + 1), before + worth))

    def update(self, seconds: float) -> None:
        if self._hotspots and not self._view_state.reduced_motion:
            orbit, (at, _) = self._view_state.orbit, max(self._hotspots, key=lambda spot: spot[1])
            orbit.drift(at * TILE, seconds / EASE_SECONDS)

    def cut(self) -> None:
        self.update(math.inf)
