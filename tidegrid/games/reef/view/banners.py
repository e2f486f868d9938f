"""The sigil that goes with each formation, over a gauge of its nerve."""

from collections.abc import Container
from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Bytes
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.games.reef.sim.battle import Formation, State
from tidegrid.games.reef.view.palette import SIDE_HEX, TIER_COLORS, alarm_color
from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.games.reef.view.sigils import SIGILS, WHITE_FLAG
from tidegrid.render import Billboards, GaugeStyle, Texture, rgba
from tidegrid.render.scene.effects.billboards import NO_PICTURE, pack_billboard
from tidegrid.ui import Glyph
from tidegrid.ui.icons import mirrored, star

POINTS, FEWEST_POINTS, CROWD = 26, 14, 24
ELBOW_ROOM, NUDGES = 2.5, 2  # in a banner's radii, and the passes that push two that far apart
PICTURE = (-0.5, -0.5, 1, 1, *rgba("white"))  # its rectangle and tint
GAUGE = GaugeStyle((-0.5, -0.75, 1, 0.18), 0, (0, 0.0375, 0.1, 0.8))
LIFT = 3.2  # metres: over their heads
PIP = 0.17  # the side of the mark for each tier over Common
SHOWN_ALARM = 0.04  # below this there is no gauge
# The Court's are round and pale-faced, and the Tide's are dark pennants.
SHAPES = (star(0j, 1), mirrored(0.95 - 1j, 0.95 + 0.55j, 1j))
GLYPHS = (*SIGILS.values(), WHITE_FLAG)
TIERS = list(Tier)
KINDS = {kind: number for number, kind in enumerate(Kind)}


def banner_size(formations: list[Formation], metres_a_point: float) -> int:
    """In points. In a crowd they shrink, so that none is much wider than half its formation."""
    if len(formations) < CROWD:
        return POINTS
    narrowest = min(
        formation.sheet.stats.files * formation.sheet.stats.spacing for formation in formations
    )
    return min(max(2 * round(narrowest / metres_a_point / 6), FEWEST_POINTS), POINTS)


def banner_points(formations: list[Formation], metres_a_point: float) -> list[complex]:
    """Each is behind its formation, clear of the fight, or on its rear if another stands there."""
    radius = banner_size(formations, metres_a_point) / 2 * metres_a_point
    anchors, facings, depths, widths, states = np.array(
        [(f.anchor, f.facing, f.half_depth, f.half_width, f.state) for f in formations]
    ).T
    standing, alone = states == State.STANDING, np.eye(len(formations), dtype=bool)
    back = facings * (depths + 1.2 * radius) * standing
    local = ((anchors - back)[:, None] - anchors) / facings
    gaps = np.maximum(abs(local.real) - depths.real, abs(local.imag) - widths.real)
    room = np.where(standing & ~alone, gaps, radius).min(axis=1).clip(0, radius)
    points = anchors - back * (0.45 + 0.55 * room / radius)
    jostling = (states != State.GONE) & ~alone
    for _ in range(NUDGES):
        apart = points[:, None] - points
        overlap = np.maximum(ELBOW_ROOM * radius - abs(apart), 0) * jostling
        points = points + (apart * overlap / (abs(apart) + 1e-6)).sum(axis=1) / 2
    return [*points.tolist()]


@lru_cache(maxsize=8)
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


class Banners(Billboards):
    """A sprite for each formation that is still on the field."""

    def __init__(self, terrain: Terrain) -> None:
        super().__init__(sprites=True)
        self._terrain, self._pixels, self._points = terrain, 0, POINTS

    def place(
        self,
        formations: list[Formation],
        metres_a_point: float,
        flash: bool,
        hidden: Container[int],
    ) -> None:
        records, self._points = [], banner_size(formations, metres_a_point)
        for each, at in zip(formations, banner_points(formations, metres_a_point), strict=True):
            if each.state is not State.GONE and each.id not in hidden:
                anchor = at.real, self._terrain.height(at) + LIFT, -at.imag
                velocity = each.velocity.real, -each.velocity.imag
                standing = each.state is State.STANDING
                glyph = KINDS[each.sheet.kind] if standing else len(KINDS)
                picture = each.side * len(GLYPHS) + glyph
                records.append(pack_billboard(*anchor, *velocity, *PICTURE, picture))
                for pip in range(rank := TIERS.index(each.sheet.tier) if standing else 0):
                    rect = (pip - rank / 2) * PIP * 1.4 + PIP * 0.2, 0.56, PIP, PIP
                    color = TIER_COLORS[each.sheet.tier]
                    records.append(pack_billboard(*anchor, *velocity, *rect, *color, NO_PICTURE))
                if standing and (alarm := each.alarm) > SHOWN_ALARM:
                    records += GAUGE.pack(anchor, 1 - alarm, alarm_color(alarm, flash), velocity)
        self.set(b"".join(records))

    def fit(self, lag: float, pixels_a_point: float) -> None:
        if self._pixels != (pixels := max(round(self._points * pixels_a_point), 4)):
            self._pixels = pixels
            self.material.set(u_pictures=Texture(_pictures(pixels)), u_pixels=(pixels,))
        self.material.set(u_lag=lag)
