"""Finds what a pointer means, among things that it may have just missed."""

import math
from collections.abc import Iterable
from operator import itemgetter
from typing import TypeVar

Thing = TypeVar("Thing")


def nearest(misses: Iterable[tuple[float, Thing]], within: float) -> tuple[float, Thing | None]:
    """Each thing comes with how far the pointer is from it. Of equals, the first wins."""
    in_reach = (each for each in misses if each[0] < within)
    return min(in_reach, key=itemgetter(0), default=(math.inf, None))
