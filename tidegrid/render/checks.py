"""Checks for arrays that come from users. Each raises a ValueError that names the array."""

import reprlib

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats
from tidegrid.render.color import BRIGHTEST, rgb


def finite_array(name: str, values: ArrayLike) -> Floats:
    try:
        array = np.asarray(values, np.float32)
    except (TypeError, ValueError):
        raise ValueError(
            f"{name} must be an array of numbers, not {reprlib.repr(values)}"
        ) from None
    if not (finite := np.isfinite(array)).all():
        at = np.argwhere(~finite)[0].tolist()
        raise ValueError(f"{name} must be finite, but {name}{at or ''} is {array[tuple(at)]}")
    return array


def checked_rows(name: str, values: ArrayLike, columns: int, count: int | None = None) -> Floats:
    """A (count, columns) array of finite numbers. With no `count`, any number of rows will do."""
    array = finite_array(name, values)
    if not array.size and not count:
        return array.reshape(0, columns)
    if array.ndim != 2 or array.shape[1] != columns or count not in (None, len(array)):
        raise ValueError(
            f"{name} must have the shape ({count or 'n'}, {columns}), not {array.shape}"
        )
    return array


def broadcast(name: str, values: ArrayLike, shape: tuple[int, ...]) -> Floats:
    """Finite numbers, repeated by numpy's rules to fill a shape."""
    array = finite_array(name, values)
    try:
        return array if array.shape == shape else np.broadcast_to(array, shape)
    except ValueError:
        others = f", ({shape[0]}, 1), ({shape[1]},)" if shape[1:] else ""
        raise ValueError(
            f"{name} must have the shape {shape}{others} or be one number, not {array.shape}"
        ) from None


def checked_colors(name: str, colors: ArrayLike, count: int) -> Floats:
    """A (count, 3) array, from one color or one for each: CSS strings, or numbers from 0 to 1."""
    if isinstance(colors, str):
        colors = rgb(colors)
    elif (
        isinstance(colors, list | tuple | np.ndarray) and len(colors) and isinstance(colors[0], str)
    ):
        colors = [rgb(each) for each in colors]
    array = broadcast(name, colors, (count, 3))
    if array.size and array.max() > BRIGHTEST:
        raise ValueError(f"the channels of {name} run from 0 to 1, not to 255")
    return array
