"""What each part of the scene is told, once and in every frame."""

from typing import NamedTuple, Protocol

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.chase import Pose
from tidegrid.games.sail.view.effects import Effects
from tidegrid.render import Lighting, Projection, Quality, Scene


class SceneSetup(NamedTuple):
    """What a part is made from. It adds its own drawables to the scene."""

    scene: Scene
    world: World
    effects: Effects
    quality: Quality
    reduced_motion: bool


class Moment(NamedTuple):
    """One frame's boat, camera and light."""

    pose: Pose  # with reduced motion, its time stays at 0
    projection: Projection
    focus: complex
    lighting: Lighting
    fog: bool = True  # with none, nothing is left out for its distance


class Part(Protocol):
    """Some of the scene's drawables, and what keeps them up to date."""

    def set_tiles(self, tiles: Ints) -> None:
        """Called before `update` whenever the tiles in view change, a few times a second."""

    def update(self, moment: Moment) -> None: ...
