"""The pixel art that lies on a sea bed: weed, boulders and coral, on sheets that tile."""

from collections.abc import Sequence

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints
from tidegrid.core.streams import stream
from tidegrid.render.color import rgb
from tidegrid.render.pixel_art import scatter, smooth_noise, stamp

SHAPE = (288, 288)
SHADOW, SOLID, SPECIAL = 0.16, 0.5, 1.0  # alphas. What is special glows, or else is a blossom.

# In a drawing, l is light, m is the plain color, d is dark, s is a shadow, and * is special.
BOULDERS = (
    "..llm.. .llmmm. lmmmmdd mmmmdds .mdddss ..ssss.",
    ".lm. lmmd mdds .sss",
    "lm. mds .ss",
)
HEADS = (
    "..l*l.. .*mlm*. lmdmdmd *dm*mdd .mdmdds ..dddss ...sss.",
    "*..*..* m.lm.md .mmmmds ..mmdss ...dss.",
    ".*l. lm*d mdmds .ddss",
    "*.* mlm .mds ..ss",
    ".l*l*l. lmmmmmd .ddddds ..sssss",
)
TUFTS = ("l...l m.l.m .mm.d .dmds ..sss", ".l.. .m.l lm.m mdmd .sss", "l.l mlm .ds")
KELP = (".l... .m..l .m.m. m..m. m.dm. .mds. .dss.", "..l .m. .m. ..m .md .ds")
RUINS = (
    "ll.......ll. lmllllllllm. mmmmmmmmmmds mdddddddddds .sssssssssss",
    ".ll....ll....ll. lmmd..lmmd..lmmd mmmds.mmmds.mdds mmmds..dsss..sss .ddss ..ss",
)


class SpriteSheet:
    """One tiling picture."""

    def __init__(self, name: str) -> None:
        self.random, self.pixels = stream("", f"sprites {name}"), np.zeros((*SHAPE, 4), np.float32)

    def patches(self, size: float) -> Floats:
        return smooth_noise(self.random, SHAPE, (size, size)) * 0.72 + 0.28 * smooth_noise(
            self.random, SHAPE, (size / 3, size / 3)
        )

    def fill(self, area: Bools, colors: Sequence[str]) -> None:
        """A mottled mat, where `area` is true, with a shadow to its south-east."""
        self.pixels[np.roll(area, (1, 1), (0, 1)), 3] = SHADOW
        tones = (smooth_noise(self.random, SHAPE, (2.5, 2.5)) * len(colors)).astype(int)
        palette = np.array([(*rgb(color), SOLID) for color in colors])
        self.pixels[area] = palette[tones[area]]

    def places(self, count: int, within: Bools | None = None) -> Ints:
        places = scatter(self.random, SHAPE, count)
        return places if within is None else places[:, within[places[0], places[1]]]

    def strew(
        self, drawings: Sequence[str], color: str, count: int, within: Bools | None = None
    ) -> None:
        plain = np.array(rgb(color))
        light, dark = plain * 0.75 + 0.25, plain * (0.7, 0.62, 0.74)
        marks = {"l": light, "m": plain, "d": dark}
        colors = {mark: (*tone, SOLID) for mark, tone in marks.items()}
        for drawing in drawings:
            places, shadow = self.places(count, within), np.zeros(SHAPE, np.float32)
            stamp(shadow, places, drawing, {"s": 1})
            shaded = (shadow > 0).nonzero()
            self.pixels[shaded] = np.maximum(
                self.pixels[shaded] * (0.7, 0.7, 0.7, 1), (0, 0, 0, SHADOW)
            )
            stamp(self.pixels, places, drawing, colors | {"*": (*light, SPECIAL)})


def ocean_bed() -> Floats:
    sheet = SpriteSheet("ocean")
    weed = sheet.patches(26) > 0.66
    sheet.fill(weed, ("#3f8070", "#4a8c74"))
    sheet.strew(BOULDERS, "#66707e", 45)
    sheet.strew(TUFTS, "#4f9a60", 300, weed)
    return sheet.pixels


def reef_bed() -> Floats:
    sheet = SpriteSheet("reef")
    reef = sheet.patches(24) > 0.66
    sheet.fill(reef, ("#5a8094", "#648a98"))
    sheet.strew(TUFTS, "#58a868", 30)
    for color in ("#ff5fa8", "#ffd23c", "#ff8560", "#5fe6f0"):
        own = reef & (smooth_noise(sheet.random, SHAPE, (14, 14)) > 0.5)
        sheet.strew(HEADS, color, 120, own)
        sheet.strew((".*. mmd .ds",), color, 4)
    return sheet.pixels


def meadow_bed() -> Floats:
    """Open water that is seen from far off: beds of kelp, reefs of rock, and drowned ruins."""
    sheet = SpriteSheet("meadow")
    weed, stony = sheet.patches(30) > 0.63, sheet.patches(22) > 0.68
    sheet.fill(weed, ("#2f7a58", "#38865c"))
    sheet.strew(KELP, "#4aa850", 420, weed)
    sheet.strew(BOULDERS, "#6c7488", 420, stony & ~weed)
    sheet.strew(BOULDERS[1:], "#7a8090", 26)
    sheet.strew(RUINS, "#f0e8d8", 3)
    return sheet.pixels


def garden_bed() -> Floats:
    """Shallows that are seen from far off: clumps of coral, each in two colors, on bare sand."""
    sheet = SpriteSheet("garden")
    reef, hues = sheet.patches(17), smooth_noise(sheet.random, SHAPE, (20, 20))
    sheet.fill(sheet.patches(19) > 0.7, ("#4f9a78", "#5aa67c"))
    sheet.fill(reef > 0.67, ("#5c7c98", "#688ca0"))
    sheet.strew(TUFTS, "#48b060", 200, reef > 0.54)
    sheet.strew(BOULDERS[1:], "#8c8c98", 16)
    for n, color in enumerate(("#ff6a9c", "#b070f0", "#ff8058", "#ffb8c8")):
        sheet.strew(HEADS, color, 340, (reef > 0.71) & (abs(hues - 0.2 - 0.2 * n) < 0.17))
    sheet.strew((".m. mlm m.m",), "#ff7048", 10, reef < 0.5)
    return sheet.pixels
