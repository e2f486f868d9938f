"""The screen that a HUD must fit, and how large to draw on it."""

import math
from typing import NamedTuple

SMALLEST_LAYOUT = (360, 640)  # in points, either way up; a smaller screen shrinks the whole HUD
USUAL_LAYOUT = (720, 1280)  # a larger screen enlarges it
SCALE_STEPS = 16  # per unit, so that dragging a window's edge bakes few atlases


class Rect(NamedTuple):
    """A rectangle, in pixels from the top left."""

    x: int
    y: int
    width: int
    height: int

    def moved(self, x: int, y: int) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width, self.height)

    def grown(self, x: int, y: int) -> "Rect":
        return Rect(self.x - x, self.y - y, self.width + 2 * x, self.height + 2 * y)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


class LayoutArea(NamedTuple):
    """The space that a HUD is laid out in, and the screen round it."""

    width: float  # points
    height: float
    screen: tuple[int, int]  # pixels
    scale: float

    @property
    def shorter(self) -> float:
        """The lesser of its width and height."""
        return min(self.width, self.height)


class Insets(NamedTuple):
    """Margins, in points, to keep clear at each edge, for a notch or a television's overscan."""

    top: int = 0
    right: int = 0
    bottom: int = 0
    left: int = 0


class Display(NamedTuple):
    """The size, density and safe area of what a HUD is drawn on."""

    size: tuple[int, int]  # pixels
    pixel_ratio: float = 1.0  # pixels in one of the desktop's points
    insets: Insets = Insets()
    interface_scale: float = 1.0  # the player's wish, granted as far as the HUD still fits

    def safe_area(self) -> Rect:
        """No inset takes more than a quarter of the screen."""
        width, height = self.size
        top, right, bottom, left = (
            min(math.ceil(inset * self.pixel_ratio), side // 4)
            for inset, side in zip(self.insets, (height, width, height, width), strict=True)
        )
        return Rect(left, top, width - left - right, height - top - bottom)

    def scale(self) -> float:
        """Pixels in one point of HUD."""
        short, long = sorted(self.safe_area()[2:])
        fits = min(short / SMALLEST_LAYOUT[0], long / SMALLEST_LAYOUT[1])
        wanted = max(self.pixel_ratio, min(short / USUAL_LAYOUT[0], long / USUAL_LAYOUT[1]))
        return (
            max(math.floor(min(fits, wanted * self.interface_scale) * SCALE_STEPS), 1) / SCALE_STEPS
        )
