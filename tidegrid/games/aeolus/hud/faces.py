"""Portraits of the three gods, painted from curves and discs without OpenGL."""

import cmath
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, TypeAlias

from PIL import Image, ImageDraw

from tidegrid.ui.icons import Shape, mirrored, star
from tidegrid.ui.widgets import DotMap, Picture

God: TypeAlias = Literal["poseidon", "zeus", "aeolus"]
SUPERSAMPLING, CORNER, MOST_ANGER = 4, 0.16, 3
SIDES = (-1, 1)


@lru_cache(maxsize=32)
def face(who: God, size: int, anger: int = 0) -> DotMap:
    """A square portrait, `size` points across. `anger` runs from 0 to 3."""
    canvas = _Canvas(size * SUPERSAMPLING)
    _PAINTERS[who](canvas, min(max(anger, 0), MOST_ANGER))
    return DotMap(Picture(size, canvas.finished()), (size, size), ())


def _curved(corners: Sequence[complex], closed: bool = True) -> Shape:
    """Rounds a polygon or a path by Chaikin's corner cutting. A doubled corner stays sharp."""
    for _ in range(3):
        edges = pairwise([*corners, corners[0]] if closed else corners)
        cut = [a + (b - a) * part for a, b in edges for part in (0.25, 0.75)]
        corners = cut if closed else [corners[0], *cut, corners[-1]]
    return tuple(corners)


def _on(side: int, *points: complex) -> Shape:
    """Points of the right half, on either side."""
    return tuple(complex(side * z.real, z.imag) for z in points)


class _Canvas:
    """A square from -1 to 1, with y downwards. `ink` outlines what is filled."""

    def __init__(self, pixels: int) -> None:
        self._image, self._half = Image.new("RGB", (pixels, pixels)), pixels / 2
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    def _pixels(self, points: Sequence[complex]) -> list[tuple[float, float]]:
        return [((z.real + 1) * self._half, (z.imag + 1) * self._half) for z in points]

    def fill(self, shape: Sequence[complex], color: str, ink: str = "") -> None:
        if ink:
            width = round(self._half * 0.06)
            self._draw.line(self._pixels([*shape, *shape[:2]]), ink, width, "curve")
        self._draw.polygon(self._pixels(shape), color)

    def blob(self, corners: Sequence[complex], color: str, ink: str = "") -> None:
        self.fill(_curved(corners), color, ink)

    def lock(self, path: Sequence[complex], width: float, color: str, ink: str = "") -> None:
        """A curved stroke that tapers to a point, such as a lock of hair."""
        spine = _curved(path, closed=False)
        left, right = [], []
        for n, (a, b) in enumerate(pairwise(spine)):
            along = (n + 0.6) / len(spine)
            swell = min(along * 6 + 0.5, 1) * (1 - along**2)
            aside = cmath.rect(width / 2 * swell, cmath.phase(b - a)) * 1j
            left.append(a + aside)
            right.append(a - aside)
        self.fill([*left, spine[-1], *reversed(right)], color, ink)

    def curl(self, centre: complex, radius: float, turn: int, color: str, ink: str) -> None:
        self.fill(star(centre, radius), color, ink)
        spiral = [centre + radius * (0.8 - 0.11 * n) * 1j ** (turn * n * 0.9 + 1) for n in range(7)]
        self.lock(spiral, radius * 0.24, ink)

    def backdrop(self, outer: str, rays: str) -> None:
        self.fill(star(0j, 2), outer)
        self.fill(star(-0.1j, 2.4, 0.62, points=12), rays)

    def eye(self, side: int, iris: str, ink: str, lid: tuple[float, float], white: str) -> None:
        """`lid` is the height of the upper lid, by the nose and by the temple."""
        inner, outer = (complex(x, y) for x, y in zip((0.1, 0.36), lid, strict=True))
        self.blob(_on(side, inner, inner, outer, 0.39 - 0.05j, 0.26 + 0.03j, 0.1), white, ink)
        self.fill(star(side * 0.225 - 0.065j, 0.062), iris)
        self.fill(star(side * 0.225 - 0.065j, 0.03), ink)

    def finished(self) -> bytes:
        side = self._image.width
        mask = Image.new("L", self._image.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, side - 1, side - 1), side * CORNER, 255)
        self._image.putalpha(mask)
        return self._image.convert("RGBa").reduce(SUPERSAMPLING).tobytes()


def _head(canvas: _Canvas, skin: str, shade: str, ink: str) -> None:
    """Lit from the left."""
    canvas.blob(mirrored(0.2 - 0.62j, 0.52 - 0.5j, 0.52 + 0.2j, 0.3 + 0.6j), skin, ink)
    canvas.blob((0.3 - 0.58j, 0.51 - 0.45j, 0.51 + 0.2j, 0.25 + 0.58j, 0.42 + 0j), shade)


