"""Compass headings: degrees clockwise from north, where north is −z and east is +x."""

import cmath
import math

COMPASS_POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


def direction_of(heading: float) -> complex:
    """The unit vector, as x + zj, that points along a heading."""
    return cmath.rect(1.0, math.radians(heading - 90))


def heading_of(direction: complex) -> float:
    return math.degrees(cmath.phase(direction)) + 90


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one heading to another; positive is to the right."""
    return (end - start + 180) % 360 - 180


def compass_point(heading: float) -> str:
    return COMPASS_POINTS[math.floor(heading / 45 + 0.5) % 8]
