"""Colours as the shaders take them."""

Rgb = tuple[float, float, float]
Rgba = tuple[float, float, float, float]


def rgb(code: str) -> Rgb:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def rgba(code: str, opacity: float = 1.0) -> Rgba:
    return (*rgb(code), opacity)
