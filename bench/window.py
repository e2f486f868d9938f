"""Times the real program in a real window: its launch, and the frame rate that it holds."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import islice
from statistics import median

from bench.homes import home_in
from bench.measure import apart, progress
from bench.report import Column
from bench.route import WARM_UP_FRAMES, Route, wait_for_sound
from tidegrid.render.gl.software import spread_rasteriser_threads

LAUNCHES = 5


def cells(route: Route, *options: str) -> Column:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        progress("Leaving out the window and the launch: there is no display (try xvfb-run)")
        return {}
    options += ("--window", "{}x{}".format(*route.window), "--control")
    usual, cold = (launch_seconds(options, cold_shaders) for cold_shaders in (False, True))
    rate = apart(frames_a_second, replace(route, frames=route.frames // 3))
    return {
        "In a real window": f"{rate:.1f} frames a second",
        "Launch to first frame": f"{usual:.2f} s; {cold:.2f} with no shader cache",
    }


def launch_seconds(options: tuple[str, ...], cold_shaders: bool) -> float:
    """From starting the process to its first reply, which follows its first frame."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for launch in range(LAUNCHES):
            # Every launch but the first resumes a save, and none is the player's own.
            environment = {"SDL_AUDIODRIVER": "dummy", **os.environ, **home_in(folder)}
            if cold_shaders:
                environment["MESA_SHADER_CACHE_DIR"] = f"{folder}/shaders-{launch}"
                environment["__GL_SHADER_DISK_CACHE"] = "0"  # NVIDIA's
            began = time.perf_counter()
            with subprocess.Popen(
                [sys.executable, "-m", "tidegrid", *options],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
            ) as game:
                assert game.stdin and game.stdout
                game.stdin.write(b'{"op": "get"}\n{"op": "quit"}\n')
                game.stdin.close()
                assert json.loads(game.stdout.readline())["ok"]
                times.append(time.perf_counter() - began)
    return median(times)


def frames_a_second(route: Route) -> float:
    """With events, the swap and the main loop's own pacing, which stops near the refresh rate."""
    from tidegrid.app.loop import MainLoop, Options

    with route.played() as (screen, store):
        loop = MainLoop(screen, store, Options(size=route.window))
        spread_rasteriser_threads()
        wait_for_sound(loop.session)
        ticks = [time.perf_counter() for _ in islice(loop.frames(), route.frames)]
        loop.session.close()
    ticks = ticks[min(WARM_UP_FRAMES, len(ticks) // 2) :]
    return (len(ticks) - 1) / (ticks[-1] - ticks[0])
