"""Chooses which scenery is drawn, and in how much detail."""

import math
from collections.abc import Iterator
from itertools import compress

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.view.land.drawables import BEAM_LENGTH, PLAIN_FROM, Drawables
from tidegrid.games.sail.view.land.islands import LANDMARK_SIGHT, arrange_scenery
from tidegrid.games.sail.view.land.site import SPECK_SIGHT, Built
from tidegrid.games.sail.view.land.veil import VEIL_REACH, Veil, floor_for
from tidegrid.games.sail.view.materials import CACHE_TILES
from tidegrid.games.sail.view.models.scenery import Shape
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import Frustum, Projection
from tidegrid.render.culling import homogeneous
from tidegrid.render.scene.shadows import Caster

# What is drawn is chosen afresh once the camera or the boat has moved or turned this far.
SLACK, TURN_SLACK = 5.0, 0.08
LANDMARK_HEIGHT, LANDMARK_RADIUS, SMOKE_DRIFT = 64.0, 36.0, 18.0  # at most
# What stands is in view if a disc at one of these fractions of its height is.
PROBES, PROBE_HALF_HEIGHT, SWAY = (1 / 8, 3 / 8, 5 / 8, 7 / 8), 6.0, 1.0
LOW_EYE = 50.0  # from any higher, too little is distant to be worth a draw call


