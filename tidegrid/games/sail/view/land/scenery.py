"""The drawables of everything that stands still."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.view.land.islands import LANDMARK_SIGHT, arrange_scenery
from tidegrid.games.sail.view.land.site import PIECE, Built
from tidegrid.games.sail.view.land.smoke import PUFF
from tidegrid.games.sail.view.land.veil import VEIL_DEFINES, Veil, floor_for
from tidegrid.games.sail.view.materials import CACHE_TILES, on_map
from tidegrid.games.sail.view.models.scenery import Shape, mesh_of
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import QUAD, Drawable, Frustum, Layer, Lights, Material, Mesh, Projection
from tidegrid.render.culling import homogeneous
from tidegrid.render.scene.shadows import Caster

# What is drawn is chosen afresh once the camera or the boat has moved or turned this far.
SLACK, TURN_SLACK = 5.0, 0.08
LANDMARK_HEIGHT, LANDMARK_REACH = 64.0, 36.0  # with its smoke and its light
BEAM_LENGTH = 72.0
BEAM = np.dtype([("origin", "f4", 3)])
SHAPE_VERTEX = np.dtype(
    [
        ("point", "f4", 3),
        ("facing", "f4", 3),
        ("paint", "f4", 3),
        ("traits", "f4", 4),  # detail, emissive, how far it flaps, and 1 on a block
    ]
)


@cache
def drawn_mesh(shape: Shape) -> Mesh:
    """A block keeps only three faces: its shader turns them to the eye."""
    mesh = mesh_of(shape)
    source, triangles = mesh.vertices, mesh.indices.reshape(-1, 3)
    if shape is Shape.BLOCK:
        kept = source["normal"].sum(axis=1) > 0
        source, triangles = source[kept], (kept.cumsum() - 1)[triangles[kept[triangles[:, 0]]]]
    vertices = np.zeros(len(source), SHAPE_VERTEX)
    vertices["point"], vertices["facing"] = source["position"], source["normal"]
    vertices["paint"] = source["color"]
    traits = source["detail"], source["emissive"], source["sway"][:, 1], shape is Shape.BLOCK
    vertices["traits"] = np.column_stack(np.broadcast_arrays(*traits))
    return Mesh(vertices, triangles)


class Scenery:
    """Shows the islands, landmarks and bed that are in view, and gives what casts shadows."""

    def __init__(self, setup: SceneSetup) -> None:
        scene, world, fine = setup.scene, setup.world, setup.quality.fine
        self._grid, self._arranged = world.grid, arrange_scenery(world, fine)

        def material(fragment: str, vertex: str, layer: Layer, **defines: Any) -> Material:
            shared = on_map(world, **defines, **VEIL_DEFINES, LANDMARK_SIGHT=LANDMARK_SIGHT)
            shared["includes"] = {**shared["includes"], "lib/fog.glsl": "sail/land/fog.glsl"}
            return Material(fragment, f"sail/land/{vertex}.vert", layer=layer, **shared)

        def shapes(fragment: str) -> list[Drawable]:
            solid = material(fragment, "piece", Layer.OPAQUE, PER_VERTEX=True, ABOVE_WATER=not fine)
            return [scene.add(Drawable(drawn_mesh(shape), solid, PIECE)) for shape in Shape]

        # A discard slows every pixel of its shader, so only what is in the way is drawn with one.
        self._solid, self._veiled = shapes("engine/model.frag"), shapes("sail/land/veiled.frag")
        unshadowed = dict.fromkeys(("SKIP_STATIC_SHADOWS", "SKIP_DYNAMIC_SHADOWS"), not fine)
        sunken = material(
            "sail/submerged.frag", "piece", Layer.SUBMERGED, PER_VERTEX=True, **unshadowed
        )
        self._bed = scene.add(Drawable(drawn_mesh(Shape.BLOCK), sunken, PIECE))
        smoke = material("sail/land/smoke.frag", "smoke", Layer.TRANSPARENT)
        self._smoke = scene.add(Drawable(QUAD, smoke, PUFF))
        beam = material("sail/land/beam.frag", "beam", Layer.TRANSPARENT, BEAM_LENGTH=BEAM_LENGTH)
        self._beams, self._lights = scene.add(Drawable(QUAD, beam, BEAM)), scene.add(Lights())
        self._tiles: Ints = np.zeros(0, int)
        self._chosen_for: tuple[Projection, complex, bool] | None = None
        self._is_veiling = False

    def set_tiles(self, tiles: Ints) -> None:
        self._tiles, self._chosen_for = tiles, None

    def update(self, moment: Moment) -> None:
        pose, view, focus = moment.pose, moment.projection, moment.focus
        boat, follows = complex(pose.x, pose.z), focus == complex(pose.focus_x, pose.focus_z)
        if self._is_stale(view, boat, follows):
            self._chosen_for = view, boat, follows
            # A free camera sees all that it is pointed at.
            x, y, z = view.eye
            self._choose(view, focus, Veil(complex(x, z), y, boat, SLACK) if follows else None)
        if self._is_veiling:
            self._veiled[0].material.set(u_veil=(pose.x, pose.z, floor_for(view.eye[1])))
        self._beams.visible = moment.lighting.lamps > 0

    def casters(self, centre: complex) -> Iterator[Caster]:
        tiles = self._grid.around(centre, CACHE_TILES // 2 + 1)
        return ((mesh, index.on(tiles)) for mesh, index in self._arranged.models)

    def _is_stale(self, view: Projection, boat: complex, follows: bool) -> bool:
        if not self._chosen_for:
            return True
        last, last_boat, followed = self._chosen_for
        return (
            math.dist(view.eye, last.eye) > SLACK
            or math.dist(view.camera.target, last.camera.target) > SLACK
            or math.dist(view.back, last.back) > TURN_SLACK
            or abs(boat - last_boat) > SLACK
            or (view.size, view.camera.field_of_view, follows)
            != (last.size, last.camera.field_of_view, followed)
        )

    def _in_view(self, view: Projection, focus: complex) -> list[Built]:
        """Nearest first. Landmarks are too tall and too far to be found by their tiles."""
        arranged = self._arranged
        tiles = self._tiles[arranged.is_dressed[self._tiles]]
        tiles = tiles[abs(self._grid.centres[tiles] - focus).argsort()]
        shown = [arranged.on_tile(tile) for tile in tiles.tolist()]
        if landmarks := arranged.landmarks.within(focus, LANDMARK_SIGHT + LANDMARK_REACH):
            centres = np.array([each.centre for each in landmarks])
            gaps = Frustum(view, LANDMARK_HEIGHT / 2).distances(
                homogeneous(centres, LANDMARK_HEIGHT / 2)
            )
            gaps -= SLACK + TURN_SLACK * abs(centres - complex(*view.eye[::2]))
            for landmark, gap in zip(landmarks, gaps.tolist(), strict=True):
                if gap < BEAM_LENGTH:
                    built = arranged.of_landmark(landmark)
                    if gap < built.radius + 6 + 14 * bool(built.smoke):
                        shown.append(built)
                    else:
                        shown.append(built.glow())
        return shown

    def _choose(self, view: Projection, focus: complex, veil: Veil | None) -> None:
        solid: list[list[bytes]] = [[] for _ in Shape]
        veiled: list[list[bytes]] = [[] for _ in Shape]
        bed: list[bytes] = []
        smoke, lights, beams = [], [], []
        for built in self._in_view(view, focus):
            sights = built.sights
            away = abs(built.centre - focus) - built.radius - 2 * SLACK
            if away < sights.bed:
                bed += built.bed.values()
            if away < sights.body:
                lights.append(built.lights)
                beams += built.beams
            if built.body and away < sights.body:
                into = veiled if veil and away < 60 and veil.may_touch(built) else solid
                for packed in (built.trim, built.body) if away < sights.trim else (built.body,):
                    for shape, records in packed.items():
                        into[shape].append(records)
                solid[Shape.BLOCK].append(built.shores)
                smoke.append(built.smoke)
        for drawable, parts in zip(self._solid + self._veiled, solid + veiled, strict=True):
            drawable.set(b"".join(parts))
        self._is_veiling = any(veiled)
        self._bed.set(b"".join(bed))
        self._smoke.set(b"".join(smoke[::-1]))
        self._lights.set(b"".join(lights))
        self._beams.set(np.array(beams, "f4").tobytes())
