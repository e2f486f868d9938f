"""Widget layout: measures widgets and turns them into textured quads, on whole pixels."""

import math
import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tidegrid.ui.atlas import Atlas, font
from tidegrid.ui.display import Rect
from tidegrid.ui.style import Skin
from tidegrid.ui.typesetter import Typesetter
from tidegrid.ui.widgets import BarChart, Box, Button, DotMap, Icon, Meter, Space, Text, Widget

HUD_QUAD = np.dtype([("rect", "f4", 4), ("source", "f4", 4), ("color", "f4", 4)])
CORNER, REST = struct.Struct("2f"), struct.Struct("10f")
Quad = tuple[float, float, bytes]  # its corner, which layout moves, and the rest of the record

LINE_HEIGHT, BASELINE = 1.28, 0.97  # in type sizes
WHITE = (1.0, 1.0, 1.0, 1.0)


class Piece(NamedTuple):
    """A part of a block at an offset: its quads, and any text or button that they show."""

    x: int
    y: int
    quads: tuple[Quad, ...]
    text: str | None = None
    button: tuple[Button, Rect] | None = None


class Block(NamedTuple):
    """A widget, laid out from its own top left corner."""

    width: int
    height: int
    pieces: tuple[Piece, ...] = ()

    def at(self, x: int, y: int) -> list[Piece]:
        return [Piece(piece.x + x, piece.y + y, *piece[2:]) for piece in self.pieces]

    def flattened(self, x: int, y: int) -> bytes:
        """Its quads as QUAD records, with its corner at x, y."""
        return b"".join(
            CORNER.pack(x + piece.x + left, y + piece.y + top) + rest
            for piece in self.pieces
            for left, top, rest in piece.quads
        )


def _quads(rows: Iterable[Sequence[float]]) -> tuple[Quad, ...]:
    return tuple((row[0], row[1], REST.pack(*row[2:])) for row in rows)


def _leaf(width: int, height: int, rows: Sequence[Sequence[float]]) -> Block:
    return Block(width, height, (Piece(0, 0, _quads(rows)),))


