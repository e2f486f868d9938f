"""The engine's water round this map's coasts, the mist over it, and the gusts that cross it."""

import math
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.view.billows import deck
from tidegrid.games.aeolus.view.drawing.waters.cloudbank import CloudBank
from tidegrid.games.aeolus.view.drawing.waters.sea_life import SeaLife
from tidegrid.games.aeolus.view.models.layout import layout
from tidegrid.games.aeolus.view.models.skerries import RADIUS, skerries
from tidegrid.games.aeolus.view.palette import TILE, mist_colors
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import (
    CoastalWater,
    Drawable,
    Frustum,
    Layer,
    Material,
    Projection,
    Quality,
    RenderState,
    RenderTexture,
    Scene,
    Texture,
)
from tidegrid.render.pixel_art import smooth_noise, to_bytes
from tidegrid.render.scene.coastal_water import SHORE_RANGE

BORDER = 14  # tiles of water and mist beyond the rim: as far as the usual view sees
SHORE_TEXELS = 6  # along a tile
CLEARING_SECONDS = 0.45  # the time constant of the mist's retreat
VEILS_A_SECOND = 15
DECK_EDGE = 0.38  # less explored than this, no water shows: see mist.glsl
WISP_JOINTS = 10
WISP = np.dtype([("place", "f4", 2), ("wind", "f4", 2), ("phase", "f4")])


def _pairs(points: Points) -> Floats:
    return np.column_stack([points.real, points.imag])


def _blurred(values: Floats) -> Floats:
    for axis in (0, 1):
        values = 0.3 * (np.roll(values, 1, axis) + np.roll(values, -1, axis)) + 0.4 * values
    return values


def _highest_around(values: Floats) -> Floats:
    """The most that a linear filter gives anywhere in each cell."""
    for axis in (0, 1):
        beside = np.maximum(np.roll(values, 1, axis), np.roll(values, -1, axis))
        values = np.maximum(values, (values + beside) / 2)
    return values


@lru_cache(maxsize=4)
def shore_distances(tilemap: TileMap) -> Floats:
    """In world units, to an island or to a rock on the rim."""
    frame, reach = tilemap.frame, SHORE_RANGE / TILE
    x, y = (
        (np.arange((side + 2 * BORDER) * SHORE_TEXELS) + 0.5) / SHORE_TEXELS - side / 2 - BORDER
        for side in (frame.width, frame.height)
    )
    points = x + 1j * y[:, None]
    shore = np.full(points.shape, reach)
    for place, size in zip(*skerries(tilemap), strict=True):
        near = np.ix_(abs(y - place.imag) < reach, abs(x - place.real) < reach)
        # They stand steeply, so their shallows are narrow.
        shore[near] = np.minimum(shore[near], 1.6 * (abs(points[near] - place) - RADIUS * size))
    for island in range(len(tilemap.islands)):
        plan, tiles = layout(tilemap, island), frame.places[tilemap.tiles[island]]
        extent = abs(tiles - plan.middle).max() + reach + 1
        near = np.ix_(abs(y - plan.middle.imag) < extent, abs(x - plan.middle.real) < extent)
        shore[near] = np.minimum(shore[near], plan.distance(points[near]))
    return shore * TILE


