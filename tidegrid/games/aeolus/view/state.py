"""The presentation state of a match: camera, weather, particles, messages and sound cues.

It reads the match and never changes it.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tidegrid.audio.synthesis import Mix
from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.sim.map.tilemap import SUPPLY_ISLANDS
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.systems.voyages import in_force
from tidegrid.games.aeolus.sim.systems.waves import in_wrath
from tidegrid.games.aeolus.view import fleet
from tidegrid.games.aeolus.view.clouds import Clouds
from tidegrid.games.aeolus.view.effects import WHITE, Effects
from tidegrid.games.aeolus.view.knowledge import Knowledge, Standing
from tidegrid.games.aeolus.view.palette import COLORS, LAND, TILE, Guise, Guises
from tidegrid.games.aeolus.view.sounds import cue_for
from tidegrid.games.aeolus.view.ticker import Ticker
from tidegrid.games.aeolus.view.words import AIR, SEA
from tidegrid.render import Lens, Orbit
from tidegrid.ui.style import GOLD

PITCH = math.radians(52)
LENS = Lens(field_of_view=30, pitches=(PITCH, PITCH), full_pitch_distance=1e3, breadth=0.82)
NEAREST, USUAL, FURTHEST = 10 * TILE, 27 * TILE, 80 * TILE
WARNING_PULL = 0.08
BURNS_BELOW = 0.6  # of its health
GAIN_SECONDS = 1.4
EARSHOT = 16.0  # tiles


@dataclass(frozen=True, eq=False)
class Plan:
    """The overlay for the player's input: marks on the ground, and a ghost road or structure."""

    marks: Sequence[Records] = ()
    road: Mapping[int, int] = field(default_factory=dict)  # links by tile
    structure: Standing | None = None


NO_PLAN = Plan()


