"""Runs each measurement in a process of its own, so that none disturbs another's GL or memory."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import TypeVar

import click

from bench import window
from bench.frames import MEMORY_EVERY, Run, fly
from bench.peer.geometry import painted_water
from bench.probes import machine, stolen_seconds
from bench.report import Results, spread
from bench.route import Route
from tidegrid.core.arrays import Bytes

LARGE_MAP_TILES = 280
Result = TypeVar("Result")


def apart(job: Callable[..., Result], *args: object) -> Result:
    before = stolen_seconds()
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        result = pool.submit(job, *args).result()
    if (stolen := stolen_seconds() - before) > 0.2:
        _progress(f"  The host took {stolen:.1f} s of processor time from that measurement")
    return result


def measure_frames(route: Route, alone: bool, out: Path) -> tuple[Results, dict[str, list[float]]]:
    _progress("Flying the route")
    run = apart(fly, route)
    results = {"machine": machine(), "renderer": run.renderer, **vars(route), **_summary(run)}
    series = {"Tidegrid": run.frame, "fill floor": run.floor}
    if alone:
        return results, series

    _progress(f"Flying it at size {LARGE_MAP_TILES}")
    large = replace(route, tiles=LARGE_MAP_TILES)
    results["large_map"] = {"tiles": large.tiles, **_summary(apart(fly, large))}

    if find_spec("panda3d"):
        _progress("Flying it in Panda3D")
        times, peak = apart(_fly_peer, route, apart(painted_water, route.start().world), out)
        results["peer"] = {"frame_ms": spread(times), "peak_mb": peak}
        series["Panda3D peer"] = times
    else:
        _progress('Leaving out the peer: pip install ".[peer]"')

    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        _progress("Flying it in a window")
        results["in_window"] = {
            "frames_a_second": apart(window.frames_a_second, route),
            "launch_seconds": {
                f"size {route.tiles}": window.launch_seconds(route),
                f"size {large.tiles}": window.launch_seconds(large),
                "empty shader cache": window.launch_seconds(route, cold_shaders=True),
            },
        }
    else:
        _progress("Leaving out the window and the launch: there is no display (try xvfb-run)")
    return results, series


def measure_memory(route: Route) -> str:
    run = apart(fly, route)
    frames = [*range(0, route.frames, MEMORY_EVERY), route.frames]
    rows = [f"| {frame} | {mb:.1f} |" for frame, mb in zip(frames, run.megabytes, strict=True)]
    return "\n".join(["| Frame | MB |", "|---|---|", *rows, f"| Peak | {run.peak_megabytes:.1f} |"])


def _fly_peer(route: Route, water: Bytes, out: Path) -> tuple[list[float], float]:
    from bench.peer import panda

    return panda.fly(route, water, out / "peer.png")


def _summary(run: Run) -> Results:
    return {
        "frame_ms": spread(run.frame),
        "floor_ms": spread(run.floor),
        "python_ms": spread(run.python),
        "pass_ms": {name: median(times) for name, times in run.passes.items()},
        "draw_calls": {"median": median(run.draws), "most": max(run.draws)},
        "peak_mb": run.peak_megabytes,
    }


def _progress(message: str) -> None:
    click.echo(message, err=True)
