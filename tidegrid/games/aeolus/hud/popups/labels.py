"""The labels that follow something in the world: a stroke's quote, and a vessel's state."""

from tidegrid.games.aeolus.control.routes.stroke import Forecast
from tidegrid.games.aeolus.hud.parts import amount, wind_both_ways, wind_round
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import about_vessel
from tidegrid.ui import CENTRE, END, START, Box, LayoutArea, Panel, Text, Widget, row, style

ABOVE_A_FINGER = 46  # points
WIDEST = 300
HEADROOM = 230  # points, with less of which above the pointer the label goes beneath it


def stroke_label(view_state: ViewState, forecast: Forecast, area: LayoutArea) -> Panel:
    rules, lines = view_state.match.rules, list[Widget]()
    if forecast.price:
        figure = amount(f"{forecast.price}", True, style.FIGURE)
        most = [] if forecast.is_exact else [Text("at most", style.SMALL, style.MUTED)]
        lines.append(row(*most, figure, Text(forecast.outcome, style.SMALL, style.GOOD)))
    if forecast.circuit:
        lines.append(wind_round(forecast.circuit))
    elif forecast.wind is not None:
        lines.append(wind_both_ways(rules, forecast.wind))
    if forecast.problem or not lines:
        lines.append(Text(forecast.problem, style.SMALL, style.WARNING))
    box = Box(tuple(lines), gap=1, padding=(10, 6), skin=style.SOLID, max_width=WIDEST)
    at, clear = view_state.pixel_of(area.screen, forecast.at), ABOVE_A_FINGER * area.scale * 1j
    below = at.imag < HEADROOM * area.scale
    half = min(WIDEST / 2 * area.scale, area.screen[0] / 2)
    at = complex(
        min(max(at.real, half), area.screen[0] - half), min(max(at.imag, 0), area.screen[1])
    )
    anchor, at = ((CENTRE, START), at + 1.4 * clear) if below else ((CENTRE, END), at - clear)
    return Panel("stroke", anchor, box, at=at, on_top=True)


def vessel_card(view_state: ViewState, number: int, area: LayoutArea) -> Panel:
    each = view_state.fleet[number]
    name, state = about_vessel(view_state.match, view_state.words, each.role, each.vessel)
    lines = Text(name, style.BODY, weight="Semibold"), Text(state, style.SMALL, style.MUTED)
    at = view_state.pixel_of(area.screen, each.after.at, each.after.height + 1.5)
    box = Box(lines, padding=style.PADDING, skin=style.SOLID)
    return Panel("vessel", (CENTRE, END), box, at=at, popup=True)
