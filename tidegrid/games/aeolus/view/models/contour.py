"""A dark line round a model: a larger copy turned inside out, so that only its far side shows."""

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.games.aeolus.view.models.paints import UNLINED_MARBLE
from tidegrid.render import Mesh, rgb

WIDTH = 0.023  # tiles
MITRE = 1.75  # widths: the furthest that a sharp corner reaches
INK = (0.17, 0.11, 0.13)


def _unit(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / (lengths + 1e-9)


def contoured(mesh: Mesh) -> Mesh:
    triangles = mesh.indices.reshape(-1, 3)
    is_marked = np.isclose(mesh.vertices["color"], rgb(UNLINED_MARBLE.color))
    lined = triangles[~is_marked[triangles[:, 0]].all(axis=1)]
    corners = mesh.vertices["position"][lined].astype(float)
    ahead, behind = (_unit(np.roll(corners, way, axis=1) - corners) for way in (-1, 1))
    normals = _unit(np.cross(ahead, behind))
    angles = np.arccos((ahead * behind).sum(axis=2, keepdims=True).clip(-1, 1))
    _, points = np.unique(mesh.vertices["position"].round(3) + 0.0, axis=0, return_inverse=True)
    points = points.ravel()
    swelling, spreading = np.zeros((2, len(points), 3))
    np.add.at(swelling, points[lined], normals * angles)
    np.add.at(spreading, points[lined], -(ahead + behind))
    # A corner moves to where its faces would meet, each a width further out.
    planes = np.zeros((len(points), 3, 3)) + 0.02 * np.eye(3)
    np.add.at(planes, points[lined], (normals * angles)[..., None] * normals[..., None, :])
    mitres = np.linalg.solve(planes, swelling[..., None])[..., 0]
    mitres /= np.maximum(np.linalg.norm(mitres, axis=1, keepdims=True) / MITRE, 1)
    # A sheet's two faces cancel, so it spreads in its own plane, and steps behind itself.
    is_sheet = np.linalg.norm(swelling, axis=1, keepdims=True) < 0.05
    shell = mesh.vertices.copy()
    shell["position"] += WIDTH * np.where(
        is_sheet[points],
        MITRE * _unit(spreading)[points] + 0.4 * shell["normal"],
        mitres[points],
    )
    shell["color"], shell["normal"] = INK, (0, 1, 0)
    shell["emissive"], shell["night_emissive"] = 1, 0
    shell["detail"] = shell["translucency"] = 0
    # It has no facets, so its faces share their corners, and far fewer are transformed.
    shell, welded = np.unique(shell, return_inverse=True)
    inside_out = welded[lined[:, ::-1]] + len(mesh.vertices)
    return Mesh(np.concatenate([mesh.vertices, shell]), np.concatenate([triangles, inside_out]))
