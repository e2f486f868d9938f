"""Steers the first boat to every tile in turn, through the same helm as a player."""

import cmath
import math

import numpy as np

from tidegrid.core.angles import direction_of, heading_of, turn_between
from tidegrid.core.arrays import Bools
from tidegrid.games.sail.sim.fleet import HULL_RADIUS, Fleet, Helm
from tidegrid.games.sail.sim.world import TILE_SIZE, World

TURN_COST = 14.0  # world units of sailing that a radian of turning is worth
HEAD_ON_COST = 25.0
HOME_PULL = 0.7  # favours tiles near the centre, so the route spirals out and leaves few gaps
BERTH = HULL_RADIUS + 0.5
LOOK_AHEAD = 26.0
LEEWAY = 0.8  # of the berth that may be used up without braking
CREEP_SPEED, SAFE_SPEED_PER_UNIT = 3.0, 1.5
FULL_RUDDER_DEGREES = 18.0
CORNERS = np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]) * (TILE_SIZE / 2 - 0.8)


class Autopilot:
    """A bot that picks a near unexplored tile, and steers round islands to reach it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._target: int | None = None
        self._waypoint = 0j
        self._tile = -1
        self._islands: list[tuple[complex, float]] = []  # centre and radius to keep clear of
        self._lap = np.zeros(world.grid.tiles**2, bool)

    def helm(self, fleet: Fleet) -> Helm:
        position, heading = fleet.position.item(0), fleet.heading.item(0)
        visited = self._visited(fleet, position)
        if self._target is None or visited[self._target]:
            self._choose_target(visited, position, heading)
        course = self._clear_course(position, self._waypoint - position)
        error = turn_between(heading, heading_of(course))
        # Slowing for a sharp turn tightens it, so the boat cannot orbit its waypoint.
        throttle = min(max(1.6 - abs(error) / 50, 0.0), 1.0)
        room = self._water_ahead(position, heading)
        if fleet.speed.item(0) > CREEP_SPEED + room * SAFE_SPEED_PER_UNIT:
            throttle = -1.0
        steer = min(max(error / FULL_RUDDER_DEGREES, -1.0), 1.0)
        return Helm(throttle, steer, boost=abs(error) < 12 and room >= LOOK_AHEAD)

    def _water_ahead(self, position: complex, heading: float) -> float:
        """How far the boat can hold its heading before it meets an island or the rim."""
        forward, room = direction_of(heading), LOOK_AHEAD
        rim = self._world.grid.half_extent - HULL_RADIUS
        for at, toward in ((position.real, forward.real), (position.imag, forward.imag)):
            if abs(toward) > 0.2:
                room = min(room, (math.copysign(rim, toward) - at) / toward)
        for centre, radius in self._islands:
            relative = (centre - position) / forward
            if relative.real > 0 and abs(relative.imag) < (solid := radius - LEEWAY):
                room = min(room, max(relative.real - math.sqrt(solid**2 - relative.imag**2), 0))
        return room

    def _visited(self, fleet: Fleet, position: complex) -> Bools:
        """The explored tiles or, once that is all of them, the tiles of a further lap."""
        grid = self._world.grid
        tile = grid.nearest_tile(position)
        finished = fleet.explored_count.item(0) == len(self._lap)
        if tile != self._tile:
            if abs(grid.centres[tile] - grid.centres[self._tile]) > 2 * TILE_SIZE:
                self._target = None  # the boat was moved by a patch
            self._tile = tile
            self._sight_islands(position)
        if not finished:
            return fleet.explored[0]
        if not self._lap[tile]:
            self._lap[tile] = True
            if self._lap.all():
                self._lap[:] = False
        return self._lap

    def _sight_islands(self, position: complex) -> None:
        world = self._world
        tiles = world.grid.around(position, 2)
        tiles = tiles[world.has_island[tiles]]
        radii = world.island_half_sides[tiles] * 1.4 + BERTH
        self._islands = list(zip(world.island_centres[tiles].tolist(), radii.tolist(), strict=True))

    def _choose_target(self, visited: Bools, position: complex, heading: float) -> None:
        grid = self._world.grid
        reach = 3
        while visited[tiles := grid.around(position, reach)].all():
            reach *= 2
        tiles = tiles[~visited[tiles]]
        centres = grid.centres[tiles]
        offsets = (centres - position) / direction_of(heading)
        cost = abs(offsets) + TURN_COST * abs(np.angle(offsets)) + HOME_PULL * abs(centres)
        self._target = int(tiles[cost.argmin()])
        self._waypoint = grid.centres.item(self._target)
        if self._world.has_island[self._target]:
            corners = self._waypoint + CORNERS
            ahead = position + direction_of(heading) * TILE_SIZE / 2
            # Better a corner that the boat can sweep past than one that points it at the shore.
            head_on = -(np.sign(corners - position) / np.sign(CORNERS)).real.clip(max=0)
            self._waypoint = corners.item((abs(corners - ahead) + HEAD_ON_COST * head_on).argmin())

    def _clear_course(self, position: complex, course: complex) -> complex:
        """The course itself, or the tangent past the first island that blocks it."""
        distance = abs(course) + 1e-9
        nearest = min(distance, LOOK_AHEAD)
        clear = course
        for centre, radius in self._islands:
            offset = centre - position
            relative = offset * course.conjugate() / distance
            if 0 < relative.real < nearest and abs(relative.imag) < radius:
                nearest = relative.real
                swerve = math.asin(min(radius / abs(offset), 1.0))
                clear = offset * cmath.rect(1.0, -math.copysign(swerve, relative.imag))
        return clear
