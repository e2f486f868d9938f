"""The popup panels: a ghost's buttons, a vessel's card, or a tile's menu."""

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
from tidegrid.ui import style
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import icon_button, push_button, row
from tidegrid.ui.widgets import CENTRE, END, START, Box, Icon, Panel, Space, Text

WIND_COLORS = {"TAILWIND": style.GOOD, "FAIR WIND": style.TEXT_COLOR, "HEADWIND": style.WARNING}


def _ghost_bar(
    view_state: ViewState, planner: Planner, ghost: Ghost, area: LayoutArea, pulse: style.Skin
) -> Panel:
    """A ghost's name, effect and buttons."""
    match, command = view_state.match, ghost.command
    (name, use), price = ghost.describe(), command.price(match)
    title, confirm = row(Text(name, style.BODY, style.TEXT_COLOR, "Semibold")), "CONFIRM"
    if isinstance(command, Lay):
        label = wind.label(match.rules, multiplier := round(ghost.wind(), 2))
        back = wind.label(match.rules, 2 - multiplier)
        both_ways = "" if back == label else f"out, and {back.lower()} back"
        outward = Text(label, style.BODY, WIND_COLORS[label], "Semibold")
        title = row(outward, Text(both_ways, style.SMALL, style.MUTED))
        confirm = f"CONFIRM ×{multiplier:.2f}"
        if ghost.can_turn and not use:
            use = "Tap where it should point, or TURN it."
    problem = shortfall(match.sides[AEOLUS], *price) or ghost.warning()
    warning = planner.complaint or planner.advice or problem
    note = Text(warning or use, style.SMALL, style.WARNING if warning else style.MUTED, elide="end")
    parts = title, note, Space(height=4), _ghost_buttons(ghost, confirm, price, planner.cue, pulse)
    box = Box(parts, padding=style.PADDING, skin=style.SOLID, max_width=326)
    anchor, at = _clear_of(view_state, ghost, area)
    return Panel("ghost", anchor, box, at=at, popup=True)


def _ghost_buttons(
    ghost: Ghost, confirm: str, price: tuple[int, int], cue: str, pulse: style.Skin
) -> Box:
    (supply, favor), turning, buttons = price, cue == "turn", []
    if ghost.can_turn:
        icon = Icon(sigils.TURN, 15, style.ON_PRIMARY if turning else style.TEXT_COLOR)
        buttons.append(push_button("TURN", "turn", 84, pulse if turning else style.CELL, icon))
    skin = pulse if cue == "confirm" else style.CELL if turning else style.PRIMARY
    color, width = None if turning else style.ON_PRIMARY, 166 if ghost.can_turn else 256
    cost = [amount(f"{supply or favor}", bool(favor), style.BODY, color)] if any(price) else []
    buttons.append(push_button("CONFIRM", "confirm", width, skin, *cost, text=confirm))
    return row(*buttons, icon_button("Cancel", "cancel", sigils.CROSS))


def _clear_of(
    view_state: ViewState, ghost: Ghost, area: LayoutArea
) -> tuple[tuple[float, float], complex]:
    """The bar's anchor and pixel. They do not move as the ghost turns, so TURN can be repeated."""
    at = view_state.pixel_of(area.screen, ghost.at)
    tile = abs(view_state.pixel_of(area.screen, ghost.at + 1) - at)
    clear = max(tile * (2.9 if ghost.can_turn else 1.6), 44 * area.scale)
    if at.imag + clear + 115 * area.scale < area.screen[1]:
        return (CENTRE, START), at + clear * 1j
    if at.imag - clear - 115 * area.scale > 0 or area.width < 2 * WIDEST:
        return (CENTRE, END), at - clear * 1j
    if at.real > area.screen[0] / 2:
        return (END, CENTRE), at - clear * 1.2
    return (START, CENTRE), at + clear * 1.2


def _vessel_card(view_state: ViewState, number: int, area: LayoutArea) -> Panel:
    role, vessel, _, _, pose, _ = view_state.fleet[number]
    name, state = about_vessel(view_state.match, view_state.words, role, vessel)
    title = Text(name, style.BODY, style.TEXT_COLOR, "Semibold")
    box = Box(
        (title, Text(state, style.SMALL, style.MUTED)), padding=style.PADDING, skin=style.SOLID
    )
    at = view_state.pixel_of(area.screen, pose.at, pose.height + 1.5)
    return Panel("vessel", (CENTRE, END), box, at=at, popup=True)


def popups(
    view_state: ViewState, planner: Planner, area: LayoutArea, keys: bool, beat: int
) -> list[Panel]:
    """The open popup, if any. `beat` counts the pulses of a button that is pointed out."""
    pulse = PULSES[beat % len(PULSES)]
    if planner.ghost:
        return [_ghost_bar(view_state, planner, planner.ghost, area, pulse)]
    if planner.spot != NONE:
        return [Menu(view_state, planner, area, keys, pulse).panel()]
    return [_vessel_card(view_state, planner.vessel, area)] if planner.vessel != NONE else []
