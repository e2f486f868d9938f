"""The card of each formation along the bottom, and the full sheet of the selected one."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import astuple, replace

from tidegrid.games.reef.hud.words import condition
from tidegrid.games.reef.sim.army.sheets import TRAITS, Sheet
from tidegrid.games.reef.sim.battle import Formation, State
from tidegrid.games.reef.view.palette import (
    SHAKEN_AT,
    SIDE_COLORS,
    TIER_COLORS,
    WAVERING_AT,
    alarm_color,
)
from tidegrid.games.reef.view.sigils import SIGILS, WHITE_FLAG
from tidegrid.render.color import rgba
from tidegrid.ui.parts import plate
from tidegrid.ui.style import (
    ACCENT,
    BODY,
    CAPTION,
    DIM,
    LARGE,
    MUTED,
    PADDING,
    PANEL,
    SMALL,
    TAG,
    TEXT_COLOR,
)
from tidegrid.ui.widgets import CENTRE, END, Box, Button, Icon, Meter, Panel, Text, Widget

CHOSEN = replace(TAG, fill=rgba("#14566e", 0.92), edge=rgba("#ffffff", 0.95))
WIDEST, NARROWEST, GAP, NAMED_FROM = 118, 40, 4, 95
SHEET_WIDTH = 190
GAUGE_STEPS = 20


class Face(NamedTuple):
    """All that a card shows."""

    number: int
    sheet: Sheet
    bodies: int
    state: State
    alarm: float
    flash: bool
    chosen: bool


def face_of(formation: Formation, flash: bool, chosen: bool) -> Face:
    standing = formation.state is State.STANDING
    alarm = int(min(formation.alarm, 1) * GAUGE_STEPS) / GAUGE_STEPS * standing
    return Face(
        formation.id,
        formation.sheet,
        formation.count,
        formation.state,
        alarm,
        flash and alarm >= WAVERING_AT,
        chosen,
    )


@lru_cache(maxsize=256)
def _card(face: Face, width: float) -> Button:
    sheet, inner, standing = face.sheet, width - 13, face.state is State.STANDING
    color, gauge = TEXT_COLOR if standing else DIM, alarm_color(face.alarm, face.flash)
    warning = "!" * ((face.alarm >= SHAKEN_AT) + (face.alarm >= WAVERING_AT))
    sigil = Icon(
        WHITE_FLAG if face.state is State.ROUTING else SIGILS[sheet.kind],
        24 if width > 60 else 18,
        color,
    )
    count = Text(
        f"{face.bodies}{' ' * bool(warning) * (width > 60)}{warning}",
        BODY if width > 60 else CAPTION,
        gauge if warning else color,
        "Semibold",
    )
    head: Widget = Box((sigil, count), align=CENTRE, min_size=(inner, 0))
    if width >= NAMED_FROM:
        name = Text(sheet.name, SMALL, MUTED if standing else DIM, elide="end")
        head = Box((sigil, Box((name, count), max_width=inner - 28)), row=True, gap=4, align=CENTRE)
    meters = (
        Meter(face.bodies / sheet.stats.bodies, inner, SIDE_COLORS[0] if standing else DIM, 4),
        Meter(face.alarm, inner, gauge, 4),
    )
    parts = (Meter(1, 2, TIER_COLORS[sheet.tier], 42), Box((head, *meters), gap=2))
    box = Box(
        parts,
        row=True,
        gap=3,
        align=CENTRE,
        padding=(3, 4),
        min_size=(width, 54),
        skin=CHOSEN if face.chosen else TAG,
    )
    return Button(sheet.name, f"card {face.number}", box)


@lru_cache(maxsize=4)
def card_bar(faces: tuple[Face, ...], room: float) -> Panel:
    rows = -(-len(faces) // int((room + GAP) // (NARROWEST + GAP + 1)))
    each = -(-len(faces) // rows)
    width = min((room + GAP) // each - GAP - 1, WIDEST)
    cards = [_card(face, width) for face in faces]
    lines = tuple(
        Box(tuple(cards[first : first + each]), row=True, gap=GAP)
        for first in range(0, len(cards), each)
    )
    return Panel("cards", (CENTRE, END), Box(lines, gap=GAP, align=CENTRE))


@lru_cache(maxsize=4)
def selection_panel(words: str) -> Panel:
    box = plate(Text(words, BODY, elide="end"))
    return Panel("selection", (CENTRE, END), box)


def sheet_panel(formation: Formation) -> Panel:
    morale = min(round(formation.pressure), 99)
    return _sheet_panel(
        formation.sheet,
        formation.side,
        formation.count,
        condition(formation),
        morale,
        round(formation.vigour, 2),
        astuple(formation.record),
    )


@lru_cache(maxsize=4)
def _sheet_panel(
    sheet: Sheet,
    side: int,
    count: int,
    state: str,
    pressure: int,
    vigour: float,
    record: tuple[int, ...],
) -> Panel:
    def line(words: str) -> Text:
        return Text(words, SMALL, MUTED, elide="end")

    stats = sheet.stats
    tier = Text(
        f"{sheet.tier.value} {sheet.kind.value}", SMALL, TIER_COLORS[sheet.tier], elide="end"
    )
    title = Box((Text(sheet.name, LARGE, SIDE_COLORS[side], "Semibold", elide="end"), tier))
    lines: tuple[Widget, ...] = (
        Box(
            (Icon(SIGILS[sheet.kind], 26, SIDE_COLORS[side]), title), row=True, gap=6, align=CENTRE
        ),
        Text(f"{count} / {stats.bodies} bodies, {state}", SMALL, elide="end"),
        line(f"Attack {stats.attack * vigour:.1f} • Defence {stats.defence:.1f}"),
        line(f"Health {stats.health:.3g} • Reach {stats.reach:.1f} m"),
        line(f"Speed {stats.speed:.1f} • Charge ×{stats.charge:.2g}"),
        line(f"Pressure {pressure} of nerve {stats.nerve:g}" if stats.nerve else "Fearless"),
        *[line(f"Fatigue: attack at {vigour:.0%}")] * stats.tires,
        *(
            Text(
                f"{name}: {TRAITS[name].effect}" if name in TRAITS else name,
                SMALL,
                ACCENT,
                elide="end",
            )
            for name in sheet.traits
        ),
        line("Kills {0} • Routs {3}".format(*record)),
        line("Flank attacks {1} • Rear {2}".format(*record)),
    )
    box = Box(lines, padding=PADDING, min_size=(SHEET_WIDTH, 0), skin=PANEL)
    return Panel("formation card", (END, 0.45), box, max_width=SHEET_WIDTH)
