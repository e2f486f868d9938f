"""A camera that goes wherever keys, sticks, the mouse or fingers send it, within bounds."""

import cmath
import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from tidegrid.core.angles import direction_of, heading_of
from tidegrid.input.bindings import Action, Actions
from tidegrid.input.controls import MIDDLE_MOUSE, RIGHT_MOUSE, Controls
from tidegrid.input.orbit_input import (
    ORBIT_ACTIONS,
    ORBIT_DEGREES,
    PAN_SPEED,
    TAP_SLACK,
    TURN_SPEED,
)
from tidegrid.input.pinch import spread
from tidegrid.render import Camera
from tidegrid.render.scene.cameras.orbit import ZOOM_PER_NOTCH

FREE_CAMERA_ACTIONS: Actions = {
    **ORBIT_ACTIONS,
    "turn_left": Action("Rotate left", ("Q", "Left"), ("Right stick left",)),
    "turn_right": Action("Rotate right", ("E", "Right"), ("Right stick right",)),
    "tilt_up": Action("Look up", ("Up",), ("Right stick up",)),
    "tilt_down": Action("Look down", ("Down",), ("Right stick down",)),
    "zoom_in": Action("Zoom in", ("=", "PageUp"), ("RT",)),
    "zoom_out": Action("Zoom out", ("-", "PageDown"), ("LT",)),
    "rise": Action("Rise", ("R",), ("RB",)),
    "sink": Action("Sink", ("F",), ("LB",)),
    "reset": Action("Reset the camera", ("C", "Home"), ("X",)),
}
TILT_SPEED, TILT_DEGREES = 40.0, 90.0  # a second, and for a drag as long as the screen is high
STEEPEST = 89.0
NEAREST_PLANE = 0.5


class Subject(NamedTuple):
    """What a free camera turns round: a point on the ground, as x + zj, and a height."""

    ground: complex
    height: float


class CameraBounds(NamedTuple):
    """Where a free camera may go. Points on the ground are x + zj."""

    centre: complex
    corner: complex  # how far in x and z its pivot may be from the centre
    distances: tuple[float, float]  # from its pivot
    lowest_pitch: float  # degrees below the horizon
    highest_target: float
    floor: Callable[[complex], float]  # the least height of its eye over a point
    subject: Subject | None = None  # its first pivot, if not what it looks at


