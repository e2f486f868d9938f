"""The permanent HUD panels: balances and income, both Great Temples' health, and the ticker."""

from collections.abc import Iterator

from tidegrid.app.hud.pace import GameSpeed
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.actions import LOOK
from tidegrid.games.aeolus.control.framing import outline
from tidegrid.games.aeolus.control.income import income
from tidegrid.games.aeolus.control.routes.waters import enemy_temples
from tidegrid.games.aeolus.hud.goal import goal
from tidegrid.games.aeolus.hud.parts import amount, balances, chip, is_narrow
from tidegrid.games.aeolus.hud.tide import wave_chip
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.systems.verdict import temple_health
from tidegrid.games.aeolus.view.knowledge import known_health
from tidegrid.games.aeolus.view.palette import COLORS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.ticker import NEWS
from tidegrid.render import Rgba
from tidegrid.ui import style
from tidegrid.ui.display import LayoutArea, Rect
from tidegrid.ui.parts import plate, row, tag, tray
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Meter, Panel, Text

RISE_POINTS_A_SECOND = 22
FAILING = 0.35  # of a Great Temple's health
TICKER = 0, 140, 314, 80  # the points that it may cover on a narrow screen
TRAYS = 112  # points at the foot of one, whose buttons must not move to make room for it


def _temple(name: str, health: float | None, color: Rgba, width: float) -> Box:
    figure = "?" if health is None else f"{max(health, 0.01 if health else 0):.0%}"
    label = Box((Text(name, style.CAPTION, style.MUTED),), min_size=(width - 32, 0))
    value = Box((Text(figure, style.CAPTION, weight="Semibold"),), align=END, min_size=(32, 0))
    return Box((row(label, value, gap=0), Meter(round(health or 0, 2), width, color)))


def _resources(view_state: ViewState, area: LayoutArea) -> Panel:
    match, narrow = view_state.match, is_narrow(area)
    side, width = match.sides[AEOLUS], 92 if narrow else 104
    columns = []
    figures = balances(side, style.LARGE if narrow else style.FIGURE)
    for name, figure, rate in zip(("Supply", "Favor"), figures, income(match), strict=True):
        earned = Text(
            f"+{60 * rate:.0f}/min", style.CAPTION, style.MUTED if rate else style.WARNING
        )
        label = [] if narrow else [Text(name, style.CAPTION, style.MUTED)]
        size = (58 if narrow else 66), 0
        columns.append(Box((*label, figure, earned), align=CENTRE, min_size=size))
    health = temple_health(match, side)
    temples = (
        _temple("Your temple", health, style.GOOD if health > FAILING else style.DANGER, width),
        _temple("His temple", known_health(match), COLORS[view_state.guises[POSEIDON]], width),
    )
    box = chip(row(*columns, Box(temples, gap=2 if narrow else 6)))
    return Panel("purse", (START, START), Button("Home", "home", box))


def _ticker(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    """The gravest line is the largest. Mere news gives way to any alarm."""
    shown = view_state.ticker.showing(view_state.now)[: 2 if is_narrow(area) else None]
    lines = [
        Button(
            line.text,
            f"{LOOK} {rank}",
            plate(Text(line.text, style.SMALL if rank else style.BODY, line.color)),
        )
        for rank, line in enumerate(shown)
        if line.stake > NEWS or not shown[0].alarm
    ]
    if lines:
        anchor = START, START
        if is_narrow(area) and _would_hide_a_temple(view_state, area):
            anchor = START, 1 - TRAYS / max(area.height - TICKER[3], TRAYS)
        yield Panel("ticker", anchor, Box(tuple(lines), gap=3), max_width=300, optional=True)


def _would_hide_a_temple(view_state: ViewState, area: LayoutArea) -> bool:
    match, place = view_state.match, Rect(*(round(side * area.scale) for side in TICKER))
    drawn = (tile for tile in enemy_temples(match) if tile in match.sides[AEOLUS].seen_structures)
    return any(outline(view_state, area.screen, tile).overlaps(place) for tile in drawn)


class Status:
    """The panels that anyone who watches sees. The chips are made again only as the match moves."""

    def __init__(self, view_state: ViewState) -> None:
        self._view_state, self._changed = view_state, DirtyTracker()

    def panels(self, area: LayoutArea) -> list[Panel]:
        state, match = self._view_state, self._view_state.match
        side = match.sides[AEOLUS]
        # The tutor and the ending change these between steps, and with no event.
        unheralded = side.supply, side.favor, match.tide.lesson, match.defied
        if self._changed("chips", state.revision, match.now, unheralded, area):
            self._chips = _resources(state, area), wave_chip(state, area), goal(state, area)
        return [*self._chips, *_ticker(state, area), *_gains(state, area)]


def pace(pace: GameSpeed) -> Panel:
    return Panel("pace", (END, END), tray(pace.buttons()))


def paused(area: LayoutArea, key: str) -> Panel:
    text = "PAUSED" if is_narrow(area) else "PAUSED • you can still build"
    if key and not is_narrow(area):
        text += f" • {key} resumes"
    return Panel(
        "paused",
        (START if is_narrow(area) else CENTRE, END),
        tag(text, style.WARNING),
        optional=True,
        lets_through=True,
    )


def _gains(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    """The rising "+12" labels where Supply or Favor was just earned."""
    speed = 0 if view_state.reduced_motion else RISE_POINTS_A_SECOND
    for event, born in view_state.gains:
        rise = (view_state.now - born) * speed * area.scale
        height = 2.4 if event.happening == "delivery" else 1.2
        at = view_state.pixel_of(area.screen, event.at, height)
        gain = plate(amount(f"+{event.amount:.0f}", event.happening == "bounty", style.BODY))
        yield Panel("", (CENTRE, END), gain, at=at - rise * 1j)
