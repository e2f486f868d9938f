"""The drawables of the map's edge, and the choice of which sections of it to draw."""

import math
from bisect import bisect
from functools import lru_cache, partial
from itertools import product
from typing import Any

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import TILE_SIZE
from tidegrid.games.sail.view.materials import on_map
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.games.sail.view.rim import layout, shapes, textures
from tidegrid.games.sail.view.rim.layout import FLOOR_DEPTH, SIDES
from tidegrid.render import QUAD, Drawable, Frustum, Layer, Material, RenderState
from tidegrid.render.culling import homogeneous
from tidegrid.render.scene.drawable import packer

FLOOR_MARGIN = 150.0  # of the dark cylinder, past the map's corners. Beyond it there is cloud.
DEEP_FOG = 0.62  # the fog's density on the floor, where it is 1 at the sea's level
FURTHEST = 760.0  # at which sections are drawn, when there is no fog
LIP_SIGHT = 0.92  # of the way to the fog's end: from further off, a side does not show
MARGIN = 8 + TILE_SIZE  # for the fog and the focus to move in
KEPT_SECTIONS = 256
RAINBOW_VERTICES = 34
SLOPE_STEPS = 12  # the slope of sight is rounded up, so that the records change seldom
# A section is in view if a box round one of these points is, out from its lip and up.
PROBES = np.array([(12, -8), (14, 6), (38, -20), (64, -22), *product((92, 120), (-20, -2, 16))])
PROBE_HALF_SIDE, PROBE_HALF_HEIGHT = 15.0, 11.0
SIDE = np.dtype([("outward", "f4", 2)])
_pack_side = packer(SIDE)


