"""The colors and words of each biome, and the reach of the fog."""

from typing import NamedTuple

from tidegrid.render import Rgb, rgb


class BiomeLook(NamedTuple):
    """The words and colors of one biome."""

    description: str
    accent: str
    fog: Rgb
    shallows: Rgb
    foam: Rgb


LOOKS = (
    BiomeLook(
        "Deep water, long swells and lonely palms.",
        accent="#7cc8ff",
        fog=rgb("#a5d8fa"),
        shallows=rgb("#4fd0dc"),
        foam=rgb("#f0fbff"),
    ),
    BiomeLook(
        "Warm, clear shallows over gardens of coral.",
        accent="#5ff5e0",
        fog=rgb("#c4f6f2"),
        shallows=rgb("#8fe8d4"),
        foam=rgb("#ffffff"),
    ),
    BiomeLook(
        "Slow green channels among tangled roots.",
        accent="#a8e884",
        fog=rgb("#cfebc2"),
        shallows=rgb("#86b88c"),
        foam=rgb("#dcefd8"),
    ),
    BiomeLook(
        "Ash on the tide, under smouldering vents.",
        accent="#ffa25c",
        fog=rgb("#ffc08f"),
        shallows=rgb("#94807c"),
        foam=rgb("#d9cac2"),
    ),
)

FOG_START = 60.0
FOG_END = 216.0
