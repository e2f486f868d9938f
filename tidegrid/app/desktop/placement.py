"""Where the window opens: where it was last, or else in the middle of the desktop."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from tidegrid.core.checks import USUAL_SIZE
from tidegrid.core.errors import TidegridError
from tidegrid.storage.files import read_text, write_atomically
from tidegrid.ui.display import Insets, Rect

FRAME = Insets(40, 8, 8, 8)  # room for any desktop's title bar and borders, in points
LEAST_FRAME = Insets(20, 0, 0, 0)  # a place that the player chose needs only a bar to grab
USUAL_SCREEN = (1920, 1080)  # on a larger one, the window is larger in step
SMALLEST = 360  # a window left any smaller reopens at this, so that it can be read
MAX_BYTES = 1 << 10


class Monitor(NamedTuple):
    """A screen's place on the desktop, and the part of it that panels and docks leave free."""

    bounds: Rect
    usable: Rect


class Placement(msgspec.Struct, frozen=True):
    """A window's content area, in the desktop's points, and the screen that it is on."""

    screen: Rect
    window: Rect
    maximized: bool = False


def choose_placement(monitors: Sequence[Monitor], last: Placement | None) -> Placement:
    """The last placement, if its screen is still there, or else the middle of the first screen.

    Either is moved and shrunk as far as it takes to keep the title bar and the edges in view.
    """
    for bounds, usable in monitors:
        if last and last.screen == bounds:
            window = _within(_less(usable, LEAST_FRAME), last.window)
            return Placement(bounds, window, last.maximized)
    bounds, usable = monitors[0]
    room = _less(usable, FRAME)
    scale = max(min(bounds.width / USUAL_SCREEN[0], bounds.height / USUAL_SCREEN[1]), 1)
    width = min(round(USUAL_SIZE[0] * scale), room.width)
    height = min(round(USUAL_SIZE[1] * scale), room.height)
    x, y = room.x + (room.width - width) // 2, room.y + (room.height - height) // 2
    return Placement(bounds, Rect(x, y, width, height))


def read_placement(path: Path) -> Placement | None:
    with suppress(OSError, ValueError):
        return msgspec.json.decode(read_text(path, MAX_BYTES), type=Placement)
    return None


def write_placement(path: Path, placement: Placement) -> None:
    """A failure is not worth a message: the next window opens in the middle."""
    with suppress(OSError, TidegridError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, msgspec.json.encode(placement))


def _less(area: Rect, frame: Insets) -> Rect:
    top, right, bottom, left = frame
    return Rect(area.x + left, area.y + top, area.width - left - right, area.height - top - bottom)


def _within(room: Rect, window: Rect) -> Rect:
    width = min(max(window.width, SMALLEST), room.width)
    height = min(max(window.height, SMALLEST), room.height)
    x = min(max(window.x, room.x), room.x + room.width - width)
    y = min(max(window.y, room.y), room.y + room.height - height)
    return Rect(x, y, width, height)
