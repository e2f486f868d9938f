"""Times every view of every game, at two sizes and both qualities, and each game's worst frame."""

import os
from dataclasses import replace
from statistics import median

from bench import aeolus, reef
from bench.frames import Run, fly
from bench.measure import apart
from bench.report import Column, times_the_floor
from bench.route import Route
from tidegrid.games.sail.view.chase import ZOOM_RANGE

SIZES = ((1280, 720), (1920, 1080))
FINE_FRAMES = 10
VIEWS: dict[str, dict[str, Route]] = {
    "sail": {
        "Usual view": Route(0),
        "Close": Route(0, zoom=ZOOM_RANGE[0]),
        "Wide": Route(0, zoom=ZOOM_RANGE[1]),
        "Night and rain": Route(0, hour=23, weather="rain"),
    },
    "reef": {"Usual view": reef.Skirmish(0), "Close": reef.CloseSkirmish(0), "Wide": reef.Storm(0)},
    "aeolus": {
        "Usual view": aeolus.LateMatch(0),
        "Close": aeolus.CloseMatch(0),
        "Wide": aeolus.WholeMap(0),
    },
}
OPENINGS = {"sail": Route, "reef": reef.Skirmish, "aeolus": aeolus.NewMatch}


def first_play(route: Route) -> Run:
    """As on a machine that has never run the game: every shader is compiled when first drawn."""
    os.environ.update(MESA_SHADER_CACHE_DISABLE="true", __GL_SHADER_DISK_CACHE="0")
    return fly(replace(route, warm_up=1))


def worst_frame(route: Route) -> str:
    frames = apart(first_play, route).frame
    usual = median(frames)
    slow = sum(each > 3 * usual for each in frames)
    return f"{max(frames):.0f} ms, {max(frames) / usual:.1f}× the median; {slow} over 3×"


def column(name: str, frames: int, seed: str) -> Column:
    """`frames` are played for the worst one, and fewer in each view."""
    cells = {"Worst frame, with no shader cache": worst_frame(OPENINGS[name](frames, seed=seed))}
    for quality, count in ("fast", frames // 18), ("fine", FINE_FRAMES):
        for label, view in VIEWS[name].items():
            route = replace(view, frames=count, quality=quality, seed=seed, warm_up=4)
            runs = (apart(fly, replace(route, window=size)) for size in SIZES)
            cells[f"{label}, `{quality}`"] = "; ".join(map(times_the_floor, runs))
    return cells
