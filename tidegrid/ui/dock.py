"""Panel placement: puts each panel as near to its anchor as it can go without covering another."""

from functools import lru_cache
from typing import NamedTuple

from tidegrid.ui.display import Rect

SLIDE_COST = 0.2  # of a sideways move, relative to a vertical one, which covers more of the game


class Request(NamedTuple):
    """A panel to place: its size in pixels, its anchor, and whether it may move sideways."""

    width: int
    height: int
    anchor: tuple[float, float]
    slides: bool
    optional: bool = False


@lru_cache(maxsize=64)
def dock(requests: tuple[Request, ...], area: Rect, gap: int) -> tuple[Rect | None, ...]:
    """Each panel's place, or None for an optional one that has no room."""
    placed: list[Rect | None] = []
    for request in requests:
        taken = [rect.grown(gap, gap) for rect in placed if rect]
        rect = _place(request, taken, area)
        placed.append(None if request.optional and any(map(rect.overlaps, taken)) else rect)
    return tuple(placed)


def _place(request: Request, taken: list[Rect], area: Rect) -> Rect:
    width, height, (across, down), slides, _ = request
    x, y = area.x + int((area.width - width) * across), area.y + int((area.height - height) * down)
    return nearest_free(Rect(x, y, width, height), taken, area, SLIDE_COST if slides else None)


def nearest_free(wanted: Rect, taken: list[Rect], area: Rect, slide_cost: float | None) -> Rect:
    """The nearest place that overlaps nothing taken. With no `slide_cost`, it keeps its x."""
    if not any(map(wanted.overlaps, taken)):
        return wanted
    x, y, width, height = wanted
    last_x, last_y = area.x + area.width - width, area.y + area.height - height
    x_edges = [edge for rect in taken for edge in (rect.x - width, rect.x + rect.width)]
    y_edges = [edge for rect in taken for edge in (rect.y - height, rect.y + rect.height)]
    options = [
        Rect(left, top, width, height)
        for left in [x, *(edge for edge in x_edges if slide_cost and area.x <= edge <= last_x)]
        for top in [y, *(edge for edge in y_edges if area.y <= edge <= last_y)]
    ]
    across = slide_cost or 0
    options.sort(key=lambda rect: abs(rect.x - x) * across + abs(rect.y - y))
    return next((each for each in options if not any(map(each.overlaps, taken))), options[0])
