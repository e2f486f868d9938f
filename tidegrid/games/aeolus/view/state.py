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
from tidegrid.games.aeolus.view import fleet
from tidegrid.games.aeolus.view.effects.emitters import Effects
from tidegrid.games.aeolus.view.effects.gunfire import Gunfire
from tidegrid.games.aeolus.view.knowledge import Knowledge, Standing, has_ore
from tidegrid.games.aeolus.view.palette import GLOWS, LAND, TILE, Guise, Guises
from tidegrid.games.aeolus.view.sounds import cue_for
from tidegrid.games.aeolus.view.ticker import Ticker
from tidegrid.games.aeolus.view.weather import Weather
from tidegrid.games.aeolus.view.words import AIR, SEA
from tidegrid.render import Lens, Orbit
from tidegrid.ui.style import GOOD

PITCH = math.radians(52)
LENS = Lens(field_of_view=30, pitches=(PITCH, PITCH), full_pitch_distance=1e3, breadth=0.82)
NEAREST, USUAL, FURTHEST = 10 * TILE, 27 * TILE, 80 * TILE
NORTHERN_REACH = 5.5  # tiles
ISLAND_MARGIN = 2.0  # tiles beside an island's centre, which take in its quarry
WARNING_PULL = 0.08
BURNS_BELOW = 0.6  # of its health
GAIN_SECONDS = 1.4
MERGE_SECONDS, MERGE_TILES = 1.0, 4.0  # within which gains share a label
AMBIENT_SECONDS = 0.2  # between the puffs of a fire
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
        self.effects, self.ticker, self.plan = Effects(), Ticker(self.words), Plan()
        self.reduced_motion, self.shows_marks = False, True
        self.weather, self.over_for = Weather(match), 0.0  # real seconds since the match ended
        self.jumps = 0
        self.gains: list[tuple[Event, float]] = []
        self.cues: list[tuple[str, float]] = []
        self.relit: dict[int, float] = {}  # tiles of road that were last reconnected, and when
        self.revision = 0  # rises whenever anything but the time and the camera has changed
        self._fraying: list[int] = []
        self._known_for, self._events_shown = -1, 0
        self._warned_at, self._ambient_at = -math.inf, 0.0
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
        middle = sum(around) / len(around) - north
        # However the quarries lie, the northern one stays clear of the HUD.
        furthest = min(each.imag for each in around) + NORTHERN_REACH
        self.orbit.heading = 0.0
        self.orbit.look_at(complex(middle.real, min(middle.imag, furthest)) * TILE, USUAL)
        if screen[0] < screen[1]:
            self._fit_across(screen, around)

    def _fit_across(self, screen: tuple[int, int], centres: list[complex]) -> None:
        """Centres some islands from side to side, and draws back until all are in view."""
        across = [each.real for each in centres]
        target = complex((min(across) + max(across)) / 2 * TILE, self.orbit.target.imag)
        shores = [each + side * ISLAND_MARGIN for each in centres for side in (-1, 1)]
        for tenths in range(10, 18):
            self.orbit.look_at(target, USUAL * tenths / 10)
            if all(0 <= self.pixel_of(screen, each).real <= screen[0] for each in shores):
                break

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
        self.gunfire = Gunfire(self.match, self.guises, self.effects)
        self.gunfire.take_aim(self.standing, self.fleet)
        self.effects.clear()
        self.weather.ease(math.inf)
        self.jumps += 1
        self.ticker.lines, self.gains = [], []

    def on_step(self, events: Sequence[Event]) -> None:
        """Updates the view after one step of the match."""
        self.notice(events)
        self._events_shown = 0
        self.fleet = fleet.poses_after_step(self.match, self.knowledge, self.fleet)
        self.gunfire.take_aim(self.standing, self.fleet)

    def notice(self, events: Sequence[Event]) -> None:
        """Shows the new events of a step or a command. `events` are all since the last step."""
        events, self._events_shown = events[self._events_shown :], len(events)
        match, was_seen = self.match, self.knowledge.seen
        self._update_knowledge()
        self.ticker.report_stranded(match, self.now)
        for event in events:
            ends = (event.at, event.to) if event.happening == "shot" else (event.at,)
            tiles = [match.tilemap.frame.tile_at(end) for end in ends]
            public = (
                event.happening in ("warning", "wave", "temper", "over") or event.what == "alarm"
            )
            if event.role == AEOLUS or public or was_seen[tiles].any():
                self._show(event)

    def _show(self, event: Event) -> None:
        if event.happening == "shot":
            self.gunfire.shoot(event)
        elif event.happening in ("wrecked", "sunk"):
            self.gunfire.wreck(event)
        else:
            self.effects.spawn(event, self.guises[event.role])
        self.ticker.report_event(self.match, event, self.now)
        if event.happening in ("delivery", "bounty", "spoils") and event.role == AEOLUS:
            self._add_gain(event)
        elif event.happening == "warning":
            self._warned_at = self.now
        name, anywhere = cue_for(event)
        away = abs(event.at - self.orbit.target / TILE)
        if name and all(name != heard for heard, _ in self.cues):
            self.cues.append((name, 1.0 if anywhere else max(1 - away / EARSHOT, 0.2)))

    def _add_gain(self, gain: Event) -> None:
        for place, (shown, born) in enumerate(self.gains):
            is_close = abs(shown.at - gain.at) <= MERGE_TILES and self.now - born <= MERGE_SECONDS
            if is_close and (shown.happening == "bounty") == (gain.happening == "bounty"):
                self.gains[place] = shown._replace(amount=shown.amount + gain.amount), born
                return
        self.gains.append((gain, self.now))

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
        self.standing = list(self.knowledge.structures())

    def _emit_ambient_effects(self) -> None:
        """Fires, gems and rites, which go on while the match is paused."""
        match, effects, tilemap = self.match, self.effects, self.match.tilemap
        for each in self.standing:
            if each.health < BURNS_BELOW:
                size = 2.2 if each.kind == "great temple" else 1
                at, wind = tilemap.points[each.tile], match.wind.field.item(each.tile)
                effects.burn(at, LAND + 0.25 + 0.2 * size, 1 - each.health, size, wind)
            if each.in_repair:
                effects.sparkle(tilemap.points[each.tile], LAND + 0.7, GOOD)
        for side in match.sides:
            home = tilemap.centres[side.role]
            if home not in side.structures and not self.gunfire.wrecks:
                is_flooded = self.guises[side.role] == "air"
                effects.smoulder(tilemap.points[home], match.wind.field.item(home), is_flooded)
        for island in self.knowledge.islands:
            if has_ore(match, island) and effects.random.random() < 0.25:
                effects.sparkle(tilemap.points[tilemap.islands[island].quarry], LAND + 0.4)
        for role, vessel, _, _, pose, *_ in self.fleet.values():
            if vessel.task == "consecrating":
                effects.sparkle(vessel.at, LAND + 1, GLOWS[self.guises[role]])
            elif vessel.route and in_force(match, match.sides[role], "tailwind"):
                effects.slipstream(pose.at, pose.height + 0.4, pose.heading)

    def tick(self, seconds: float) -> None:
        """Advances the animations by real time, which goes on while the match is paused."""
        match, effects, target = self.match, self.effects, self.orbit.target / TILE
        effects.now += seconds
        self.over_for = self.over_for + seconds if match.outcome else 0.0
        self.gunfire.tidy()
        self.weather.ease(seconds)
        if not self.reduced_motion:
            wind = match.wind.field.item(match.tilemap.frame.tile_at(target))
            if self.weather.blow(seconds, wind):
                self._strike_near(target)
            if self.now >= self._ambient_at + AMBIENT_SECONDS - 1e-6:
                self._ambient_at = self.now
                self._emit_ambient_effects()
        warned = (self.now - self._warned_at) / match.rules.warning_seconds
        pulling = warned < 1 and not self.reduced_motion
        self.orbit.pull = 1 + WARNING_PULL * math.sin(warned * math.pi) ** 2 if pulling else 1.0
        if self.gains and self.now - self.gains[0][1] > GAIN_SECONDS:
            del self.gains[0]

    def _strike_near(self, target: complex) -> None:
        """Lightning keeps to one side of the view, so that it is not taken for a shot."""
        random = self.effects.random
        for _ in range(8):  # and to water, if it can
            aside = complex(
                random.choice((-1, 1)) * random.uniform(0.2, 0.36), random.uniform(-0.1, 0.15)
            )
            self.weather.struck = target + aside * self.orbit.distance / TILE
            if self.match.tilemap.land[self.match.tilemap.frame.tile_at(self.weather.struck)] < 0:
                break
        self.effects.thunderbolt(self.weather.struck)

    def listen(self) -> Mix:
        cues, self.cues = self.cues, []
        close = 1 - (self.orbit.distance - NEAREST) / (FURTHEST - NEAREST)
        storm = 0.7 * self.weather.roughness
        loud, soft = ("wind", "surf") if self.guises[AEOLUS] == "air" else ("surf", "wind")
        return Mix({loud: min(0.75 - 0.3 * close + 0.4 * storm, 1), soft: 0.3 + 0.5 * close}, cues)
