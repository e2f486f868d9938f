"""Water round a fixed coast, shaded in a texture rather than on the screen.

Its bed is painted once. `fine` then shades all that is in view in every frame, and mirrors the
scene in it. `fast` shades a few rows of cells in each frame, and draws one quad.
"""

import math
from functools import cache
from typing import Any

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints, Points
from tidegrid.render.gl.context import RenderState
from tidegrid.render.pixel_art import to_bytes
from tidegrid.render.scene.cameras.camera import Projection
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import QUAD, Drawable
from tidegrid.render.scene.material import Layer, Material
from tidegrid.render.scene.texture import RenderTexture, Texture
from tidegrid.render.scene.water import MirrorSurface
from tidegrid.render.sea_bed import garden_bed, meadow_bed

TEXEL, CELL = 0.5, 8.0  # world units
SHORE_RANGE = 24.0  # from further off, a shore makes no difference
TURNS_A_SECOND, GROUPS = 60, 8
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

    IN_TEXELS is defined where `gl_FragCoord` is a texel of the water, and not a pixel.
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
        # Wrapping round a size that is no power of two is slow in software.
        self._picture = RenderTexture(self.size, smooth=fine, repeat=False)
        bed = RenderTexture(self.size, repeat=False)

        def covered(name: str, *flags: str, **keywords: Any) -> Material:
            includes = {"<cover>": f'#include "{cover}"'}
            keywords |= {"includes": includes, "defines": dict.fromkeys(flags, True)}
            return self.material(f"engine/coast/{name}.frag", **keywords)

        distances = Texture(to_bytes(shore[..., None] / SHORE_RANGE), repeat=False, smooth=True)
        painter = self.material("engine/coast/bed.frag", u_shore=distances, u_sprites=_sprites())
        whole = np.array([-self._corner, self._corner], np.complex64).tobytes()
        scene.draw_into(bed, Drawable(QUAD, painter, RECTANGLE), whole)
        self._shaders = {
            flags: Drawable(QUAD, covered("shade", *flags.split(), u_bed=bed), RECTANGLE)
            for flags in ("CALM", "CALM ROUGH", "ROUGH", "HIDDEN")
        }
        flat: dict[str, Any] = {"vertex": "engine/coast/flat.vert", "u_shaded": self._picture}
        if fine:
            # It writes no depth, so that nothing that lies on it has to keep clear of it.
            flat |= {"layer": Layer.WATER, "state": RenderState("test", cull=False)}
            top = self.material("engine/coast/surface.frag", **flat)
            self._open: Drawable = scene.add(MirrorSurface(QUAD, top, RECTANGLE))
        else:
            flat |= {"layer": Layer.GROUND}
            self._open = scene.add(Drawable(QUAD, covered("flat", **flat), RECTANGLE))
            self._open.set(whole)
        self._cover = scene.add(Drawable(QUAD, covered("flat", "HIDDEN", **flat), RECTANGLE))
        self._cover.set(self._surroundings())
        self._in_view = np.zeros(self.centres.shape, bool)
        self._groups: list[list[bytes]] = [[b""], [b""]]  # of rows, which take turns
        self._uniforms: dict[str, Any] = {}
        self._kinds, self._stale = (self._in_view, self._in_view), self._in_view
        self._clock, self._turn = math.inf, 0
        scene.warm_ups.append(self._warm_up)

    def _warm_up(self) -> None:
        for shader in self._shaders.values():
            shader.material.set(**self._uniforms)
            self._scene.draw_into(self._picture, shader, b"")

    def material(
        self, fragment: str, vertex: str = "engine/coast/cells.vert", **rest: Any
    ) -> Material:
        """A material that can include `engine/coast/texels.glsl`, to draw on the water's texels."""
        defines = {"TEXEL": TEXEL, "SHORE_RANGE": SHORE_RANGE, **rest.pop("defines", {})}
        half_size = self._corner.real, self._corner.imag
        return Material(fragment, vertex, defines=defines, u_half_size=half_size, **rest)

    def set(self, **uniforms: Any) -> None:
        """Changes the cover's uniforms."""
        self._uniforms |= uniforms

    def set_cells(self, in_view: Bools, hidden: Bools) -> None:
        """Both are [row, column]. A `hidden` cell shows only the cover, which is far cheaper."""
        self._kinds = kinds = in_view & ~hidden, in_view & hidden
        self.refresh(~self._in_view)
        self._in_view = in_view
        # A cover drifts slowly, so it needs half as many turns.
        groups = GROUPS * (1 + int(kinds[0].sum() > MANY_CELLS))
        self._groups = [
            [runs[rows % count == group].tobytes() for group in range(count)]
            for (runs, rows), count in zip(
                map(self._runs_of, kinds), (groups, 2 * groups), strict=True
            )
        ]
        if self._fine:  # it draws the cover on the screen, and shades no texel under it
            self._open.set(b"".join(self._groups[0]))
            self._cover.set(b"".join(self._groups[1]) + self._surroundings())
            self._groups[1] = [b""]
        else:
            at_edge = in_view.sum() > in_view[1:-1, 1:-1].sum()
            self._cover.visible = bool(at_edge) or not in_view.any()

    def refresh(self, cells: Bools) -> None:
        """Has these shaded in the next frame, out of turn, so that a quick change does not tear."""
        self._stale = self._stale | cells

    def shade(self, projection: Projection, clock: float, roughness: float, flash: float) -> None:
        """For each frame. `clock` says whose turn it is, and runs even if the water is still.

        `roughness` runs from 0 to 1. `flash` is the fraction by which lightning has raised the
        sky's and the sun's light. It shows on all of the water at once.
        """
        turn = math.floor(clock * TURNS_A_SECOND + 0.25)
        distance = math.dist(projection.eye, projection.camera.target)
        pixels = TEXEL * projection.pixels_per_unit / (1 if projection.camera.width else distance)
        uniforms = self._uniforms | {"u_exposure": 1.0 + flash}
        weather = "CALM" if roughness == 0 else "ROUGH" if roughness == 1 else "CALM ROUGH"
        shaders = self._shaders[weather], self._shaders["HIDDEN"]
        is_stale = self._stale.any()
        for shader, groups, cells in zip(shaders, self._groups, self._kinds, strict=True):
            # If the clock stands still, as in photo mode, no turn would ever come.
            if self._fine or clock <= self._clock or turn - self._turn >= len(groups):
                runs = b"".join(groups)
            else:
                runs = b"".join(groups[n % len(groups)] for n in range(self._turn, turn))
                if is_stale:
                    runs += self._runs_of(cells & self._stale)[0].tobytes()
            if runs:
                fineness = min(max(pixels - 0.5, 0), 1.0)
                shader.material.set(u_roughness=roughness, u_fineness=fineness, **uniforms)
                self._scene.draw_into(self._picture, shader, runs)
        self._open.material.set(u_exposure=1.0 + flash)
        self._cover.material.set(**uniforms)
        self._stale, self._clock, self._turn = np.zeros_like(self._stale), clock, turn

    def draw_over(self, drawable: Drawable, records: bytes) -> None:
        """Draws on the shaded water. It lasts until the cell's next turn, so it must not blend."""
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
    return Texture(np.stack([to_bytes(meadow_bed()), to_bytes(garden_bed())]))
