"""Seeded simplex noise on a square grid, identical on every machine."""

import numpy as np
from noise.perlin import SimplexNoise

from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream

SAMPLES_PER_FEATURE = 5


def noise_field(seed: str, purpose: str, cells: int, feature_cells: float) -> Floats:
    """Values from -1 to 1 with features about `feature_cells` wide, centred on the grid."""
    random = stream(seed, purpose)
    # The package's C functions vary by compiler; this class is plain Python.
    simplex = SimplexNoise(permutation_table=np.argsort(random.random(256)).tolist())
    shift_x, shift_y = random.uniform(0, 256, 2).tolist()

    # Plain Python is slow, so broad noise is sampled sparsely and interpolated.
    stride = max(1, int(feature_cells / SAMPLES_PER_FEATURE))
    reach = cells // (2 * stride) + 1
    knots = np.arange(-reach, reach + 1) * stride
    axis = (knots / feature_cells).tolist()
    samples = np.array([[simplex.noise2(x + shift_x, y + shift_y) for x in axis] for y in axis])

    wanted = np.arange(cells) - cells // 2
    for _ in range(2):
        samples = np.array([np.interp(wanted, knots, row) for row in samples]).T
    return samples.round(9)  # drops the last bits, where maths libraries differ
