"""Each biome's water texture. Alpha is the moment at which a texel lights up as a crest, or 0."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.core.streams import stream
from tidegrid.render import rgb
from tidegrid.render.pixel_art import banded, scatter, smooth_noise, stamp, to_bytes

SHAPE = (288, 288)  # nine tiles
Random = np.random.Generator

# A crest rises, spreads and breaks as it rolls south, one row after another.
CRESTS = ("..aaa.. .bbbbb. cc...cc", "...aaaa... .bbbbbbbb. ccc....ccc d........d", ".aa. bbbb")


@cache
def water_textures() -> Bytes:
    """The texture array, as [biome, row, column, channel]."""
    random = stream("", "water")
    layers = [(_ocean, 420), (_reef, 260), (_swamp, 330), (_ash, 420)]
    images = [np.dstack([paint(random), _crests(random, count)]) for paint, count in layers]
    return to_bytes(np.stack(images))


@cache
def shore_noise() -> Bytes:
    random = stream("", "shore")
    fields = [smooth_noise(random, (256, 256), (size, size)) for size in (7, 7, 16, 3)]
    return to_bytes(np.dstack(fields))


def _swell(random: Random, colors: list[str]) -> Floats:
    broad, fine = smooth_noise(random, SHAPE, (20, 36)), smooth_noise(random, SHAPE, (3, 9))
    return banded((broad * 0.62 + fine * 0.38 - 0.5) * 1.35 + 0.5, colors, dither=0.035)


def _ripples(random: Random, water: Floats, color: str) -> None:
    """Draws ripples: broken contour lines of stretched noise."""
    above = smooth_noise(random, SHAPE, (5, 15)) > 0.5
    line = above & ~np.roll(above, 1, axis=0) & (smooth_noise(random, SHAPE, (6, 8)) > 0.42)
    water[line] += (np.array(rgb(color)) - water[line]) * 0.36
    water[np.roll(line, 1, axis=0) & ~line] *= 0.92


def _ocean(random: Random) -> Floats:
    water = _swell(random, ["#17509f", "#1a58a9", "#1d61b3", "#216bbc", "#2675c4"])
    _ripples(random, water, "#62b4f0")
    for drawing in ("abbbba", "..abba abba..", "aba"):
        colors = {"a": rgb("#4f9ddb"), "b": rgb("#93cdf2")}
        stamp(water, scatter(random, SHAPE, 30), drawing, colors)
    return water


def _reef(random: Random) -> Floats:
    water = _swell(random, ["#14a0b8", "#17abbe", "#1db6c3", "#26c0c7", "#34cacb"])
    # Contour lines of noise make the net of light on a shallow bed.
    for feature in ((8, 12), (11, 9)):
        above = smooth_noise(random, SHAPE, feature) > 0.5
        line = (above != np.roll(above, 1, 0)) | (above != np.roll(above, 1, 1))
        water[line] += (np.array(rgb("#b5fff0")) - water[line]) * 0.13
    for color in ("#ff8fb8", "#ffe27a", "#ff9d7e", "#e6fffb"):
        beds = scatter(random, SHAPE, 30)
        colors = {"a": rgb(color), "s": rgb("#169db0")}
        stamp(water, beds, "aa ss", colors)
        stamp(water, beds + scatter(random, (9, 9), 30) - 4, "a s", colors)
    return water


def _swamp(random: Random) -> Floats:
    water = _swell(random, ["#2a6465", "#2f6d6a", "#35766f", "#3d7f74", "#468878"])
    _ripples(random, water, "#93dbdc")
    reeds = {"d": rgb("#22524d"), "l": rgb("#74ab6c")}
    for drawing in ("..l.. l.l.l l.l.l ddddd", ".l. .ll ddd", "dddd ..... ..ddd"):
        stamp(water, scatter(random, SHAPE, 40), drawing, reeds)
    pads = {"l": rgb("#8cc275"), "m": rgb("#6fab66"), "d": rgb("#265a52"), "f": rgb("#ffe3ee")}
    for drawing, count in ((".ll. lllm lm.m .dd.", 45), ("lm dd", 90), (".ll. lflm lmmm .dd.", 12)):
        stamp(water, scatter(random, SHAPE, count), drawing, pads)
    return water


def _ash(random: Random) -> Floats:
    water = _swell(random, ["#443f4c", "#4d4550", "#574c54", "#615559", "#6b5f61"])
    _ripples(random, water, "#a9bfd6")
    rocks = {"d": rgb("#27212b"), "l": rgb("#3d3540"), "r": rgb("#9a96a3")}
    for drawing, count in ((".lld. llddd ldddd rdddr .rrr.", 40), ("ld. ddd rrr", 80)):
        stamp(water, scatter(random, SHAPE, count), drawing, rocks)
    embers = {"o": rgb("#ff8a2b"), "y": rgb("#ffc857"), "r": rgb("#b5532e")}
    for drawing, count in (("o", 110), ("ror", 70), (".r.. royr ..r.", 26)):
        stamp(water, scatter(random, SHAPE, count), drawing, embers)
    return water


def _crests(random: Random, count: int) -> Floats:
    moments = np.zeros(SHAPE)
    for drawing in CRESTS:
        start = random.random(count // len(CRESTS))
        colors = {mark: (start + row * 0.075) % 0.99 + 0.01 for row, mark in enumerate("abcd")}
        stamp(moments, scatter(random, SHAPE, len(start)), drawing, colors)
    return moments
