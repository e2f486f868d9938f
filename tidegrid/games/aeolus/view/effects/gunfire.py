"""Shots and deaths, placed where their shooters and victims are drawn.

The rules deal a blow at once. Here a shell takes a moment to land, and the dead wait for it.
"""

import cmath
import math
from collections import deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tidegrid.games.aeolus.sim.map.tilemap import WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import steps
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.systems.voyages import in_force
from tidegrid.games.aeolus.view.effects.emitters import (
    FALL_SECONDS,
    GUNS,
    LIGHT,
    WIND_UP_SECONDS,
    Effects,
)
from tidegrid.games.aeolus.view.fleet import DrawnVessel
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.models.catalog import model_name, stature
from tidegrid.games.aeolus.view.models.layout import ground_height
from tidegrid.games.aeolus.view.palette import LAND, Guise, Guises

LANDING_SECONDS, SINKING_SECONDS = 0.6, 1.1  # a wreck stands for the first, and goes in the second
JOLT_SECONDS = 0.35
STAGGER_SECONDS = 0.2  # guns that fire in one step go off as a ragged volley
AIM_SECONDS = 5.0
SHORT = 0.3  # tiles


class Wreck(NamedTuple):
    """A model that the rules have done with, on its way down."""

    name: str
    guise: Guise
    at: complex
    height: float
    turn: float
    since: float
    at_sea: bool
    stage: str = "gutted temple"  # for a Great Temple, the model that it was last drawn as

    @property
    def until(self) -> float:
        is_great = self.name == "great temple"
        return self.since + (FALL_SECONDS if is_great else LANDING_SECONDS + SINKING_SECONDS)


class Jolt(NamedTuple):
    """A structure's recoil, or the blow that it takes."""

    since: float
    push: complex


class Parry(NamedTuple):
    """A Pylon's shield, which shows for a moment where a shell lands."""

    at: complex
    guise: Guise
    since: float


