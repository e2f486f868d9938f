"""Everything that is seen and heard of a battle but is no part of its rules."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tidegrid.audio.synthesis import Mix
from tidegrid.games.reef.sim.army.muster import COURT
from tidegrid.games.reef.sim.battle import Battle, Edge, Event, Formation, Happening, State
from tidegrid.games.reef.sim.bots.tactics import is_fast
from tidegrid.games.reef.view.impacts import Impacts
from tidegrid.games.reef.view.lines import Line
from tidegrid.games.reef.view.place.site import site_of
from tidegrid.games.reef.view.schooling import Schooling
from tidegrid.render import Lens, Orbit

NEAREST, FURTHEST = 12.0, 275.0  # the camera's distance; the furthest grows with the field
LENS = Lens(pitches=(math.radians(9), math.radians(48)), full_pitch_distance=105)
WIDE_ANGLE, WIDE_WITHIN = 54.0, 60.0  # the field of view at its nearest, and from what distance
EYE_LEVEL, HEADROOM = 1.6, 2.2  # of the target and of the eye, over the floor
SIGHT_LINE = 0.0, 0.2, 0.4, 0.6, 0.8  # fractions of the way from the eye to the target
GREAT_FIELD, GREAT_FIELD_DISTANCE = 1.8, 62.0  # at such a scale, a whole melee is only specks
ROAM = 0.8  # of the way to the edge, so that the field always fills much of the view
FLOAT_SECONDS, SHOUT_SECONDS = 2.2, 1.2
SHOUT_RISE, SHOUT_FALL = 0.12, 0.4  # seconds
FLASHES_A_SECOND = 2.5
FLOATED = (Happening.FLANK, Happening.REAR, Happening.RALLY)
CUES = {
    Happening.CHARGE: "charge",
    Happening.IMPALED: "charge",
    Happening.FLANK: "flank",
    Happening.REAR: "rear",
    Happening.RALLY: "rally",
}


class Float(NamedTuple):
    """A word that floats over a formation."""

    event: Event
    born: float


class Shout(NamedTuple):
    """The full-screen announcement of a break."""

    event: Event
    edge: Edge  # on which it was being struck
    born: float
    since: float  # when the first began, of shouts that overlap: a cascade must not flicker
    at: complex

    def swell(self, now: float) -> float:
        rising, falling = now - self.since, self.born + SHOUT_SECONDS - now
        return max(min(rising / SHOUT_RISE, 1, falling / SHOUT_FALL), 0)


class ViewState:
    """The camera, particles, floating words and sound cues of a battle."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.site = battle, site_of(battle.field)
        self.terrain = self.site.terrain
        distances = NEAREST, FURTHEST * battle.field.scale
        lens = LENS._replace(full_pitch_distance=LENS.full_pitch_distance * battle.field.scale)
        self.orbit = Orbit(battle.field.corner * ROAM, distances, lens)
        self.impacts, self.schooling = Impacts(battle, self.terrain), Schooling(battle)
        self.overtime = 0.0  # seconds since the battle ended, in which the rout goes on
        self.now = 0.0  # real seconds, which run on in a pause
        self.reduced_motion, self.shows_marks = False, True
        self.point_height = 1 / 720  # of one point of HUD, as a fraction of the screen's
        self.screen = (1280, 720)
        self.lines: list[Line] = []
        self.cues: deque[tuple[str, float]] = deque(maxlen=6)
        self.revision = 0  # rises whenever the bodies have moved
        self.jump()
        self.orbit.look_at(*self.framing())

    @property
    def flash(self) -> bool:
        return not self.reduced_motion and self.now * FLASHES_A_SECOND % 1 < 0.5

    def metres_a_point(self, screen: tuple[int, int]) -> float:
        """At the middle of the view."""
        camera, target = self.orbit.projection(screen), self.orbit.target
        away = math.dist(camera.eye, (target.real, self.orbit.height, target.imag))
        return self.point_height * screen[1] * away / camera.pixels_per_unit

    def settle_camera(self) -> None:
        """As it closes in, it widens its view and comes down to the floor, but never through it."""
        orbit, height = self.orbit, self.terrain.height
        nearness = min(max((WIDE_WITHIN - orbit.distance) / (WIDE_WITHIN - NEAREST), 0), 1)
        if not (nearness or orbit.height):
            return
        angle = LENS.field_of_view + (WIDE_ANGLE - LENS.field_of_view) * nearness**2
        orbit.lens = orbit.lens._replace(field_of_view=angle)
        orbit.height = (height(orbit.target.conjugate()) + EYE_LEVEL) * min(2 * nearness, 1)
        x, y, z = orbit.projection(self.screen).eye
        eye, target = complex(x, -z), orbit.target.conjugate()
        # A crest between the two would hide the target, so the line of sight clears the floor.
        shortfall = max(
            height(eye + (target - eye) * along)
            + HEADROOM * (1 - 0.6 * along)
            - (y + (orbit.height - y) * along)
            for along in SIGHT_LINE
        )
        orbit.height += max(shortfall, 0)

    def framing(self) -> tuple[complex, float]:
        """A target and a distance that take in all who stand, but for the Tide's idle reserves."""
        standing = [f for f in self.battle.formations if f.state is State.STANDING]
        begun = self.battle.steps > 0
        shown = [f for f in standing if not (begun and f.side and is_fast(f) and not f.legs)]
        shown = shown or self.battle.formations
        xs = [f.anchor.real + way * f.half_width for f in shown for way in (-1, 1)]
        ys = [f.anchor.imag + way * f.half_depth for f in shown for way in (-1, 1)]
        wide, long = max(xs) - min(xs), max(ys) - min(ys)
        middle = complex(max(xs) + min(xs), -max(ys) - min(ys)) / 2
        distance = max(wide * (1.3 if begun else 1.15), long * 1.7 + 28, 104)
        if self.battle.log and (scale := self.battle.field.scale) > GREAT_FIELD:
            distance = min(distance, GREAT_FIELD_DISTANCE * scale)
        return middle + 0.045j * long, distance

    def jump(self) -> None:
        self.before = self._latest = self.battle.bodies.position.copy()
        self.floats: list[Float] = []
        self.shout: Shout | None = None
        self.overtime = 0.0
        self.impacts.clear()
        self.revision += 1

    def tick(self, seconds: float) -> None:
        self.now += seconds
        self.overtime += seconds if self.battle.outcome else 0.0
        if self.floats and self.now - self.floats[0].born > FLOAT_SECONDS:
            del self.floats[0]
        if self.shout and self.now - self.shout.born > SHOUT_SECONDS:
            self.shout = None

    def on_step(self, events: Sequence[Event]) -> None:
        battle = self.battle
        self.before, self._latest = self._latest, battle.bodies.position.copy()
        self.revision += 1
        for event in events:
            self._announce(event, battle.formations[event.whom])
        if not self.reduced_motion:
            self.impacts.on_step(events, self.now)

    def listen(self) -> Mix:
        strikers = int(np.count_nonzero(self.battle.bodies.striking))
        moving = sum(abs(f.velocity) for f in self.battle.formations)
        cues = tuple(self.cues)
        self.cues.clear()
        levels = {"deep": 1, "melee": strikers / (strikers + 40), "wash": moving / (moving + 25)}
        return Mix(levels, cues)

    def _announce(self, event: Event, whom: Formation) -> None:
        if event.what in FLOATED:
            others = [each for each in self.floats if each.event.whom != whom.id]
            self.floats = [*others[-7:], Float(event, self.now)]
        if event.what is Happening.BREAK:
            since = self.shout.since if self.shout else self.now
            self.shout = Shout(event, whom.worst_edge, self.now, since, whom.anchor)
            self.cues.append(("our break" if whom.side == COURT else "their break", 1.0))
        elif event.what in CUES:
            self.cues.append((CUES[event.what], 0.6 if event.what is Happening.CHARGE else 1.0))
