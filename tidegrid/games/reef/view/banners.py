"""The sigil that goes with each formation, over a gauge of its fear."""

from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Bytes
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.battle import Formation, State
from tidegrid.games.reef.view.palette import SIDE_HEX, alarm_color
from tidegrid.games.reef.view.sigils import SIGILS, WHITE_FLAG
from tidegrid.games.reef.view.terrain import Terrain
from tidegrid.render.batch import Batch
from tidegrid.render.color import rgba
from tidegrid.render.gpu import Gpu
from tidegrid.ui.icons import Glyph, mirrored, star

POINTS = 26
ELBOW_ROOM, NUDGES = 2.5, 2  # in a banner's radii, and the passes that push two that far apart
BANNER = np.dtype(
    [
        ("place", "f4", 3),
        ("velocity", "f4", 2),
        ("picture", "f4"),
        ("alarm", "f4"),
        ("gauge", "f4", 3),
    ]
)
# The Court's are round and pale-faced, and the Tide's are dark pennants.
SHAPES = (star(0j, 1), mirrored(0.95 - 1j, 0.95 + 0.55j, 1j))
GLYPHS = (*SIGILS.values(), WHITE_FLAG)
KINDS = {kind: number for number, kind in enumerate(Kind)}


def banner_points(formations: list[Formation], metres_a_point: float) -> list[complex]:
    """Each is behind its formation, clear of the fight, or over it if another stands there."""
    radius = POINTS / 2 * metres_a_point
    anchors, facings, depths, widths, states = np.array(
        [(f.anchor, f.facing, f.half_depth, f.half_width, f.state) for f in formations]
    ).T
    standing, alone = states == State.STANDING, np.eye(len(formations), dtype=bool)
    back = facings * (depths + 1.7 * radius) * standing
    local = ((anchors - back)[:, None] - anchors) / facings
    gaps = np.maximum(abs(local.real) - depths.real, abs(local.imag) - widths.real)
    room = np.where(standing & ~alone, gaps, radius).min(axis=1).clip(0, radius)
    points = anchors - back * (0.25 + 0.75 * room / radius)
    jostling = (states != State.GONE) & ~alone
    for _ in range(NUDGES):
        apart = points[:, None] - points
        overlap = np.maximum(ELBOW_ROOM * radius - abs(apart), 0) * jostling
        points = points + (apart * overlap / (abs(apart) + 1e-6)).sum(axis=1) / 2
    return [*points.tolist()]


@lru_cache(maxsize=2)
def _pictures(pixels: int) -> Bytes:
    def layer(glyph: Glyph, size: float, lift: float, color: str) -> np.ndarray:
        solids, holes = (
            tuple(tuple(z * size - lift * 1j for z in shape) for shape in shapes)
            for shapes in (glyph.solids, glyph.holes)
        )
        return Glyph(solids, holes).coverage(pixels)[..., None] / 255 * rgba(color)

    pictures = []
    for side, shape in enumerate(SHAPES):
        for glyph in GLYPHS:
            rim, field, color = (
                ("#fff1dc", "#d9523a", "#ffffff"),
                (SIDE_HEX[1], "#071c42", "#9cf1ff"),
            )[side]
            if glyph is WHITE_FLAG:
                rim, field, color = SIDE_HEX[side], "#46596b", "#ffffff"
            picture = layer(Glyph((shape,)), 1, 0, rim)
            for over in (
                layer(Glyph((shape,)), 0.87, 0, field),
                layer(glyph, 0.66, 0.1 * side, color),
            ):
                picture = over + picture * (1 - over[..., 3:])
            pictures.append(picture)
    return (np.array(pictures) * 255).round().astype(np.uint8)


class Banners:
    def __init__(self, gpu: Gpu, terrain: Terrain) -> None:
        self._gpu, self._terrain = gpu, terrain
        self._quads = Batch(gpu, gpu.program("reef/banner"), BANNER, samplers=("u_banners",))
        self._pixels = 0

    def show(self, formations: list[Formation], metres_a_point: float, flash: bool) -> None:
        rows = []
        points = banner_points(formations, metres_a_point)
        for formation, at in zip(formations, points, strict=True):
            if formation.state is not State.GONE:
                velocity = formation.velocity
                standing = formation.state is State.STANDING
                glyph = KINDS[formation.sheet.kind] if standing else len(KINDS)
                alarm = formation.alarm if standing and formation.alarm > 0.04 else -1
                place = (
                    at.real,
                    self._terrain.height(at) + 1.5,
                    -at.imag,
                    velocity.real,
                    -velocity.imag,
                )
                rows.append(
                    (
                        *place,
                        formation.side * len(GLYPHS) + glyph,
                        alarm,
                        *alarm_color(alarm, flash)[:3],
                    )
                )
        self._quads.show(np.array(rows, np.float32).ravel().view(BANNER))

    def draw(self, early: float, pixels_a_point: float, screen: tuple[int, int]) -> None:
        if self._pixels != (pixels := max(round(POINTS * pixels_a_point), 4)):
            self._pixels, self._texture = pixels, self._gpu.pixel_layers(_pictures(pixels))
        self._gpu.bind(u_banners=self._texture)
        self._quads.draw(u_moment=(early, pixels), u_screen=screen)