class Scenery:
    """Shows the islands, landmarks and bed that are in view, and gives what casts shadows."""

    def __init__(self, setup: SceneSetup) -> None:
        self._grid, self._drawn = setup.world.grid, Drawables(setup)
        self._arranged = arrange_scenery(setup.world, setup.quality.fine)
        self._tiles: Ints = np.zeros(0, int)
        self._chosen_for: tuple[Projection, complex, bool] | None = None
        self._mirrors = setup.quality.fine
        self._near_view: list[Built] = []
        self._suspects: list[Built] = []  # those that may come in the way of the boat
        self._shown: object = None

    def set_tiles(self, tiles: Ints) -> None:
        self._tiles, self._chosen_for = tiles[self._arranged.is_dressed[tiles]], None

    def update(self, moment: Moment) -> None:
        pose, view, focus = moment.pose, moment.projection, moment.focus
        follows = focus == complex(pose.focus_x, pose.focus_z)
        (x, y, z), boat = view.eye, complex(pose.x, pose.z)
        veil = Veil(complex(x, z), y, boat, 0.0)
        if self._is_stale(view, focus, follows):
            self._chosen_for, self._shown = (view, focus, follows), None
            self._gather(view, focus, veil._replace(slack=SLACK) if follows else None)
        in_the_way = list(filter(veil.may_touch, self._suspects))
        if (shown := (in_the_way, self._seen(view))) != self._shown:
            self._shown = shown
            self._choose(moment, *shown)
        if in_the_way:
            faintest = min(in_the_way, key=veil.solidity)
            centre, solidity = faintest.centre, veil.solidity(faintest)
            self._drawn.veiled[0].material.set(
                u_veil=(pose.x, pose.z, floor_for(y)),
                u_passed=(centre.real, centre.imag, faintest.radius, solidity),
            )
        self._drawn.beams.visible = moment.lighting.lamps > 0

    def casters(self, centre: complex) -> Iterator[Caster]:
        tiles = self._grid.around(centre, CACHE_TILES // 2 + 1)
        return ((mesh, index.on(tiles)) for mesh, index in self._arranged.models)

    def _is_stale(self, view: Projection, focus: complex, follows: bool) -> bool:
        if not self._chosen_for:
            return True
        last, last_focus, followed = self._chosen_for
        return (
            abs(focus - last_focus) > SLACK
            or math.dist(view.eye, last.eye) > SLACK
            or math.dist(view.back, last.back) > TURN_SLACK
            or abs(view.camera.field_of_view - last.camera.field_of_view) > 1
            or view.size != last.size
            or follows != followed
        )

    def _on_tiles(self, focus: complex) -> list[Built]:
        """Nearest first."""
        tiles = self._tiles[abs(self._grid.centres[self._tiles] - focus).argsort()]
        return list(map(self._arranged.on_tile, tiles.tolist()))

    def _landmarks(self, view: Projection, focus: complex) -> list[Built]:
        """They are too tall and too far to be found by their tiles."""
        landmarks = self._arranged.landmarks.within(focus, LANDMARK_SIGHT + LANDMARK_RADIUS)
        centres, middle = (
            np.array([each.centre for each in landmarks], complex),
            LANDMARK_HEIGHT / 2,
        )
        gaps = Frustum(view, middle).distances(homogeneous(centres, middle))
        gaps -= SLACK + TURN_SLACK * abs(centres - complex(*view.eye[::2]))
        shown = []
        for landmark, gap in zip(landmarks, gaps.tolist(), strict=True):
            if gap < BEAM_LENGTH:
                built = self._arranged.of_landmark(landmark)
                is_seen = gap < built.radius + (SMOKE_DRIFT if built.smoke else 1)
                shown.append(built if is_seen else built.glow())
        return shown

    def _gather(self, view: Projection, focus: complex, veil: Veil | None) -> None:
        """Lists all that may show until the view is stale. A free camera has no veil."""
        self._near_view = near = self._landmarks(view, focus) + self._on_tiles(focus)
        self._standing = standing = [each for each in near if each.body]
        close = (each for each in standing if abs(each.centre - focus) < VEIL_REACH + each.radius)
        self._suspects = list(filter(veil.may_touch, close)) if veil else []
        self._probes = homogeneous(np.tile([each.centre for each in standing], len(PROBES)))
        self._probes[1] = np.outer(PROBES, [each.top for each in standing]).ravel()
        self._radii = np.array([each.radius + SWAY for each in standing])

    def _seen(self, view: Projection) -> bytes:
        """A flag for each thing that stands. The water may mirror one that is out of view."""
        if self._mirrors:
            return b"\1" * len(self._standing)
        gaps = Frustum(view, PROBE_HALF_HEIGHT, circles=True).distances(self._probes)
        return bytes(gaps.reshape(len(PROBES), -1).min(axis=0) < self._radii)

    def _choose(self, moment: Moment, in_the_way: list[Built], flags: bytes) -> None:
        view, focus = moment.projection, moment.focus
        seen = set(compress(self._standing, flags))
        drawn, shapes = self._drawn, range(len(Shape))
        solid: list[list[bytes]] = [[] for _ in shapes]
        veiled: list[list[bytes]] = [[] for _ in shapes]
        # Only blocks have a distant drawable, and they are the last shape.
        distant = [*solid[:-1], []] if drawn.distant and view.eye[1] < LOW_EYE else solid
        bed: list[bytes] = []
        smoke, lights, beams = [], [], []
        for built in self._near_view:
            sights, away = built.sights, abs(built.centre - focus) - built.radius - SLACK
            away *= moment.fog
            if away > sights.body:
                continue
            if built.bed and away < sights.bed:
                bed += built.bed.values()
            lights.append(built.lights)
            beams += built.beams
            smoke.append(built.smoke)
            if built in seen:
                into = whole = distant if away > PLAIN_FROM else solid
                if built in in_the_way:
                    into = veiled
                for packed in (built.trim, built.body) if away < sights.trim else (built.body,):
                    for shape, records in packed.items():
                        into[shape].append(records)
                if max(away, view.eye[1] - SLACK) < SPECK_SIGHT:
                    into[-1].append(built.specks)
                whole[-1].append(built.shores)
        for drawable, parts in zip(drawn.solid + drawn.veiled, solid + veiled, strict=True):
            drawable.set(b"".join(parts))
        if drawn.distant:
            drawn.distant.set(b"" if distant is solid else b"".join(distant[-1]))
        drawn.bed.set(b"".join(bed))
        drawn.smoke.set(b"".join(smoke[::-1]))
        drawn.lights.set(b"".join(lights))
        drawn.beams.set(np.array(beams, "f4").tobytes())
