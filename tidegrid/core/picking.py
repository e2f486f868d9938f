"""Pointer picking with a tolerance, so that a near miss still selects."""

import math
from collections.abc import Iterable
from operator import itemgetter
from typing import TypeVar

Thing = TypeVar("Thing")


def nearest(misses: Iterable[tuple[float, Thing]], within: float) -> tuple[float, Thing | None]:
    """The closest (distance, thing) pair within reach, or (inf, None). The first wins a tie."""
    in_reach = (each for each in misses if each[0] < within)
    return min(in_reach, key=itemgetter(0), default=(math.inf, None))
