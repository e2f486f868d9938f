"""The marks of the player's plan and of a cut road, as decals."""

from collections.abc import Iterator

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.palette import ALARM, TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import QUAD, Decals, Drawable, Frustum, Layer, Material, RenderState, Scene
from tidegrid.render.scene.effects.decals import DECAL

BREAK = Mark(ALARM, 0.75, 0.12, pulse=0.2)
SMALL = 0.3 * TILE
HIDING = 3.3  # tiles: how far behind a structure a mark can be hidden


class Markings:
    """The small marks are where to tap, so they also show through what stands before them."""

    def __init__(self, scene: Scene, view_state: ViewState) -> None:
        self._view_state = view_state
        state = RenderState(blend="alpha")
        unhidden = Material("engine/decal.frag", layer=Layer.DECALS, state=state)
        self._faint, self._plain = scene.add(Drawable(QUAD, unhidden, DECAL)), scene.add(Decals())

    def gather(self, frustum: Frustum, margin: float) -> None:
        state, tilemap = self._view_state, self._view_state.match.tilemap
        parts = (*state.shown_plan.marks, *self._cut()) if state.shows_marks else ()
        marks = np.frombuffer(b"".join(each.tobytes() for each in parts), DECAL)
        points, radii = marks["centre"][:, 0] + 1j * marks["centre"][:, 2], marks["size"][:, 0]
        in_view = frustum.sees(points, radii + margin + TILE / 2)
        self._plain.set(marks[in_view])
        standing = tilemap.frame.places[[each.tile for each in state.standing]]
        behind = (abs(points[:, None] / TILE - standing) < HIDING).any(axis=1)
        is_whole = marks["arc"][:, 1] > 3  # a sector is no place to tap
        faint = marks[in_view & behind & (radii < SMALL) & is_whole]
        faint["color"][:, 3] *= 0.8
        self._faint.set(faint)

    def _cut(self) -> Iterator[Records]:
        match = self._view_state.match
        roads = match.sides[AEOLUS].roads
        if fraying := [tile for tile, segment in roads.items() if segment.unbinds_at]:
            yield BREAK.at([match.tilemap.points[min(fraying, key=lambda t: roads[t].unbinds_at)]])