class Layout:
    """The layout engine for one display scale. `block` lays a widget out, and caches the result."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.atlas = Atlas(scale)
        self.block = lru_cache(maxsize=1024)(self._block)
        self._skin = lru_cache(maxsize=256)(self._nine_slice)

    def pixels(self, points: float) -> int:
        return round(points * self.scale)

    def _block(self, widget: Widget, limit: int) -> Block:
        """Lays a widget out in at most `limit` pixels of width."""
        match widget:
            case Text():
                return self._text(widget, limit)
            case Box():
                return self._box(widget, limit)
            case Meter():
                return self._meter(widget, limit)
            case BarChart():
                return self._bars(widget)
            case Icon():
                side = max(self.pixels(widget.size), 1)
                quad = (0, 0, side, side, *self.atlas.icon(widget.glyph, side), *widget.color)
                return _leaf(side, side, [quad])
            case DotMap():
                return self._sketch(widget)
            case Space():
                return Block(self.pixels(widget.width), self.pixels(widget.height))
            case Button():
                width, height, pieces = self.block(widget.face, limit)
                target = Piece(0, 0, (), button=(widget, Rect(0, 0, width, height)))
                return Block(width, height, (*pieces, target))

    def _box(self, box: Box, limit: int) -> Block:
        along, across = (0, 1) if box.row else (1, 0)
        padding, gap = [self.pixels(side) for side in box.padding], self.pixels(box.gap)
        limit = min(limit, self.pixels(box.max_width)) - 2 * padding[0]
        blocks = []
        for child in box.children:
            blocks.append(self.block(child, limit))
            if box.row:
                limit -= blocks[-1].width + gap

        extents = [(block.width, block.height) for block in blocks]
        length = sum(extent[along] for extent in extents) + gap * (len(blocks) - 1)
        size = [self.pixels(side) for side in box.min_size]
        size[along] = max(size[along], length + 2 * padding[along])
        size[across] = max(size[across], *(e[across] + 2 * padding[across] for e in extents))

        pieces = [Piece(0, 0, self._skin(box.skin, *size))] if box.skin else []
        corner = [0, 0]
        corner[along] = (size[along] - length) // 2
        for block, extent in zip(blocks, extents, strict=True):
            spare = size[across] - 2 * padding[across] - extent[across]
            corner[across] = padding[across] + int(spare * box.align)
            pieces += block.at(*corner)
            corner[along] += extent[along] + gap
        return Block(size[0], size[1], tuple(pieces))

    def _nine_slice(self, skin: Skin, width: int, height: int) -> tuple[Quad, ...]:
        radius = min(self.pixels(skin.radius), width // 2, height // 2)
        source, overhang = self.atlas.patch(skin, radius)
        corner = radius + overhang

        def slices(length: int, start: int) -> list[tuple[int, int, int, int]]:
            return [
                (-overhang, corner, start, corner),
                (radius, length - 2 * radius, start + corner, 1),
                (length - radius, corner, start + corner + 1, corner),
            ]

        return _quads(
            (x, y, wide, tall, u, v, u_wide, v_tall, *WHITE)
            for y, tall, v, v_tall in slices(height, source.y)
            for x, wide, u, u_wide in slices(width, source.x)
            if wide and tall
        )

    def _meter(self, meter: Meter, limit: int) -> Block:
        width, height = min(self.pixels(meter.width), limit), max(self.pixels(meter.height), 1)
        track = (0, 0, width, height, *self.atlas.white, 1, 1, 1, 0.18)
        filled = (0, 0, math.ceil(width * meter.fraction), height, *self.atlas.white, *meter.color)
        return _leaf(width, height, [track, filled])

    def _bars(self, chart: BarChart) -> Block:
        bar_width, height = max(self.pixels(chart.bar_width), 1), self.pixels(chart.height)
        width, white = bar_width * len(chart.bars), self.atlas.white
        rows = []
        for index, (fraction, color) in enumerate(chart.bars):
            tall = math.ceil(height * fraction)
            rows.append((index * bar_width, height - tall, bar_width, tall, *white, *color))
        rows.append((0, round(height * (1 - chart.rule)), width, 1, *white, 1, 1, 1, 0.6))
        return _leaf(width, height, rows)

    def _sketch(self, sketch: DotMap) -> Block:
        width, height = map(self.pixels, sketch.size)
        rows = [(0, 0, width, height, *self.atlas.picture(sketch.picture), *WHITE)]
        for at, size, color in sketch.dots:
            if 0 <= at.real <= 1 and 0 <= at.imag <= 1:
                side = max(self.pixels(size), 1)
                x, y = round(at.real * (width - side)), round(at.imag * (height - side))
                rows.append((x, y, side, side, *self.atlas.white, *color))
        return _leaf(width, height, rows)

    def _text(self, text: Text, limit: int) -> Block:
        size, tracking = self.pixels(text.size), self.pixels(text.tracking)
        face = font(text.weight, size)
        setter = Typesetter(face, tracking)
        lines = setter.lines(text, limit)
        widths = [setter.width(line) for line in lines]
        line_height = round(size * LINE_HEIGHT)
        rows: list[tuple[float, ...]] = []
        for index, (line, width) in enumerate(zip(lines, widths, strict=True)):
            pen = (max(widths) - width) * text.align // 1
            baseline = index * line_height + round(size * BASELINE)
            for run, advance in setter.runs(line):
                if run != " ":
                    source, left, top = self.atlas.text_sprite(face, run)
                    place = (round(pen) + left, baseline + top, source.width, source.height)
                    rows.append((*place, *source, *text.color))
                pen += advance
        if text.outline:
            step = max(round(size / 16), 1)
            ring = [(x * step, y * step) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
            behind = [(r[0] + x, r[1] + y, *r[2:8], *text.outline) for x, y in ring for r in rows]
            rows = [*behind, *rows]
        return Block(max(widths), line_height * len(lines), (Piece(0, 0, _quads(rows), text.text),))
