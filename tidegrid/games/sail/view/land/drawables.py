"""The scenery's drawables and their materials."""

from functools import cache
from typing import Any

import numpy as np

from tidegrid.games.sail.view.land.islands import LANDMARK_SIGHT
from tidegrid.games.sail.view.land.site import PIECE, SPECK_SIGHT
from tidegrid.games.sail.view.land.smoke import PUFF
from tidegrid.games.sail.view.land.veil import VEIL_DEFINES
from tidegrid.games.sail.view.models.scenery import Shape, mesh_of
from tidegrid.games.sail.view.parts import SceneSetup
from tidegrid.render import QUAD, Drawable, Layer, Lights, Material, Mesh

PLAIN_FROM = 92.0  # this far from the focus, `fast` draws no textures or shadows on scenery
BEAM_LENGTH = 72.0
DEFINES = {
    **VEIL_DEFINES,
    "LANDMARK_SIGHT": LANDMARK_SIGHT,
    "SPECK_SIGHT": SPECK_SIGHT,
    "PLAIN_FROM": PLAIN_FROM,
    "BEAM_LENGTH": BEAM_LENGTH,
}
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


class Drawables:
    """Adds them all to a scene, empty. `solid` and `veiled` have one for each shape."""

    def __init__(self, setup: SceneSetup) -> None:
        scene, fine = setup.scene, setup.quality.fine

        def material(fragment: str, vertex: str, layer: Layer, **defines: Any) -> Material:
            return Material(
                fragment,
                f"sail/land/{vertex}.vert",
                layer=layer,
                defines=defines | DEFINES,
                includes={"lib/fog.glsl": "sail/land/fog.glsl"},
            )

        def opaque(fragment: str, *shapes: Shape, **defines: Any) -> list[Drawable]:
            savings = dict.fromkeys(("ABOVE_WATER", "SKIP_DYNAMIC_SHADOWS"), not fine)
            savings["HARD_DYNAMIC_SHADOWS"] = True  # the boat's shadow seldom falls on it
            solid = material(fragment, "piece", Layer.OPAQUE, PER_VERTEX=True, **savings, **defines)
            return [scene.add(Drawable(drawn_mesh(shape), solid, PIECE)) for shape in shapes]

        # A discard slows every pixel of its shader, so only what is in the way is drawn with one.
        self.veiled = opaque("sail/land/veiled.frag", *Shape, VEILED=True)
        self.solid = opaque("engine/model.frag", *Shape)
        self.distant = None if fine else opaque("sail/land/distant.frag", Shape.BLOCK)[0]
        unshadowed = dict.fromkeys(("SKIP_STATIC_SHADOWS", "SKIP_DYNAMIC_SHADOWS"), not fine)
        sunken = material(
            "sail/submerged.frag", "piece", Layer.SUBMERGED, PER_VERTEX=True, **unshadowed
        )
        self.bed = scene.add(Drawable(drawn_mesh(Shape.BLOCK), sunken, PIECE))
        smoke = material("sail/land/smoke.frag", "smoke", Layer.TRANSPARENT)
        self.smoke = scene.add(Drawable(QUAD, smoke, PUFF))
        beam = material("sail/land/beam.frag", "beam", Layer.TRANSPARENT)
        self.beams, self.lights = scene.add(Drawable(QUAD, beam, BEAM)), scene.add(Lights())
