"""The picture that runs round the horizon: cumulus clouds, and stars."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.core.streams import stream
from tidegrid.render.pixel_art import scatter, to_bytes

ROWS, COLUMNS = 112, 1280  # a whole turn, in square texels; row 0 is the horizon
FIRST_COLUMN = 864  # at which the sun rises and sets in a gap, until the clouds have drifted
STARS = 800
# For each rank of clouds, from the furthest: how many, their bases, and their widths.
RANKS = ((15, (1, 3), (50, 120)), (9, (9, 20), (40, 84)), (12, (26, 72), (22, 62)))


@cache
def sky_texture() -> Bytes:
    """Red and green are the way that a cloud faces, blue is its cover, and alpha is a star."""
    random, sky = stream("", "sky"), np.zeros((ROWS, COLUMNS, 4), np.float32)
    sky[..., :2] = 0.5
    rows, columns = scatter(random, (ROWS, COLUMNS), STARS)
    sky[rows, columns, 3] = 0.08 + 0.8 * random.random(STARS) ** 7
    for count, bases, widths in RANKS:
        for index in range(count):
            base, cloud = int(random.uniform(*bases)), _cloud(random, int(random.uniform(*widths)))
            first = int((index + random.random() * 0.8) / count * COLUMNS)
            up, across = cloud[: ROWS - 1 - base, :, 2].nonzero()
            sky[base + up, (first + across) % COLUMNS] = cloud[up, across]
    return to_bytes(np.roll(sky, -FIRST_COLUMN, axis=1))


def _cloud(random: np.random.Generator, width: int) -> Floats:
    """A heap of balls on a flat base. The highest are furthest back."""
    tallness = random.uniform(0.12, 0.3)
    cloud = np.zeros((width // 2, width, 4), np.float32)
    y, x = np.indices(cloud.shape[:2])
    along = random.uniform(0.1, 0.9, 8 + width // 4)
    arch = np.sin(along * np.pi) ** 2.5
    heights = arch * random.random(len(along)) * width * tallness
    radii = (0.035 + 0.075 * arch * random.uniform(0.4, 1, len(along))) * width
    for ball in np.argsort(-heights):
        right, up = (
            (x - along[ball] * width) / (radii[ball] * 1.35),
            (y - heights[ball]) / radii[ball],
        )
        inside = right * right + up * up < 1
        # Each ball bends the light a little, and the heap as a whole does the rest.
        facing_x = 0.3 * right + 0.7 * (x / width - 0.5)
        facing_y = 0.36 * up + 0.42 * np.minimum(y / (width * tallness * 0.7 + 2), 1) - 0.3
        cloud[inside, :2] = np.dstack([facing_x, facing_y])[inside] * 0.7 + 0.5
        cloud[inside, 2] = 1
    return cloud
