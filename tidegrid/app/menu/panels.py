"""Menu layout: the top page as a HUD panel. Rows that do not fit go on further sheets."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from tidegrid.app.hud.notices import Notices
from tidegrid.app.menu.menu import BACK, NEXT_SHEET, PREVIOUS_SHEET, Menu, OpenPage
from tidegrid.app.menu.page import Cell, Page, Row
from tidegrid.input.guard import InputGuard
from tidegrid.render import rgba
from tidegrid.ui import (
    CENTRE,
    END,
    START,
    Box,
    Button,
    Glyph,
    Icon,
    Panel,
    Space,
    Text,
    Widget,
    heading,
    style,
)
from tidegrid.ui.hud import GAP as PANEL_GAP
from tidegrid.ui.hud import Hud
from tidegrid.ui.parts import shortened

Size = tuple[float, float]  # width and height, in points

FOCUSED = replace(style.PRESSED, radius=8, shadow=0)
FOCUSED_DANGER = replace(FOCUSED, fill=rgba("#b8392c", 0.9))
DANGEROUS = replace(style.CELL, edge=style.DANGER)
POINTED_DANGER = replace(DANGEROUS, fill=rgba("#b8392c", 0.4))
CHOSEN = replace(style.CELL, fill=rgba("#1f9fc0", 0.35), edge=style.ACCENT)
FIELD = replace(style.CELL, fill=rgba("#000000", 0.5), edge=rgba("#d8efff", 0.45))
FOCUSED_FIELD = replace(FIELD, edge=style.ACCENT)
NARROW, WIDE, TABLE = 340, 460, 760
LABEL_FRACTION = 0.38
GAP = 4
BANNER_FROM, BANNER_HEIGHT = 590, 104  # its height is fixed, so that the rows hold still
LETTER_WIDTH = 6.4  # points, on average
LONGEST_NOTE = 200  # characters, so that no text of the player's pushes a row off the page


def menu_panels(menu: Menu, hud: Hud, notices: Notices, guard: InputGuard) -> list[Panel]:
    """The menu's panel and any notices, which go above it if they fit so that no row moves."""
    alone = _menu_panel(menu, hud, (), guard)
    if not notices.texts:
        return [alone]
    above = notices.panel()
    heights = [hud.height_of(p.content, min(p.max_width, hud.area.width)) for p in (alone, above)]
    if heights[0] + 2 * (heights[1] + PANEL_GAP + 1) < hud.area.height:
        return [alone, above]
    return [_menu_panel(menu, hud, notices.texts, guard)]


