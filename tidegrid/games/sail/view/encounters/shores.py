"""How much open water there is round a point."""

from tidegrid.games.sail.sim.world import World

REACH = 2  # tiles


class Shores:
    """The shores near one place. It knows of every island within 25 units of water from there."""

    def __init__(self, world: World, place: complex) -> None:
        self._world = world
        self.move_to(place)

    def move_to(self, place: complex) -> None:
        world = self._world
        tiles = world.grid.around(place, REACH)
        tiles = tiles[world.has_island[tiles]]
        radii = (world.island_half_sides[tiles] * 2**0.5).tolist()
        centres = world.island_centres[tiles].tolist()
        # Each one's tile, and the circle round it.
        self.islands: list[tuple[int, complex, float]] = list(
            zip(tiles.tolist(), centres, radii, strict=True)
        )

    def room(self, point: complex) -> float:
        """The distance to the nearest island or to the rim, or a little less."""
        room = self._world.grid.half_extent - max(abs(point.real), abs(point.imag))
        for _, centre, radius in self.islands:
            if (gap := abs(point - centre) - radius) < room:
                room = gap
        return room
