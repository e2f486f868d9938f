"""Where his temple is on the screen, so that the camera and the HUD can keep it in view."""

from functools import partial

from tidegrid.games.aeolus.control.routes.waters import enemy_temples
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.view.palette import LAND
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.ui.display import Rect

HALF_WIDTH, HEIGHT = 1.0, 3.0  # tiles of a temple, with the bar over it
BEYOND_RANGE = 2.0  # tiles, within which a spur or a Pylon is still part of a siege


def besieged_from(match: Match, tile: int) -> int | None:
    """The temple of his that a tile is near enough to take part in a siege of."""
    away = partial(match.tilemap.apart, tile)
    reach = match.rules.range_of("battery") + BEYOND_RANGE
    return next((temple for temple in enemy_temples(match) if away(temple) <= reach), None)


def outline(view_state: ViewState, screen: tuple[int, int], temple: int) -> Rect:
    """The pixels that a temple takes up."""
    at = view_state.match.tilemap.points[temple]
    foot, top = view_state.pixel_of(screen, at), view_state.pixel_of(screen, at, LAND + HEIGHT)
    half = min(abs(view_state.pixel_of(screen, at + HALF_WIDTH) - foot), screen[0])
    sides = foot.real - half, top.imag, 2 * half, foot.imag - top.imag + half / 2
    return Rect(*map(round, sides))
