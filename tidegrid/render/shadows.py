"""Shadow maps: one kept between frames for scenery, and one redrawn for what moves."""

import struct
from collections.abc import Iterator, Sequence

import moderngl

from tidegrid.core.grid import Grid, TileIndex
from tidegrid.render.gpu import Gpu
from tidegrid.render.models import Model

TRIANGLES_A_FRAME = 3000  # of a still map that is being redrawn out of sight


class ShadowMap:
    """The sun's view of a square of ground, `width` across."""

    def __init__(
        self, gpu: Gpu, texels: int, width: float, sways: bool, filtered: bool = True
    ) -> None:
        self._context = gpu.context
        self._window = gpu.uniform(gpu.program("caster"), "u_window")
        self._sways = sways
        self.texture = gpu.context.depth_texture((texels, texels))
        self.texture.repeat_x = self.texture.repeat_y = False
        if not filtered:
            self.texture.filter = moderngl.NEAREST, moderngl.NEAREST
        self._surface = gpu.context.framebuffer(depth_attachment=self.texture)
        self._width, self._texel = width, width / texels
        self.centre = 0j

    @property
    def window(self) -> tuple[float, float, float, float]:
        return self.centre.real, self.centre.imag, 1 / self._width, self._texel

    def clear(self) -> None:
        self._surface.clear()

    def use(self) -> None:
        self._surface.use()
        self._context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        self._window.write(struct.pack("4f", *self.window[:3], self._sways))


class StillShadows:
    """The shadows of scenery within `sight` of a focus, on a grid of any size.

    The map covers `tiles` across. As the focus nears its edge, a second map is drawn round the
    new focus, a little each frame. Both lie on whole tiles, so the swap changes no pixel.
    """

    def __init__(
        self,
        gpu: Gpu,
        texels: int,
        grid: Grid,
        tiles: int,
        sight: float,
        casters: Sequence[tuple[Model, TileIndex]],
    ) -> None:
        self._grid, self._tiles, self._casters = grid, tiles, casters
        width = tiles * grid.tile_size
        self._slack = width / 2 - sight
        self._roam = max(grid.half_extent - width / 2, 0)  # of the centre; 0 if the map fits
        self._map = ShadowMap(gpu, texels, width, sways=False)
        self._spare = ShadowMap(gpu, texels, width, sways=False) if self._roam else self._map
        self._placed = False
        self._work: Iterator[bool] = iter(())
        self._drawing: ShadowMap | None = None

    def follow(self, focus: complex) -> ShadowMap:
        """The map to light this frame with, once `draw` has been called."""
        wanted = complex(*(min(max(v, -self._roam), self._roam) for v in (focus.real, focus.imag)))
        offset = wanted - self._map.centre
        strayed = max(abs(offset.real), abs(offset.imag))
        if not self._placed or strayed > self._slack:
            self._begin(self._map, wanted)
            self._placed = True
        elif self._drawing is None and strayed > self._slack * 0.55:
            self._begin(self._spare, wanted)
        return self._map

    def draw(self) -> None:
        """Draws the map in use whole, if it is stale, or else a share of the next one."""
        if self._drawing is self._map:
            all(self._work)
            self._drawing = None
        elif self._drawing is self._spare and not next(self._work, False):
            self._map, self._spare, self._drawing = self._spare, self._map, None

    def _begin(self, target: ShadowMap, centre: complex) -> None:
        size = self._grid.tile_size
        target.centre = complex(round(centre.real / size), round(centre.imag / size)) * size
        self._drawing, self._work = target, self._redraw(target)

    def _redraw(self, target: ShadowMap) -> Iterator[bool]:
        """Yields after each frame's share of the work."""
        target.clear()
        tiles = self._grid.around(target.centre, self._tiles // 2 + 1)
        for model, index in self._casters:
            yield True
            placed = index.on(tiles)
            batch = max(TRIANGLES_A_FRAME // model.triangles, 1)
            for start in range(0, len(placed), batch):
                yield True
                target.use()
                model.cast(placed[start : start + batch])
