"""The card of each formation along the bottom, and the full sheet of the selected one."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import astuple, replace

from tidegrid.games.reef.hud.portraits import portrait
from tidegrid.games.reef.hud.words import condition
from tidegrid.games.reef.sim.army.muster import COURT
from tidegrid.games.reef.sim.army.sheets import TRAITS, Sheet
from tidegrid.games.reef.sim.battle import Formation, State
from tidegrid.games.reef.view import palette
from tidegrid.games.reef.view.palette import SIDE_COLORS, TIER_COLORS
from tidegrid.games.reef.view.sigils import SIGILS, WHITE_FLAG
from tidegrid.render import Rgba, rgba
from tidegrid.ui import style
from tidegrid.ui.parts import plate, row
from tidegrid.ui.style import BODY, CAPTION, DIM, LARGE, MUTED, SMALL, TAG, TEXT_COLOR
from tidegrid.ui.widgets import CENTRE, END, Box, Button, Icon, Meter, Panel, Text, Widget

CHOSEN = replace(TAG, fill=rgba("#14566e", 0.92), edge=rgba("#ffffff", 0.95))
IDLE = replace(TAG, edge=style.GOLD)
WIDEST, NARROWEST, GAP, NAMED_FROM, PICTURED_FROM = 138, 40, 4, 95, 125
SHEET_WIDTH, PORTRAIT = 190, 33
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
    idle: bool


def face_of(formation: Formation, flash: bool, chosen: bool, joined: bool) -> Face:
    """Once the battle is `joined`, one with neither an order nor a foe is idle."""
    standing = formation.state is State.STANDING
    alarm = int(min(formation.alarm, 1) * GAUGE_STEPS) / GAUGE_STEPS if standing else 0.0
    flash = flash and alarm >= palette.WAVERING_AT
    sheet, state = formation.sheet, formation.state
    idle = joined and standing and not (formation.legs or formation.foes)
    return Face(formation.id, sheet, formation.count, state, alarm, flash, chosen, idle)


@lru_cache(maxsize=256)
def _card(face: Face, width: float) -> Button:
    sheet, inner, standing = face.sheet, width - 13, face.state is State.STANDING
    color, gauge = TEXT_COLOR if standing else DIM, palette.alarm_color(face.alarm, face.flash)
    warning = "!" * sum(face.alarm >= level for level in (palette.SHAKEN_AT, palette.WAVERING_AT))
    wide = width > 60
    glyph = WHITE_FLAG if face.state is State.ROUTING else SIGILS[sheet.kind]
    sigil: Widget = Icon(glyph, 24 if wide else 18, color)
    figure = f"{face.bodies} {warning}" if warning and wide else f"{face.bodies}{warning}"
    if face.idle and not warning:
        figure, color = f"{figure} idle" if wide else figure, style.GOLD
    count: Widget = Text(figure, BODY if wide else CAPTION, gauge if warning else color, "Semibold")
    head: Widget = Box((sigil, count), align=CENTRE, min_size=(inner, 0))
    if width >= NAMED_FROM:
        name = Text(sheet.name, SMALL, MUTED if standing else DIM, elide="end")
        figures, picture, side = count, sigil, 24
        if standing and width >= PICTURED_FROM:
            figures = row(Icon(glyph, 14, color), count, gap=3)
            picture, side = portrait(sheet.kind, COURT, PORTRAIT), PORTRAIT
        head = row(picture, Box((name, figures), max_width=inner - side - 4), gap=4)
    meters = (
        Meter(face.bodies / sheet.stats.bodies, inner, SIDE_COLORS[0] if standing else DIM, 4),
        Meter(1 - face.alarm if standing else 0, inner, gauge, 4),
    )
    parts = (Meter(1, 2, TIER_COLORS[sheet.tier], 42), Box((head, *meters), gap=2))
    skin = CHOSEN if face.chosen else IDLE if face.idle else TAG
    box = Box(parts, row=True, gap=3, align=CENTRE, padding=(3, 4), min_size=(width, 54), skin=skin)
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
    sheet, side, count = formation.sheet, formation.side, formation.count
    pressure, vigour = min(round(formation.pressure), 99), round(formation.vigour, 2)
    record = astuple(formation.record)
    return _sheet_panel(sheet, side, count, condition(formation), pressure, vigour, record)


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
    def line(words: str, color: Rgba = MUTED) -> Text:
        return Text(words, SMALL, color, elide="end")

    stats = sheet.stats
    tier = line(f"{sheet.tier.value} {sheet.kind.value}", TIER_COLORS[sheet.tier])
    title = Box((Text(sheet.name, LARGE, SIDE_COLORS[side], "Semibold", elide="end"), tier))
    lines: list[Widget] = [
        row(portrait(sheet.kind, side, 38), title),
        line(f"{count} / {stats.bodies} bodies, {state}", TEXT_COLOR),
        line(f"Attack {stats.attack * vigour:.1f} • Defence {stats.defence:.1f}"),
        line(f"Health {stats.health:.3g} • Reach {stats.reach:.1f} m"),
        line(f"Speed {stats.speed:.1f} • Charge ×{stats.charge:.2g}"),
        line(f"Pressure {pressure} of nerve {stats.nerve:g}" if stats.nerve else "Fearless"),
    ]
    if stats.tires:
        lines.append(line(f"Fatigue: attack at {vigour:.0%}"))
    for name in sheet.traits:
        trait = f"{name}: {TRAITS[name].effect}" if name in TRAITS else name
        lines.append(line(trait, style.ACCENT))
    kills, flanks, rears, routs = record
    lines.append(line(f"Kills {kills} • Routs {routs}"))
    lines.append(line(f"Flank attacks {flanks} • Rear {rears}"))
    box = Box(tuple(lines), padding=style.PADDING, min_size=(SHEET_WIDTH, 0), skin=style.PANEL)
    return Panel("formation card", (END, 0.45), box, max_width=SHEET_WIDTH)
