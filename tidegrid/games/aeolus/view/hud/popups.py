"""What opens at the pointer: a ghost's buttons, a vessel's card, or else the menu."""

from collections.abc import Mapping

from tidegrid.games.aeolus.sim import wind
from tidegrid.games.aeolus.sim.chart import NONE
from tidegrid.games.aeolus.sim.commands import Lay, shortfall
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.ghost import Ghost
from tidegrid.games.aeolus.view.hud import sigils, words
from tidegrid.games.aeolus.view.hud.menu import WIDEST, Menu
from tidegrid.games.aeolus.view.hud.parts import PULSES, amount
from tidegrid.games.aeolus.view.planner import Planner
from tidegrid.games.aeolus.view.spectacle import Spectacle
from tidegrid.ui.display import Room
from tidegrid.ui.parts import icon_button, push_button, row
from tidegrid.ui.style import (
    BODY,
    CELL,
    GILT,
    GILT_INK,
    GOOD,
    INK,
    MUTED_INK,
    PADDING,
    SMALL,
    SOLID,
    WARNING,
    Skin,
)
from tidegrid.ui.widgets import CENTRE, END, START, Box, Icon, Panel, Space, Text

WIND_INKS = {"TAILWIND": GOOD, "FAIR WIND": INK, "HEADWIND": WARNING}


def ghost_bar(
    spectacle: Spectacle, ghost: Ghost, complaint: str, room: Room, lit: Mapping[str, Skin]
) -> Panel:
    """It keeps still as the ghost turns, so that TURN can be pressed again and again."""
    match, command = spectacle.match, ghost.command
    (name, use), (supply, favor) = ghost.words(), command.price(match)
    title, confirm = row(Text(name, BODY, INK, "Semibold")), "CONFIRM"
    if isinstance(command, Lay):
        label = wind.label(match.rules, multiplier := round(ghost.wind(), 2))
        back = wind.label(match.rules, 2 - multiplier)
        title = row(
            Text(label, BODY, WIND_INKS[label], "Semibold"),
            Text(f"out, and {back.lower()} back" * (back != label), SMALL, MUTED_INK),
        )
        confirm = f"CONFIRM ×{multiplier:.2f}"
        use = use or "Tap where it should point, or TURN it." * ghost.can_turn
    complaint = complaint or shortfall(match.sides[AEOLUS], supply, favor) or ghost.warning()
    price = [
        amount(f"{supply or favor}", bool(favor), BODY, None if "turn" in lit else GILT_INK)
    ] * bool(supply or favor)
    turn = Icon(sigils.TURN, 15, GILT_INK if "turn" in lit else INK)
    skin, width = (
        lit.get("confirm", CELL if "turn" in lit else GILT),
        166 if ghost.can_turn else 256,
    )
    buttons = (
        *[push_button("TURN", "turn", 84, lit.get("turn", CELL), turn)] * ghost.can_turn,
        push_button("CONFIRM", "confirm", width, skin, *price, text=confirm),
        icon_button("Cancel", "cancel", sigils.CROSS),
    )
    note = Text(complaint or use, SMALL, WARNING if complaint else MUTED_INK, elide="end")
    box = Box(
        (title, note, Space(height=4), row(*buttons)), padding=PADDING, skin=SOLID, max_width=326
    )
    at = spectacle.pixel_of(room.screen, ghost.at)
    tile = abs(spectacle.pixel_of(room.screen, ghost.at + 1) - at)
    clear = max(tile * (2.9 if ghost.can_turn else 1.6), 44 * room.scale)
    if at.imag + clear + 115 * room.scale < room.screen[1]:
        return Panel("ghost", (CENTRE, START), box, at=at + clear * 1j, popup=True)
    if at.imag - clear - 115 * room.scale > 0 or room.width < 2 * WIDEST:
        return Panel("ghost", (CENTRE, END), box, at=at - clear * 1j, popup=True)
    left = at.real > room.screen[0] / 2
    return Panel(
        "ghost",
        (END if left else START, CENTRE),
        box,
        at=at + clear * (-1.2 if left else 1.2),
        popup=True,
    )


def vessel_card(spectacle: Spectacle, number: int, room: Room) -> Panel:
    role, vessel, _, _, pose, _ = spectacle.fleet[number]
    name, state = words.about_vessel(spectacle.match, role, vessel)
    box = Box(
        (Text(name, BODY, INK, "Semibold"), Text(state, SMALL, MUTED_INK)),
        padding=PADDING,
        skin=SOLID,
    )
    at = spectacle.pixel_of(room.screen, pose.at, pose.height + 1.5)
    return Panel("vessel", (CENTRE, END), box, at=at, popup=True)


def popups(
    spectacle: Spectacle, planner: Planner, room: Room, keys: bool, beat: int
) -> list[Panel]:
    """`beat` counts the pulses of a button that is pointed out."""
    pulse = PULSES[beat % len(PULSES)]
    if planner.ghost:
        return [
            ghost_bar(
                spectacle,
                planner.ghost,
                planner.complaint or planner.advice,
                room,
                {planner.cue: pulse},
            )
        ]
    if planner.spot != NONE:
        return [Menu(spectacle.match, planner, room, keys, pulse).panel()]
    return [vessel_card(spectacle, planner.vessel, room)] if planner.vessel != NONE else []
