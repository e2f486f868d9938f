"""Times every view of every game, at two sizes and both qualities, and each game's worst frame."""

import os
from dataclasses import replace
from statistics import median

from bench import aeolus, reef
from bench.frames import Run, fly
from bench.measure import apart
from bench.report import markdown, times_the_floor
from bench.route import Route
from tidegrid.games.sail.view.chase import ZOOM_RANGE

SIZES = ((1280, 720), (1920, 1080))
FINE_FRAMES = 20
VIEWS = {
    "Sailing": Route(0),
    "Sailing, at night in rain": Route(0, hour=23, weather="rain"),
    "Sailing, chase view": Route(0, zoom=ZOOM_RANGE[0]),
    "Sailing, zoomed out": Route(0, zoom=ZOOM_RANGE[1]),
    "Reef": reef.Skirmish(0),
    "Reef, close": reef.CloseSkirmish(0),
    "Reef, all of Shoalstorm": reef.Storm(0),
    "Aeolus, in the storm": aeolus.LateMatch(0),
    "Aeolus, close": aeolus.CloseMatch(0),
    "Aeolus, whole map": aeolus.WholeMap(0),
}
OPENINGS = {"Sailing": Route(0), "Reef": reef.Skirmish(0), "Aeolus": aeolus.NewMatch(0)}


def first_play(route: Route) -> Run:
    """As on a machine that has never run the game: every shader is compiled when first drawn."""
    os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
    return fly(replace(route, warm_up=1))


def worst_frame(route: Route) -> str:
    frames = apart(first_play, route).frame
    usual = median(frames)
    slow = sum(each > 3 * usual for each in frames)
    return f"{max(frames):.0f} ms, {max(frames) / usual:.1f}× the median; {slow} over 3×"


def report(frames: int, seed: str) -> str:
    settings = [(size, "fast", frames) for size in SIZES]
    settings += [(size, "fine", FINE_FRAMES) for size in SIZES]
    rows = [["View", *(f"`{quality}`, {w}×{h}" for (w, h), quality, _ in settings), "Worst frame"]]
    for name, view in VIEWS.items():
        routes = (
            replace(view, frames=count, window=size, quality=quality, seed=seed, warm_up=8)
            for size, quality, count in settings
        )
        rows.append([name, *(times_the_floor(apart(fly, route)) for route in routes)])
        opening = OPENINGS.get(name.removesuffix(", in the storm"))
        rows[-1].append(
            worst_frame(replace(opening, frames=9 * frames, seed=seed)) if opening else ""
        )
    return markdown(rows)
