"""Times Tidegrid's frames, and the fill floor, in a headless context."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain

import moderngl

from bench.probes import DriverMeter, megabytes_now, peak_megabytes
from bench.route import FRAME_SECONDS, WARM_UP_FRAMES, Route, wait_for_sound
from tidegrid.app.session import Session
from tidegrid.games.sail.view.water_textures import noise_texture
from tidegrid.render.canvas import Backdrop, offscreen
from tidegrid.render.gpu import Gpu
from tidegrid.render.headless import headless_gpu
from tidegrid.ui.display import Display

ASIDE_EVERY = 19  # frames between timings of the floor and of single passes
MEMORY_EVERY = 2000


@dataclass
class Run:
    """Times are in milliseconds."""

    renderer: str
    frame: list[float] = field(default_factory=list)
    python: list[float] = field(default_factory=list)
    draws: list[int] = field(default_factory=list)
    floor: list[float] = field(default_factory=list)
    passes: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    megabytes: list[float] = field(default_factory=list)
    peak_megabytes: float = 0.0


def fill_floor(gpu: Gpu, surface: moderngl.Framebuffer) -> Callable[[], None]:
    """The least that a textured frame can cost: a clear, then one unfiltered triangle."""
    backdrop, picture = Backdrop(gpu), gpu.pixel_texture(noise_texture())

    def draw() -> None:
        surface.use()
        surface.clear()
        backdrop.draw(picture)

    return draw


def fly(route: Route) -> Run:
    meter = DriverMeter()
    with route.played() as (play, store), headless_gpu() as gpu, meter.watching():
        session = Session(gpu, Display(route.window), play, store)
        presenter = session.presenter
        surface = offscreen(gpu, route.window)
        floor = fill_floor(gpu, surface)
        run = Run(gpu.renderer)

        def advance() -> None:
            session.advance(FRAME_SECONDS)
            session.refresh_hud(had_input=False)

        def lap(began: float) -> float:
            gpu.context.finish()
            return (time.perf_counter() - began) * 1e3

        def time_whole() -> None:
            meter.seconds, meter.draws = 0.0, 0
            began, busy = time.perf_counter(), time.thread_time()
            advance()
            presenter.draw(surface, blend=1.0)
            run.python.append((time.thread_time() - busy - meter.seconds) * 1e3)
            run.frame.append(lap(began))
            run.draws.append(meter.draws)

        def time_passes() -> None:
            """Waiting after each pass slows a frame, so these are kept apart from the rest."""
            began = time.perf_counter()
            advance()
            for name in chain(["rules"], presenter.passes(surface, blend=1.0)):
                run.passes[name].append(lap(began))
                began = time.perf_counter()
            floor()
            run.floor.append(lap(began))

        wait_for_sound(session)
        for _ in range(WARM_UP_FRAMES):
            advance()
            presenter.draw(surface, blend=1.0)
            floor()
            gpu.context.finish()
        for frame in range(route.frames):
            if frame % ASIDE_EVERY:
                time_whole()
            else:
                time_passes()
            if frame % MEMORY_EVERY == 0:
                run.megabytes.append(megabytes_now())
        session.close()
    run.megabytes.append(megabytes_now())
    run.peak_megabytes = peak_megabytes()
    return run