def _nose(canvas: _Canvas, skin: str, shade: str, ink: str) -> None:
    canvas.blob(mirrored(0.04 + 0.06j, 0.17 + 0.17j, 0.11 + 0.25j, 0.28j), shade, ink)
    canvas.blob((-0.06 - 0.16j, 0.03 - 0.16j, 0.06 + 0.22j, -0.15 + 0.22j, -0.08 + 0.05j), skin)


def _poseidon(canvas: _Canvas, anger: int) -> None:
    ink, hair, crest, foam = "#04141f", "#0d4a5e", "#19879a", "#c9fbff"
    skin, shade = (("#5cb9b2", "#3b8f96"), ("#4b9aa8", "#2f6c86"))[anger >= 2]
    skies = (("#0e5a78", "#14708f"), ("#173f66", "#20537f"), ("#3a2350", "#56306b"))
    canvas.backdrop(*(*skies, ("#6b1226", "#c2372c"))[anger])
    lift = 0.13j * anger  # his hair rises like a sea
    for side in SIDES:
        for n in range(4):
            root, tip = 0.35 + (0.28 * n - 0.5) * 1j, 0.98 + (0.36 * n - 0.3) * 1j - lift * 1.5
            path = _on(side, root, root + 0.4 - 0.12j, tip - 0.22 + 0.22j, tip)
            canvas.lock(path, 0.36, (hair, crest)[n % 2], ink)
    _head(canvas, skin, shade, ink)
    beard = mirrored(0.3j, 0.3 + 0.24j, 0.5 + 0j, 0.62 + 0.3j, 0.6 + 0.9j, 0.2 + 1.3j)
    canvas.blob(beard, "#7fd3dc", ink)
    for side in SIDES:
        canvas.curl(side * 0.52 + 0.78j, 0.19, side, foam, crest)
        canvas.lock(_on(side, 0.2 + 0.6j, 0.34 + 0.8j, 0.12 + 0.9j, 0.24 + 1.1j), 0.16, crest)
    gape = (0.05, 0.05, 0.17, 0.36)[anger]
    mouth = mirrored(0.16 + 0.37j, 0.25 + (0.47 + gape * 0.7) * 1j, 0.1 + (0.45 + gape) * 1j)
    canvas.blob(mouth, "#46091a" if anger >= 2 else skin, ink)
    if anger >= 2:
        for x in (-0.15, -0.05, 0.05, 0.15):
            canvas.fill((x - 0.05 + 0.4j, x + 0.05 + 0.4j, x + 0.55j), "#ffffff")
    frown = 0.045j * anger
    for side in SIDES:
        droop = _on(side, 0.3j, 0.25 + 0.27j, 0.36 + 0.55j, 0.62 + 0.45j + frown)
        canvas.lock(droop, 0.17, foam, ink)
        glow = ("#e8fbff", "#e8fbff", "#8dfff0", "#fff6a8")[anger]
        lid = -0.12 + 0.016 * anger, -0.13 - 0.035 * anger
        canvas.eye(side, ("#12b5c9", "#ff9b2e")[anger == MOST_ANGER], ink, lid, glow)
        brow = _on(side, 0.05 - 0.25j + frown, 0.3 - 0.28j, 0.56 - 0.2j - frown * 1.8)
        canvas.lock(brow, 0.14, foam, ink)
    _nose(canvas, skin, shade, ink)
    for x, top in ((-0.5, 0.8), (0.5, 0.8), (-0.26, 0.9), (0.26, 0.9), (0, 1.02)):
        canvas.fill((x - 0.13 - 0.48j, x * 1.3 - top * 1j, x + 0.13 - 0.48j), "#ff6f61", ink)
        canvas.fill((x - 0.48j, x * 1.3 - top * 1j, x + 0.13 - 0.48j), "#c93f4e")
    band = mirrored(-0.6j, 0.54 - 0.54j, 0.54 - 0.41j, -0.45j)
    canvas.fill(band, "#27303f", ink)
    canvas.fill(star(-0.53j, 0.12, 0.095, points=8), "#8dfff0", ink)


