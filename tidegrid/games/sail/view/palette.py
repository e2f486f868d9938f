"""The colors and words of each biome, and the reach of the fog."""

from typing import NamedTuple

from tidegrid.render import Rgb, rgb


class BiomeLook(NamedTuple):
    """The words and colors of one biome."""

    description: str
    accent: str
    fog: Rgb


LOOKS = (
    BiomeLook(
        "Deep water, long swells and lonely palms.",
        accent="#7cc8ff",
        fog=rgb("#a5d8fa"),
    ),
    BiomeLook(
        "Warm, clear shallows over gardens of coral.",
        accent="#5ff5e0",
        fog=rgb("#c4f6f2"),
    ),
    BiomeLook(
        "Slow green channels among tangled roots.",
        accent="#a8e884",
        fog=rgb("#cfebc2"),
    ),
    BiomeLook(
        "Ash on the tide, under smouldering vents.",
        accent="#ffa25c",
        fog=rgb("#ffc08f"),
    ),
)

FOG_START = 84.0
FOG_END = 216.0
