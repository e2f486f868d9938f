"""The pixel art of each biome's sea: what lies on its bed, and what floats on it."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.render.pixel_art import to_bytes
from tidegrid.render.sea_bed import BOULDERS, TUFTS, SpriteSheet, ocean_bed, reef_bed

PADS = (".llm. lmmmm lmm.. mmmmd .mdds ..sss", ".lm. lm.d mmmd .dds ..ss", "lm. mds .ss")
BLOSSOMS = (".*. *** .*.", "*")


@cache
def sea_sprites() -> Bytes:
    """As [layer, row, column, channel]: the four beds, then what floats on the last two."""
    beds = ocean_bed(), reef_bed(), _swamp_bed(), _ash_bed()
    return np.stack([to_bytes(each) for each in (*beds, _lilies(), _pumice())])


def _swamp_bed() -> Floats:
    sheet = SpriteSheet("swamp")
    weed = sheet.patches(20) > 0.65
    sheet.fill(weed, ("#3a6236", "#446e3a"))
    sheet.strew(TUFTS, "#5c8f3a", 260, weed)
    sheet.strew(("lm...... .dmmm... ..sddmmm ....ssds", "..lm .lmd lmds mds. ds.."), "#4a3a24", 34)
    sheet.strew(BOULDERS[1:], "#7c8466", 50)
    return sheet.pixels


def _ash_bed() -> Floats:
    sheet = SpriteSheet("ash")
    sheet.strew(BOULDERS, "#332c36", 60)
    sheet.strew(("*",), "#ff6a00", 80)
    return sheet.pixels


def _lilies() -> Floats:
    sheet = SpriteSheet("lilies")
    rafts = sheet.patches(22) > 0.66
    sheet.strew(PADS, "#5fae4e", 300, rafts)
    sheet.strew(PADS[1:], "#7dbb52", 14)
    sheet.strew(BLOSSOMS, "#ff9ecb", 170, rafts)
    return sheet.pixels


def _pumice() -> Floats:
    sheet = SpriteSheet("pumice")
    sheet.strew(BOULDERS[2:], "#8c7f7c", 150, sheet.patches(20) > 0.68)
    sheet.strew(BLOSSOMS[1:], "#ff7a14", 50)
    return sheet.pixels
