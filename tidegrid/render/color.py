"""Colors as shaders take them: channels from 0 to 1."""

from PIL import ImageColor

BRIGHTEST = 24  # lights may be over 1, but channels that add up to more were meant out of 255

Rgb = tuple[float, float, float]
Rgba = tuple[float, float, float, float]
Color = str | Rgb  # a string is a CSS color, such as "#8a8f98" or "teal"


def rgb(color: Color) -> Rgb:
    if not isinstance(color, str):
        if color[0] + color[1] + color[2] > BRIGHTEST:
            raise ValueError(f"a color's channels run from 0 to 1, not to 255: {color}")
        return color
    red, green, blue, *_ = ImageColor.getrgb(color)
    return red / 255, green / 255, blue / 255


def rgba(color: Color, opacity: float = 1.0) -> Rgba:
    return (*rgb(color), opacity)
