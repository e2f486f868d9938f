"""Redraws the pictures of docs/rendering.md, and prints each pass's time. Run it from the root."""

from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import moderngl
import numpy as np
from PIL import Image, ImageOps

from tidegrid.app.presenter import Presenter
from tidegrid.core.arrays import Floats
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Helm
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, generate_world
from tidegrid.render.gl.context import Gpu
from tidegrid.render.gl.software import spread_rasteriser_threads
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import offscreen
from tidegrid.render.profiler import Profiler
from tidegrid.ui import Display
from tidegrid.ui.hud import Hud

FOLDER, SIZE, SHOWN, TIMED_FRAMES = Path("docs/images/passes"), (1280, 720), (640, 360), 60
# Which of the framebuffers that a pass binds is shown. None is whichever it finds bound.
PICTURES: dict[str, dict[str, int | None]] = {
    "fine": {
        **{"shadows": 0, "lights": 0, "reflection": 0, "refraction": 0, "sky": 0},
        **{"opaque": None, "water": None, "transparent": None, "bloom": 0, "hud": None},
    },
    "fast": {"textures": -1, "ground": None, "hud": None},
}
NEAR_THE_BOAT = (0.22, 0.39, 0.72, 0.67)  # of a texture that covers the map
FAR_SHORE = (170, 70, 810, 250)  # pixels


class Snapshots(Profiler):
    """In place of timing a pass, saves what it drew."""

    def __init__(self, gpu: Gpu, quality: str) -> None:
        super().__init__(gpu)
        self._quality, self._use = quality, gpu.use
        self._last = Image.new("RGB", SIZE)
        self._bound: list[moderngl.Framebuffer] = []

    def use(self, framebuffer: moderngl.Framebuffer) -> None:
        self._bound.append(framebuffer)
        self._use(framebuffer)

    def lap(self, name: str) -> None:
        if name in (wanted := PICTURES[self._quality]):
            current, index = self._gpu.context.fbo, wanted[name]
            values = self._read(current if index is None else self._bound[index])
            self._use(current)
            if name in ("lights", "bloom"):  # they hold linear light
                values = np.sqrt(values)
            picture = Image.fromarray(np.uint8(values.clip(0, 1) * 255)[::-1].squeeze())
            if name in ("lights", "textures"):  # north is their first row
                picture = ImageOps.flip(picture)
            if picture.width == picture.height:
                west, north, east, south = np.multiply(NEAR_THE_BOAT, picture.width)
                picture = picture.crop((west, north, east, south))
            if name == "reflection":
                picture = ImageOps.mirror(picture)
            before, self._last = self._last, picture
            if name == "transparent":  # smoke is small, so the far shore is shown before and after
                picture = Image.new("RGB", SHOWN)
                for row, each in enumerate((before, self._last)):
                    picture.paste(each.crop(FAR_SHORE), (0, row * SHOWN[1] // 2))
            size = SIZE if (self._quality, name) == ("fine", "hud") else SHOWN
            picture = picture.resize(size, Image.Resampling.LANCZOS)
            picture.save(FOLDER / f"{self._quality}-{name}.jpg", quality=85)
        self._bound.clear()

    def _read(self, source: moderngl.Framebuffer) -> Floats:
        width, height = source.size
        if not source.color_attachments:
            depth = np.frombuffer(source.depth_attachment.read(), "f4")  # type: ignore[union-attr]
            return 1 - depth.reshape(height, width, 1)
        if source.color_attachments[0].samples:
            resolved = offscreen(self._gpu, source.size, dtype="f2").framebuffer
            self._gpu.context.copy_framebuffer(resolved, source)
            source = resolved
        return np.frombuffer(source.read(dtype="f4"), "f4").reshape(height, width, 3)


def at_dusk() -> SailGame:
    game = SailGame(generate_world(DEFAULT_SEED, DEFAULT_TILES))
    game.patch({"x": 52, "z": 20, "heading": 286, "speed": 13, "explored_tiles": 784})
    game.fix_climate(18.7, "clear")
    game.view.chase.set_zoom(-1)
    game.sail(2, Helm(1, 0, False))
    return game


def milliseconds(gpu: Gpu, quality: str) -> dict[str, float]:
    """Saves the pictures of the first frame, in which nothing is kept yet, and times the next."""
    game, presenter = at_dusk(), Presenter(gpu, hud := Hud(Display(SIZE)))
    presenter.set_view(game.view, quality)
    hud.set_panels(game.panels(hud.area, None))
    presenter.renderer.profiler = snapshots = Snapshots(gpu, quality)
    with patch.object(gpu, "use", snapshots.use):
        presenter.picture()
    presenter.renderer.profiler = profiler = Profiler(gpu)
    target = offscreen(gpu, SIZE).framebuffer
    for _ in range(TIMED_FRAMES):
        game.sail(STEP_SECONDS, Helm(1, 0, False))
        profiler.start()
        presenter.draw(target, 1.0)
    return {name: median(times) for name, times in profiler.milliseconds.items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    rows: dict[str, dict[str, Any]] = defaultdict(dict)
    with headless_gpu() as gpu:
        spread_rasteriser_threads()
        for quality in PICTURES:
            for name, ms in milliseconds(gpu, quality).items():
                rows[name][quality] = round(ms, 1)
    for name, row in rows.items():
        print(name, row)