class ViewState:
    """Everything that the scene and the HUD show, beyond the match itself."""

    def __init__(self, match: Match, guise: Guise = "air", fogless: bool = False) -> None:
        """`guise` is the side that the player appears as; the enemy gets the other."""
        self.guises: Guises = (guise, "sea" if guise == "air" else "air")
        self.words = AIR if guise == "air" else SEA
        self.match, self._fogless, tilemap = match, fogless, match.tilemap
        self.orbit = Orbit(tilemap.frame.corner * TILE, (NEAREST, FURTHEST), LENS)
        self.go_home()
        self.effects, self.ticker, self.plan = Effects(self.guises), Ticker(self.words), Plan()
        self.reduced_motion, self.shows_marks = False, True
        # How far the wind has blown, how dark the day is, and how high the waves are.
        self.blown, self.gloom, self.swell = 0j, float(in_wrath(match)), 1.0
        self.gains: list[tuple[Event, float]] = []
        self.cues: list[tuple[str, float]] = []
        self.relit: dict[int, float] = {}  # tiles of road that were last reconnected, and when
        self.revision = 0  # rises whenever anything but the time and the camera has changed
        self.clouds = Clouds(match)
        self._fraying: list[int] = []
        self._known_for, self._events_shown = -1, 0
        self._warned_at = -math.inf
        self.jump()

    @property
    def now(self) -> float:
        return self.effects.now

    @property
    def shown_plan(self) -> Plan:
        return self.plan if self.shows_marks else NO_PLAN

    def go_home(self, screen: tuple[int, int] = (16, 9)) -> None:
        """Looks at the home island; further north on a tall screen, to see less past the rim."""
        tilemap = self.match.tilemap
        islands = AEOLUS, AEOLUS, *SUPPLY_ISLANDS  # home counts twice
        around = [tilemap.points[tilemap.centres[island]] for island in islands]
        north = 0.7j + 3.6j * max(screen[1] / screen[0] - 1, 0)
        self.orbit.heading = 0.0
        self.orbit.look_at((sum(around) / len(around) - north) * TILE, USUAL)

    def pixel_of(self, screen: tuple[int, int], point: complex, height: float = LAND) -> complex:
        """Projects a point to a pixel. One behind the camera lands far off the screen."""
        pixel = self.orbit.projection(screen).pixel_of(point * TILE, height * TILE)
        return 1e6j if pixel is None else pixel

    def point_at(self, screen: tuple[int, int], pixel: complex) -> complex:
        return self.orbit.projection(screen).ground_at(pixel, LAND * TILE) / TILE

    def sees(self, role: int, point: complex) -> bool:
        return role == AEOLUS or bool(self.knowledge.seen[self.match.tilemap.frame.tile_at(point)])

    def jump(self) -> None:
        """Resets the view, after the match has changed by more than a step."""
        self._update_knowledge()
        self.fleet = fleet.poses_after_step(self.match, self.knowledge, {})
        self.effects.pool.clear()
        self.ticker.lines, self.gains = [], []

    def on_step(self, events: Sequence[Event]) -> None:
        """Updates the view after one step of the match."""
        self.notice(events)
        self._events_shown = 0
        self.fleet = fleet.poses_after_step(self.match, self.knowledge, self.fleet)
        self._emit_ongoing_effects()

    def notice(self, events: Sequence[Event]) -> None:
        """Shows the new events of a step or a command. `events` are all since the last step."""
        events, self._events_shown = events[self._events_shown :], len(events)
        match, was_seen = self.match, self.knowledge.seen
        self._update_knowledge()
        self.ticker.report_stranded(match, self.now)
        for event in events:
            ends = (event.at, event.to) if event.happening == "shot" else (event.at,)
            tiles = [match.tilemap.frame.tile_at(end) for end in ends]
            public = event.happening in ("warning", "wave", "temper", "over")
            if event.role == AEOLUS or public or was_seen[tiles].any():
                self._show(event)

    def _show(self, event: Event) -> None:
        self.effects.spawn(event)
        self.ticker.report_event(self.match, event, self.now)
        if event.happening in ("delivery", "bounty", "spoils") and event.role == AEOLUS:
            self.gains.append((event, self.now))
        elif event.happening == "warning":
            self._warned_at = self.now
        name, anywhere = cue_for(event)
        away = abs(event.at - self.orbit.target / TILE)
        if name and all(name != heard for heard, _ in self.cues):
            self.cues.append((name, 1.0 if anywhere else max(1 - away / EARSHOT, 0.2)))

    def _update_knowledge(self) -> None:
        match = self.match
        self.revision += 1
        if self._known_for != match.revision:
            self._known_for = match.revision
            self.knowledge = Knowledge(match, self.guises, self._fogless)
            self.landings = [self.knowledge.landings(side) for side in match.sides]
            roads = match.sides[AEOLUS].roads
            saved = [tile for tile in self._fraying if tile in roads and not roads[tile].unbinds_at]
            self.relit = dict.fromkeys(saved, self.now) or self.relit
            self.ticker.report_new_guns(match, self.now)
            self._fraying = [tile for tile, segment in roads.items() if segment.unbinds_at]

    def _emit_ongoing_effects(self) -> None:
        match, effects, tilemap = self.match, self.effects, self.match.tilemap
        for each in self.knowledge.structures():
            if each.health < BURNS_BELOW:
                size = 1.9 if each.kind == "great temple" else 1
                wind = match.wind.field.item(each.tile)
                effects.burn(tilemap.points[each.tile], 1 - each.health, size, wind)
        for side in match.sides:
            if in_force(match, side, "wall") and self.sees(side.role, at := side.powers["wall"].at):
                effects.whirl(at, match.rules.wall_radius, COLORS[self.guises[side.role]])
        rich = [island for island in self.knowledge.islands if match.ore[island]]
        for island in rich[match.now % 4 :: 4]:
            effects.sparkle(tilemap.points[tilemap.islands[island].quarry], LAND + 0.4)
        for role, vessel, _, _, pose, _ in self.fleet.values():
            if vessel.task == "consecrating":
                effects.sparkle(vessel.at, LAND + 1, GOLD)
            elif vessel.route and in_force(match, match.sides[role], "tailwind"):
                height = pose.height + 0.4
                effects.burst(pose.at, height, 2, WHITE, (0.3, 0.05), 0.7, 0.2, softness=1)

    def tick(self, seconds: float) -> None:
        """Advances the animations by real time, which goes on while the match is paused."""
        match = self.match
        self.effects.now += seconds
        wind = match.wind.field.item(match.tilemap.frame.tile_at(self.orbit.target / TILE))
        ease = 1 - math.exp(-seconds / 1.5)
        if not self.reduced_motion:
            self.blown += wind * seconds
        surge, wrath = match.now < match.tide.surge_until, in_wrath(match)
        self.swell += ((1.7 if surge or wrath else 1) - self.swell) * ease
        self.gloom += ((1 if wrath else 0.4 if surge else 0) - self.gloom) * ease
        warned = (self.now - self._warned_at) / match.rules.warning_seconds
        pulling = warned < 1 and not self.reduced_motion
        self.orbit.pull = 1 + WARNING_PULL * math.sin(warned * math.pi) ** 2 if pulling else 1.0
        if self.gains and self.now - self.gains[0][1] > GAIN_SECONDS:
            del self.gains[0]
        self.clouds.gather(self.orbit.target / TILE, self.now)

    def listen(self) -> Mix:
        cues, self.cues = self.cues, []
        close = 1 - (self.orbit.distance - NEAREST) / (FURTHEST - NEAREST)
        storm = self.swell - 1
        loud, soft = ("wind", "surf") if self.guises[AEOLUS] == "air" else ("surf", "wind")
        return Mix({loud: min(0.75 - 0.3 * close + 0.4 * storm, 1), soft: 0.3 + 0.5 * close}, cues)
