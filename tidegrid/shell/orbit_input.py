"""Steers an orbit camera by keys, sticks, the wheel, the screen's edge and fingers."""

import math
from collections.abc import Hashable

from tidegrid.render.orbit import ZOOM_PER_NOTCH, Orbit
from tidegrid.shell.bindings import Action, Actions
from tidegrid.shell.controls import LEFT_MOUSE, MIDDLE_MOUSE, RIGHT_MOUSE, Controls

ORBIT_ACTIONS: Actions = {
    "pan_ahead": Action("Pan ahead", ("W",), ("Left stick up",)),
    "pan_back": Action("Pan back", ("S",), ("Left stick down",)),
    "pan_left": Action("Pan left", ("A",), ("Left stick left",)),
    "pan_right": Action("Pan right", ("D",), ("Left stick right",)),
    "turn_left": Action("Rotate left", ("Q",), ("Right stick left",)),
    "turn_right": Action("Rotate right", ("E",), ("Right stick right",)),
}
PAN_SPEED, TURN_SPEED = 0.5, 80.0  # distances and degrees a second
EDGE_PIXELS = 6
TAP_SLACK = 0.015  # of the screen's height


class OrbitInput:
    def __init__(self, orbit: Orbit) -> None:
        self._orbit = orbit
        self._grips: dict[Hashable, complex] = {}  # where each dragging pointer was last
        self._travel = 0.0
        self.used = False

    def steer(self, seconds: float, controls: Controls) -> list[complex]:
        """Returns where fingers tapped without dragging."""
        orbit, (width, height) = self._orbit, controls.screen
        before = orbit.target, orbit.heading, orbit.distance
        right, ahead = (
            controls.axis("pan_left", "pan_right"),
            controls.axis("pan_back", "pan_ahead"),
        )
        if (at := controls.hover) is not None and not controls.over_hud:
            right += (at.real >= width - EDGE_PIXELS) - (at.real < EDGE_PIXELS)
            ahead += (at.imag < EDGE_PIXELS) - (at.imag >= height - EDGE_PIXELS)
        if right or ahead:
            orbit.pan(right * PAN_SPEED * seconds, ahead * PAN_SPEED * seconds)
        orbit.heading = (
            orbit.heading + controls.axis("turn_left", "turn_right") * TURN_SPEED * seconds
        ) % 360
        orbit.zoom(controls.zoom(seconds))
        taps = self._drag(controls) if controls.gestures or self._grips else []
        orbit.ease(seconds)
        self.used |= before != (orbit.target, orbit.heading, orbit.distance)
        return taps

    def _drag(self, controls: Controls) -> list[complex]:
        taps, grips = [], self._grips
        for pointer, phase, at in controls.gestures:
            if phase == "down" and pointer not in (LEFT_MOUSE, RIGHT_MOUSE):
                self._travel = math.inf if grips or pointer == MIDDLE_MOUSE else 0.0
                grips[pointer] = at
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
        self._travel += abs(to - was) / screen[1]
        if self._travel >= TAP_SLACK:
            camera = orbit.camera(screen)
            orbit.look_at(
                orbit.target + (camera.ground_at(was) - camera.ground_at(to)) / len(self._grips)
            )
        for other in self._grips.values():
            if min(abs(to - other), abs(was - other)) > 10:
                orbit.zoom(math.log(abs(was - other) / abs(to - other), ZOOM_PER_NOTCH))
