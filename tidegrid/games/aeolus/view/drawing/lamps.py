"""The light that temples, fires and roads of wind throw on what is round them, in `fine`."""

from collections.abc import Iterable

from tidegrid.games.aeolus.view.effects.emitters import EMBER
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.palette import GLOWS, LAND, TILE
from tidegrid.games.aeolus.view.state import BURNS_BELOW, ViewState
from tidegrid.render import Rgba
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.effects.lights import LIGHT

REACHES = {"great temple": 4.2, "temple": 3.0, "yard": 1.8, "pylon": 1.6, "mast": 1.6}  # tiles
_pack = packer(LIGHT)


def lamps(view_state: ViewState, standing: Iterable[Standing]) -> bytes:
    points = view_state.match.tilemap.points
    lights = [_lamp(wreck.at, 2.6, EMBER, 0.5) for wreck in view_state.gunfire.wrecks]
    for each in standing:
        if each.health < BURNS_BELOW:
            lights.append(_lamp(points[each.tile], REACHES.get(each.kind, 1.5), EMBER, 0.4))
        elif each.kind in REACHES and each.awake and each.progress == 1:
            # By day it would wash out the shade on the walls.
            red, green, blue, _ = GLOWS[view_state.guises[each.role]]
            strength = 0.25 + 0.5 * view_state.weather.gloom
            glow = red * strength, green * strength, blue * strength, 1.0
            lights.append(_lamp(points[each.tile], REACHES[each.kind], glow, 0.05))
    if storm := view_state.weather.storm:
        air = view_state.guises.index("air")
        gold = GLOWS["air"]
        dimmed = gold[0] * storm * 0.5, gold[1] * storm * 0.5, gold[2] * storm * 0.5, 1.0
        roads = [
            t for t in view_state.match.sides[air].roads if view_state.knowledge.shows_tile(air, t)
        ]
        lights += [_lamp(points[tile], 1.5, dimmed, 0.1) for tile in roads]
    return b"".join(lights)


def _lamp(at: complex, reach: float, color: Rgba, flicker: float) -> bytes:
    place = at.real * TILE, (LAND + 0.3) * TILE, at.imag * TILE
    return _pack(*place, reach * TILE, *(0.85 * channel for channel in color[:3]), flicker)
