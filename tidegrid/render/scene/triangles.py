"""Array operations on a mesh's triangles."""

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats, Ints


def triangulated(faces: ArrayLike, vertex_count: int) -> Ints:
    """Convex polygons with the same number of corners, as fans of triangles."""
    try:
        polygons = np.asarray(faces)
    except ValueError:
        raise ValueError("faces must all have the same number of corners") from None
    if polygons.ndim != 2 or polygons.shape[1] < 3 or not polygons.size:
        raise ValueError(f"faces must have the shape (m, 3) or (m, 4), not {polygons.shape}")
    if polygons.dtype.kind not in "iu":
        raise ValueError(f"faces must be integers, not {polygons.dtype}")
    if (low := polygons.min()) < 0 or (high := polygons.max()) >= vertex_count:
        raise ValueError(
            f"faces must name vertices from 0 to {vertex_count - 1}, not {low if low < 0 else high}"
        )
    fan = [(0, corner, corner + 1) for corner in range(1, polygons.shape[1] - 1)]
    return polygons[:, fan].reshape(-1, 3).astype(np.int32)


def face_normals(positions: Floats, triangles: Ints) -> Floats:
    """Each is as long as twice its triangle's area."""
    a, b, c = positions.astype(float)[triangles.T]
    return np.cross(b - a, c - a)


def vertex_normals(positions: Floats, triangles: Ints) -> Floats:
    """The sum of the normals of the triangles round each vertex, weighted by area."""
    sums = np.zeros(positions.shape)
    np.add.at(sums, triangles, face_normals(positions, triangles)[:, None])
    return sums


def normalized(vectors: Floats) -> Floats:
    """Those with no length point up."""
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.divide(
        vectors, lengths, out=np.tile((0.0, 1, 0), (len(vectors), 1)), where=lengths > 0
    )


def weld(positions: Floats) -> Ints:
    """Numbers the distinct positions from 0, and gives each vertex the number of its own."""
    order = np.lexsort(positions.T)
    numbers = np.zeros(len(positions), np.int64)
    numbers[order[1:]] = np.diff(positions[order], axis=0).any(axis=1).cumsum()
    return numbers


def is_closed(positions: Floats, triangles: Ints) -> bool:
    """Whether the triangles face outwards and leave no gap, so that front faces hide the rest."""
    welded = weld(positions)
    starts, ends = welded[triangles].ravel(), welded[triangles[:, (1, 2, 0)]].ravel()
    if not np.array_equal(np.sort(starts << 32 | ends), np.sort(ends << 32 | starts)):
        return False
    volumes = (face_normals(positions, triangles) * positions[triangles[:, 0]]).sum(axis=1)
    return bool(volumes.sum() >= -1e-6 * abs(volumes).sum())
