"""Small growth as impostors: pictures of its meshes, which cost two triangles each."""

import math
from functools import cache

import numpy as np

from tidegrid.core.arrays import Floats, Records
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.games.reef.view.place.growth import SPECIES, mesh_of
from tidegrid.render import Drawable, Material, Mesh, RenderTexture, Scene

CELL_TEXELS, MARGIN = 128, 0.06  # the margin is a fraction of the picture, for the mipmaps
ELEVATION = math.radians(35)  # that each is seen from
AXES = np.array(  # right, up and towards the eye
    [
        (1, 0, 0),
        (0, math.cos(ELEVATION), -math.sin(ELEVATION)),
        (0, math.sin(ELEVATION), math.cos(ELEVATION)),
    ],
    np.float32,
)
# `box` is its left, bottom, right and top, in metres from its foot.
IMPOSTOR = np.dtype([("foot", "f4", 3), ("box", "f4", 4), ("tint", "f4", 3), ("cell", "f4")])
CELL = np.dtype([("box", "f4", 4), ("cell", "f4")])
DEFINES = {"CELLS": float(len(SPECIES)), "CELL_TEXELS": float(CELL_TEXELS)}


@cache
def _posed(species: int) -> tuple[Mesh, Floats]:
    """Its triangles from back to front, since the atlas has no depth, and the box round them."""
    mesh = mesh_of(species, Lod.PORTRAIT)
    seen, triangles = mesh.vertices["position"] @ AXES.T, mesh.indices.reshape(-1, 3)
    low, high = seen[:, :2].min(axis=0), seen[:, :2].max(axis=0)
    box = np.concatenate([low - MARGIN * (high - low), high + MARGIN * (high - low)])
    return Mesh(mesh.vertices, triangles[seen[triangles, 2].sum(axis=1).argsort()]), box


def draw_atlas(scene: Scene) -> RenderTexture:
    """A row of cells, one for each species, in grey."""
    atlas = RenderTexture((CELL_TEXELS * len(SPECIES), CELL_TEXELS), True, False, mipmaps=True)
    material = Material(
        "reef/bodies/creature.frag",
        "reef/place/atlas.vert",
        defines=DEFINES,
        u_up=tuple(AXES[1].tolist()),
    )
    for species in range(len(SPECIES)):
        mesh, box = _posed(species)
        record = np.array([(box, species)], CELL)
        scene.draw_into(atlas, Drawable(mesh, material, CELL), record.tobytes())
    return atlas


def impostors_of(growth: Records) -> Records:
    """Half are mirrored, so that copies differ."""
    boxes = np.array([_posed(species)[1] for species in range(len(SPECIES))])
    records = np.zeros(len(growth), IMPOSTOR)
    records["foot"], records["tint"] = growth["foot"], growth["tint"]
    records["cell"] = growth["species"]
    records["box"] = boxes[growth["species"]] * growth["size"][:, None]
    records["box"][:, ::2] *= (np.sign(growth["turn"] - math.pi) * 0.9)[:, None]
    records["box"][:, 1::2] *= (0.8 + 0.35 * (growth["turn"] * 7 % 1))[:, None]
    return records