class Gunfire:
    """The wrecks, jolts and parries of the last moments, and the particles that go with them."""

    def __init__(self, match: Match, guises: Guises, effects: Effects) -> None:
        self._match, self._guises, self._effects = match, guises, effects
        self.wrecks: list[Wreck] = []
        self.jolts: dict[int, Jolt] = {}  # by tile
        self._aims: dict[int, tuple[float, float]] = {}  # by tile: a bearing, and until when
        self.parries: list[Parry] = []
        self._wall_hits = [deque[float](maxlen=8) for _ in guises]  # when shells land, by role
        self._standing: dict[int, Standing] = {}
        self._fleet: list[DrawnVessel] = []
        self._earlier = deque[dict[int, Standing]](maxlen=steps(LANDING_SECONDS) + 1)

    def tidy(self) -> None:
        now = self._effects.now
        if self.wrecks or self.jolts or self.parries:
            self.wrecks = [each for each in self.wrecks if now < each.until]
            self.jolts = {
                t: each for t, each in self.jolts.items() if now < each.since + JOLT_SECONDS
            }
            self.parries = [each for each in self.parries if now < each.since + 2 * JOLT_SECONDS]

    def wall_flare(self, role: int) -> float:
        """From 1, as a shell bursts on a side's Wall, down to 0."""
        ages = ((self._effects.now - hit) / JOLT_SECONDS for hit in self._wall_hits[role])
        return max((1 - age for age in ages if 0 <= age < 1), default=0.0)

    def model_of(self, structure: Standing) -> str:
        """A Great Temple breaks only when the shell that broke it has landed."""
        return model_name(structure.kind, self._earlier[0].get(structure.tile, structure).health)

    def turn_of(self, structure: Standing) -> float:
        """A Battery stays trained on its last target for a while. At rest, no two lie alike."""
        if structure.kind != "battery":
            return structure.turn
        bearing, until = self._aims.get(structure.tile, (0.0, -math.inf))
        if structure.in_sight and self._effects.now < until:
            return bearing + math.pi / 2
        return structure.turn + 0.2 * math.sin(structure.tile * 2.1)

    def _gun_foot(self, structure: Standing) -> float:
        """What its muzzle's height is measured from. That comes down with a temple's crown."""
        guise = self._guises[structure.role]
        lost = stature(structure.kind, guise) - stature(self.model_of(structure), guise)
        return ground_height(self._match.tilemap, structure.tile) - 0.8 * lost

    def take_aim(self, standing: Iterable[Standing], fleet: Mapping[int, DrawnVessel]) -> None:
        """Notes what is drawn after a step, and winds up the heavy guns that will soon fire."""
        match, tilemap = self._match, self._match.tilemap
        self._standing, self._fleet = {each.tile: each for each in standing}, [*fleet.values()]
        self._earlier.append(self._standing)
        due = match.now + steps(WIND_UP_SECONDS)
        for tile, each in self._standing.items():
            real = match.sides[each.role].structures.get(tile)
            if each.in_sight and each.kind in GUNS and real and real.ready_at == due:
                aim, foot = cmath.rect(1, self.turn_of(each) - math.pi / 2), self._gun_foot(each)
                self._effects.wind_up(
                    GUNS[each.kind], self._guises[each.role], tilemap.points[tile], foot, aim
                )
        for role, vessel, _, _, (at, height, heading), *_ in self._fleet:
            if vessel.kind in GUNS and vessel.ready_at == due:
                self._effects.wind_up(
                    GUNS[vessel.kind], self._guises[role], at, height, cmath.rect(1, heading)
                )

    def shoot(self, event: Event) -> None:
        match, effects, frame = self._match, self._effects, self._match.tilemap.frame
        gun, guise, foe = GUNS.get(event.what, LIGHT), self._guises[event.role], 1 - event.role
        at, foot = self._find(event.role, event.at, event.what)
        to, height = self._find(foe, event.to)
        delay = effects.random.uniform(0, STAGGER_SECONDS)
        aim, lands = (to - at) / (abs(to - at) or 1), effects.now + delay + gun.seconds
        if event.what == "battery":
            self.jolts[frame.tile_at(event.at)] = Jolt(effects.now + delay, -0.2 * aim)
            self._aims[frame.tile_at(event.at)] = cmath.phase(aim), effects.now + AIM_SECONDS
        if self._is_on_tile(event.to) and gun is not LIGHT:
            self.jolts[frame.tile_at(event.to)] = Jolt(lands, 0.1 * aim)
        # It lands on the near side, so that it never covers all of its target.
        is_great = self._is_on_tile(to) and self._standing[frame.tile_at(to)].kind == "great temple"
        size, struck = 2.2 if is_great else 1, to
        breaks: Guise | None = self._guises[foe]
        to += effects.scatter(0.16 * size) - aim * min(SHORT * size, abs(to - at) / 2)
        height += 0.15 + is_great * effects.random.uniform(0.2, 0.9)
        if in_force(match, match.sides[foe], "wall"):
            centre, radius = match.sides[foe].powers["wall"].at, match.rules.wall_radius
            if abs(struck - centre) <= radius < abs(at - centre):  # it bursts on the dome
                to, height = centre + (at - centre) / abs(at - centre) * radius * 0.85, LAND + 0.9
                self._wall_hits[foe].append(lands)
                breaks = None
        effects.shoot(gun, guise, at, foot, to, height, delay)
        effects.strike(gun, guise, to, height, delay + gun.seconds, breaks)
        self._parry(foe, event.to, struck, delay + gun.seconds)

    def _parry(self, role: int, target: complex, drawn: complex, delay: float) -> None:
        points, reach = self._match.tilemap.points, self._match.rules.specs["pylon"].range
        pylons = [
            points[tile]
            for tile, each in self._standing.items()
            if (each.kind, each.role, each.progress) == ("pylon", role, 1)
            and each.awake
            and each.in_sight
        ]
        near = [pylon for pylon in pylons if abs(pylon - target) <= reach]
        if near and target not in pylons:
            self._effects.draw_off(near[0], drawn, self._guises[role], delay)
            if all(each.at != target for each in self.parries):
                self.parries.append(
                    Parry(target, self._guises[role], self._effects.now + delay / 2)
                )

    def wreck(self, event: Event) -> None:
        tilemap, effects, guise = self._match.tilemap, self._effects, self._guises[event.role]
        tile, name = tilemap.frame.tile_at(event.at), event.what
        at, height, at_sea = event.at, ground_height(tilemap, tile), tilemap.ground[tile] == WATER
        turn = self.turn_of(self._standing[tile]) if tile in self._standing else 0.0
        if event.happening == "sunk":
            if not (drawn := self._vessel(event.role, event.at, event.what)):
                return
            self._fleet.remove(drawn)
            name, (at, height, heading) = drawn.model, drawn.after
            turn, at_sea = heading + math.pi / 2, guise == "sea" or at_sea
        self.wrecks.append(Wreck(name, guise, at, height, turn, effects.now, at_sea))
        if name == "great temple":
            if last := self._standing.get(tile):
                self.wrecks[-1] = self.wrecks[-1]._replace(stage=self.model_of(last))
            effects.topple(at, guise)
            return
        effects.explode(
            at, height + 0.2, 0.65 if event.happening == "sunk" else 1, guise, LANDING_SECONDS
        )
        if at_sea:
            effects.splash(at, LANDING_SECONDS + SINKING_SECONDS * min(height * 1.2, 0.7))

    def _is_on_tile(self, point: complex) -> bool:
        tilemap = self._match.tilemap
        return (tile := tilemap.frame.tile_at(point)) in self._standing and tilemap.points[
            tile
        ] == point

    def _find(self, role: int, point: complex, kind: str = "") -> tuple[complex, float]:
        """Where the thing at a point is drawn, and the height of its foot."""
        tilemap = self._match.tilemap
        tile = tilemap.frame.tile_at(point)
        if self._is_on_tile(point) and kind in ("", self._standing[tile].kind):
            return point, self._gun_foot(self._standing[tile]) if kind else ground_height(
                tilemap, tile
            )
        if drawn := self._vessel(role, point, kind):
            if kind:  # so that the next shot from this tile is another's
                self._fleet.remove(drawn)
                self._fleet.append(drawn)
            return drawn.after.at, drawn.after.height
        return point, LAND / 2

    def _vessel(self, role: int, point: complex, kind: str) -> DrawnVessel | None:
        near = [
            each
            for each in self._fleet
            if each.role == role
            and kind in ("", each.vessel.kind)
            and abs(each.vessel.at - point) < 1
        ]

        def unlikeliness(each: DrawnVessel) -> tuple[float, float]:
            return abs(each.vessel.at - point), min(each.vessel.health, 0 if kind else math.inf)

        return min(near, key=unlikeliness, default=None)
