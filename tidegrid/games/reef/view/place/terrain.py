"""The sea floor as the view uses it. A point of the rules, x + yj, is x − yj in the world."""

import numpy as np

from tidegrid.core.arrays import Floats, Points, lifted, smoothstep
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.render import Projection
from tidegrid.render.pixel_art import smooth_noise

COLUMNS, ROWS = 640, 480
SURROUND = 1.45  # of the field's width: the picture goes on past its edge
SPURS = 9
SPUR_PROFILE = (-42, -28, -6, 14), (-13, 1, -2, -2.5)  # metres inside the field, and the height


def noise(random: np.random.Generator, feature: tuple[float, float]) -> Floats:
    """A value from 0 to 1 for each texel of a terrain."""
    return smooth_noise(random, (ROWS, COLUMNS), feature).astype(np.float32)


class Terrain:
    """A height map of the field, for placing things on the floor and for picking."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.texel = 2 * field.corner.real * SURROUND / COLUMNS
        across, down = (
            (np.arange(n, dtype=np.float32) + 0.5 - n / 2) * self.texel for n in (COLUMNS, ROWS)
        )
        self.points: Points = across - 1j * down[:, None]  # of each texel, north first
        corner = field.corner
        inside = np.minimum(corner.real - abs(across), corner.imag - abs(down)[:, None])
        self.inside: Floats = inside / field.scale  # from the field's edge, at a scale of 1
        self.heights: Floats = self._with_spurs(field.plain_depth - field.depth(self.points))

    def _with_spurs(self, heights: Floats) -> Floats:
        """Spurs of reef run out from the field, so that it has no edge. The deep lies between."""
        random = stream(self.field.ground.name, "rim")
        bend = noise(random, (70, 70))
        turn = np.angle(self.points) * SPURS + 5 * bend + random.uniform(0, 6)
        spur = smoothstep(np.sin(turn) + 0.9 * noise(random, (40, 40)), -0.5, 0.5)
        top = np.interp(self.inside, *SPUR_PROFILE) + 3 * bend
        raised = np.maximum(top - heights, 0) * spur * smoothstep(self.inside, 26, 12)
        return np.asarray(heights + raised, np.float32)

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
