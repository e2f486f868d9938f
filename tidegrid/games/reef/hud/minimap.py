"""The minimap: the field's depth, the formations and the outline of the camera's view."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

import numpy as np

from tidegrid.games.reef.control.actions import MINIMAP
from tidegrid.games.reef.sim.battle import Battle, State
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.games.reef.view.palette import SIDE_COLORS
from tidegrid.games.reef.view.place.floor_textures import DEPTH_BANDS
from tidegrid.games.reef.view.state import ViewState
from tidegrid.render import Rgba, rgb, rgba
from tidegrid.render.pixel_art import banded, to_bytes
from tidegrid.ui import END, Box, Button, Panel
from tidegrid.ui.style import PANEL
from tidegrid.ui.widgets import DotMap, Picture

SIZE = (178, 124)
FLEEING, OUTLINE = rgba("#c8d4dc", 0.8), rgba("#ffffff", 0.8)
KELP, ROCK = rgb("#2c6a38"), rgb("#8a8496")
DOTS_A_SIDE, LEVEL_SINE = 30, -0.15

Dot = tuple[complex, int, Rgba]


@lru_cache(maxsize=2)
def _depths(field: Field) -> Picture:
    x, y = np.linspace(-1, 1, SIZE[0]), np.linspace(-1, 1, SIZE[1])
    points = np.add.outer(-1j * y * field.corner.imag, x * field.corner.real)
    colors = banded((field.plain_depth + 10 - field.depth(points)) / 17, DEPTH_BANDS) * 0.62
    for patches, color in ((field.kelp, KELP), (field.outcrops, ROCK)):
        for patch in patches:
            colors[abs(points - patch.at) < patch.radius] = color
    return Picture(SIZE[0], to_bytes(np.dstack([colors, np.ones(colors.shape[:2])])).tobytes())


def place_at(field: Field, fraction: complex) -> complex:
    """The world position of a point that is given as fractions across and down the minimap."""
    corner = field.corner
    return complex((2 * fraction.real - 1) * corner.real, (2 * fraction.imag - 1) * corner.imag)


def _fraction(field: Field, world: complex) -> complex:
    return complex(world.real / field.corner.real + 1, world.imag / field.corner.imag + 1) / 2


def field_map(battle: Battle, marks: Sequence[Dot] = ()) -> DotMap:
    """The ground and the formations, over any other marks."""
    dots, fraction = list(marks), partial(_fraction, battle.field)
    for formation in battle.formations:
        along = formation.facing * formation.half_width * 0.6j
        if formation.state is State.ROUTING:
            dots.append((fraction(formation.anchor.conjugate()), 3, FLEEING))
        elif formation.state is State.STANDING:
            places = (formation.anchor + along * way for way in (-1, 0, 1))
            dots += [(fraction(at.conjugate()), 4, SIDE_COLORS[formation.side]) for at in places]
    return DotMap(_depths(battle.field), SIZE, tuple(dots))


def minimap(view_state: ViewState, screen: tuple[int, int]) -> Panel:
    battle, camera = view_state.battle, view_state.orbit.projection(screen)
    fraction = partial(_fraction, battle.field)

    def held_inside(at: complex) -> complex:
        return complex(min(max(at.real, 0), 1), min(max(at.imag, 0), 1))

    view = [fraction(corner) for corner in camera.footprint()]
    dots = [
        (held_inside(a + (b - a) * n / DOTS_A_SIDE), 2, OUTLINE)
        for a, b in pairwise([*view, view[0]])
        for n in range(DOTS_A_SIDE)
    ]
    if camera.highest_sine > LEVEL_SINE:  # its view has no far edge, so it is shown as a point
        dots = [(held_inside(fraction(view_state.orbit.target)), 7, OUTLINE)]
    box = Box((Button("Minimap", MINIMAP, field_map(battle, dots)),), padding=(6, 6), skin=PANEL)
    return Panel("minimap", (END, 0.13), box)
