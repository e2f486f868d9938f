"""The HUD's texture atlas: text, skins and icons baked into one bitmap at the display's scale."""

import math
from functools import lru_cache
from typing import NamedTuple

import font_source_sans_pro
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.ui.display import Rect
from tidegrid.ui.icons import Glyph
from tidegrid.ui.style import Skin
from tidegrid.ui.widgets import Picture

TEXT_GAMMA = 0.8  # light text on a dark background looks too thin with plain coverage


class TextSprite(NamedTuple):
    """A run of text in the atlas, with its offset from the pen position."""

    source: Rect
    left: int
    top: int  # from the baseline, downwards


class Patch(NamedTuple):
    """A skin as a nine-slice: its middle row and column stretch."""

    source: Rect
    overhang: int  # of the shadow, past the widget


@lru_cache(maxsize=64)
def font(weight: str, pixels: int) -> ImageFont.FreeTypeFont:
    path = f"{font_source_sans_pro.font_directory}/SourceSansPro-{weight}.otf"
    return ImageFont.truetype(path, max(pixels, 1), layout_engine=ImageFont.Layout.BASIC)


class Atlas:
    """A shelf-packed texture atlas in premultiplied RGBA. It grows downwards, so nothing moves."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self.pixels: Bytes = np.zeros((64, 512 * math.ceil(scale), 4), np.uint8)
        self.revision = 0
        self._shelf = Rect(0, 0, 0, 0)  # the part of the last row that is taken
        self._text_sprites: dict[tuple[ImageFont.FreeTypeFont, str], TextSprite] = {}
        self._patches: dict[tuple[Skin, int], Patch] = {}
        self._images: dict[object, Rect] = {}
        self.white = self._add(np.full((1, 1, 4), 255, np.uint8))

    @property
    def is_full(self) -> bool:
        """Whether to start a new atlas. Typed text adds words forever; a screen needs far less."""
        return len(self.pixels) > 4 * self.pixels.shape[1]

    def text_sprite(self, face: ImageFont.FreeTypeFont, run: str) -> TextSprite:
        if (face, run) not in self._text_sprites:
            left, top, right, bottom = map(int, face.getbbox(run, anchor="ls"))
            image = Image.new("L", (right - left, bottom - top))
            ImageDraw.Draw(image).text((-left, -top), run, 255, face, anchor="ls")
            coverage = ((np.asarray(image) / 255) ** TEXT_GAMMA * 255).astype(np.uint8)
            source = self._add(coverage[..., None])
            self._text_sprites[face, run] = TextSprite(source, left, top)
        return self._text_sprites[face, run]

    def patch(self, skin: Skin, radius: int) -> Patch:
        if (skin, radius) not in self._patches:
            overhang = round(skin.shadow * self._scale)
            image = _paint_skin(skin, radius, overhang, max(self._scale // 1, 1))
            source = self._add((image * 255).round().astype(np.uint8))
            self._patches[skin, radius] = Patch(source, overhang)
        return self._patches[skin, radius]

    def icon(self, glyph: Glyph, pixels: int) -> Rect:
        if (glyph, pixels) not in self._images:
            self._images[glyph, pixels] = self._add(glyph.coverage(pixels)[..., None])
        return self._images[glyph, pixels]

    def picture(self, picture: Picture) -> Rect:
        if picture not in self._images:
            image = np.frombuffer(picture.pixels, np.uint8).reshape(-1, picture.width, 4)
            self._images[picture] = self._add(image)
        return self._images[picture]

    def _add(self, image: Bytes) -> Rect:
        """Packs an image. A single channel is coverage, which becomes premultiplied white."""
        height, width = image.shape[:2]
        _, top, taken, tallest = self._shelf
        if taken + width > self.pixels.shape[1]:
            top, taken, tallest = top + tallest, 0, 0
        while top + height > len(self.pixels):
            self.pixels = np.concatenate([self.pixels, np.zeros_like(self.pixels)])
        self.pixels[top : top + height, taken : taken + width] = image
        self._shelf = Rect(0, top, taken + width, max(tallest, height))
        self.revision += 1
        return Rect(taken, top, width, height)


def _paint_skin(skin: Skin, radius: int, overhang: int, hairline: float) -> Floats:
    """A skin's nine-slice image: a disc with a shadow, whose quarters are a panel's corners."""
    axis = np.maximum(abs(np.arange(-radius - overhang, radius + overhang + 1)) - 0.5, 0)
    side = np.sign(np.arange(len(axis)) - radius - overhang)
    outside = np.hypot(axis[:, None], axis)[..., None] - radius
    covered = np.clip(0.5 - outside, 0, 1)
    on_edge = np.clip(outside + hairline + 0.5, 0, 1) * (axis[:, None] + axis > 0)[..., None]

    drop = overhang * 0.3
    below = np.hypot((axis - side * drop).clip(0)[:, None], axis)[..., None] - radius
    fade = np.clip(1 - (below + drop) / max(overhang, 1), 0, 1)
    shadow = np.array([0, 0, 0, 0.3]) * fade * fade * (3 - 2 * fade)

    fill, edge = (np.array([*color[:3], 1]) * color[3] for color in (skin.fill, skin.edge))
    body = edge * on_edge + fill * (1 - skin.edge[3] * on_edge)
    return body * covered + shadow * (1 - covered)
