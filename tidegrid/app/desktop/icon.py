"""The program's icon: the boat, in pixel art."""

from PIL import Image, ImageDraw

COLORS = {
    ".": "#3f9bea",
    ",": "#6cbaf4",
    "o": "#fff6dc",
    "s": "#f3d9a4",
    "r": "#e2503a",
    "f": "#ffd92e",
    "|": "#6b3f24",
    "h": "#d4823c",
    "b": "#5a3230",
    "w": "#ffffff",
    "~": "#1670bc",
    "-": "#4fb4e4",
    "=": "#12589e",
}
PICTURE = """
................
.....fff|.......
.......o|.......
......oo|o......
.....ooo|o......
.....ooo|oo.....
....rrrr|rr.....
,,,ooooo|ooo,,,,
,,,ooooo|ooo,,,,
,,ssssss|ssss,,,
~~~~~~~~|~~~~h~~
~~hhhhhhhhhhhh~~
~~whhhhhhhhhhw~~
=wwwbbbbbbbbwww=
===--wwwwww--===
================
"""
CORNER = 0.16  # the radius, as a fraction of the side
SUPERSAMPLING = 4


def draw_icon(side: int) -> Image.Image:
    """An RGBA picture. It is sharpest at multiples of 16 pixels."""
    rows = PICTURE.split()
    texels = b"".join(bytes.fromhex(COLORS[mark][1:]) for row in rows for mark in row)
    large = side * SUPERSAMPLING
    picture = Image.frombytes("RGB", (len(rows), len(rows)), texels)
    picture = picture.resize((large, large), Image.Resampling.NEAREST)
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, large - 1, large - 1), large * CORNER, 255)
    picture.putalpha(mask)
    return picture.reduce(SUPERSAMPLING)
