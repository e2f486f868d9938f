"""How the sky and the sea look: the wind's drift, wrath's storm, a Surge and a Fog Bank."""

import math

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.waves import in_wrath

EASE_SECONDS = 1.5
STRIKE_SECONDS = (3.5, 7.0, 4.5, 9.0, 5.5)  # between bolts, in turn
FLASH, FLASH_SECONDS = 0.4, 0.5  # one soft pulse: it must not strobe


class Weather:
    """Fractions from 0 to 1, which ease towards what the match calls for."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.blown = 0j  # how far the wind has carried the mist
        self.struck = 0j  # by the latest bolt
        self.storm = self.surge = self.fog = 0.0
        self._strikes, self._since_strike = 0, FLASH_SECONDS
        self.ease(math.inf)

    @property
    def gloom(self) -> float:
        return max(self.storm, 0.35 * self.surge)

    @property
    def roughness(self) -> float:
        return max(self.storm, 0.6 * self.surge)

    @property
    def flash(self) -> float:
        return FLASH * max(1 - self._since_strike / FLASH_SECONDS, 0)

    def ease(self, seconds: float) -> None:
        match, part = self._match, 1 - math.exp(-seconds / EASE_SECONDS)

        def eased(value: float, wanted: bool) -> float:
            return float(wanted) if abs(wanted - value) < 0.004 else value + (wanted - value) * part

        # The sky closes over a defeat, and clears for a victory.
        is_stormy = match.outcome.winner != AEOLUS if match.outcome else in_wrath(match)
        self.storm = eased(self.storm, is_stormy)
        self.surge = eased(self.surge, match.now < match.tide.surge_until)
        self.fog = eased(self.fog, match.now < match.tide.fog_until)

    def blow(self, seconds: float, wind: complex) -> bool:
        """Moves the weather on, and returns whether lightning strikes."""
        self.blown += wind * seconds * (1 + 7 * self.storm)
        self._since_strike += seconds
        wait = STRIKE_SECONDS[self._strikes % len(STRIKE_SECONDS)]
        if strikes := self.storm > 0.8 and self._since_strike > wait:
            self._strikes, self._since_strike = self._strikes + 1, 0.0
        return strikes
