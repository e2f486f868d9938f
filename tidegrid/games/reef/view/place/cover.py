"""What covers the sea floor, other than sand. It is low, and none of it is in the rules."""

from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Floats, smoothstep
from tidegrid.core.streams import stream
from tidegrid.games.reef.view.place.terrain import Terrain, noise

EDGE = 0.5  # a cover begins where its value passes this
# Metres north or south of the middle, and how much reef is cleared: where lines meet, and form up.
LANES = (6, 14, 25, 31, 46, 52), (0.16, -0.03, -0.03, 0.17, 0.17, 0)


class Cover(NamedTuple):
    """Three values for each texel of the terrain."""

    reef: Floats
    meadow: Floats
    kelp: Floats


def cover_of(terrain: Terrain) -> Cover:
    """Reef frames the field, and fringes its shelves and outcrops. The middle is left open."""
    ground, scale, points = terrain.field.ground, terrain.field.scale, terrain.points
    random = stream(ground.name, "cover")
    broad, middling, fine = (noise(random, (size, 1.3 * size)) for size in (44, 17, 7))
    reef = 0.36 * broad + 0.34 * middling + 0.12 * fine - 0.1
    reef += 0.36 * smoothstep(terrain.inside, 34, 4) - 0.3 * smoothstep(terrain.heights, -3, -11)
    for shelf in ground.shelves:
        out = (abs(points - shelf.at) - shelf.radius) / scale
        reef += 0.2 * np.exp(-(((out + 1) / 5) ** 2)) - 0.2 * smoothstep(out, -4, -9)
    for rock in ground.outcrops:
        reef += 0.4 * smoothstep((abs(points - rock.at) - rock.radius) / scale, 6, 0)
    lanes = np.interp(abs(points.imag) / scale, *LANES)
    reef -= lanes * smoothstep(terrain.inside, 10, 24)
    kelp = np.zeros_like(reef)
    for bed in ground.kelp:
        kelp = np.maximum(kelp, EDGE + (bed.radius - abs(points - bed.at)) / (8 * scale))
    reef -= smoothstep(kelp, 0, EDGE)
    meadow = 0.4 * noise(random, (30, 46)) + 0.2 * noise(random, (9, 12)) + 0.3 * reef
    meadow -= 0.2 * smoothstep(abs(terrain.heights), 1.5, 4)
    return Cover(reef, meadow, kelp)