def _menu_panel(menu: Menu, hud: Hud, notices: Sequence[Text], guard: InputGuard) -> Panel:
    place = menu.places[-1]
    page = menu.page()
    assert page
    short = hud.area.height < 480 or page.table
    height, padding, gap = (33, 10, 5) if short else (42, 18 if hud.area.width > WIDE else 10, 12)
    needs_width = notices or any(row.label or len(row.cells) > 2 for row in page.rows)
    outer = min(TABLE if page.table else WIDE if needs_width else NARROW, hud.area.width - 1)
    width = outer - 2 * padding

    note = shortened(page.note, LONGEST_NOTE)
    above: list[Widget] = [Text(note, style.BODY, page.note_color, align=CENTRE)] if note else []
    if page.banner and hud.area.height >= BANNER_FROM and width > WIDE:
        banner = page.banner(width)
        above.append(Box((banner,), min_size=(0, BANNER_HEIGHT)))
    spare = hud.area.height - 2 * padding - height - gap - 2
    # Notices give way before the rows do. Each begins with what matters most.
    elided = [replace(notice, elide="end") for notice in notices[-1:]]
    below: Sequence[Widget]
    for below in (notices, notices[-1:], elided) if notices else [_help(page, place, hud, width)]:
        taken = sum(hud.height_of(widget, width) + gap for widget in (*above, *below))
        fit = int((spare - taken + GAP) // (height + GAP + 0.5))
        if fit >= min(len(page.rows), 5):
            break
    if page.tip:
        tip = Text(page.tip, style.SMALL, style.ACCENT, align=CENTRE)
        room = spare - taken - hud.height_of(tip, width) - gap + GAP
        if room >= len(page.rows) * (height + GAP + 0.5):
            below = [*below, tip]
    fixed = page.fixed_rows if fit > page.fixed_rows else 0
    paged_rows = len(page.rows) - fixed
    count = math.ceil(paged_rows / max(math.ceil(paged_rows / max(fit - fixed, 1)), 1))
    menu.sheets = range(fixed, max(len(page.rows), fixed + 1), max(count, 1))
    sheet = (place.row - fixed) // count if place.row >= fixed else place.sheet
    place.sheet = sheet = min(sheet, len(menu.sheets) - 1)
    first = menu.sheets[sheet]
    rows = [
        _row(page.rows[index], index, place, guard, width, height)
        if index < len(page.rows)
        else Space(height=height)
        for index in (*range(fixed), *range(first, first + count))
    ]
    header = _header(page.title, len(menu.places) > 1, (sheet + 1, len(menu.sheets)), width, height)
    parts = (header, *above, Box(tuple(rows), gap=GAP), *below)
    content = Box(parts, gap=gap, align=CENTRE, padding=(padding, padding), skin=style.SOLID)
    if page.shows_scene:
        return Panel("menu", (END, END), content, max_width=outer, dims=False)
    # A table grows downwards, so that its fixed rows hold still under the pointer.
    return Panel("menu", (CENTRE, START if page.table else CENTRE), content, max_width=outer)


def _help(page: Page, place: OpenPage, hud: Hud, width: float) -> list[Widget]:
    """The focused cell's help, as tall as the page's longest so that the rows never move."""

    def text(words: str) -> Text:
        return Text(shortened(words, LONGEST_NOTE), style.BODY, style.MUTED, align=CENTRE)

    helps = [[cell.help or row.help for cell in row.cells] for row in page.rows]
    heights = [hud.height_of(text(words), width) for row in helps for words in set(row) if words]
    if not heights:
        return []
    return [Box((text(helps[place.row][place.column]),), min_size=(0, max(heights)))]


def _slot(text: Text, size: Size, skin: style.Skin | None, align: float = CENTRE) -> Box:
    padding = (10 if align == START and skin else 2, 0)
    return Box((text,), align=align, padding=padding, min_size=size, max_width=size[0], skin=skin)


def _header(title: str, nested: bool, sheet: tuple[int, int], width: float, height: float) -> Box:
    def control(label: str, action: str, text: str, wide: float) -> Button:
        face = _slot(Text(text, style.BODY), (wide, height - 4), style.CELL)
        return Button(label, action, face, reach=(2, 4))

    left = [control("Back", BACK, "Back", 56)] if nested else []
    right: list[Widget] = []
    if sheet[1] > 1:
        right = [
            control("Previous page", PREVIOUS_SHEET, "◀", 30),
            _slot(Text("{}/{}".format(*sheet), style.BODY, style.MUTED), (32, height), None),
            control("Next page", NEXT_SHEET, "▶", 30),
        ]
    left_width, right_width = 56 if left else 0, 92 if right else 0
    sides = [left_width, right_width]
    if width > 330 or not right:
        sides = [max(sides)] * 2
    name = heading(title, style.FIGURE if width > 330 or not nested else style.LARGE)
    parts = (
        Box((*left, Space(sides[0] - left_width)), row=True),
        _slot(replace(name, elide="end"), (width - sum(sides) - 2, height), None),
        Box((Space(sides[1] - right_width), *right), row=True, align=CENTRE),
    )
    return Box(parts, row=True, align=CENTRE, min_size=(width, 0))


def _row(
    row: Row, index: int, place: OpenPage, guard: InputGuard, width: float, height: float
) -> Box:
    focus = place.column if index == place.row else None
    parts: list[Widget] = []
    remaining = width
    if row.label:
        color = style.TEXT_COLOR if focus is None else style.ACCENT
        label = Text(row.label, _font_size(height), color, elide="end")
        wide = round(width * (LABEL_FRACTION if len(row.cells) < 5 else LABEL_FRACTION / 2))
        if row.picture and wide > 3 * height:
            name = _slot(label, (wide - row.picture.size[0] - 6, height), None, START)
            parts.append(Box((row.picture, name), row=True, gap=6, align=CENTRE))
        else:
            parts.append(_slot(label, (wide, height), None, START))
        remaining -= wide + GAP
    arrows = sum(cell.style == "arrow" for cell in row.cells)
    remaining -= GAP * (len(row.cells) - 1)
    arrow = min(height, remaining / len(row.cells))
    remaining -= arrows * arrow
    each = remaining / (len(row.cells) - arrows)
    for column, cell in enumerate(row.cells):
        focused = focus is not None and column == (1 if row.adjust else focus)
        size = (arrow if cell.style == "arrow" else each, height)
        action = f"{index} {column}"
        if cell.destructive:
            pointed = place.pointed == action and guard.pointer_has_moved
            face = _danger_face(cell, size, focused, pointed, guard.waiting)
        else:
            face = _face(cell, size, focused)
        parts.append(Button(cell.label, action, face, destructive=cell.destructive))
    return Box(tuple(parts), row=True, gap=GAP, min_size=(width, 0))


def _danger_face(cell: Cell, size: Size, focused: bool, pointed: bool, waiting: bool) -> Box:
    """A destructive cell's face, which is dim until it can be pressed."""
    if waiting and not focused:
        return _face(cell._replace(color=style.DIM), size, False)
    skin = FOCUSED_DANGER if focused else POINTED_DANGER if pointed else DANGEROUS
    return replace(_face(cell, size, False), skin=skin)


def _face(cell: Cell, size: Size, focused: bool) -> Box:
    text = cell.label if cell.text is None else cell.text
    if cell.brief and len(text) * LETTER_WIDTH > size[0]:
        text = cell.brief
    if cell.style in ("field", "suggestion"):
        typed = cell.style == "field"
        color = style.TEXT_COLOR if typed else style.DIM
        letters = Text(f"{text}|" if typed else text, style.LARGE, color, elide="start")
        return _slot(letters, size, FOCUSED_FIELD if focused else FIELD, START)
    small = cell.style == "arrow" or (size[0] < 125 and len(text) > 3)
    letters = Text(text, style.SMALL if small else _font_size(size[1]), cell.color, elide="end")
    skin = FOCUSED if focused else style.CELL
    if cell.icon:
        icon = Icon(cell.icon, 22) if isinstance(cell.icon, Glyph) else cell.icon
        parts = (icon, replace(letters, size=style.SMALL)) if size[0] > 100 else (icon,)
        face = Box(parts, row=True, gap=5, align=CENTRE)
        return replace(face, min_size=size, max_width=size[0], skin=skin)
    return _slot(letters, size, CHOSEN if cell.style == "chosen" and not focused else skin)


def _font_size(row_height: float) -> float:
    return style.BODY if row_height < 40 else style.LARGE
