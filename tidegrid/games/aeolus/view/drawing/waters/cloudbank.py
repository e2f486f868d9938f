"""The billows that stand along the edge of the mist, and shrink away as it clears."""

from typing import Any

import numpy as np

from tidegrid.core.arrays import Floats, Ints
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.view.billows import ASPECT, KINDS, billows
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.render import (
    QUAD,
    CoastalWater,
    Drawable,
    Frustum,
    Layer,
    RenderState,
    RenderTexture,
    Scene,
)
from tidegrid.render.scene.coastal_water import TEXEL

# `depth` runs from 0 at the open water to 1 where a billow melts into the deck.
BILLOW = np.dtype([("place", "f4", 2), ("radius", "f4"), ("kind", "f4"), ("depth", "f4")])
# The radius in tiles, by how explored its place is: large ones stand behind, and tufts in front.
RADII = (0.07, 0.14, 0.3, 0.44, 0.54, 0.58), (0.0, 2.0, 1.6, 1.1, 0.7, 0.0)
REACH = 2.5 * TILE  # of the largest


class CloudBank:
    """Keeps them in `picture`, over the water's texels. At `fine` they also stand up on screen."""

    def __init__(self, scene: Scene, fine: bool, water: CoastalWater) -> None:
        self._scene, self.picture = scene, RenderTexture(water.size, repeat=False)
        self._corner = complex(*water.size) * TEXEL / 2
        random, (rows, columns) = stream("", "cloud bank"), water.centres.shape
        down, across = np.mgrid[0.5 : rows - 2 : 0.85, 0.5 : columns - 3 : 1.4]
        across[::2] += 0.7
        cells = np.stack([across, down]).reshape(2, -1) + random.uniform(-0.3, 0.3, (2, down.size))
        cells = cells[:, cells[1].argsort()]  # from the back
        self._cells, self._fractions = cells.astype(int), cells % 1
        self._places = (cells[0] + 1j * cells[1]) * TILE + water.centres[0, 0]
        self._scales = random.uniform(0.72, 1.2, down.size) * TILE
        self._all = np.zeros(down.size, BILLOW)
        self._all["place"] = np.column_stack([self._places.real, self._places.imag])
        self._all["kind"] = random.integers(KINDS, size=down.size)
        self._in_view = np.zeros(down.size, bool)
        self._sorted_for: complex | None = None

        def drawable(standing: bool, **keywords: Any) -> Drawable:
            defines = {"KINDS": float(KINDS), "ASPECT": ASPECT, "STANDING": standing}
            shaders = "aeolus/sea/billow.frag", "aeolus/sea/billow.vert"
            material = water.material(*shaders, defines=defines, u_billows=billows(), **keywords)
            return Drawable(QUAD, material, BILLOW, order=3)

        self._lying = drawable(False, state=RenderState(blend="alpha"))
        self.standing = drawable(True, layer=Layer.WATER, state=RenderState("test", "alpha"))
        if fine:
            scene.add(self.standing)

    def reshape(self, explored: Floats) -> None:
        """`explored` has a fraction for each of the water's cells. Only what changes is redrawn."""
        (column, row), (east, south) = self._cells, self._fractions
        upper, lower = (
            explored[r, column] * (1 - east) + explored[r, column + 1] * east
            for r in (row, row + 1)
        )
        known = (upper + (lower - upper) * south).round(2)
        radii = (np.interp(known, *RADII) * self._scales).astype(np.float32)
        changed = self._places[radii != self._all["radius"]] + self._corner
        self._all["radius"], self._all["depth"] = radii, (1.4 - known * 3.5).clip(0, 1)
        self._sorted_for = None
        if len(changed):
            x, z = changed.real, changed.imag
            bounds = np.add([[x.min(), z.min()], [x.max(), z.max()]], [[-REACH], [REACH]])
            self._redraw((bounds / TEXEL).astype(int).clip(0, self.picture.size))

    def _redraw(self, texels: Ints) -> None:
        (west, north), (east, south) = texels.tolist()
        first, last = texels * TEXEL - (self._corner.real, self._corner.imag)
        places = self._all["place"]
        near = ((places > first - REACH) & (places < last + REACH)).all(axis=1)
        self._lying.material.set(u_clip=(*first.tolist(), *last.tolist()))
        clear = (west, north, east - west, south - north), (0.0, 0.0, 0.0, 0.0)
        records = self._all[near & (self._all["radius"] > 0)].tobytes()
        self._scene.draw_into(self.picture, self._lying, records, [clear])

    def cull(self, frustum: Frustum, margin: float) -> None:
        self._in_view, self._sorted_for = frustum.sees(self._places, REACH + margin), None

    def face(self, right: complex) -> None:
        """Sorts those that stand from the back. `right` is the camera's, along the ground."""
        if right != self._sorted_for:
            self._sorted_for, shown = right, self._in_view & (self._all["radius"] > 0)
            self.standing.set(self._all[shown][(self._places[shown] / right).imag.argsort()])
