"""The small map of what the player knows, with the alerts and the camera's view on it."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np

from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.actions import MAP, MINIMAP
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import FOCUSED
from tidegrid.games.aeolus.sim.map.tilemap import Frame
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, TEMPLES
from tidegrid.games.aeolus.view.palette import ALARM, COLORS, TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Rgba, rgba
from tidegrid.render.pixel_art import to_bytes
from tidegrid.ui import END, Box, Button, Icon, LayoutArea, Panel, style
from tidegrid.ui.parts import BUTTON_HEIGHT, tray
from tidegrid.ui.widgets import CENTRE, DotMap, Picture

HEIGHT = 144  # points, which is 3 for each tile of the usual map
ROOMY = 900, 560  # points of screen, with less of which it starts folded
MIST, HAZE, SEA, LAND = (rgba(code) for code in ("#263648", "#17507c", "#2175ad", "#8cbe6e"))
OUTLINE, BACKING = rgba("#ffffff", 0.85), rgba("#081522")
OUTLINE_DOTS = 12  # on each side of the view

Dot = tuple[complex, float, Rgba]


def point_on(frame: Frame, fraction: complex) -> complex:
    """The point that lies so far across and down the map."""
    corner = frame.corner
    return complex((2 * fraction.real - 1) * corner.real, (2 * fraction.imag - 1) * corner.imag)


def _fraction(frame: Frame, point: complex) -> complex:
    """To the nearest tile, so that the map is seldom made again."""
    at = frame.points[frame.tile_at(point)] + frame.corner
    return complex(at.real / (frame.width - 1), at.imag / (frame.height - 1))


@cache
def _button(is_open: bool) -> Button:
    icon, skin = Icon(sigils.MAP, 18, style.GOLD), FOCUSED if is_open else style.CELL
    face = Box((icon,), align=CENTRE, min_size=(BUTTON_HEIGHT, BUTTON_HEIGHT), skin=skin)
    return Button("Map", MAP, face, (2, 3), on_release=True)


class Minimap:
    """The map's panel, which is made again only when it would differ, and its folding button."""

    def __init__(self, view_state: ViewState) -> None:
        self._view_state, self._changed = view_state, DirtyTracker()
        self._frame = view_state.match.tilemap.frame
        self._is_toggled = False

    def toggle(self) -> None:
        self._is_toggled = not self._is_toggled

    def is_open(self, area: LayoutArea) -> bool:
        return (area.width >= ROOMY[0] and area.height >= ROOMY[1]) != self._is_toggled

    def button(self, area: LayoutArea) -> Button:
        return _button(self.is_open(area))

    def panels(self, area: LayoutArea) -> list[Panel]:
        if not self.is_open(area):
            return []
        state, frame, changed = self._view_state, self._frame, self._changed
        if changed("ground", state.knowledge):
            self._ground = self._picture()
        if changed("things", state.revision):
            self._things = tuple(self._structures_and_craft())
        if changed("camera", camera := state.orbit.projection(area.screen)):
            corners = [
                complex(round(z.real / TILE), round(z.imag / TILE)) for z in camera.footprint()
            ]
            if changed("view", corners):
                self._view = tuple(self._outline(corners))
        alerts = tuple(self._alerts())
        if changed("panel", self._ground, self._things, self._view, alerts):
            size = round(HEIGHT * frame.width / frame.height), HEIGHT
            chart = DotMap(self._ground, size, self._view + self._things + alerts)
            content = tray(Box((Button("Minimap", MINIMAP, chart),), padding=(3, 3)))
            self._panel = Panel("minimap", (END, END), content, optional=True)
        return [self._panel]

    def _picture(self) -> Picture:
        state, knowledge = self._view_state, self._view_state.knowledge
        tilemap, side = state.match.tilemap, state.match.sides[AEOLUS]
        colors = np.full((self._frame.size, 4), MIST)
        colors[knowledge.explored], colors[knowledge.seen] = HAZE, SEA
        colors[np.isin(tilemap.land, knowledge.islands)] = LAND
        colors[list(side.seen_roads)] = COLORS[state.guises[POSEIDON]]
        colors[list(side.roads)] = COLORS[state.guises[AEOLUS]]
        return Picture(self._frame.width, to_bytes(colors[self._frame.inside]).tobytes())

    def _structures_and_craft(self) -> Iterator[Dot]:
        state, tilemap = self._view_state, self._view_state.match.tilemap
        colors = [COLORS[guise] for guise in state.guises]
        temples = {each.tile: each.role for each in state.standing if each.kind in TEMPLES}
        for tile, role in {tilemap.centres[POSEIDON]: POSEIDON, **temples}.items():
            size = 7 if tile == tilemap.centres[role] else 5
            yield from self._backed(tilemap.points[tile], size, colors[role])
        for each in state.standing:
            if each.kind not in TEMPLES:
                color = OUTLINE if each.role == AEOLUS else BACKING
                yield _fraction(self._frame, tilemap.points[each.tile]), 3, color
        for ship in state.fleet.values():
            if ship.vessel.kind in CRAFT:
                yield _fraction(self._frame, ship.vessel.at), 3, ALARM

    def _alerts(self) -> Iterator[Dot]:
        for line in self._view_state.ticker.lines[::-1]:
            if line.at is not None and line.color in (style.DANGER, style.WARNING):
                yield from self._backed(line.at, 8, ALARM if line.alarm else style.WARNING, OUTLINE)

    def _backed(self, at: complex, size: float, color: Rgba, rim: Rgba = BACKING) -> list[Dot]:
        place = _fraction(self._frame, at)
        return [(place, size + 2, rim), (place, size, color)]

    def _outline(self, corners: list[complex]) -> Iterator[Dot]:
        for start, end in pairwise([*corners, corners[0]]):
            for step in range(OUTLINE_DOTS):
                yield (
                    _fraction(self._frame, start + (end - start) * step / OUTLINE_DOTS),
                    1.5,
                    OUTLINE,
                )