class Sea:
    """The water and the gusts, and the veil that says where the mist lies."""

    def __init__(self, scene: Scene, quality: Quality, view_state: ViewState) -> None:
        self._scene, self._view_state = scene, view_state
        tilemap, frame = view_state.match.tilemap, view_state.match.tilemap.frame
        cells = frame.width + 2 * BORDER, frame.height + 2 * BORDER
        shore = shore_distances(tilemap)
        self.water = CoastalWater(scene, quality.fine, cells, shore, "aeolus/sea/mist.glsl")
        self._stains = RenderTexture(self.water.size)
        self._bank = CloudBank(scene, quality.fine, self.water)
        self.water.set(u_stains=self._stains, u_bank=self._bank.picture)
        self.water.set(u_deck=Texture(deck(), smooth=quality.fine))
        self._fine = quality.fine
        self._life = SeaLife(scene, tilemap) if quality.fine else None
        self._veil: Floats = np.zeros((*cells[::-1], 3), np.float32)
        self._veiled_at, self._clearing = -math.inf, False
        bays = smooth_noise(stream("", "bays"), cells[::-1], (5, 5))
        self._spread = (1.15 + 1.6 * bays[..., None]).astype(np.float32)

        random, inside = stream("", "wisps"), frame.as_rows(np.arange(frame.size))
        tiles = np.concatenate([inside[::6, ::4].ravel(), inside[3::6, 2::4].ravel()])
        self._wisp_tiles = tiles[tilemap.land[tiles] < 0]
        self._all_wisps = np.zeros(len(self._wisp_tiles), WISP)
        scatter = random.uniform(-0.5, 0.5, (len(self._wisp_tiles), 2))
        self._wisp_centres = frame.places[self._wisp_tiles] * TILE
        self._all_wisps["place"] = _pairs(self._wisp_centres) + scatter * TILE
        self._all_wisps["phase"] = random.random(len(self._wisp_tiles))
        material = Material(
            "aeolus/sea/wisp.frag",
            defines={"JOINTS": WISP_JOINTS},
            layer=Layer.DECALS,
            state=RenderState("test", "alpha", cull=False),
        )
        self._wisps = scene.add(Drawable(2 * (WISP_JOINTS + 1), material, WISP))

    def veil(self, at_once: bool) -> None:
        """After sight, the wind or a Surge has changed. Call `cull` next."""
        match, knowledge = self._view_state.match, self._view_state.knowledge
        frame, surging = match.tilemap.frame, np.zeros(match.tilemap.frame.size, bool)
        if match.now < match.tide.surge_until:
            lanes = np.array([t for t in match.sides[POSEIDON].roads if knowledge.seen[t]], int)
            surging[lanes[:, None] + frame.disc(match.rules.surge_reach)] = True
        known = np.dstack([frame.as_rows(e) for e in (knowledge.explored, knowledge.seen, surging)])
        # Past the rim it gives out over a few tiles, so that the sea never ends in a straight edge.
        wanted = np.pad(known.astype(np.float32), ((BORDER, BORDER), (BORDER, BORDER), (0, 0)))
        for _ in range(6):
            beyond = np.minimum(_blurred(wanted) * self._spread, 1)
            beyond[BORDER:-BORDER, BORDER:-BORDER] = known
            wanted = beyond
        self._wanted = _blurred(wanted)
        self._wanted[..., 0] = _blurred(self._wanted[..., 0])
        if at_once:
            self._veil, self._veiled_at = self._wanted, -math.inf
        elif not self._clearing:
            self._veiled_at = self._view_state.now - 1 / VEILS_A_SECOND
        self._clearing = True
        self._hidden = _highest_around(self._wanted[..., 0]) < DECK_EDGE
        self._all_wisps["wind"] = _pairs(match.wind.field[self._wisp_tiles])
        self._wisps_known = knowledge.explored[self._wisp_tiles]

    def stain(self, stains: Mapping[Drawable, bytes]) -> None:
        """Replaces what the roads leave on the water."""
        clears = [((0, 0, *self._stains.size), (0.0, 0.0, 0.0, 0.0))]
        for drawable, records in stains.items():
            self._scene.draw_into(self._stains, drawable, records, clears)
            clears = []

    def cull(self, frustum: Frustum, margin: float) -> None:
        centres = self.water.centres
        in_view = frustum.sees(centres.ravel(), 0.7 * TILE + margin).reshape(centres.shape)
        self.water.set_cells(in_view, self._hidden)
        if self._life:
            self._bank.cull(frustum, margin)
            self._life.cull(frustum, margin, self._clear_water())
        blowing = self._wisps_known & frustum.sees(self._wisp_centres, TILE + margin)
        self._wisps.set(self._all_wisps[blowing])

    def _clear_water(self) -> Bools:
        """The tiles that have no mist on them, and no lane that the player knows of."""
        state = self._view_state
        clear = state.knowledge.explored.copy()
        lanes = state.guises.index("sea")
        clear[
            [t for t in state.match.sides[lanes].roads if state.knowledge.shows_tile(lanes, t)]
        ] = False
        if lanes == POSEIDON:
            clear[[*state.match.sides[AEOLUS].seen_roads]] = False
        return clear

    def animate(self, projection: Projection) -> None:
        state, weather = self._view_state, self._view_state.weather
        waited = state.now - self._veiled_at
        if self._clearing and waited > 0.9 / VEILS_A_SECOND:
            gap = (self._wanted - self._veil) * math.exp(-waited / CLEARING_SECONDS)
            self._veiled_at, self._clearing = state.now, bool(abs(gap).max() > 0.01)
            before = self._veil[..., 0]
            self._veil = self._wanted - gap if self._clearing else self._wanted
            self.water.refresh(_blurred(abs(self._veil[..., 0] - before)) > 0.008)
            self.shown_veil = Texture(to_bytes(self._veil), repeat=False, smooth=True)
            self.water.set(u_veil=self.shown_veil)
            self._bank.reshape(self._veil[..., 0])
        # Where rows take turns, a quicker drift would tear it.
        blown = weather.blown * (0.2 if self._fine else 0.045) * TILE
        mist = mist_colors(weather.gloom, self._fine)
        flash = 0.0 if state.reduced_motion else weather.flash
        self.water.set(u_blown=(blown.real, blown.imag), u_mist=mist)
        self.water.set(u_fog_bank=weather.fog, u_gloom=weather.gloom)
        if self._fine:
            self._bank.face(complex(*projection.right[::2]))
            self._bank.standing.material.set(u_mist=mist, u_exposure=1.0 + 1.5 * flash)
        self.water.shade(projection, state.now, weather.roughness, 1.5 * flash)
        self._wisps.visible = self._fine or weather.storm < 1  # they would be lost in the rain
        self._wisps.material.set(
            u_size=max(min(state.orbit.distance * 0.06, 3.2 * TILE), 1.2 * TILE)
        )