class Rim:
    """Shows what lies past the edge, when the edge is in view."""

    def __init__(self, setup: SceneSetup) -> None:
        self._world, self._grid, fine = setup.world, setup.world.grid, setup.quality.fine
        floor_cells, lanes, steps = (48, 2, 3) if fine else (12, 1, 2)
        keywords = on_map(
            setup.world,
            FLOOR_DEPTH=FLOOR_DEPTH,
            DEEP_FOG=DEEP_FOG,
            FLOOR_TEXELS=float(textures.TEXELS),
            FLOOR_CELLS=float(floor_cells),
            LANES=float(lanes),
            STEPS=float(steps),
            GRAIN_TEXELS=float(textures.GRAIN_TEXELS),
            TERRACES_REACH=layout.TERRACES_REACH,
            RAINBOW_VERTICES=RAINBOW_VERTICES,
            **{face.name: face.value for face in shapes.Face},
        )
        # In `fine` it is kept out of the water's refraction, and then the water's depth hides it.
        solid: dict[str, Any] = {"layer": Layer.GROUND if fine else Layer.OPAQUE, **keywords}
        airy: dict[str, Any] = {"layer": Layer.TRANSPARENT, **keywords}
        written, tested = RenderState("write"), RenderState("test")
        grain: dict[str, Any] = {"state": written, "u_grain": textures.grain_texture()}
        rock = Material("sail/rim/rock.frag", **grain, **solid)
        fall = Material("sail/rim/fall.frag", layer=Layer.GROUND, **grain, **keywords)
        radius = self._grid.half_extent * math.sqrt(2) + FLOOR_MARGIN
        floor = Material("sail/rim/sea_floor.frag", state=tested, u_radius=radius, **solid)
        floor.set(u_floor=textures.floor_texture(), u_clouds=textures.cloud_texture())
        self._pieces = [  # in the order of a section's lists
            Drawable(shapes.column(), rock, layout.ROCK),
            Drawable(shapes.fall(lanes, steps), fall, layout.FALL),
            Drawable(QUAD, Material("sail/rim/mist.frag", **airy), layout.PUFF),
            Drawable(RAINBOW_VERTICES, Material("sail/rim/rainbow.frag", **airy), layout.RAINBOW),
        ]
        self._rainbows = self._pieces[-1]
        self._floor = Drawable(shapes.floor_grid(floor_cells), floor, SIDE)
        self.drawables = [setup.scene.add(each) for each in (*self._pieces, self._floor)]
        build = partial(layout.section_at, setup.world, mistiness=1.8 if fine else 0.7)
        self._section = lru_cache(KEPT_SECTIONS)(build)
        self._sees_edge = False
        self._near_to: object = None
        self._shown: object = None

    def set_tiles(self, tiles: Ints) -> None:
        outermost = abs(self._grid.centres[tiles].view(float)).max(initial=0)
        self._sees_edge = bool(outermost > self._grid.half_extent - TILE_SIZE)
        for drawable in self.drawables:
            drawable.visible = self._sees_edge

    def update(self, moment: Moment) -> None:
        if not self._sees_edge:
            return
        sight = min(moment.lighting.fog_end, FURTHEST) if moment.fog else FURTHEST
        if (near_to := (self._grid.nearest_tile(moment.focus), sight // 8)) != self._near_to:
            self._near_to = near_to
            self._find_near(self._grid.centres.item(near_to[0]), sight + MARGIN)
        distances = Frustum(moment.projection, PROBE_HALF_HEIGHT).distances(self._probes)
        seen = (distances < self._probe_sides).reshape(-1, len(PROBES)).any(axis=1).tobytes()
        slopes = self._slopes(moment)
        if (shown := (near_to, slopes, seen)) != self._shown:
            self._shown = shown
            self._show(slopes, seen)
        self._rainbows.visible = moment.lighting.lamps < 0.4

    def _find_near(self, centre: complex, sight: float) -> None:
        """Lists the sections that the fog may not hide, nearest first."""
        half, tiles, found = self._grid.half_extent, self._grid.tiles, []
        for side, outward in enumerate(SIDES):
            local = centre / outward
            if (inside := half - local.real) < (sight - MARGIN) * LIP_SIGHT:
                reach = math.sqrt((sight / DEEP_FOG) ** 2 - inside**2)
                first, last = (
                    int((local.imag + half + way) / TILE_SIZE) for way in (-reach, reach)
                )
                found += [(side, place) for place in range(max(first, 0), min(last, tiles) + 1)]
        lips = np.array([layout.lip_of(self._world, *each) for each in found], complex)
        order = np.argsort(abs(lips - centre), kind="stable")
        self._near = [found[index] for index in order]
        is_corner = np.array([place == tiles for _, place in self._near], bool)
        ways = np.array([SIDES[side] for side, _ in self._near]) * np.where(
            is_corner, 0.5 + 0.5j, 1
        )
        points = lips[order, None] + ways[:, None] * PROBES[:, 0]
        self._probes = homogeneous(points.ravel())
        self._probes[1] = np.tile(PROBES[:, 1], len(points))
        self._probe_sides = np.where(is_corner, 3.0, 1.0).repeat(len(PROBES)) * PROBE_HALF_SIDE

    def _slopes(self, moment: Moment) -> list[float]:
        """How steeply the eye looks down over each side."""
        (x, y, z), half = moment.projection.eye, self._grid.half_extent
        insides = half + z, half - x, half - z, half + x
        if min(insides) <= 0:
            return [1.0] * len(SIDES)
        return [min(math.ceil(y / inside * SLOPE_STEPS) / SLOPE_STEPS, 1.0) for inside in insides]

    def _show(self, slopes: list[float], seen: bytes) -> None:
        lists: list[list[bytes]] = [[] for _ in self._pieces]
        for (side, place), is_seen in zip(self._near, seen, strict=True):
            if is_seen:
                slope = slopes[side]
                if place == self._grid.tiles:
                    slope = max(slope, slopes[(side + 1) % len(SIDES)])
                for records, pieces in zip(lists, self._section(side, place), strict=True):
                    records += [piece.record for piece in pieces[: bisect(pieces, (slope,))]]
        for drawable, records in zip(self._pieces, lists, strict=True):
            drawable.set(b"".join(records))
        sides = sorted({side for side, _ in self._near})
        self._floor.set(b"".join(_pack_side(SIDES[n].real, SIDES[n].imag) for n in sides))
