"""Small growth as impostors: pictures of its meshes, which cost two triangles each."""

import math
from functools import cache

import numpy as np

from tidegrid.core.arrays import Floats, Records
from tidegrid.games.reef.view.atlas import new_atlas, padded_box
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.games.reef.view.place.growth import SPECIES, mesh_of
from tidegrid.render import Drawable, RenderTexture, Scene

CELL_TEXELS, MARGIN = 128, 0.06  # the margin is a fraction of the picture, for the mipmaps
ELEVATION = math.radians(35)  # that each is seen from
AXES = np.array([(1, 0, 0), (0, math.cos(ELEVATION), -math.sin(ELEVATION))])  # right and up
# `box` is its left, bottom, right and top, in metres from its foot.
IMPOSTOR = np.dtype([("foot", "f4", 3), ("box", "f4", 4), ("tint", "f4", 3), ("cell", "f4")])
CELL = np.dtype([("box", "f4", 4), ("cell", "f4")])
DEFINES = {"CELLS": float(len(SPECIES)), "CELL_TEXELS": float(CELL_TEXELS)}


@cache
def _box(species: int) -> Floats:
    seen = mesh_of(species, Lod.PORTRAIT).vertices["position"] @ AXES.T
    return padded_box(seen.min(axis=0), seen.max(axis=0), MARGIN)


def draw_atlas(scene: Scene) -> RenderTexture:
    """A row of cells, one for each species, in grey."""
    size = CELL_TEXELS * len(SPECIES), CELL_TEXELS
    atlas, material = new_atlas(
        size, "reef/place/atlas.vert", DEFINES, u_up=tuple(AXES[1].tolist())
    )
    for species in range(len(SPECIES)):
        mesh, record = mesh_of(species, Lod.PORTRAIT), np.array([(_box(species), species)], CELL)
        scene.draw_into(atlas, Drawable(mesh, material, CELL), record.tobytes())
    return atlas


def impostors_of(growth: Records) -> Records:
    """Half are mirrored, so that copies differ."""
    boxes = np.array([_box(species) for species in range(len(SPECIES))])
    records = np.zeros(len(growth), IMPOSTOR)
    records["foot"], records["tint"] = growth["foot"], growth["tint"]
    records["cell"] = growth["species"]
    records["box"] = boxes[growth["species"]] * growth["size"][:, None]
    records["box"][:, ::2] *= (np.sign(growth["turn"] - math.pi) * 0.9)[:, None]
    records["box"][:, 1::2] *= (0.8 + 0.35 * (growth["turn"] * 7 % 1))[:, None]
    return records
