"""What opens at the pointer: a ghost's buttons, a vessel's card, or else the menu."""

from collections.abc import Mapping

from tidegrid.games.aeolus.control.ghost import Ghost
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.menu import WIDEST, Menu
from tidegrid.games.aeolus.hud.parts import PULSES, amount
from tidegrid.games.aeolus.sim.commands import Lay, shortfall
from tidegrid.games.aeolus.sim.map import wind
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import about_vessel
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import icon_button, push_button, row
from tidegrid.ui.style import (
    BODY,
    CELL,
    GILT,
    GOOD,
    MUTED,
    ON_GILT,
    PADDING,
    SMALL,
    SOLID,
    TEXT_COLOR,
    WARNING,
    Skin,
)
from tidegrid.ui.widgets import CENTRE, END, START, Box, Icon, Panel, Space, Text

WIND_COLORS = {"TAILWIND": GOOD, "FAIR WIND": TEXT_COLOR, "HEADWIND": WARNING}


def ghost_bar(
    view_state: ViewState, ghost: Ghost, complaint: str, area: LayoutArea, lit: Mapping[str, Skin]
) -> Panel:
    """It keeps still as the ghost turns, so that TURN can be pressed again and again."""
    match, command = view_state.match, ghost.command
    (name, use), (supply, favor) = ghost.describe(), command.price(match)
    title, confirm = row(Text(name, BODY, TEXT_COLOR, "Semibold")), "CONFIRM"
    if isinstance(command, Lay):
        label = wind.label(match.rules, multiplier := round(ghost.wind(), 2))
        back = wind.label(match.rules, 2 - multiplier)
        title = row(
            Text(label, BODY, WIND_COLORS[label], "Semibold"),
            Text(f"out, and {back.lower()} back" * (back != label), SMALL, MUTED),
        )
        confirm = f"CONFIRM ×{multiplier:.2f}"
        use = use or "Tap where it should point, or TURN it." * ghost.can_turn
    complaint = complaint or shortfall(match.sides[AEOLUS], supply, favor) or ghost.warning()
    price = [
        amount(f"{supply or favor}", bool(favor), BODY, None if "turn" in lit else ON_GILT)
    ] * bool(supply or favor)
    turn = Icon(sigils.TURN, 15, ON_GILT if "turn" in lit else TEXT_COLOR)
    skin, width = (
        lit.get("confirm", CELL if "turn" in lit else GILT),
        166 if ghost.can_turn else 256,
    )
    buttons = (
        *[push_button("TURN", "turn", 84, lit.get("turn", CELL), turn)] * ghost.can_turn,
        push_button("CONFIRM", "confirm", width, skin, *price, text=confirm),
        icon_button("Cancel", "cancel", sigils.CROSS),
    )
    note = Text(complaint or use, SMALL, WARNING if complaint else MUTED, elide="end")
    box = Box(
        (title, note, Space(height=4), row(*buttons)), padding=PADDING, skin=SOLID, max_width=326
    )
    at = view_state.pixel_of(area.screen, ghost.at)
    tile = abs(view_state.pixel_of(area.screen, ghost.at + 1) - at)
    clear = max(tile * (2.9 if ghost.can_turn else 1.6), 44 * area.scale)
    if at.imag + clear + 115 * area.scale < area.screen[1]:
        return Panel("ghost", (CENTRE, START), box, at=at + clear * 1j, popup=True)
    if at.imag - clear - 115 * area.scale > 0 or area.width < 2 * WIDEST:
        return Panel("ghost", (CENTRE, END), box, at=at - clear * 1j, popup=True)
    left = at.real > area.screen[0] / 2
    return Panel(
        "ghost",
        (END if left else START, CENTRE),
        box,
        at=at + clear * (-1.2 if left else 1.2),
        popup=True,
    )


def vessel_card(view_state: ViewState, number: int, area: LayoutArea) -> Panel:
    role, vessel, _, _, pose, _ = view_state.fleet[number]
    name, state = about_vessel(view_state.match, view_state.words, role, vessel)
    box = Box(
        (Text(name, BODY, TEXT_COLOR, "Semibold"), Text(state, SMALL, MUTED)),
        padding=PADDING,
        skin=SOLID,
    )
    at = view_state.pixel_of(area.screen, pose.at, pose.height + 1.5)
    return Panel("vessel", (CENTRE, END), box, at=at, popup=True)


def popups(
    view_state: ViewState, planner: Planner, area: LayoutArea, keys: bool, beat: int
) -> list[Panel]:
    """`beat` counts the pulses of a button that is pointed out."""
    pulse = PULSES[beat % len(PULSES)]
    if planner.ghost:
        return [
            ghost_bar(
                view_state,
                planner.ghost,
                planner.complaint or planner.advice,
                area,
                {planner.cue: pulse},
            )
        ]
    if planner.spot != NONE:
        return [Menu(view_state, planner, area, keys, pulse).panel()]
    return [vessel_card(view_state, planner.vessel, area)] if planner.vessel != NONE else []
