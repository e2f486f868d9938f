"""The theme of every HUD: colors, font sizes, spacing and skins. Lengths are in points."""

from msgspec import Struct

from tidegrid.render import Rgba, rgba

TEXT_COLOR, MUTED, DIM = rgba("#f3f9ff"), rgba("#c9dcea"), rgba("#8ca1b2")
ACCENT, GOLD, GOOD = rgba("#5fe6ff"), rgba("#ffd866"), rgba("#8df0a8")
WARNING, DANGER = rgba("#ffc46b"), rgba("#ff7d6e")
ON_PRIMARY = rgba("#2c1a00")  # for text on a GILT button
SCRIM = rgba("#04101c", 0.45)  # dims everything behind a menu

CAPTION, SMALL, BODY, LARGE, FIGURE, TITLE, BANNER = TYPE_SIZES = (11, 12, 14, 16, 20, 24, 40)

# Horizontal, then vertical.
PADDING = (12, 8)  # of a panel
TAG_PADDING = (8, 3)
DIALOG_PADDING = (18, 14)


class Skin(Struct, frozen=True, cache_hash=True):
    """The background of a box: a rounded rectangle with a border and a drop shadow."""

    fill: Rgba = rgba("#081522", 0.8)
    edge: Rgba = rgba("#d8efff", 0.34)
    radius: float = 12
    shadow: float = 7  # how far the blur reaches


PANEL = Skin()
SOLID = Skin(fill=rgba("#081522", 0.93))  # for what must be read over anything
PRESSED = Skin(fill=rgba("#1f9fc0", 0.85), edge=rgba("#e6fbff", 0.9))
TAG = Skin(rgba("#081522", 0.88), rgba("#d8efff", 0.22), radius=8, shadow=0)  # over the world
CELL = Skin(rgba("#9fd4ff", 0.10), rgba("#d8efff", 0.16), radius=8, shadow=0)  # a button on a panel
FOCUS_RING = Skin(rgba("#000000", 0), ACCENT, radius=11, shadow=0)  # around the focused button
PRIMARY = Skin(rgba("#ffc83d", 0.96), rgba("#fff3c4"), radius=8, shadow=0)  # the one to press next
