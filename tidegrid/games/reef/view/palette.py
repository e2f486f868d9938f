"""The reef's colors and light."""

from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.games.reef.sim.battle import Edge
from tidegrid.games.reef.sim.combat import EDGE_MULTIPLIERS
from tidegrid.render import Lighting, Rgba, rgb, rgba
from tidegrid.ui.style import GOLD

SIDE_HEX = ("#ff8266", "#58e8ff")
# Each side's hide, trim, glow and ornament. One is pale and one dark, so they differ in grey too.
LIVERIES = tuple(
    tuple(map(rgb, codes))
    for codes in (
        ("#ff6a45", "#fff1dc", "#ffd9a0", "#ffe3c2"),
        ("#1d1748", "#4b3a9e", "#46ffee", "#35c8ff"),
    )
)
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

FOG = rgb("#0f5c96")
TO_SUN = (-0.42, 0.84, -0.3)
LEAST_SIGHT = 150.0


def environment(distance: float) -> Lighting:
    """The fog keeps pace with the zoom, so that it frames the view and never hides it."""
    sky, ground, sun = (0.70, 0.80, 0.88), (0.40, 0.56, 0.70), (0.92, 0.88, 0.72)
    start, end = distance * 0.3 + 4, max(distance * 1.15 + 15, LEAST_SIGHT)
    return Lighting(FOG, sky, ground, sun, TO_SUN, start, end, has_sky=False)


def alarm_color(alarm: float, flash: bool) -> Rgba:
    if alarm >= WAVERING_AT:
        return FLASH if flash else WAVERING
    return SHAKEN if alarm >= SHAKEN_AT else STEADY
