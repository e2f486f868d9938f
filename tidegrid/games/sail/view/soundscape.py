"""Turns the boat's speed, place and events, and the hour and weather, into levels and cues."""

import math
from collections import deque

from tidegrid.audio.synthesis import Mix
from tidegrid.games.sail.sim.fleet import BOOSTED_SPEED, Fleet
from tidegrid.games.sail.sim.step import Events
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.climate import Climate
from tidegrid.games.sail.view.encounters.splashes import Noise
from tidegrid.games.sail.view.sounds import AMBIENCES, NOTES, SPLASHES

CROSS_FADE_SECONDS = 2.5
BUMP_FORCE, LOUDEST_BUMP_FORCE = 1.5, 14.0
BUMP_EVERY_STEPS = 20
FALLS_HEARD = 130.0  # this far in from the rim
HALF_HEARD = 45.0  # from this far off, a creature is half as loud
WHALE_SPLASH, LOUDEST_SPLASH = 2.0, 5.0  # sizes
MUFFLING = 0.5  # how much of the brighter sounds a mist takes away
# The hours at which each begins to be heard, is at its loudest from and until, and has gone.
GULL_HOURS, CHORUS_HOURS = (6.0, 7.5, 17.5, 18.7), (4.3, 5.2, 6.8, 8.2)
NIGHT_HOURS = (18.2, 19.6, 24 + 3.8, 24 + 5.0)
# How loud each animal is in each biome.
HABITATS = {
    "gulls": {"ocean": 1.0, "coral": 0.6, "mangrove": 0.0, "volcanic": 0.0},
    "chorus": {"ocean": 0.5, "coral": 0.7, "mangrove": 1.0, "volcanic": 0.25},
    "crickets": {"ocean": 0.4, "coral": 0.55, "mangrove": 1.0, "volcanic": 0.4},
    "frogs": {"ocean": 0.0, "coral": 0.15, "mangrove": 1.0, "volcanic": 0.0},
}
TUNE = (0, 1, 2, 4, 3, 2, 3, 5, 4, 2, 1, 2)  # successive new tiles play it


class Soundscape:
    """The sound of one voyage: it cross-fades the ambiences, and queues the cues."""

    def __init__(self, world: World, fleet: Fleet, climate: Climate, noises: deque[Noise]) -> None:
        self._world, self._fleet, self._climate = world, fleet, climate
        self._noises, self._splashes = noises, deque(SPLASHES)
        self._cues: deque[tuple[str, float]] = deque(maxlen=6)  # nobody may be listening
        self._last_bump = -BUMP_EVERY_STEPS
        self._heard_at = fleet.seconds
        self._fractions = {self._ambience(): 1.0}

    def on_step(self, events: Events) -> None:
        fleet = self._fleet
        if len(events.discoverers):
            self._cues.append((NOTES[TUNE[fleet.explored_count.item(0) % len(TUNE)]], 1.0))
            if fleet.explored_count.item(0) == len(self._world.biomes):
                self._cues.append(("finale", 1.0))
        while self._noises:
            self._cues.append(self._cue_for(self._noises.popleft()))
        for bumps in events.bumps:
            force = bumps.force.item(0)
            if force > BUMP_FORCE and abs(fleet.steps - self._last_bump) >= BUMP_EVERY_STEPS:
                self._last_bump = fleet.steps
                self._cues.append(("bump", min(0.25 + force / LOUDEST_BUMP_FORCE, 1.0)))

    def _cue_for(self, noise: Noise) -> tuple[str, float]:
        nearness = 1 / (1 + (abs(noise.place - self._fleet.position.item(0)) / HALF_HEARD) ** 2)
        if noise.is_blow:
            return "blow", nearness
        if noise.size > WHALE_SPLASH:
            return "plunge", nearness * min(noise.size / LOUDEST_SPLASH, 1.0)
        self._splashes.rotate(-1)  # `itertools.cycle` cannot be copied from Python 3.14 on
        return self._splashes[-1], nearness * noise.size / WHALE_SPLASH

    def mix(self) -> Mix:
        pace = min(abs(self._fleet.speed.item(0)) / BOOSTED_SPEED, 1.0)
        lighting, fractions = self._climate.environment.lighting, self._cross_fade()
        rain = lighting.rain
        mist = lighting.mist * (1 - rain)  # rain brings a little mist, but no horn
        clarity = 1 - MUFFLING * mist
        levels = {
            "lapping": 1 - 0.8 * pace,
            "rush": pace * clarity,
            "wind": min(0.3 + 0.7 * pace * pace + 0.3 * rain, 1.0) * clarity,
            "rain": rain,
            "mist": mist,
            "falls": self._nearness_of_rim() ** 2,
        }
        for name, fraction in fractions.items():
            levels[name] = math.sqrt(fraction) * clarity  # the root keeps the loudness even
        for name, calling in _calling(self._climate.environment.hour, rain).items():
            habitat = sum([HABITATS[name][biome] * part for biome, part in fractions.items()])
            levels[name] = calling * habitat * clarity
        cues = tuple(self._cues)
        self._cues.clear()
        return Mix(levels, cues)

    def _nearness_of_rim(self) -> float:
        at = self._fleet.position.item(0)
        half = self._world.grid.half_extent
        # Even the smallest map is quiet in the middle.
        return max(1 - (half - max(abs(at.real), abs(at.imag))) / min(FALLS_HEARD, half), 0.0)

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


def _calling(hour: float, rain: float) -> dict[str, float]:
    """How much each animal calls. Only the frogs like rain."""
    night, dry = _during(hour + 24 if hour < 12 else hour, NIGHT_HOURS), 1 - 0.85 * rain
    return {
        "gulls": _during(hour, GULL_HOURS) * dry,
        "chorus": _during(hour, CHORUS_HOURS) * dry,
        "crickets": night * dry,
        "frogs": max(night, 0.5 * rain),
    }


def _during(hour: float, hours: tuple[float, float, float, float]) -> float:
    start, full, fading, end = hours
    return max(min((hour - start) / (full - start), (end - hour) / (end - fading), 1.0), 0.0)
