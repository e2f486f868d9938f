"""Turns the boat's speed, biome and events into levels and cues."""

import math
from collections import deque

from tidegrid.audio.synthesis import Mix
from tidegrid.games.sail.sim.fleet import BOOSTED_SPEED, Fleet
from tidegrid.games.sail.sim.step import Events
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.sounds import AMBIENCES, NOTES

CROSS_FADE_SECONDS = 2.5
BUMP_FORCE, LOUDEST_BUMP_FORCE = 1.5, 14.0
BUMP_EVERY_STEPS = 20
TUNE = (0, 1, 2, 4, 3, 2, 3, 5, 4, 2, 1, 2)  # successive new tiles play it


class Soundscape:
    """The sound of one voyage: it cross-fades the ambiences, and queues chimes and bumps."""

    def __init__(self, world: World, fleet: Fleet) -> None:
        self._world, self._fleet = world, fleet
        self._cues: deque[tuple[str, float]] = deque(maxlen=4)  # nobody may be listening
        self._last_bump = -BUMP_EVERY_STEPS
        self._heard_at = fleet.seconds
        self._fractions = {self._ambience(): 1.0}

    def on_step(self, events: Events) -> None:
        fleet = self._fleet
        if len(events.discoverers):
            self._cues.append((NOTES[TUNE[fleet.explored_count.item(0) % len(TUNE)]], 1.0))
        for bumps in events.bumps:
            force = bumps.force.item(0)
            if force > BUMP_FORCE and abs(fleet.steps - self._last_bump) >= BUMP_EVERY_STEPS:
                self._last_bump = fleet.steps
                self._cues.append(("bump", min(0.25 + force / LOUDEST_BUMP_FORCE, 1.0)))

    def mix(self) -> Mix:
        pace = min(abs(self._fleet.speed.item(0)) / BOOSTED_SPEED, 1.0)
        levels = {"lapping": 1 - 0.8 * pace, "rush": pace, "wind": 0.3 + 0.7 * pace * pace}
        for name, fraction in self._cross_fade().items():
            levels[name] = math.sqrt(fraction)  # keeps the loudness even
        cues = tuple(self._cues)
        self._cues.clear()
        return Mix(levels, cues)

    def _ambience(self) -> str:
        tile = self._world.grid.nearest_tile(self._fleet.position.item(0))
        return AMBIENCES[self._world.biomes.item(tile)]

    def _cross_fade(self) -> dict[str, float]:
        now, here = self._fleet.seconds, self._ambience()
        lost, self._heard_at = abs(now - self._heard_at) / CROSS_FADE_SECONDS, now
        fractions = {n: s - lost for n, s in self._fractions.items() if n != here and s > lost}
        fractions[here] = max(1 - sum(fractions.values()), 0)
        self._fractions = fractions
        return fractions
