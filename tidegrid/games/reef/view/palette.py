"""The reef's colors and light."""

from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.games.reef.sim.battle import Edge
from tidegrid.games.reef.sim.combat import EDGE_MULTIPLIERS
from tidegrid.render import Lighting, Rgba, rgb, rgba
from tidegrid.ui.style import GOLD

SIDE_HEX = ("#ff8266", "#58e8ff")
TRIMS = ("#fff1dc", "#0b2450")  # one pale and one dark, so the sides differ by more than hue
SIDE_COLORS = tuple(map(rgba, SIDE_HEX))
TIER_COLORS = dict(
    zip(Tier, map(rgba, ("#b4c6d2", "#6fdc7f", "#5aa5ff", "#c77dff", "#ffc53d")), strict=True)
)
STEADY, SHAKEN, WAVERING, FLASH = map(rgba, ("#7fe3b0", "#ffbe3d", "#ff4d42", "#fff0e6"))
EDGE_COLORS = {Edge.FRONT: rgba("#dfeaf2"), Edge.FLANK: rgba("#ffd54a"), Edge.REAR: rgba("#ff9a3d")}
EDGE_WORDS = {
    edge: f"{word} ×{EDGE_MULTIPLIERS[edge]:g}"
    for edge, word in zip(Edge, ("FRONT", "FLANKED", "REAR"), strict=True)
}
SHOUTS = (("WE BREAK!", SIDE_COLORS[0]), ("THEY BREAK!", GOLD))  # by the side that broke
SHAKEN_AT, WAVERING_AT = 0.5, 0.7  # fractions of nerve

FOG = rgb("#062a52")
TO_SUN = (-0.36, 0.86, -0.36)


def environment(distance: float) -> Lighting:
    """The fog keeps pace with the zoom, so that it frames the view and never hides it."""
    sky, ground, sun = (0.70, 0.80, 0.86), (0.42, 0.56, 0.70), (0.94, 0.90, 0.76)
    return Lighting(FOG, sky, ground, sun, TO_SUN, distance * 0.22, distance * 0.85 + 15)


def alarm_color(alarm: float, flash: bool) -> Rgba:
    if alarm >= WAVERING_AT:
        return FLASH if flash else WAVERING
    return SHAKEN if alarm >= SHAKEN_AT else STEADY
