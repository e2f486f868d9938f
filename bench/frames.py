"""Times Tidegrid's frames, and the fill floor, in a headless context."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

import moderngl

from bench.probes import DriverMeter, megabytes_now, peak_megabytes
from bench.route import FRAME_SECONDS, Route, wait_for_sound
from tidegrid.app.loop import settle_memory
from tidegrid.app.session import Session
from tidegrid.render import RenderState
from tidegrid.render.gl.context import Gpu
from tidegrid.render.gl.software import spread_rasteriser_threads
from tidegrid.render.gl.source import Source
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import offscreen
from tidegrid.render.noise import noise_texture
from tidegrid.render.profiler import Profiler
from tidegrid.ui import Display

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
    passes: dict[str, list[float]] = field(default_factory=dict)
    megabytes: list[float] = field(default_factory=list)
    peak_megabytes: float = 0.0


def fill_floor(gpu: Gpu, framebuffer: moderngl.Framebuffer) -> Callable[[], None]:
    """The least that a textured frame can cost: a clear, then one unfiltered triangle."""
    vertex, fragment = (Source(f"engine/blit.{stage}").text for stage in ("vert", "frag"))
    triangle, noise = (
        gpu.context.vertex_array(gpu.context.program(vertex, fragment), []),
        noise_texture(),
    )
    picture = gpu.context.texture(noise.shape[:2], 4, noise.tobytes())
    picture.filter = moderngl.NEAREST, moderngl.NEAREST

    def draw() -> None:
        gpu.use(framebuffer)
        framebuffer.clear()
        gpu.set_state(RenderState())
        picture.use(0)
        triangle.render(vertices=3)

    return draw


def fly(route: Route) -> Run:
    meter = DriverMeter()
    with route.played() as (screen, store), headless_gpu() as gpu, meter.watching():
        spread_rasteriser_threads()
        session = Session(gpu, Display(route.window), screen, store)
        presenter, profiler = session.presenter, Profiler(gpu)
        surface = offscreen(gpu, route.window).framebuffer
        floor = fill_floor(gpu, surface)
        run = Run(gpu.name, passes=profiler.milliseconds)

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
            presenter.draw(surface, interpolation=1.0)
            run.python.append((time.thread_time() - busy - meter.seconds) * 1e3)
            run.frame.append(lap(began))
            run.draws.append(meter.draws)

        def time_passes() -> None:
            """Waiting after each pass slows a frame, so these are kept apart from the rest."""
            presenter.renderer.profiler = profiler
            profiler.start()
            advance()
            profiler.lap("rules")
            presenter.draw(surface, interpolation=1.0)
            presenter.renderer.profiler, began = None, time.perf_counter()
            floor()
            run.floor.append(lap(began))

        wait_for_sound(session)
        for _ in range(route.warm_up):
            advance()
            presenter.draw(surface, interpolation=1.0)
            floor()
            gpu.context.finish()
        settle_memory()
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
