"""Turns measurements into a table, JSON and a plot."""

import json
from pathlib import Path
from statistics import mean, median

import numpy as np

from bench.frames import Run
from bench.probes import machine
from bench.route import Route

Column = dict[str, str]  # by measure


def frame_cells(run: Run) -> Column:
    frame, floor, worst = median(run.frame), median(run.floor), _p99(run.frame)
    passes = sorted(_passes(run).items(), key=lambda each: -each[1])
    return {
        "Renderer": run.renderer,
        "Fill floor": f"{floor:.2f} ms",
        "Median frame": f"{frame:.1f} ms, {frame / floor:.2f}× the floor",
        "99th percentile": f"{worst:.1f} ms, {worst / frame:.2f}× the median",
        "Dearest passes, ms": ", ".join(f"{name} {ms:.1f}" for name, ms in passes[:4]),
        "Python time a frame": f"{median(run.python):.2f} ms; mean {mean(run.python):.2f}",
        "Draw calls": f"{median(run.draws):.0f}; at most {max(run.draws)}",
        "Peak memory": f"{run.peak_megabytes:.0f} MB",
    }


def times_the_floor(run: Run) -> str:
    return f"{median(run.frame):.1f} ms, {median(run.frame) / median(run.floor):.2f}×"


def briefly(run: Run) -> str:
    return f"{times_the_floor(run)} the floor, {run.peak_megabytes:.0f} MB"


def table(columns: dict[str, Column]) -> str:
    (renderer,) = {column.pop("Renderer", "") for column in columns.values()}
    measures = dict.fromkeys(measure for column in columns.values() for measure in column)
    rows = [
        ("Measure", *columns),
        ("---",) * (1 + len(columns)),
        *((name, *(column.get(name, "") for column in columns.values())) for name in measures),
    ]
    return "\n".join([f"{machine()}; {renderer}", "", *(f"| {' | '.join(row)} |" for row in rows)])


def _p99(milliseconds: list[float]) -> float:
    return float(np.percentile(milliseconds, 99))


def _passes(run: Run) -> dict[str, float]:
    return {name: median(times) for name, times in run.passes.items()}


def save(route: Route, run: Run, series: dict[str, list[float]], folder: Path) -> None:
    from matplotlib.figure import Figure

    timed = {"frame_ms": run.frame, "floor_ms": run.floor, "python_ms": run.python}
    results = {
        **{"machine": machine(), "renderer": run.renderer, **vars(route)},
        **{name: {"median": median(ms), "p99": _p99(ms)} for name, ms in timed.items()},
        "pass_ms": (passes_ms := _passes(run)),
        "draw_calls": {"median": median(run.draws), "most": max(run.draws)},
        "peak_mb": run.peak_megabytes,
    }
    (folder / "frames.json").write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    figure = Figure(figsize=(10, 3.6), layout="constrained")
    along, passes = figure.subplots(1, 2, width_ratios=(5, 2))
    for name, times in series.items():
        along.plot(np.linspace(0, route.frames / 60, len(times)), times, linewidth=0.6, label=name)
    along.axhline(1000 / 60, color="grey", linestyle=":", label="60 frames a second")
    top = 1.35 * max(_p99(times) for times in series.values())
    along.set(xlabel="seconds along the route", ylabel="ms a frame", ylim=(0, top))
    along.legend(ncols=4, loc="upper center", frameon=False)
    passes.barh(list(passes_ms)[::-1], list(passes_ms.values())[::-1])
    passes.set(xlabel="ms, median")
    figure.savefig(folder / "frames.png")
