"""The camera that follows the boat, and the boat's own pose, from one step to the next."""

import math
from collections import deque
from typing import NamedTuple

from tidegrid.core.angles import direction_of, turn_between
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Fleet
from tidegrid.render import Camera

# Zoom runs from the chase view at -1, through the default at 0, to a little further out.
ZOOM_RANGE = (-1.0, 0.2)
ZOOM_PER_NOTCH = 0.1
HEIGHT, BEHIND, CHASE_HEIGHT, CHASE_BEHIND = 82.0, 34.0, 17.0, 32.0
# How far the boat is below the middle of the view. Any more, and the biome panel would cover it.
BELOW, CHASE_BELOW = math.radians(8.85), math.radians(14.1)
# With north always up the boat may sail at the camera, which stays high to show where it is going.
NORTH_UP_HEIGHT, NORTH_UP_BEHIND = 58.0, 38.0
CHASE_ASIDE = 7.0  # to starboard, so that the sail hides nothing that lies ahead
CHASE_WIDENING = 5.0  # degrees more of view, for the sky
TRACK_STEPS, TRACK_LENGTH = 8, 18  # between the poses that are kept for the wake, and how many
FIELD_OF_VIEW = 50.0
PORTRAIT_FIELD_OF_VIEW = 76.0

# The fraction of the way that each closes in a step.
FOLLOW, SWING, ZOOM, LEAN = (1 - math.exp(-rate * STEP_SECONDS) for rate in (5.0, 2.6, 8.0, 4.0))


class Pose(NamedTuple):
    """The boat and its camera at a step. Headings never wrap, so poses can be interpolated."""

    time: float
    x: float
    z: float
    heading: float
    speed: float
    turn_rate: float  # eased; degrees a second
    focus_x: float
    focus_z: float
    camera_heading: float
    zoom: float


class Chase:
    """The last two poses of the boat and its camera, to interpolate between."""

    def __init__(self, fleet: Fleet) -> None:
        self.wanted_zoom = 0.0
        self.snap_to(fleet)

    def snap_to(self, fleet: Fleet) -> None:
        at, heading, speed = fleet.position.item(0), fleet.heading.item(0), fleet.speed.item(0)
        boat = (at.real, at.imag, heading)
        self._before = self._now = Pose(fleet.seconds, *boat, speed, 0.0, *boat, self.wanted_zoom)
        self.track = deque([self._now], TRACK_LENGTH)  # the newest first

    @property
    def seconds(self) -> float:
        return self._now.time

    def zoom(self, notches: float) -> None:
        """Positive notches move in."""
        self.aim_zoom(self.wanted_zoom - notches * ZOOM_PER_NOTCH)

    def aim_zoom(self, zoom: float) -> None:
        self.wanted_zoom = min(max(zoom, ZOOM_RANGE[0]), ZOOM_RANGE[1])

    def set_zoom(self, zoom: float) -> None:
        """At once, with no easing."""
        self.aim_zoom(zoom)
        zoom = self.wanted_zoom
        self._before, self._now = self._before._replace(zoom=zoom), self._now._replace(zoom=zoom)

    def on_step(self, fleet: Fleet) -> None:
        last = self._before = self._now
        at = fleet.position.item(0)
        turn = turn_between(last.heading, fleet.heading.item(0))
        self._now = Pose(
            fleet.seconds,
            at.real,
            at.imag,
            last.heading + turn,
            fleet.speed.item(0),
            last.turn_rate + (turn / STEP_SECONDS - last.turn_rate) * LEAN,
            last.focus_x + (at.real - last.focus_x) * FOLLOW,
            last.focus_z + (at.imag - last.focus_z) * FOLLOW,
            last.camera_heading + (last.heading + turn - last.camera_heading) * SWING,
            last.zoom + (self.wanted_zoom - last.zoom) * ZOOM,
        )
        if fleet.steps % TRACK_STEPS == 0:
            self.track.appendleft(self._now)

    def pose(self, interpolation: float) -> Pose:
        pairs = zip(self._before, self._now, strict=True)
        return Pose(*[a + (b - a) * interpolation for a, b in pairs])


def without_motion(pose: Pose) -> Pose:
    """For reduced motion: north stays up, and whatever moves with time alone stands still."""
    return pose._replace(time=0.0, turn_rate=0.0, camera_heading=0.0)


def camera_for(pose: Pose, size: tuple[int, int], looks_ahead: bool = True) -> Camera:
    """With `looks_ahead` off, for reduced motion, it shows the water on every side of the boat."""

    def zoomed(default: float, chase: float) -> float:
        return default * math.pow(default / chase, pose.zoom)

    tallness = min(max(size[1] / size[0] - 0.75, 0.0), 1.0)
    low = max(-pose.zoom, 0) ** 2
    behind = zoomed(BEHIND, CHASE_BEHIND if looks_ahead else NORTH_UP_BEHIND)
    height = zoomed(HEIGHT, CHASE_HEIGHT if looks_ahead else NORTH_UP_HEIGHT)
    pitch = math.atan2(height, behind) - BELOW - (CHASE_BELOW - BELOW) * low
    # A tall view sees far ahead anyway, and the boat must stay above the touch controls.
    ahead = (height / math.tan(pitch) - behind) * (1 - 0.85 * tallness) if looks_ahead else 0.0
    offset = complex(ahead, CHASE_ASIDE * low * (1 - 0.5 * tallness) if looks_ahead else 0)
    widest = FIELD_OF_VIEW + CHASE_WIDENING * low
    return Camera.above(
        target=complex(pose.focus_x, pose.focus_z) + direction_of(pose.camera_heading) * offset,
        heading=pose.camera_heading,
        distance=behind + ahead,
        height=height,
        field_of_view=widest + (PORTRAIT_FIELD_OF_VIEW - widest) * tallness,
    )
