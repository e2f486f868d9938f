"""The water and the bed of each biome, as numbers for the shaders."""

from typing import NamedTuple

from tidegrid.render import Rgb, rgb

SHORE_DEPTH, SHELF_SLOPE = 0.5, 0.3  # at an island's side, and for each unit away from it


class Waters(NamedTuple):
    """The sea of one biome."""

    depth: float
    relief: float  # how far the bed rises and falls
    absorption: Rgb  # for each unit of depth
    scatter: Rgb  # the color of deep water
    murk: float  # how quickly, with depth, that color takes over
    chop: float  # multiplies the slope
    sheen: float  # the opacity of the sky in its ripples
    gloss: float  # and in the streaks along its swell
    caustics: float
    wavelets: float
    whitecaps: float


WATERS = (
    Waters(11.0, 4.0, (0.75, 0.22, 0.17), rgb("#0850ac"), 0.22, 1.0, 0.4, 0.1, 1.2, 0.8, 1.0),
    Waters(3.4, 2.2, (0.75, 0.17, 0.14), rgb("#0488c0"), 0.2, 0.8, 0.32, 0.03, 1.0, 0.25, 0.0),
    Waters(3.0, 4.6, (0.7, 0.28, 0.26), rgb("#08686a"), 0.32, 0.7, 0.34, 0.24, 1.7, 0.45, 0.0),
    Waters(7.0, 4.5, (0.36, 0.3, 0.26), rgb("#1e3c56"), 0.28, 1.0, 0.34, 0.12, 0.3, 0.55, 1.0),
)
BED_DEPTHS = tuple(each.depth for each in WATERS)

_CHANNELS = tuple(enumerate(("RED", "GREEN", "BLUE")))
# Each table is a vec4, with a value for each biome.
BED_DEFINES: dict[str, float | tuple[float, ...]] = {
    "BED_DEPTHS": BED_DEPTHS,
    "BED_RELIEFS": tuple(each.relief for each in WATERS),
    **{f"ABSORPTION_{name}": tuple(each.absorption[n] for each in WATERS) for n, name in _CHANNELS},
    **{f"SCATTER_{name}": tuple(each.scatter[n] ** 2 for each in WATERS) for n, name in _CHANNELS},
    **{
        name.upper(): tuple(getattr(each, name) for each in WATERS)
        for name in ("murk", "chop", "sheen", "gloss", "caustics", "wavelets", "whitecaps")
    },
    "SHORE_DEPTH": SHORE_DEPTH,
    "SHELF_SLOPE": SHELF_SLOPE,
    "SHORE_RANGE": 18.0,  # these two are the most that a byte of the painted shape stands for
    "DEPTH_RANGE": 20.0,
    "PARALLAX_DEPTH": 6.0,  # from any deeper, a ray could reach a tile that is out of view
}
