"""The line that a pointer draws on the sea, without its tremors and second thoughts."""

from itertools import pairwise

from tidegrid.games.aeolus.sim.map.tilemap import Frame

SPACING = 1.0  # tiles between the points that are kept
NARROWEST_TURN = 2.0  # a road cannot double back more tightly, so that rubs the line out instead
TREMOR = 0.7  # a bulge of less than this is straightened
BOW = 0.05  # and so is one of less than this fraction of a long line


class Trail:
    """A pointer's path over the ground, in tiles."""

    def __init__(self, start: complex) -> None:
        self._points, self.end = [start], start

    def draw_to(self, point: complex) -> None:
        start, count = self.end, int(abs(point - self.end) / SPACING * 2) + 1
        for step in range(1, count + 1):
            self._add(start + (point - start) * step / count)
        self.end = point

    def start_from(self, point: complex) -> None:
        self._points[0] = point

    def point_at(self, point: complex) -> None:
        """Makes it one straight line."""
        self._points, self.end = self._points[:1], point

    def _add(self, point: complex) -> None:
        points = self._points
        while points[1:] and abs(point - points[-2]) < min(abs(point - points[-1]), NARROWEST_TURN):
            points.pop()
        if abs(point - points[-1]) >= SPACING:
            points.append(point)

    def tiles(self, frame: Frame) -> tuple[int, ...]:
        """The tiles along it, each beside the last. It keeps within the rim."""
        corners = [frame.tile_at(point) for point in _straightened([*self._points, self.end])]
        line = corners[:1]
        for start, end in pairwise(corners):
            line += staircase(frame, start, end)
        return tuple(line)


def _straightened(points: list[complex]) -> list[complex]:
    """The Douglas-Peucker simplification."""
    start, end = points[0], points[-1]
    chord = end - start

    def miss(point: complex) -> float:
        along = min(max(((point - start) / chord).real, 0), 1) if chord else 0
        return abs(point - start - along * chord)

    misses = [miss(point) for point in points]
    if (worst := max(misses)) <= max(TREMOR, BOW * abs(chord)):
        return [start, end]
    corner = misses.index(worst)
    return _straightened(points[: corner + 1])[:-1] + _straightened(points[corner:])


def staircase(frame: Frame, start: int, end: int) -> list[int]:
    """The tiles after `start` on the way to `end`."""
    gap = frame.points[end] - frame.points[start]
    moves = sorted(
        ((n + 0.5) / abs(length), offset if length > 0 else -offset)
        for length, offset in ((round(gap.real), 1), (round(gap.imag), frame.stride))
        for n in range(abs(length))
    )
    tiles = [start]
    for _, offset in moves:
        tiles.append(tiles[-1] + offset)
    return tiles[1:]
