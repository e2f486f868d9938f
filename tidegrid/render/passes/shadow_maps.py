"""Shadow maps, and the choice of which kept one to use and which to draw next."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import moderngl

from tidegrid.render.gl.context import Gpu
from tidegrid.render.scene.shadows import FittedShadows, StaticShadows

TRIANGLES_PER_FRAME = 3000  # of a static map that is being drawn ahead of need
LOOK_AHEAD = 0.55  # of the slack: there the next static map is begun


class ShadowMap:
    """A depth texture of a square of ground, as the sun sees it."""

    def __init__(self, gpu: Gpu, texels: int, filtered: bool) -> None:
        self.texture = gpu.context.depth_texture((texels, texels))
        self.texture.repeat_x = self.texture.repeat_y = False
        self.texture.filter = (moderngl.LINEAR if filtered else moderngl.NEAREST,) * 2
        self.framebuffer = gpu.context.framebuffer(depth_attachment=self.texture)
        self._texels = texels
        self.cover(0j, 1.0)
        # For a kept map: the sun and the casters that it is for, and how far its drawing has got.
        self.run, self.casters = 0j, (-1, 0.0)
        self.is_finished = True
        self.work: Iterator[bool] | None = None

    def cover(self, centre: complex, width: float) -> None:
        self.centre = centre
        self.bounds = centre.real, centre.imag, 1 / width, width / self._texels


class KeptMaps:
    """A few static maps. One that will soon be needed is drawn a little in each frame."""

    def __init__(self, gpu: Gpu, texels: int, filtered: bool, least_width: float = 0.0) -> None:
        self._new_map = partial(ShadowMap, gpu, texels, filtered)
        self._texels, self.least_width = texels, least_width
        self._maps: list[ShadowMap] = []
        self._chosen: list[ShadowMap] = []
        self._chosen_for: object = None
        self.is_drawing = False

    def choose(
        self, static: StaticShadows, runs: Sequence[complex], upcoming: complex | None = None
    ) -> list[ShadowMap]:
        """A map for each run of the sun. `draw` will finish those that are not yet drawn."""
        centre, step = static.centre, static.step
        if isinstance(static, FittedShadows) and self.least_width > static.width:
            step = self.least_width / self._texels  # whole texels, or the map would crawl
        if step:
            centre = complex(round(centre.real / step), round(centre.imag / step)) * step
        casters = static.revision, max(static.width, self.least_width)
        if (wanted := (centre, casters, runs, upcoming)) == self._chosen_for:
            return self._chosen
        self._chosen_for, self._centre, self._casters = wanted, centre, casters
        slack = max(static.slack - step / 2, 0)
        found = {run: self._find(run, slack) for run in runs}
        for run, each in found.items():
            found[run] = each or self._begin(run, busy=list(found.values()))
        self._chosen = [each for run in runs if (each := found[run])]
        if all(each.is_finished for each in self._maps):
            soon = [*runs] if upcoming is None else [*runs, upcoming]
            if missing := [run for run in soon if not self._find(run, slack * LOOK_AHEAD)]:
                self._begin(missing[0], busy=self._chosen)
        return self._chosen

    def draw(self, redraw: Callable[[ShadowMap, int], Iterator[bool]]) -> None:
        """`redraw` draws a map in batches of some number of triangles."""
        for each in self._maps:
            if each.is_finished:
                continue
            is_needed = each in self._chosen
            each.work = each.work or redraw(each, sys.maxsize if is_needed else TRIANGLES_PER_FRAME)
            while (is_unfinished := next(each.work, False)) and is_needed:
                pass
            if not is_unfinished:
                each.is_finished, each.work, self._chosen_for = True, None, None
        self.is_drawing = not all(each.is_finished for each in self._maps)

    def _find(self, run: complex, slack: float) -> ShadowMap | None:
        def strayed(each: ShadowMap) -> float:
            offset = each.centre - self._centre
            return max(abs(offset.real), abs(offset.imag))

        suitable = [
            each
            for each in self._maps
            if each.run == run and each.casters == self._casters and strayed(each) <= slack
        ]
        return min(suitable, key=lambda each: (not each.is_finished, strayed(each)), default=None)

    def _begin(self, run: complex, busy: Sequence[ShadowMap | None]) -> ShadowMap:
        if not (spare := next((each for each in self._maps if each not in busy), None)):
            self._maps.append(spare := self._new_map())
        spare.cover(self._centre, self._casters[1])
        spare.run, spare.casters, spare.is_finished, spare.work = run, self._casters, False, None
        self.is_drawing = True
        return spare