class FreeCamera:
    """A camera that turns round a pivot, which can be moved along the ground and raised.

    The pivot keeps its place in the picture, and nears the middle as the camera closes in.
    """

    def __init__(self, start: Camera, bounds: CameraBounds) -> None:
        self._start, self._bounds = start, bounds
        self._grips: dict[Hashable, complex] = {}  # where each dragging pointer was last
        self._travel = 0.0
        self._reset()

    def _reset(self) -> None:
        """The bounds stretch to take in the start, so the view does not jump."""
        start, bounds = self._start, self._bounds
        (x, y, z), (to_x, to_y, to_z) = start.eye, start.target
        foot, target = complex(x, z), complex(to_x, to_z)
        self._pivot, self._height = bounds.subject or (target, to_y)
        self._heading, pitch = heading_of(target - foot), math.atan2(y - to_y, abs(target - foot))
        self._pitch = math.degrees(pitch)
        level = (self._pivot - foot) / direction_of(self._heading)
        upright = complex(level.real, y - self._height)
        self._distance = self._first_distance = math.hypot(abs(upright), level.imag)
        # The pivot's angles from the middle of the picture, in radians.
        self._below, self._aside = (
            cmath.phase(upright) - pitch,
            math.atan2(level.imag, abs(upright)),
        )
        self._beyond = math.dist(start.eye, start.target) - self._distance  # of the target
        away, corner = self._pivot - bounds.centre, bounds.corner
        self._bounds = bounds._replace(
            corner=complex(max(corner.real, abs(away.real)), max(corner.imag, abs(away.imag))),
            distances=(
                min(self._distance, *bounds.distances),
                max(self._distance, *bounds.distances),
            ),
            lowest_pitch=min(self._pitch, bounds.lowest_pitch),
        )
        self.camera = start

    @property
    def pivot(self) -> Subject:
        return Subject(self._pivot, self._height)

    def steer(self, seconds: float, controls: Controls) -> bool:
        """Returns whether a pointer tapped the world without dragging."""
        if "reset" in controls.tapped:
            self._reset()
        if not (controls.held or controls.wheel or controls.gestures):
            return False
        before, axis = self._pose(), controls.axis
        pan = complex(axis("pan_back", "pan_ahead"), axis("pan_left", "pan_right"))
        self._pan(pan * PAN_SPEED * seconds)
        self._height += axis("sink", "rise") * PAN_SPEED * seconds * self._distance
        self._heading += axis("turn_left", "turn_right") * TURN_SPEED * seconds
        self._pitch += axis("tilt_up", "tilt_down") * TILT_SPEED * seconds
        self._distance *= ZOOM_PER_NOTCH ** min(max(controls.zoom(seconds), -50), 50)
        tapped = self._drag(controls)
        if self._pose() != before:
            self._confine()
            self.camera = self._placed()
        return tapped

    def _pose(self) -> tuple[complex, ...]:
        return self._pivot, self._height, self._heading, self._pitch, self._distance

    def _pan(self, ahead_and_right: complex) -> None:
        self._pivot += direction_of(self._heading) * ahead_and_right * self._distance

    def _drag(self, controls: Controls) -> bool:
        tapped, grips = False, self._grips
        for pointer, phase, at in controls.gestures:
            if phase == "down":
                self._travel, grips[pointer] = math.inf if grips else 0.0, at
            elif phase == "move" and pointer in grips:
                self._pull(pointer, at, controls.screen[1])
            elif grips.pop(pointer, None) is not None:
                tapped |= self._travel < TAP_SLACK
        self._grips = {pointer: at for pointer, at in grips.items() if controls.is_down(pointer)}
        return tapped

    def _pull(self, pointer: Hashable, to: complex, screen_height: int) -> None:
        """One finger turns, as the left button does; two pan and pinch; and three raise."""
        was, self._grips[pointer], count = self._grips[pointer], to, len(self._grips)
        moved = (to - was) / screen_height / count
        self._travel += abs(moved)
        span = 2 * math.tan(math.radians(self._start.field_of_view / 2))  # at a distance of one
        if pointer == MIDDLE_MOUSE or count > 2:
            self._height += moved.imag * span * self._distance
        elif pointer == RIGHT_MOUSE or count == 2:
            self._pan(complex(moved.imag, -moved.real) * span)
            self._distance /= abs(spread(was, to, self._grips.values()))
        else:
            self._heading += moved.real * ORBIT_DEGREES
            self._pitch += moved.imag * TILT_DEGREES

    def _confine(self) -> None:
        centre, corner, (nearest, furthest), lowest_pitch, highest, *_ = self._bounds
        away = self._pivot - centre
        x, z = corner.real, corner.imag
        self._pivot = centre + complex(min(max(away.real, -x), x), min(max(away.imag, -z), z))
        self._distance = min(max(self._distance, nearest), furthest)
        self._pitch = min(max(self._pitch, lowest_pitch), STEEPEST)
        self._height = min(max(self._height, 0), highest)

    def _placed(self) -> Camera:
        """To look up, the eye stays level with the pivot. Lifted by the floor, it looks down."""
        nearness = min(self._distance / self._first_distance, 1.0)
        pitch, facing = math.radians(self._pitch), direction_of(self._heading)
        aside = cmath.rect(self._distance, self._aside * nearness)
        upright = cmath.rect(aside.real, pitch + self._below * nearness)
        foot = self._pivot - facing * complex(upright.real, aside.imag)
        drop = max(upright.imag, 0)
        y = max(self._height + drop, self._bounds.floor(foot))
        pitch += math.atan2(y - self._height, upright.real) - math.atan2(drop, upright.real)
        reach = self._distance + self._beyond * nearness
        sight = cmath.rect(reach, min(pitch, math.radians(STEEPEST)))
        target = foot + facing * sight.real
        return Camera(
            (foot.real, y, foot.imag),
            (target.real, y - sight.imag, target.imag),
            self._start.field_of_view,
            near=min(max(y / 20, NEAREST_PLANE), self._start.near),
            far=max(self._start.far, 2 * self._distance),
        )
