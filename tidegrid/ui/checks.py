"""Checks a user's panels, and turns shorthand such as a color's name into what layout takes."""

import reprlib
from collections.abc import Iterator
from functools import cache
from numbers import Complex, Real
from typing import Any, Literal, get_args, get_origin, get_type_hints

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from PIL import ImageColor

from tidegrid.core.checks import finite_number, known_name
from tidegrid.render import Rgba, rgba
from tidegrid.ui import style
from tidegrid.ui.parts import anchor_of
from tidegrid.ui.widgets import Box, Button, Meter, Panel, Space, Text, Widget

_field_types = cache(get_type_hints)


def checked_panel(panel: Panel) -> Panel:
    """The panel with each field of its declared type. Raises ValueError, which names a bad one."""
    if isinstance(panel.anchor, str):
        panel = replace(panel, anchor=anchor_of(panel.anchor))
    panel = _checked("a panel", panel, Panel)
    return replace(panel, content=_backed(panel.content))


def button_actions(widget: Widget) -> Iterator[str]:
    if isinstance(widget, Button):
        yield widget.action
    elif isinstance(widget, Box):
        for child in widget.children:
            yield from button_actions(child)


def _checked(name: str, value: Any, kind: Any) -> Any:
    options = get_args(kind)
    if kind is float:
        return finite_number(name, value)
    if kind is bool:
        return bool(value)
    if kind == Widget:
        return _widget(name, value)
    if kind == Rgba:
        return _color(name, value)
    if type(None) in options:
        return None if value is None else _checked(name, value, options[0])
    if get_origin(kind) is Literal:
        return known_name(name, value, options)
    if get_origin(kind) is tuple:
        return _tuple(name, value, options)
    if (kind is str and isinstance(value, Real)) or (
        kind is complex and isinstance(value, Complex)
    ):
        return kind(value)
    if not isinstance(value, kind):
        raise ValueError(f"{name} must be a {kind.__name__}, not {reprlib.repr(value)}")
    if isinstance(value, Struct):
        fields = {
            field: _checked(f"{kind.__name__}.{field}", getattr(value, field), each)
            for field, each in _field_types(kind).items()
        }
        return kind(**fields)
    return value


def _tuple(name: str, value: Any, kinds: tuple[Any, ...]) -> tuple[Any, ...]:
    """One value stands for a tuple of it."""
    is_many = isinstance(value, tuple | list | np.ndarray | Iterator)
    parts = list(value) if is_many else [value]
    if kinds[-1] is ...:
        kinds = kinds[:1] * len(parts)
    elif not is_many:
        parts *= len(kinds)
    if len(parts) != len(kinds):
        raise ValueError(f"{name} must have {len(kinds)} values, not {reprlib.repr(value)}")
    return tuple(_checked(name, *each) for each in zip(parts, kinds, strict=True))


def _widget(name: str, value: Any) -> Widget:
    if isinstance(value, str | Real):
        value = Text(str(value))
    elif isinstance(value, list | tuple):
        value = Box(tuple(value))
    if not isinstance(value, Widget):
        raise ValueError(
            f"{name} takes strings and widgets, such as Text or row(), not a {type(value).__name__}"
        )
    widget: Widget = _checked(name, value, type(value))
    match widget:
        case Text() if "\n" in widget.text:
            lines = tuple(replace(widget, text=line) for line in widget.text.split("\n"))
            return Box(lines, align=widget.align)
        case Meter():
            return replace(widget, fraction=min(max(widget.fraction, 0), 1))
        case Box(children=()):
            return replace(widget, children=(Space(),))
    return widget


def _color(name: str, value: Any) -> Rgba:
    try:
        if isinstance(value, str):
            value = np.divide(ImageColor.getcolor(value, "RGBA"), 255)
        red, green, blue, *rest = (finite_number(name, each, 0, 1) for each in value)
        (opacity,) = rest or [1.0]
    except (TypeError, ValueError):
        raise ValueError(
            f"{name} must be a CSS color, or 3 or 4 numbers from 0 to 1, not {reprlib.repr(value)}"
        ) from None
    return rgba((red, green, blue), opacity)


def _backed(widget: Widget) -> Widget:
    """Darkens the buttons that have no panel behind them, since their usual skin is faint."""
    match widget:
        case Button():
            return replace(widget, face=_backed(widget.face))
        case Box(skin=None):
            return replace(widget, children=tuple(map(_backed, widget.children)))
        case Box(skin=style.CELL):
            return replace(widget, skin=style.TAG)
    return widget
