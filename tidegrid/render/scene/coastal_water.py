"""Water round a fixed coast, shaded in a texture rather than on the screen.

Its bed is painted once. `fine` then shades all that is in view in every frame, and lays it on a
swell that mirrors the scene. `fast` shades a few rows of cells in each frame, and draws one quad.
"""

import math
from functools import cache
from typing import Any

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints, Points
from tidegrid.render.gl.context import RenderState
from tidegrid.render.pixel_art import to_bytes
from tidegrid.render.scene.camera import Projection
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import QUAD, Drawable
from tidegrid.render.scene.material import Layer, Material
from tidegrid.render.scene.texture import RenderTexture, Texture
from tidegrid.render.scene.water import WaterSurface, sea_mesh
from tidegrid.render.sea_bed import ocean_bed, reef_bed

TEXEL, CELL = 0.5, 8.0  # world units
SHORE_RANGE = 24.0  # from further off, a shore makes no difference
SHADES_A_SECOND, GROUPS = 10, 6
MANY_CELLS = 900  # with more than this in view, each is so small that half the rate will do
FAR = 4000.0
RECTANGLE = np.dtype([("first", "f4", 2), ("last", "f4", 2)])  # north-west and south-east corners


class CoastalWater:
    """A sea with a bed, shallows, caustics and foam, under a cover such as a fog of war.

    It spans `cells`, as columns and rows, about the origin. `shore` samples the distance to land
    evenly over that. `cover` names a GLSL file, whose uniforms `set` gives. It defines:

    - `vec3 cover_color(vec2 ground)`: what shows in hidden cells, and past the last cell;
    - `vec4 covered(vec3 water, vec2 ground, vec4 ripple, vec3 foam_color)`: a texel with the cover
      over it. Its alpha is how much of the water shows.
    """

    def __init__(
        self,
        scene: SceneContents,
        fine: bool,
        cells: tuple[int, int],
        shore: Floats,
        cover: str,
    ) -> None:
        self._scene, self._fine, self._corner = scene, fine, complex(*cells) * CELL / 2
        across, down = (np.arange(count) - (count - 1) / 2 for count in cells)
        self.centres: Points = (across + 1j * down[:, None]) * CELL
        self.size = round(cells[0] * CELL / TEXEL), round(cells[1] * CELL / TEXEL)  # in texels
        self._picture, bed = RenderTexture(self.size, smooth=fine), RenderTexture(self.size)

        def covered(name: str, hidden: bool = False, **keywords: Any) -> Material:
            includes = {"<cover>": f'#include "{cover}"'}
            keywords |= {"includes": includes, "defines": {"HIDDEN": hidden}}
            return self.material(f"engine/coast/{name}.frag", **keywords)

        distances = Texture(to_bytes(shore[..., None] / SHORE_RANGE), repeat=False, smooth=True)
        painter = self.material("engine/coast/bed.frag", u_shore=distances, u_sprites=_sprites())
        whole = np.array([-self._corner, self._corner], np.complex64).tobytes()
        scene.draw_into(bed, Drawable(QUAD, painter, RECTANGLE), whole)
        self._shaders = [
            Drawable(QUAD, covered("shade", hidden, u_bed=bed), RECTANGLE)
            for hidden in (False, True)
        ]
        if fine:
            # It writes no depth, or its swell would cut through what lies on it.
            lying: dict[str, Any] = {"layer": Layer.WATER, "state": RenderState("test", cull=False)}
            top = covered("surface", vertex="engine/water.vert", u_shaded=self._picture, **lying)
            self._surfaces: list[Drawable] = [scene.add(WaterSurface(sea_mesh(), top))]
        else:
            flat = {"vertex": "engine/coast/flat.vert", "layer": Layer.GROUND}
            self._surfaces = [
                scene.add(
                    Drawable(
                        QUAD, covered("flat", hidden, u_shaded=self._picture, **flat), RECTANGLE
                    )
                )
                for hidden in (False, True)
            ]
            self._surfaces[0].set(whole)
            self._surfaces[1].set(self._surroundings())
        self._in_view = np.zeros(self.centres.shape, bool)
        self._groups: list[list[bytes]] = [[b""], [b""]]  # of rows, which take turns
        self._stale = b"", b""
        self._clock, self._turn = math.inf, 0

    def material(
        self, fragment: str, vertex: str = "engine/coast/cells.vert", **rest: Any
    ) -> Material:
        """A material that can include `engine/coast/texels.glsl`, to draw on the water's texels."""
        defines = {"TEXEL": TEXEL, "SHORE_RANGE": SHORE_RANGE, **rest.pop("defines", {})}
        half_size = self._corner.real, self._corner.imag
        return Material(fragment, vertex, defines=defines, u_half_size=half_size, **rest)

    def set(self, **uniforms: Any) -> None:
        """Changes the cover's uniforms."""
        for each in (*self._shaders, *self._surfaces):
            each.material.set(**uniforms)

    def set_cells(self, in_view: Bools, hidden: Bools) -> None:
        """Both are [row, column]. A `hidden` cell shows only the cover, which is far cheaper."""
        kinds = in_view & ~hidden, in_view & hidden
        fresh = [self._runs_of(cells & ~self._in_view)[0].tobytes() for cells in kinds]
        self._in_view, self._stale = in_view, (self._stale[0] + fresh[0], self._stale[1] + fresh[1])
        # A cover drifts slowly, so it needs half as many turns.
        groups = GROUPS * (1 + int(kinds[0].sum() > MANY_CELLS))
        self._groups = [
            [runs[rows % count == group].tobytes() for group in range(count)]
            for (runs, rows), count in zip(
                map(self._runs_of, kinds), (groups, 2 * groups), strict=True
            )
        ]
        if not self._fine:
            self._surfaces[1].visible = (
                bool(in_view.sum() > in_view[1:-1, 1:-1].sum()) or not in_view.any()
            )

    def shade(self, projection: Projection, clock: float, roughness: float, flash: float) -> None:
        """For each frame. `clock` says whose turn it is, and runs even if the water is still.

        `roughness` runs from 0 to 1. `flash` brightens all of it at once, as lightning does.
        """
        turn = math.floor(clock * SHADES_A_SECOND * GROUPS + 0.25)
        distance = math.dist(projection.eye, projection.camera.target)
        pixels = TEXEL * projection.pixels_per_unit / (1 if projection.camera.width else distance)
        for shader, groups, stale in zip(self._shaders, self._groups, self._stale, strict=True):
            # If the clock stands still, as in photo mode, no turn would ever come.
            if self._fine or clock <= self._clock or turn - self._turn >= len(groups):
                runs = b"".join(groups)
            else:
                runs = stale + b"".join(groups[n % len(groups)] for n in range(self._turn, turn))
            if runs:
                shader.material.set(
                    u_roughness=roughness, u_fineness=min(max(pixels - 0.5, 0), 1.0)
                )
                self._scene.draw_into(self._picture, shader, runs)
        for surface in self._surfaces:
            surface.material.set(u_exposure=1.0 + flash)
        self._stale, self._clock, self._turn = (b"", b""), clock, turn

    def draw_over(self, drawable: Drawable, records: bytes) -> None:
        """Draws on the shaded water. It lasts until the cell's next turn, so it must not blend."""
        if records:
            self._scene.draw_into(self._picture, drawable, records)

    def _runs_of(self, cells: Bools) -> tuple[Points, Ints]:
        """A rectangle for each run of cells along a row, and its row."""
        rows, columns = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
        corners = (columns + 1j * rows).reshape(-1, 2) + np.array([0, 1j])
        return (corners * CELL - self._corner).astype(np.complex64), rows[::2]

    def _surroundings(self) -> bytes:
        """Four rectangles, which overlap the cells a little so that no crack shows."""
        x, z = self._corner.real - TEXEL, self._corner.imag - TEXEL
        north, south = (-FAR, -FAR, FAR, -z), (-FAR, z, FAR, FAR)
        west, east = (-FAR, -z - TEXEL, -x, z + TEXEL), (x, -z - TEXEL, FAR, z + TEXEL)
        return np.array([north, south, west, east], np.float32).tobytes()


@cache
def _sprites() -> Texture:
    return Texture(np.stack([to_bytes(ocean_bed()), to_bytes(reef_bed())]))
