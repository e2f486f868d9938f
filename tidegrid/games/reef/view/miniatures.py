"""Far bodies as impostors: pictures of the close mesh, from several sides and through a stroke."""

import math
from typing import Any

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.games.reef.view.atlas import new_atlas, padded_box
from tidegrid.render import Drawable, Mesh, Scene

HEADINGS, FRAMES = 9, 3  # from swimming away to head on: the other half turn is their mirror image
CELL_TEXELS, MARGIN = 64, 0.18
SQUASHED = 0.012  # the fraction of its surface, on each side
MIDDLE = np.array([0, 0.4, 0])  # as in reef/bodies/pose.glsl
CELL = np.dtype([("cell", "f4", 2), ("right", "f4", 3), ("up", "f4", 3), ("box", "f4", 4)])
DEFINES = {"HEADINGS": HEADINGS, "FRAMES": FRAMES, "CELL_TEXELS": float(CELL_TEXELS)}


def _surface_points(mesh: Mesh) -> Floats:
    """The middles of its triangles at both ends of a stroke, the larger the more often."""
    corners = mesh.vertices[mesh.indices.reshape(-1, 3)]
    a, b, c = corners["position"].transpose(1, 0, 2)
    areas = np.linalg.norm(np.cross(b - a, c - a), axis=1).cumsum()
    chosen = corners[areas.searchsorted(np.linspace(0, areas[-1], 600, endpoint=False))]
    places, sway = chosen["position"].mean(axis=1), chosen["sway"].mean(axis=1)
    return np.vstack([places - sway, places + sway])


def draw_miniatures(
    scene: Scene, mesh: Mesh, elevation: float, colors: tuple[float, ...]
) -> dict[str, Any]:
    """The uniforms of reef/bodies/miniature.vert. `colors` is a livery, and `elevation` degrees."""
    # The tip of a trident or a tail would double the pixels to fill, so it is squashed in.
    reached, up = _surface_points(mesh) - MIDDLE, math.radians(elevation)
    cells, boxes = [], []
    for heading, turn in enumerate(np.linspace(0, math.pi, HEADINGS).tolist()):
        right = np.array([math.cos(turn), 0, -math.sin(turn)])
        above = np.cross((0, 1, 0), right) * math.sin(up) + (0, math.cos(up), 0)
        seen = reached @ np.transpose([right, above])
        low, high = np.quantile(seen, (SQUASHED, 1 - SQUASHED), axis=0)
        boxes.append(box := padded_box(low, high, MARGIN))
        cells += [((heading, frame), right, above, box) for frame in range(FRAMES)]
    size = CELL_TEXELS * HEADINGS, CELL_TEXELS * FRAMES
    atlas, material = new_atlas(size, "reef/bodies/miniature_atlas.vert", DEFINES, u_colors=colors)
    scene.draw_into(atlas, Drawable(mesh, material, CELL), np.array(cells, CELL).tobytes())
    rate = float(mesh.vertices["sway_wave"][:, 0].max())
    return {"u_atlas": atlas, "u_boxes": tuple(np.ravel(boxes).tolist()), "u_rate": rate}
