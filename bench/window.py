"""Times the real program in a real window: its launch, and the frame rate that it holds."""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from bench.route import WARM_UP_FRAMES, Route

LAUNCHES = 5


def launch_seconds(route: Route, cold_shaders: bool = False) -> float:
    """From starting the process to its first reply, which follows its first frame."""
    window = "{}x{}".format(*route.window)
    options = ["--size", str(route.tiles), "--window", window, "--quality", route.quality]
    times = []
    for _ in range(LAUNCHES):
        with tempfile.TemporaryDirectory() as empty:
            began = time.perf_counter()
            with subprocess.Popen(
                [sys.executable, "-m", "tidegrid", "--control", *options],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | ({"MESA_SHADER_CACHE_DIR": empty} if cold_shaders else {}),
            ) as game:
                assert game.stdin and game.stdout
                game.stdin.write(b'{"op": "get"}\n{"op": "quit"}\n')
                game.stdin.close()
                assert json.loads(game.stdout.readline())["ok"]
                times.append(time.perf_counter() - began)
    return median(times)


def frames_a_second(route: Route) -> float:
    """With events, the swap and the main loop's own pacing, which stops near the refresh rate."""
    from tidegrid.shell.loop import Options, Shell

    shell = Shell(route.start(), Options(size=route.window, quality=route.quality))
    ticks = [time.perf_counter() for _ in zip(range(route.frames), shell.frames(), strict=False)]
    ticks = ticks[min(WARM_UP_FRAMES, len(ticks) // 2) :]
    return (len(ticks) - 1) / (ticks[-1] - ticks[0])
