"""Checks for values that come from users. Each raises a ValueError that names the value."""

import math
import re
import reprlib
import sys
from collections.abc import Collection
from numbers import Integral, Real

MIN_SIDE, MAX_SIDE = 64, 7680  # of a picture, in pixels
USUAL_SIZE = (1280, 720)
QUALITY_NAMES = ("auto", "fast", "fine")
WEATHER_NAMES = ("clear", "mist", "rain")


def finite_number(
    name: str, value: object, low: float = -math.inf, high: float = math.inf
) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise ValueError(f"{name} must be a number, not {reprlib.repr(value)}")
    too_big = isinstance(value, int) and abs(value) > sys.float_info.max
    if too_big or not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number")
    if not low <= float(value) <= high:
        raise ValueError(f"{name} must be from {low:g} to {high:g}, not {value}")
    return float(value)


def clock_hour(name: str, text: str) -> float:
    """The hour of a time such as "18:30"."""
    parts = re.fullmatch(r"\s*(\d{1,2}):([0-5]\d)\s*", text)
    if not parts or (hour := int(parts[1]) + int(parts[2]) / 60) > 24:
        raise ValueError(f"{name} must be a time from 00:00 to 24:00, not {reprlib.repr(text)}")
    return hour


def seed_text(name: str, value: object) -> str:
    """A whole number stands for its digits."""
    if isinstance(value, bool) or not isinstance(value, str | Integral):
        raise ValueError(f"{name} must be text, not {reprlib.repr(value)}")
    return str(value)


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise ValueError(
            f"{name} must be a whole number from {low} to {high}, not {reprlib.repr(value)}"
        )
    return int(finite_number(name, value, low, high))


def checked_size(size: object) -> tuple[int, int]:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise ValueError(f"size must be (width, height), not {size!r}")
    width = whole_number("width", size[0], MIN_SIDE, MAX_SIDE)
    return width, whole_number("height", size[1], MIN_SIDE, MAX_SIDE)


def known_name(name: str, value: object, known: Collection[str]) -> str:
    """The known name that the value is, in any letter case."""
    for each in known:
        if isinstance(value, str) and each.casefold() == value.casefold():
            return each
    raise ValueError(f"{name} must be one of {', '.join(known)}; not {reprlib.repr(value)}")


def checked_place(name: str, value: object) -> tuple[float, float]:
    """An (x, y) pair, from any sequence or array of two numbers."""
    is_pair = isinstance(value, Collection) and getattr(value, "ndim", 1) == 1 and len(value) == 2
    if not is_pair or isinstance(value, str | bytes | set | dict):
        raise ValueError(f"{name} must be an (x, y) pair, not {reprlib.repr(value)}")
    assert isinstance(value, Collection)
    x, y = (finite_number(name, each, -1e9, 1e9) for each in value)
    return x, y
