"""The reef's colors and light."""

from typing import NamedTuple

from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.games.reef.sim.battle import Edge
from tidegrid.games.reef.sim.combat import EDGE_MULTIPLIERS
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.render import Camera, Lighting, Rgb, Rgba, rgb, rgba
from tidegrid.ui.style import GOLD

SIDE_HEX = ("#ff8266", "#58e8ff")
# Each side's hide, trim, glow and ornament. One is pale and one dark, so they differ in grey too.
LIVERIES = tuple(
    tuple(map(rgb, codes))
    for codes in (
        ("#f85434", "#fff1dc", "#ffd9a0", "#ffe3c2"),
        ("#1d1748", "#4b3a9e", "#46ffee", "#35c8ff"),
    )
)
SIDE_COLORS = tuple(map(rgba, SIDE_HEX))
CLASH_COLORS = rgb("#ffbe62"), rgb("#6ce0ff")  # by the side that charges
TIER_COLORS = dict(
    zip(Tier, map(rgba, ("#b4c6d2", "#6fdc7f", "#5aa5ff", "#c77dff", "#ffc53d")), strict=True)
)
STEADY, SHAKEN, WAVERING, FLASH = map(rgba, ("#7fe3b0", "#ffbe3d", "#ff4d42", "#fff0e6"))
EDGE_COLORS = {Edge.FRONT: rgba("#dfeaf2"), Edge.FLANK: rgba("#ffd54a"), Edge.REAR: rgba("#ffb83d")}
EDGE_WORDS = {
    edge: f"{word} ×{EDGE_MULTIPLIERS[edge]:g}"
    for edge, word in zip(Edge, ("FRONT", "FLANKED", "REAR"), strict=True)
}
SHOUTS = (("WE BREAK!", SIDE_COLORS[0]), ("THEY BREAK!", GOLD))  # by the side that broke
SHAKEN_AT, WAVERING_AT = 0.5, 0.7  # fractions of nerve

TO_SUN = (-0.42, 0.84, -0.3)
SKY_LIGHT, FLOOR_LIGHT = (0.70, 0.80, 0.88), (0.40, 0.56, 0.70)
LEAST_SIGHT = 150.0
IMMERSED_HEIGHTS = 5.0, 20.0  # of the eye over its target: wholly, and not at all


class Waters(NamedTuple):
    """The light of one field."""

    fog: str
    surface: str
    floor: Rgb  # multiplies the floor's colors
    sun: Rgb


REEF_PASS = Waters("#0a4c8c", "#5ccce6", (1, 1, 1), (0.92, 0.88, 0.72))
WATERS = {  # by the last word of a generated field's name
    "Narrows": Waters("#123c84", "#5a9cf0", (0.86, 0.84, 0.98), (0.8, 0.84, 0.9)),
    "Pillars": Waters("#3a3c92", "#f0a8c8", (1.08, 0.88, 0.98), (1.0, 0.78, 0.68)),
    "Forest": Waters("#0a5c78", "#8ce8cc", (0.92, 0.96, 0.92), (0.88, 0.94, 0.68)),
    "Race": Waters("#1478b4", "#b0f0ff", (1.03, 1.03, 1.06), (0.96, 0.94, 0.84)),
    "Gate": Waters("#185c90", "#f0e0b0", (1.1, 1.0, 0.92), (1.0, 0.88, 0.62)),
}


def waters_of(field: Field) -> Waters:
    return WATERS.get(field.ground.name.rpartition(" ")[2], REEF_PASS)


def immersion_of(camera: Camera) -> float:
    """From 0 for a camera that looks down from high up, to 1 for a level one."""
    (low, high), height = IMMERSED_HEIGHTS, camera.eye[1] - camera.target[1]
    return 0.0 if camera.width else min(max((high - height) / (high - low), 0.0), 1.0)


def environment(waters: Waters, distance: float, scale: float, immersion: float) -> Lighting:
    """The fog keeps pace with the zoom, so that it frames the view and never hides it.

    Low down, the water is darker and more of the light is the sun's. The shaders read the
    immersion as the mist.
    """

    def dimmed(color: Rgb, factors: Rgb) -> Rgb:
        r, g, b = (c * (1 + (f - 1) * immersion) for c, f in zip(color, factors, strict=True))
        return r, g, b

    fog = dimmed(rgb(waters.fog), (0.62, 0.58, 0.66))
    sky, ground = dimmed(SKY_LIGHT, (0.6, 0.66, 0.76)), dimmed(FLOOR_LIGHT, (0.55, 0.42, 0.56))
    start, end = distance * 0.3 + 4, max(distance * 1.15 + 15, LEAST_SIGHT * scale**0.5)
    light = fog, sky, ground, waters.sun, TO_SUN
    return Lighting(*light, start, end, waters.surface, mist=immersion, has_sky=False)


def alarm_color(alarm: float, flash: bool) -> Rgba:
    if alarm >= WAVERING_AT:
        return FLASH if flash else WAVERING
    return SHAKEN if alarm >= SHAKEN_AT else STEADY
