"""A small picture of each creature, painted from its mesh without OpenGL."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.view.models.creatures import MODELS
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.games.reef.view.palette import LIVERIES
from tidegrid.ui.widgets import DotMap, Picture

SUPERSAMPLING, CORNER = 4, 0.16
BACKGROUNDS = ("#2b7f96", "#5f93c4")
YAW, PITCH = math.radians(38), math.radians(22)
FLAT_PITCH = math.radians(48)  # a Ray shows nothing from the side
TO_LIGHT = np.array([-0.45, 0.75, 0.5])


@lru_cache(maxsize=64)
def portrait(kind: Kind, side: int, points: int) -> DotMap:
    mesh, size = MODELS[kind](Lod.CLOSE, side), points * SUPERSAMPLING
    vertices, triangles = mesh.vertices, mesh.indices.reshape(-1, 3)
    view = _view(FLAT_PITCH if kind is Kind.RAYS else PITCH)
    places, normals = vertices["position"] @ view, vertices["normal"] @ view
    low, high = places[:, :2].min(axis=0), places[:, :2].max(axis=0)
    pixels = ((places[:, :2] - (low + high) / 2) / max(high - low) * (0.94, -0.94) + 0.5) * size
    livery = np.array([(1, 1, 1), *LIVERIES[side], (1, 1, 1)])[vertices["detail"].astype(int)]
    light = 0.72 + 0.42 * (normals @ TO_LIGHT).clip(0, 1)
    light += (1 - light) * vertices["emissive"].clip(0, 1)
    colors = (vertices["color"] * livery * light[:, None]).clip(0, 1) * 255

    picture = Image.new("RGB", (size, size), BACKGROUNDS[side])
    draw = ImageDraw.Draw(picture)
    first, second, third = places[triangles.T]
    facing = triangles[np.cross(second - first, third - first)[:, 2] > 0]
    for corners in facing[places[facing, 2].sum(axis=1).argsort()]:  # from back to front
        draw.polygon(
            pixels[corners].ravel().tolist(), tuple(map(int, colors[corners].mean(axis=0)))
        )
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size - 1, size - 1), size * CORNER, 255)
    picture.putalpha(mask)
    small = picture.convert("RGBa").reduce(SUPERSAMPLING)
    return DotMap(Picture(points, small.tobytes()), (points, points), ())


def _view(pitch: float) -> np.ndarray:
    """Its columns are right, up and towards the eye, which is ahead of the mesh and above it."""
    back = np.array([math.sin(YAW), 0, -math.cos(YAW)]) * math.cos(pitch) + (0, math.sin(pitch), 0)
    right = np.array([-math.cos(YAW), 0, -math.sin(YAW)])
    return np.column_stack([right, np.cross(back, right), back])
