"""The labels about something in the world: a stroke's quote, and a vessel's state."""

from typing import NamedTuple

from tidegrid.games.aeolus.control.routes.stroke import Forecast
from tidegrid.games.aeolus.hud.parts import amount, is_narrow, wind_both_ways, wind_round
from tidegrid.games.aeolus.view.palette import FAVOR_COLOR
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import about_vessel
from tidegrid.ui import CENTRE, END, START, Box, LayoutArea, Panel, Text, Widget, row, style

WIDEST, TALLEST = 330, 104  # points
CLEARANCE, MARGIN = 30, 14  # points, from the stroke and from the screen's edge
STEADY = 0.01  # so that of two clear places, it stays where it is


class Place(NamedTuple):
    """Where a label stands: the point of it that is anchored, and that point's pixel."""

    anchor: tuple[float, float]
    at: complex

    def covers(self, pixel: complex, scale: float) -> bool:
        x, y = (pixel - self.at).real / scale, (pixel - self.at).imag / scale
        x, y = x + WIDEST * self.anchor[0], y + TALLEST * self.anchor[1]
        return -CLEARANCE < x < WIDEST + CLEARANCE and -CLEARANCE < y < TALLEST + CLEARANCE


def _places(area: LayoutArea, foot_is_free: bool) -> list[Place]:
    """In order of preference. A hand hides the foot of a phone, so there the top comes first."""
    (width, height), scale, narrow = area.screen, area.scale, is_narrow(area)
    top = Place((CENTRE, START), complex(width / 2, (132 if narrow else 88) * scale))
    lift = 124 if narrow or not foot_is_free else 48  # over the buttons there
    foot = Place((CENTRE, END), complex(width / 2, height - lift * scale))
    if narrow:
        return [top, foot]
    left = Place((START, CENTRE), complex(MARGIN * scale, height / 2))
    right = Place((END, END), complex(width - MARGIN * scale, height / 2))
    return [foot, top, left, right]


def clear_place(
    view_state: ViewState,
    forecast: Forecast,
    area: LayoutArea,
    was: Place | None,
    foot_is_free: bool,
) -> Place:
    """The place for a stroke's label that hides least of the stroke, and above all of its end."""
    pixels = [view_state.pixel_of(area.screen, point) for point in forecast.points]

    def hidden(place: Place) -> float:
        covered = (n for n, pixel in enumerate(pixels) if place.covers(pixel, area.scale))
        return sum(1 / (len(pixels) - n) + 0.1 for n in covered) - STEADY * (place == was)

    return min(_places(area, foot_is_free), key=hidden)


def stroke_label(view_state: ViewState, forecast: Forecast, place: Place) -> Panel:
    rules, lines = view_state.match.rules, list[Widget]()
    if forecast.price:
        figure = amount(f"{forecast.price}", True, style.FIGURE)
        most = [] if forecast.is_exact else [Text("at most", style.SMALL, style.MUTED)]
        lines.append(row(*most, figure, Text(forecast.outcome, style.SMALL, style.GOOD)))
    if forecast.circuit:
        lines.append(wind_round(forecast.circuit))
    elif forecast.wind is not None:
        lines.append(wind_both_ways(rules, forecast.wind))
    if forecast.worth:
        lines.append(Text(forecast.worth, style.SMALL, FAVOR_COLOR))
    if forecast.caution:
        lines.append(Text(forecast.caution, style.SMALL, style.MUTED))
    if forecast.problem or not lines:
        lines.append(Text(forecast.problem, style.SMALL, style.WARNING))
    box = Box(tuple(lines), gap=1, padding=(10, 6), skin=style.SOLID, max_width=WIDEST)
    return Panel("stroke", place.anchor, box, at=place.at, on_top=True)


def vessel_card(view_state: ViewState, number: int, area: LayoutArea) -> Panel:
    each = view_state.fleet[number]
    name, state = about_vessel(view_state.match, view_state.words, each.role, each.vessel)
    lines = Text(name, style.BODY, weight="Semibold"), Text(state, style.SMALL, style.MUTED)
    at = view_state.pixel_of(area.screen, each.after.at, each.after.height + 1.5)
    box = Box(lines, padding=style.PADDING, skin=style.SOLID)
    return Panel("vessel", (CENTRE, END), box, at=at, popup=True)
