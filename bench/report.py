"""Turns measurements into a table, JSON and a plot."""

import json
from pathlib import Path
from typing import Any

import numpy as np

Results = dict[str, Any]


def spread(milliseconds: list[float]) -> dict[str, float]:
    median, p99 = np.percentile(milliseconds, (50, 99))
    return {"median": float(median), "p99": float(p99)}


def table(results: Results) -> str:
    frame, floor = results["frame_ms"], results["floor_ms"]["median"]
    rows = [
        ("Fill floor", f"{floor:.2f} ms"),
        ("Median frame", f"{frame['median']:.2f} ms, {frame['median'] / floor:.2f}× the floor"),
        (
            "99th-percentile frame",
            f"{frame['p99']:.2f} ms, {frame['p99'] / frame['median']:.2f}× the median",
        ),
        (
            "Python time a frame",
            "{median:.2f} ms median, {p99:.2f} ms at the 99th".format(**results["python_ms"]),
        ),
        ("Draw calls", "{median:.0f} median, {most} at most".format(**results["draw_calls"])),
        ("Peak memory", f"{results['peak_mb']:.0f} MB"),
        *((f"Pass: {name}", f"{ms:.2f} ms") for name, ms in results["pass_ms"].items()),
    ]
    if large := results.get("large_map"):
        ms, size = large["frame_ms"], f"Size {large['tiles']}"
        ratio = ms["median"] / frame["median"]
        rows += [
            (f"{size}, median frame", f"{ms['median']:.2f} ms, {ratio:.2f}× the small map's"),
            (f"{size}, 99th percentile", f"{ms['p99']:.2f} ms"),
            (f"{size}, draw calls", f"{large['draw_calls']['most']} at most"),
            (f"{size}, peak memory", f"{large['peak_mb']:.0f} MB"),
        ]
    if peer := results.get("peer"):
        ms = peer["frame_ms"]["median"]
        rows.append(("Panda3D peer", f"{ms:.2f} ms, {ms / frame['median']:.2f}× Tidegrid's"))
    if window := results.get("in_window"):
        rows.append(("In a window", f"{window['frames_a_second']:.1f} frames a second"))
        rows += [(f"Launch, {case}", f"{s:.2f} s") for case, s in window["launch_seconds"].items()]
    lines = ["| Measure | Result |", "|---|---|", *(f"| {name} | {text} |" for name, text in rows)]
    return "\n".join([f"{results['renderer']}; {results['machine']}", "", *lines])


def save(results: Results, series: dict[str, list[float]], folder: Path) -> None:
    from matplotlib.figure import Figure

    (folder / "frames.json").write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    figure = Figure(figsize=(10, 3.6), layout="constrained")
    along, passes = figure.subplots(1, 2, width_ratios=(5, 2))
    for name, times in series.items():
        along.plot(
            np.linspace(0, results["frames"] / 60, len(times)), times, linewidth=0.6, label=name
        )
    along.axhline(1000 / 60, color="grey", linestyle=":", label="60 frames a second")
    top = 1.35 * max(spread(times)["p99"] for times in series.values())
    along.set(xlabel="seconds along the route", ylabel="ms a frame", ylim=(0, top))
    along.legend(ncols=4, loc="upper center", frameon=False)
    passes.barh(list(results["pass_ms"])[::-1], list(results["pass_ms"].values())[::-1])
    passes.set(xlabel="ms, median")
    figure.savefig(folder / "frames.png")
