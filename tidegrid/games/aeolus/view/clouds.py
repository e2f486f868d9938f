"""The low clouds, which gather round wherever the camera looks."""

import cmath

import numpy as np

from tidegrid.core.arrays import Records, lifted
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.view.palette import LAND, SUN_SLANT, TILE
from tidegrid.render import particles, rgba

CLOUDS, CLOUD_RANGE = 4, 13.0  # tiles about the camera's target
CLOUD, CLOUD_SHADE = rgba("#ffffff", 0.55), rgba("#03153a", 0.24)
CLOUD_SECONDS, CLOUD_HEIGHT, CLOUD_SPEED, PUFFS = 22.0, 2.6, 0.4, 4


class Clouds:
    """The particles of a few drifting clouds, and of their shadows."""

    def __init__(self, match: Match) -> None:
        self._match, self._random = match, stream("", "clouds")
        self._clouds: list[Records] = []
        self.puffs = particles(0)

    def gather(self, around: complex, now: float) -> None:
        clouds, match = self._clouds, self._match
        if clouds and now - clouds[0]["born"].item(0) < CLOUD_SECONDS:
            return
        ages = [0.0] if clouds else (CLOUD_SECONDS * np.arange(CLOUDS)[::-1] / CLOUDS).tolist()
        for age in ages:
            at = around + complex(*self._random.uniform(-1, 1, 2)) * CLOUD_RANGE
            wind = match.wind.field.item(match.tilemap.frame.tile_at(at))
            clouds.append(self._cloud(at - wind * 4, wind, now - age))
        del clouds[:-CLOUDS]
        self.puffs = np.concatenate(clouds)

    def _cloud(self, at: complex, wind: complex, born: float) -> Records:
        """Its shadow, then its puffs. They repeat, which fades them in, so replace them in time."""
        along = wind / abs(wind)
        aside = self._random.uniform(-0.4, 0.4, PUFFS)
        spread = (np.arange(PUFFS) - (PUFFS - 1) / 2) * 0.6 + 1j * aside
        points = np.array([at + SUN_SLANT * CLOUD_HEIGHT, *(at + spread * along)])
        widths = self._random.uniform(1.5, 2.3, PUFFS)
        sizes = np.array([(4.6, 3), *((width, width * 0.62) for width in widths)])
        return particles(
            PUFFS + 1,
            origin=lifted(points, np.array([LAND + 0.12, *[CLOUD_HEIGHT] * PUFFS])) * TILE,
            velocity=np.array([wind.real, 0, wind.imag]) * CLOUD_SPEED * TILE,
            born=born,
            life=CLOUD_SECONDS,
            color=[CLOUD_SHADE, *[CLOUD] * PUFFS],
            first_size=sizes * TILE,
            last_size=sizes * TILE,
            turn=[cmath.phase(along), *[0] * PUFFS],
            lies_flat=[1, *[0] * PUFFS],
            repeats=1,
            softness=1,
        )
