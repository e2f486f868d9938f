"""Meshes, and a builder of flat-shaded ones from boxes, cones and faces. A mesh faces −z."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Records
from tidegrid.core.checks import finite_number, whole_number
from tidegrid.render.checks import checked_colors, checked_rows
from tidegrid.render.color import Color, rgb
from tidegrid.render.scene.texture import Texture
from tidegrid.render.scene.triangles import (
    face_normals,
    is_closed,
    normalized,
    triangulated,
    vertex_normals,
)

Point = tuple[float, float, float]

VERTEX = np.dtype(
    [
        ("position", "f4", 3),
        ("normal", "f4", 3),
        ("color", "f4", 3),
        ("detail", "f4"),
        ("emissive", "f4"),
        ("night_emissive", "f4"),
        ("translucency", "f4"),
        ("sway", "f4", 3),
        ("sway_wave", "f4", 2),  # radians a second, and phase
    ]
)
# The third coordinate is a layer of the mesh's texture, or -1 for none.
UV_VERTEX = np.dtype([*VERTEX.descr, ("texcoord", "f4", (3,))])


class Sway(NamedTuple):
    """The animation of a vertex: it swings by `reach` times sin(rate × time + phase)."""

    reach: Point = (0.0, 0.0, 0.0)
    rate: float = 0.0
    phase: float = 0.0


@dataclass(frozen=True)
class Paint:
    """The look that a `MeshBuilder` gives to a face.

    `detail` is a texture from `Detail`. An `emissive` of 1 is unlit, and more blooms at `fine`.
    `night_emissive` is added after dark. `base_shade` is the brightness at the bottom of a solid.
    `sway` gives each corner a `Sway`. A `translucency` of 1 lights both sides alike, as for cloth.
    """

    color: Color
    detail: int = 0
    emissive: float = 0.0  # what is over 1 pulses with the sway
    base_shade: float = 1.0
    sway: Callable[[Point], Sway] = lambda point: Sway()
    night_emissive: float = 0.0
    translucency: float = 0.0


class Mesh:
    """A shape made of triangles, which `Instances` place in a scene. Its front faces −z.

    Make one with `from_arrays`, a primitive such as `box`, a `MeshBuilder` or `load_mesh`. The
    constructor is for a vertex shader of your own: `vertices` is a structured array with any
    fields, and `indices` has three for each triangle, anticlockwise from outside. A mesh is
    uploaded once, so make a new one to change it.
    """

    def __init__(
        self, vertices: Records, indices: ArrayLike, texture: Texture | None = None
    ) -> None:
        self.vertices = vertices
        """The vertex records. `vertices["position"]` is an (n, 3) array."""
        self.indices = np.ravel(np.asarray(indices))
        """Three vertex numbers for each triangle, in one flat array."""
        self.texture = texture
        """The layers of RGB or RGBA that multiply the vertices' colors, or None."""
        if not isinstance(vertices, np.ndarray) or not vertices.dtype.names or vertices.ndim != 1:
            raise ValueError(
                "vertices must be a one-dimensional array with named fields. "
                "For plain arrays, use Mesh.from_arrays"
            )
        if not self.indices.size or self.indices.size % 3 or self.indices.dtype.kind not in "iu":
            raise ValueError("indices must be integers, three for each of one or more triangles")
        if self.indices.min() < 0 or self.indices.max() >= len(vertices):
            raise ValueError(f"indices must be from 0 to {len(vertices) - 1}")

    @classmethod
    def from_arrays(
        cls,
        vertices: ArrayLike,
        faces: ArrayLike,
        *,
        normals: ArrayLike | None = None,
        colors: ArrayLike = "white",
        uvs: ArrayLike | None = None,
        texture: Texture | None = None,
        smooth: bool = False,
    ) -> "Mesh":
        """A mesh from (n, 3) `vertices` and (m, 3) or (m, 4) `faces`, anticlockwise from outside.

        `normals` is (n, 3). Without it the faces are flat, or with `smooth` they blend into each
        other. `colors` is one color, or one for each vertex. `uvs` is (n, 2), with (0, 0) at the
        top left of `texture`, which multiplies the colors. Where its alpha is under a half, it
        leaves a hole. Raises ValueError for an array of the wrong shape, or with a NaN.
        """
        positions = checked_rows("vertices", vertices, 3)
        triangles, count = triangulated(faces, len(positions)), len(positions)
        records = np.zeros(count, VERTEX if uvs is None else UV_VERTEX)
        records["position"], records["color"] = positions, checked_colors("colors", colors, count)
        if uvs is not None:
            records["texcoord"][:, :2] = checked_rows("uvs", uvs, 2, count)
        if normals is not None:
            directions = checked_rows("normals", normals, 3, count)
        elif smooth:
            directions = vertex_normals(positions, triangles)
        else:
            directions = face_normals(positions, triangles).repeat(3, axis=0)
            records, triangles = records[triangles.ravel()], np.arange(triangles.size)
        records["normal"] = normalized(directions)
        if texture is not None and uvs is None:
            raise ValueError("a mesh with a texture needs uvs")
        return cls(records, triangles, None if texture is None else _as_layers(texture))

    @classmethod
    def box(cls, size: Point = (1, 1, 1), color: Color = "white", detail: int = 0) -> "Mesh":
        """A box with its centre at the origin. `detail` is a texture from `Detail`."""
        width, height, depth = _sides(size, ("width", "height", "depth"))
        builder, paint = MeshBuilder(), Paint(color, detail)
        builder.box(foot := (0, -height / 2, 0), (width, height, depth), paint)
        builder.face(rectangle(foot, width, depth)[::-1], paint)
        return builder.build()

    @classmethod
    def plane(
        cls, size: tuple[float, float] = (1, 1), color: Color = "white", detail: int = 0
    ) -> "Mesh":
        """A level rectangle about the origin, `size` across in x and z. It shows from above."""
        builder = MeshBuilder()
        width, depth = _sides(size, ("width", "depth"))
        builder.face(rectangle((0, 0, 0), width, depth), Paint(color, detail))
        return builder.build()

    @classmethod
    def sphere(
        cls, radius: float = 0.5, color: Color = "white", detail: int = 0, sides: int = 24
    ) -> "Mesh":
        """A smooth sphere about the origin, with `sides` faces round its equator."""
        angles = np.linspace(0, math.pi, max(whole_number("sides", sides, 3, 256) // 2, 2) + 1)
        profile = np.stack([np.sin(angles).round(9), -np.cos(angles)], axis=1) * _length(
            "radius", radius
        )
        faceted = _turned(profile.tolist(), sides, Paint(color, detail))
        faceted.vertices["normal"] = normalized(faceted.vertices["position"])
        vertices, merged = np.unique(faceted.vertices, return_inverse=True)
        return cls(vertices, merged[faceted.indices])

    @classmethod
    def cylinder(
        cls,
        radius: float = 0.5,
        height: float = 1,
        color: Color = "white",
        detail: int = 0,
        sides: int = 24,
    ) -> "Mesh":
        """An upright cylinder with its centre at the origin, and `sides` flat faces round it."""
        radius, top = _length("radius", radius), _length("height", height) / 2
        return _turned(
            [(0, -top), (radius, -top), (radius, top), (0, top)], sides, Paint(color, detail)
        )

    @classmethod
    def cone(
        cls,
        radius: float = 0.5,
        height: float = 1,
        color: Color = "white",
        detail: int = 0,
        sides: int = 24,
    ) -> "Mesh":
        """A cone that points up, with the origin half way up it, and `sides` flat faces."""
        radius, top = _length("radius", radius), _length("height", height) / 2
        return _turned([(0, -top), (radius, -top), (0, top)], sides, Paint(color, detail))

    @property
    def is_standard(self) -> bool:
        """Whether its vertices have the fields that the default material reads."""
        return self.vertices.dtype in (VERTEX, UV_VERTEX)

    @cached_property
    def is_plain(self) -> bool:
        """Whether it has no detail texture, emission, translucency or sway."""
        fields = "detail", "emissive", "night_emissive", "translucency", "sway"
        return self.is_standard and not any(self.vertices[name].any() for name in fields)

    @cached_property
    def is_faceted(self) -> bool:
        """Whether each triangle has one normal."""
        normals = self.vertices["normal"][self.indices.reshape(-1, 3)]
        return bool((normals == normals[:, :1]).all())

    @cached_property
    def is_closed(self) -> bool:
        """Whether it has no openings, so that no back face can be seen from outside."""
        return is_closed(self.vertices["position"], self.indices.reshape(-1, 3))

    @cached_property
    def radius(self) -> float:
        """The radius of the sphere about the origin that holds it."""
        return float(np.linalg.norm(self.vertices["position"], axis=1).max())


class MeshBuilder:
    """Collects flat-shaded faces and solids, each in a `Paint`, into one `Mesh`."""

    def __init__(self) -> None:
        self._vertices: list[tuple[object, ...]] = []
        self._indices: list[int] = []

    def build(self) -> Mesh:
        """Returns the mesh of all that has been added."""
        # Highest triangles first: seen from above, they hide the rest before it is shaded.
        vertices = np.array(self._vertices, VERTEX)
        triangles = np.array(self._indices, np.int32).reshape(-1, 3)
        heights = vertices["position"][triangles, 1].sum(axis=1)
        return Mesh(vertices, triangles[np.argsort(-heights, kind="stable")].ravel())

    def face(self, corners: Sequence[Point], paint: Paint, shades: Sequence[float] = ()) -> None:
        """Adds a convex polygon, anticlockwise from outside. `shades` dim each corner's color."""
        first, normal, albedo = len(self._vertices), _normal(corners), rgb(paint.color)
        surface = paint.detail, paint.emissive, paint.night_emissive, paint.translucency
        for corner, shade in zip(corners, shades or [1.0] * len(corners), strict=True):
            color = [channel * shade for channel in albedo]
            reach, *wave = paint.sway(corner)
            self._vertices.append((corner, normal, color, *surface, reach, wave))
        for index in range(first + 1, first + len(corners) - 1):
            self._indices += [first, index, index + 1]

    def sheet(self, corners: Sequence[Point], paint: Paint) -> None:
        """Adds a face that shows from both sides."""
        self.face(corners, paint)
        self.face(corners[::-1], paint)

    def wall(self, lower: Sequence[Point], upper: Sequence[Point], paint: Paint) -> None:
        """Adds faces that join two rings of corners, each anticlockwise as seen from above."""
        for index in range(len(lower)):
            corners = [lower[index - 1], lower[index], upper[index], upper[index - 1]]
            self.face(corners, paint, (paint.base_shade, paint.base_shade, 1.0, 1.0))

    def solid(self, lower: Sequence[Point], upper: Sequence[Point], paint: Paint) -> None:
        """Adds a `wall` with a lid. It has no underside."""
        self.wall(lower, upper, paint)
        self.face(upper, paint)

    def box(
        self, foot: Point, size: Point, paint: Paint, taper: float = 1.0, lean: complex = 0j
    ) -> None:
        """Adds a box on `foot`. Its top is scaled by `taper` and moved by `lean`, as x + zj."""
        (x, y, z), (width, height, depth) = foot, size
        top = (x + lean.real, y + height, z + lean.imag)
        self.solid(
            rectangle(foot, width, depth), rectangle(top, width * taper, depth * taper), paint
        )

    def lathe(
        self,
        foot: Point,
        profile: Sequence[tuple[float, float]],
        sides: int,
        *paints: Paint,
        lying: bool = False,
    ) -> None:
        """Turns a profile of radii and heights about a vertical axis. The paints make stripes.

        `lying` tips it forward, so that it runs along −z.
        """
        paints = paints or (Paint("white"),)
        rings = [ring(height, [radius] * sides) for radius, height in profile]
        if lying:
            rings = [[(x, z, -y) for x, y, z in each] for each in rings]
        rings = [[(x + foot[0], y + foot[1], z + foot[2]) for x, y, z in each] for each in rings]
        for lower, upper in pairwise(rings):
            for side in range(sides):
                corners = dict.fromkeys(
                    [lower[side - 1], lower[side], upper[side], upper[side - 1]]
                )
                self.face(list(corners), paints[side % len(paints)])

    def rod(self, start: Point, end: Point, radius: float, paint: Paint) -> None:
        """Adds a three-sided rod between two points. It is open at its ends."""
        way = np.subtract(end, start)
        aside = np.cross(way, (0.3, 0.1, 0.9))
        across = np.array([aside, np.cross(way, aside)])
        across *= radius / np.linalg.norm(across, axis=1, keepdims=True)
        rim = np.outer((1, -0.5, -0.5), across[0]) + np.outer((0, 0.87, -0.87), across[1])
        lower, upper = ([(x, y, z) for x, y, z in (rim + at).tolist()] for at in (start, end))
        self.wall(lower, upper, paint)


def _length(name: str, value: float) -> float:
    return finite_number(name, value, 1e-6, 1e6)


def _sides(size: Sequence[float], names: Sequence[str]) -> list[float]:
    if np.shape(size) != (len(names),):
        raise ValueError(f"size must be ({', '.join(names)}), not {size!r}")
    return list(map(_length, names, size))


def _turned(profile: Sequence[tuple[float, float]], sides: int, paint: Paint) -> Mesh:
    builder = MeshBuilder()
    builder.lathe((0, 0, 0), profile, whole_number("sides", sides, 3, 256), paint)
    return builder.build()


def _as_layers(texture: Texture) -> Texture:
    if not isinstance(texture, Texture) or texture.pixels.shape[2:] not in ((3,), (4,)):
        raise ValueError("texture must be an RGB or RGBA Texture, such as Texture.load(path)")
    return Texture(texture.pixels[None], texture.repeat, texture.smooth, texture.mipmaps)


def rectangle(centre: Point, width: float, depth: float) -> list[Point]:
    x, y, z = centre
    signs = ((-1, -1), (-1, 1), (1, 1), (1, -1))
    return [(x + east * width / 2, y, z + south * depth / 2) for east, south in signs]


def ring(height: float, radii: Sequence[float]) -> list[Point]:
    """One corner for each radius, evenly spaced round the y axis: the rim of a cone or cylinder."""
    angles = [math.tau * index / len(radii) for index in range(len(radii))]
    return [(r * math.sin(a), height, r * math.cos(a)) for r, a in zip(radii, angles, strict=True)]


def _normal(corners: Sequence[Point]) -> Point:
    """Newell's method, which also suits faces that are slightly bent or have a repeated corner."""
    x = y = z = 0.0
    for (ax, ay, az), (bx, by, bz) in zip(corners, [*corners[1:], corners[0]], strict=True):
        x += (ay - by) * (az + bz)
        y += (az - bz) * (ax + bx)
        z += (ax - bx) * (ay + by)
    if not (length := math.hypot(x, y, z)) > 0:
        raise ValueError(f"a face must have some area: {corners}")
    return x / length, y / length, z / length
