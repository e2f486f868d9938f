"""Times the sailing game: its route, a large map, the peer, and the vector environment."""

from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from bench import window
from bench.frames import MEMORY_EVERY, fly
from bench.measure import apart, progress
from bench.peer.geometry import painted_water
from bench.report import Column, briefly, frame_cells, save
from bench.route import Route
from tidegrid.core.arrays import Bytes

LARGE_MAP_TILES, BOATS, GYM_STEPS = 280, 1024, 5000


def column(route: Route, alone: bool, out: Path) -> Column:
    out.mkdir(parents=True, exist_ok=True)
    run = apart(fly, route)
    cells, series = frame_cells(run), {"Tidegrid": run.frame, "fill floor": run.floor}
    if not alone:
        large = replace(route, frames=route.frames // 3, tiles=LARGE_MAP_TILES)
        cells |= window.cells(route, "--seed", "benchmark", "--quality", route.quality)
        cells["Largest world"] = f"size {large.tiles}: {briefly(apart(fly, large))}"
        cells["Rules on one core"] = apart(gym_speed, BOATS, GYM_STEPS)
        if find_spec("panda3d"):
            times, _ = apart(_fly_peer, route, apart(painted_water, route.start().world), out)
            series["Panda3D peer"], ms = times, median(times)
            cells["Panda3D peer"] = f"{ms:.1f} ms, {ms / median(run.frame):.2f}× as long"
        else:
            progress('Leaving out the peer: pip install -e ".[peer]"')
    save(route, run, series, out)
    return cells


def gym_speed(boats: int, steps: int, frame_skip: int | None = None) -> str:
    from bench.gym import steps_a_second
    from tidegrid.gym.sea import FRAME_SKIP

    rate = steps_a_second(boats, steps, skip := frame_skip or FRAME_SKIP)
    return f"{boats:,} boats: {rate:,.0f} steps a second, each of {skip} steps of the rules"


def memory(route: Route) -> str:
    run = apart(fly, route)
    frames = [*range(0, route.frames, MEMORY_EVERY), route.frames]
    rows = [f"| {frame} | {mb:.1f} |" for frame, mb in zip(frames, run.megabytes, strict=True)]
    return "\n".join(["| Frame | MB |", "|---|---|", *rows, f"| Peak | {run.peak_megabytes:.1f} |"])


def _fly_peer(route: Route, water: Bytes, out: Path) -> tuple[list[float], float]:
    from bench.peer import panda

    return panda.fly(route, water, out / "peer.png")
