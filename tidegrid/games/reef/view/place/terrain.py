"""The sea floor as the view uses it. A point of the rules, x + yj, is x − yj in the world."""

import numpy as np

from tidegrid.core.arrays import Floats, Points, lifted
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.render import Projection
from tidegrid.render.pixel_art import smooth_noise

COLUMNS, ROWS = 768, 576
SURROUND = 1.2  # of the field's width: the picture goes on past its edge


class Terrain:
    """A height map of the field, for placing things on the floor and for picking."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.texel = 2 * field.corner.real * SURROUND / COLUMNS
        across, down = (
            (np.arange(n, dtype=np.float32) + 0.5 - n / 2) * self.texel for n in (COLUMNS, ROWS)
        )
        self.points: Points = across - 1j * down[:, None]  # of each texel, north first
        self.heights: Floats = (field.plain_depth - field.depth(self._ragged())).astype(np.float32)

    def _ragged(self) -> Points:
        """Where to read each texel's depth, so that the drop into the deep has bays and spurs."""
        field, points = self.field, self.points
        bays = smooth_noise(stream("", "rim"), (ROWS, COLUMNS), (52, 52)).astype(np.float32)
        inside = np.minimum(
            field.corner.real - abs(points.real), field.corner.imag - abs(points.imag)
        )
        at_the_rim = (1.6 - inside / (14 * field.scale)).clip(0, 1)
        return points * (1 + at_the_rim * (bays * 0.24 - 0.19))

    def texels(self, points: Points) -> tuple[np.ndarray, np.ndarray]:
        rows = np.minimum(np.maximum(ROWS / 2 - points.imag / self.texel, 0), ROWS - 1)
        columns = np.minimum(np.maximum(COLUMNS / 2 + points.real / self.texel, 0), COLUMNS - 1)
        return rows.astype(np.intp), columns.astype(np.intp)

    def height(self, point: complex) -> float:
        row = min(max(int(ROWS / 2 - point.imag / self.texel), 0), ROWS - 1)
        column = min(max(int(COLUMNS / 2 + point.real / self.texel), 0), COLUMNS - 1)
        return self.heights.item(row, column)

    def on_floor(self, points: Points) -> Floats:
        """As rows of x, y, z in the world."""
        return lifted(points.conj(), self.heights[self.texels(points)])

    def pixel_of(
        self, projection: Projection, point: complex, above: float = 0.0
    ) -> complex | None:
        return projection.pixel_of(point.conjugate(), self.height(point) + above)

    def point_at(self, projection: Projection, pixel: complex) -> complex:
        height = 0.0
        for _ in range(8):
            point = projection.ground_at(pixel, height).conjugate()
            height += (self.height(point) - height) * 0.7
        return point
