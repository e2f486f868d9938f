"""The boat in the scene: how it rides the water, its lantern, and its shadow."""

import math

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.fleet import TOP_SPEED
from tidegrid.games.sail.view.chase import Pose
from tidegrid.games.sail.view.materials import solid_material
from tidegrid.games.sail.view.models import boat
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import DynamicShadows, Instances
from tidegrid.render.scene.instances import pack_instance
from tidegrid.render.scene.lighting import shadow_run

SHADOW_WIDTH = 32.0


class Boat:
    """Poses the boat's mesh, and keeps the dynamic shadow map on it."""

    def __init__(self, setup: SceneSetup) -> None:
        scene, solid = setup.scene, solid_material(setup.world, setup.quality)
        self._hull = scene.add(Instances(boat.boat(), material=solid))
        self._shadow = DynamicShadows(SHADOW_WIDTH, [self._hull], filtered=setup.quality.fine)
        scene.dynamic_shadows = self._shadow

    def set_tiles(self, tiles: Ints) -> None:
        pass

    def update(self, moment: Moment) -> None:
        pose = moment.pose
        rise, pitch, roll = boat_motion(pose)
        self._hull.set(
            pack_instance((pose.x, rise, pose.z), math.radians(pose.heading), pitch, roll)
        )
        run = shadow_run(moment.lighting.to_sun)
        self._shadow.centre = complex(pose.x, pose.z) + run * boat.HEIGHT * 0.42


def boat_motion(pose: Pose) -> tuple[float, float, float]:
    """How far the boat rises, and its pitch and roll in radians. It leans out of a turn."""
    pace = abs(pose.speed) / TOP_SPEED
    swell = 0.4 + 0.6 * min(pace, 1.2)
    rise = 0.16 * swell * math.sin(pose.time * 2.3)
    pitch = 0.03 * pose.speed / TOP_SPEED + 0.035 * swell * math.cos(pose.time * 2.3)
    roll = 0.04 * swell * math.sin(pose.time * 1.5) - 0.0015 * pose.turn_rate * min(pace, 1.0)
    return rise, pitch, roll
