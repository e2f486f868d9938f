"""The boat in the scene: how it rides the water and trims its sail, its lights, and its shadow."""

import cmath
import math
import struct
from typing import NamedTuple

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.fleet import TOP_SPEED
from tidegrid.games.sail.view.chase import Pose
from tidegrid.games.sail.view.models import boat
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import Drawable, DynamicShadows, Instances, Lights, Material, Point, swell_at
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.effects.lights import LIGHT
from tidegrid.render.scene.instances import INSTANCE, pack_instance
from tidegrid.render.scene.sky.environment import WIND
from tidegrid.render.scene.sky.lighting import shadow_run

FLAT_WATER_RISE = 0.4  # of the swell's height; with all of it, the boat would leave flat water
PLAIN_BELOW = 13.5  # pixels to a unit; `fast` leaves the details off a boat that is any smaller
MOST_TILT = 0.26  # radians
WIND_BEARING = math.atan2(WIND[0], -WIND[1])  # that it blows towards
LAMP_COLOR = (1.2, 0.9, 0.46)
# The light hangs at the masthead, so that it leaves the hull darker.
LAMP_HEIGHT, LAMP_REACH = 9.5, 25.0
DEFINES: dict[str, float | tuple[float, ...]] = {
    **{joint.name: joint.value for joint in boat.Joint},
    "MAST_Z": boat.MAST_Z,
    "SAIL_HEAD": boat.SAIL_HEAD,
    "SAIL_WIDTH": boat.SAIL_WIDTH,
    "RUDDER_Z": boat.RUDDER_Z,
    "SAILOR_FEET": boat.SAILOR,
    "LANTERN_HOOK": boat.LANTERN_HOOK,
}
_pack_light, _pack_phase = packer(LIGHT), struct.Struct("f").pack


class Trim(NamedTuple):
    """The boat's moving parts. Angles are in radians, clockwise from above."""

    brace: float  # of the yard, off square
    fill: float  # of the sail, from 0 to 1
    rudder: float
    flag: float  # the way that it streams, from the bow


class Boat:
    """Poses the boat's mesh, and keeps its lights and the dynamic shadow map on it."""

    def __init__(self, setup: SceneSetup) -> None:
        scene, fine = setup.scene, setup.quality.fine
        self._rise = 1.0 if fine else FLAT_WATER_RISE
        # In `fast` the water writes no depth, and so hides nothing itself.
        defines = DEFINES | {"PER_VERTEX": True, "ABOVE_WATER": not fine}
        self._material = Material(vertex="sail/boat/boat.vert", defines=defines)
        self._near, self._far = (
            scene.add(Drawable(boat.boat(detailed), self._material, INSTANCE))
            for detailed in (True, fine)
        )
        self._lights = scene.add(Lights())
        self._caster = Instances(boat.shadow_caster())
        self._shadow = scene.dynamic_shadows = DynamicShadows(1.0, [self._caster], filtered=fine)
        self._to_sun: Point | None = None

    def set_tiles(self, tiles: Ints) -> None:
        pass

    def update(self, moment: Moment) -> None:
        pose, lighting = moment.pose, moment.lighting
        at, yaw = complex(pose.x, pose.z), math.radians(pose.heading)
        rise, pitch, roll = boat_motion(pose, lighting.rain)
        rise *= self._rise
        trim = boat_trim(pose)
        record = pack_instance((pose.x, rise, pose.z), yaw, pitch, roll)
        view = moment.projection
        small = view.pixels_per_unit < PLAIN_BELOW * math.dist(view.eye, (pose.x, 0.0, pose.z))
        self._far.set(record if small else b"")
        self._near.set(b"" if small else record)
        self._material.set(u_trim=tuple(trim))
        self._caster.set(record[:-4] + _pack_phase(trim.brace))  # the last field

        if lighting.to_sun != self._to_sun:
            self._to_sun, self._run = lighting.to_sun, shadow_run(lighting.to_sun)
            self._offset, self._shadow.width = shadow_square(self._run)
        # The map moves exactly with the boat, so the shadow keeps its texels and does not crawl.
        self._shadow.centre = at + self._offset + self._run * rise

        if lighting.lamps:
            lamp = at + cmath.rect(2.5, yaw + math.pi / 2)
            self._lights.set(
                _pack_light(lamp.real, LAMP_HEIGHT, lamp.imag, LAMP_REACH, *LAMP_COLOR, 0.12)
            )


def boat_motion(pose: Pose, rain: float = 0.0) -> tuple[float, float, float]:
    """How far the boat rises, and its pitch and roll in radians. It leans out of a turn."""
    height, slope = swell_at(complex(pose.x, pose.z), pose.time, rain)
    slope *= cmath.rect(1.0, -math.radians(pose.heading))  # now to starboard, and aft
    pace = pose.speed / TOP_SPEED
    under_way = min(abs(pace), 1.0)
    chop = (0.4 + 0.6 * under_way) * math.sin(pose.time * 2.3)
    pitch = 0.045 * pace - 0.9 * slope.imag + 0.014 * chop
    roll = 0.018 * math.sin(pose.time * 1.5) - slope.real - 0.0019 * pose.turn_rate * under_way
    return height + 0.05 * chop, pitch, min(max(roll, -MOST_TILT), MOST_TILT)


def boat_trim(pose: Pose) -> Trim:
    """The yard stays near enough to square for the sail to show its face astern."""
    pace, turn = pose.speed / TOP_SPEED, min(max(pose.turn_rate / 80, -1.0), 1.0)
    wind = cmath.rect(1.0, WIND_BEARING - math.radians(pose.heading))  # ahead, and to starboard
    fill = 1 - math.exp(-2.2 * max(pace, 0.0))
    idle = 0.06 * (1 - fill) * math.sin(pose.time * 0.9)
    rudder = -0.65 * turn * min(max(1 + 8 * pace, -1.0), 1.0)  # the other way, going astern
    return Trim(0.3 * wind.imag - 0.26 * turn + idle, fill, rudder, cmath.phase(wind - 0.55 * pace))


def shadow_square(run: complex) -> tuple[complex, float]:
    """The centre, from the boat, and the width of a square that holds its shadow at any heading."""
    (west, east), (north, south) = _shadow_span(run.real), _shadow_span(run.imag)
    return complex(west + east, north + south) / 2, max(east - west, south - north)


def _shadow_span(run: float) -> tuple[float, float]:
    """Along one axis."""
    ends = [run * height + side * radius for height, radius in boat.BOUNDS for side in (-1, 1)]
    return min(ends), max(ends)