def _zeus(canvas: _Canvas, anger: int) -> None:
    ink, cloud, grey, skin, shade = "#2a1c3d", "#ffffff", "#c5c3e0", "#eab183", "#c9855f"
    canvas.backdrop("#3d2f7a", "#54439e")
    for side in SIDES:
        bolt = 1 - 1.05j, 0.62 - 0.62j, 0.8 - 0.6j, 0.6 - 0.2j, 1.02 - 0.72j, 0.84 - 0.74j
        canvas.fill(_on(side, *bolt), "#ffe45c")
        canvas.blob(_on(side, 0.2 + 0.6j, 1.1 + 0.6j, 1.2 + 1.4j, 0.2 + 1.4j), "#a8324a", ink)
        for at in (0.62 + 0.2j, 0.62 - 0.1j, 0.55 - 0.42j, 0.36 - 0.66j, 0.12 - 0.76j):
            canvas.fill(star(_on(side, at)[0], 0.2), grey if side > 0 else cloud, grey)
    _head(canvas, skin, shade, ink)
    canvas.blob(mirrored(0.3j, 0.3 + 0.26j, 0.52 + 0.06j, 0.6 + 0.6j, 0.25 + 1.15j), grey, ink)
    for at in (0.2 + 0.92j, 0.42 + 0.7j, 0.5 + 0.42j):
        for side in SIDES:
            canvas.curl(_on(side, at)[0], 0.17, side, cloud, "#9a96c2")
    canvas.curl(0.74j, 0.17, 1, cloud, "#9a96c2")
    canvas.blob(mirrored(0.14 + 0.4j, 0.16 + 0.52j, 0.54j), "#b5604f", ink)
    for side in SIDES:
        canvas.lock(_on(side, 0.31j, 0.22 + 0.29j, 0.3 + 0.5j, 0.5 + 0.5j), 0.19, cloud, "#7a74a6")
        raised = 0.1 * (side < 0 and not anger)  # he is weighing you up
        canvas.eye(side, "#3f8cff", ink, (-0.12 - raised / 2, -0.14 - raised / 2), "#ffffff")
        brow = 0.06 + (0.03 * anger - 0.18 - raised) * 1j, 0.3 - (0.3 + raised * 1.4) * 1j
        canvas.lock(_on(side, *brow, 0.52 - 0.2j), 0.13, cloud, "#7a74a6")
        for n in range(4):
            stem = cmath.rect(0.56, -0.62 - 0.25 * n) + 0.02 - 0.02j
            for lean in (0.2 * 1j**0.45, 0.2 * 1j**-0.35):
                leaf = _on(side, stem, stem - lean * 0.6, stem - lean * 1.1)
                canvas.lock(leaf, 0.1, "#ffcd3c", "#8a5a10")
    _nose(canvas, skin, shade, "#8a5238")


def _aeolus(canvas: _Canvas, anger: int) -> None:
    ink, hair, amber, skin, shade = "#4a2a12", "#ffd54a", "#ee9f22", "#ffd2a6", "#eeae80"
    canvas.backdrop("#3fa2e6", "#69bff5")
    canvas.blob(mirrored(0.2 + 0.55j, 0.8 + 0.75j, 0.95 + 1.4j), "#fbf6e8", ink)
    canvas.lock((-0.6 + 0.74j, -0.2 + 1j, 0.5 + 1.05j), 0.16, amber, ink)
    for n in range(6):  # all blown one way
        root, tip = 0.3 + (0.13 * n - 0.62) * 1j, -1.02 + (0.24 * n - 0.9) * 1j
        path = root, root - 0.5 - 0.42j + 0.08j * n, tip + 0.35 + 0.2j, tip
        canvas.lock(path, 0.38, (hair, amber)[n % 2], ink)
    canvas.fill(star(0.36 - 0.4j, 0.26), amber, ink)
    _head(canvas, skin, shade, ink)
    for color, outline in ((skin, ink), (skin, "")):
        for side in SIDES:
            canvas.fill(star(side * 0.31 + 0.27j, 0.25), color, outline)
        canvas.fill(star(0.2j, 0.33), color)
    for side in SIDES:
        canvas.fill(star(side * 0.35 + 0.26j, 0.14), "#ff8f7a88")
        canvas.eye(side, "#2f9be0", ink, (-0.17, -0.2), "#ffffff")
        brow = 0.1 + (0.04 * anger - 0.29) * 1j, 0.27 - 0.35j, 0.43 - 0.25j
        canvas.lock(_on(side, *brow), 0.06, "#9c5a14")
        for n in range(3):
            feather = (
                0.46 - 0.42j,
                0.68 + (0.07 * n - 0.5) * 1j,
                0.8 + 0.08 * n + (0.2 * n - 0.9) * 1j,
            )
            canvas.lock(_on(side, *feather), 0.17, "#ffffff", "#3b6d9c")
    canvas.lock((-0.07 + 0.14j, 0.02 + 0.22j, 0.1 + 0.12j), 0.05, "#c47c50")
    canvas.fill(mirrored(-0.56j, 0.5 - 0.5j, 0.5 - 0.39j, -0.45j), "#fbf6e8", ink)
    for n in range(3):
        root = 0.36 - 0.24 * n - 0.6j
        canvas.lock((root, root - 0.14 - 0.14j, root - 0.42 + 0.1j), 0.2, hair, ink)
    canvas.fill(star(0.05 + 0.41j, 0.075), "#7a2a22", "#e0705f")
    for n in range(3):
        breath = 0.1 + 0.43j, 0.45 + (0.5 + 0.13 * n) * 1j, 1 + (0.45 + 0.25 * n) * 1j
        canvas.lock(breath[::-1], 0.13, "#ffffff", "#8fd0f7")


_PAINTERS: dict[God, Callable[[_Canvas, int], None]] = {
    "poseidon": _poseidon,
    "zeus": _zeus,
    "aeolus": _aeolus,
}
