"""A dark line round a model: a larger copy turned inside out, so that only its far side shows."""

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.render import Mesh

WIDTH = 0.042  # tiles
INK = (0.07, 0.07, 0.12)


def _unit(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / (lengths + 1e-9)


def contoured(mesh: Mesh) -> Mesh:
    triangles = mesh.indices.reshape(-1, 3)
    corners = mesh.vertices["position"][triangles].astype(float)
    ahead, behind = (_unit(np.roll(corners, way, axis=1) - corners) for way in (-1, 1))
    normals = _unit(np.cross(ahead, behind))
    angles = np.arccos((ahead * behind).sum(axis=2, keepdims=True).clip(-1, 1))
    _, points = np.unique(mesh.vertices["position"].round(3) + 0.0, axis=0, return_inverse=True)
    points = points.ravel()
    swelling, spreading = np.zeros((2, len(points), 3))
    np.add.at(swelling, points[triangles], normals * angles)
    np.add.at(spreading, points[triangles], -(ahead + behind))
    # A sheet's two faces cancel, so it spreads in its own plane, and steps behind itself.
    is_sheet = np.linalg.norm(swelling, axis=1, keepdims=True) < 0.05
    shell = mesh.vertices.copy()
    shell["position"] += WIDTH * np.where(
        is_sheet[points],
        1.2 * _unit(spreading)[points] + 0.4 * shell["normal"],
        _unit(swelling)[points],
    )
    shell["color"], shell["normal"] = INK, (0, 1, 0)
    shell["emissive"], shell["night_emissive"] = 1, 0
    inside_out = triangles[:, ::-1].astype(int) + len(shell)
    return Mesh(np.concatenate([mesh.vertices, shell]), np.concatenate([triangles, inside_out]))
