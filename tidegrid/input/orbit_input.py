"""Steers an orbit camera by keys, sticks, the wheel, the screen's edge and fingers."""

import cmath
import math
from collections.abc import Hashable

from tidegrid.input.bindings import Action, Actions
from tidegrid.input.controls import LEFT_MOUSE, MIDDLE_MOUSE, RIGHT_MOUSE, Controls
from tidegrid.input.pinch import spread
from tidegrid.render import Orbit
from tidegrid.render.scene.cameras.orbit import ZOOM_PER_NOTCH

ORBIT_ACTIONS: Actions = {
    "pan_ahead": Action("Pan ahead", ("W",), ("Left stick up",)),
    "pan_back": Action("Pan back", ("S",), ("Left stick down",)),
    "pan_left": Action("Pan left", ("A",), ("Left stick left",)),
    "pan_right": Action("Pan right", ("D",), ("Left stick right",)),
    "turn_left": Action("Rotate left", ("Q",), ("Right stick left",)),
    "turn_right": Action("Rotate right", ("E",), ("Right stick right",)),
    "zoom_in": Action("Zoom in", ("PageUp",), ("Right stick up",)),
    "zoom_out": Action("Zoom out", ("PageDown",), ("Right stick down",)),
}
PAN_SPEED, TURN_SPEED = 0.5, 80.0  # distances and degrees a second
ORBIT_DEGREES, TILT_RADIANS = 160.0, 1.6  # for a drag as long as the screen is high
EDGE_PIXELS = 6
TAP_SLACK = 0.015  # of the screen's height


class OrbitInput:
    """The controller of an `Orbit` camera."""

    def __init__(self, orbit: Orbit, free: bool = False) -> None:
        """A `free` camera has the whole mouse, in place of the screen's edge: the left button pans
        and taps, and the right one orbits and tilts. Two fingers twist it, and three tilt it.
        """
        self._orbit, self._free = orbit, free
        self._grips: dict[Hashable, complex] = {}  # where each dragging pointer was last
        self._travel = 0.0
        self._zoom_at: complex | None = None  # the wheel zooms on what is under the pointer
        self.used = False

    @property
    def held(self) -> bool:
        return bool(self._grips)

    def steer(self, seconds: float, controls: Controls) -> list[complex]:
        """Returns where pointers tapped without dragging."""
        orbit, (width, height) = self._orbit, controls.screen
        before = orbit.target, orbit.heading, orbit.distance
        right, ahead = (
            controls.axis("pan_left", "pan_right"),
            controls.axis("pan_back", "pan_ahead"),
        )
        if (at := controls.hover) is not None and not (controls.over_hud or self._free):
            right += (at.real >= width - EDGE_PIXELS) - (at.real < EDGE_PIXELS)
            ahead += (at.imag < EDGE_PIXELS) - (at.imag >= height - EDGE_PIXELS)
        if right or ahead:
            orbit.pan(right * PAN_SPEED * seconds, ahead * PAN_SPEED * seconds)
        orbit.heading = (
            orbit.heading + controls.axis("turn_left", "turn_right") * TURN_SPEED * seconds
        ) % 360
        if notches := controls.zoom(seconds):
            orbit.zoom(notches)
            pixel = controls.pointing if controls.wheel else None
            self._zoom_at = (
                None if pixel is None else orbit.projection((width, height)).ground_at(pixel)
            )
        taps = self._drag(controls) if controls.gestures or self._grips else []
        orbit.ease(seconds, self._zoom_at)
        self.used |= before != (orbit.target, orbit.heading, orbit.distance)
        return taps

    def _drag(self, controls: Controls) -> list[complex]:
        taps, grips = [], self._grips
        for pointer, phase, at in controls.gestures:
            if phase == "down" and (self._free or pointer not in (LEFT_MOUSE, RIGHT_MOUSE)):
                self._travel = math.inf if grips or pointer in (MIDDLE_MOUSE, RIGHT_MOUSE) else 0.0
                grips[pointer], self._zoom_at = at, None
            elif phase == "move" and pointer in grips:
                self._pull(pointer, at, controls.screen)
            elif grips.pop(pointer, None) is not None and self._travel < TAP_SLACK:
                taps.append(at)
        self._grips = {pointer: at for pointer, at in grips.items() if controls.is_down(pointer)}
        return taps

    def _pull(self, pointer: Hashable, to: complex, screen: tuple[int, int]) -> None:
        """The ground stays under the finger. A second finger pinches."""
        orbit, was = self._orbit, self._grips[pointer]
        self._grips[pointer] = to
        self._travel += abs(moved := (to - was) / screen[1])
        if pointer == RIGHT_MOUSE:
            orbit.heading += moved.real * ORBIT_DEGREES
            orbit.tilt(moved.imag * TILT_RADIANS)
            return
        if self._free and len(self._grips) >= 3:
            orbit.tilt(moved.imag * TILT_RADIANS / len(self._grips))
            return
        if self._travel >= TAP_SLACK:
            camera = orbit.projection(screen)
            orbit.look_at(
                orbit.target + (camera.ground_at(was) - camera.ground_at(to)) / len(self._grips)
            )
        if (pinch := spread(was, to, self._grips.values())) != 1:
            orbit.zoom(-math.log(abs(pinch), ZOOM_PER_NOTCH))
            orbit.heading -= math.degrees(cmath.phase(pinch)) * self._free
