"""The contents of a scene, as the renderer reads them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from tidegrid.render.color import Rgba
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.material import Material
from tidegrid.render.scene.shadows import DynamicShadows, FittedShadows, StaticShadows
from tidegrid.render.scene.sky.environment import Environment
from tidegrid.render.scene.sky.lighting import Lighting
from tidegrid.render.scene.texture import RenderTexture

Added = TypeVar("Added", bound=Drawable)


class TextureUpdate(NamedTuple):
    """A draw into a texture that waits for the next frame."""

    texture: RenderTexture
    drawable: Drawable
    records: bytes
    clears: Sequence[tuple[tuple[int, int, int, int], Rgba]]


class SceneContents:
    """A flat list of drawables, with their environment and shadows."""

    # So that a slip such as `scene.enviroment = ...` is an error.
    __slots__ = (
        "__weakref__",
        "drawables",
        "dynamic_shadows",
        "environment",
        "focus",
        "fog",
        "post_effect",
        "static_shadows",
        "texture_updates",
        "time",
        "warm_ups",
    )

    def __init__(self) -> None:
        self.environment: Environment | Lighting = Environment()
        """The sky, light and fog. Assign a new one to change them."""
        self.time = 0.0
        """Seconds. It moves water, clouds and particles, and is a shader's `frame.time`."""
        self.fog = True
        """False turns the fog off."""
        self.focus: complex | None = None
        """The point x + zj that fog is measured from. With None it is the line from the camera's
        eye to its target, and an orthographic camera sees no fog."""
        self.static_shadows: StaticShadows | None = FittedShadows()
        """The main shadow map, which by default fits itself round all that casts. None is off."""
        self.dynamic_shadows: DynamicShadows | None = None
        """A second, small shadow map, for a few things that move over a large static one."""
        self.post_effect: Material | None = None
        """A full-screen shader. It may read `v_uv`, and the samplers `u_picture` and `u_depth`."""
        self.drawables: tuple[Drawable, ...] = ()
        """All that has been added, in order."""
        self.texture_updates: list[TextureUpdate] = []
        self.warm_ups: list[Callable[[], object]] = []
        """Functions that add what may be needed later. A window calls them before its first frame,
        so that play never waits for a shader. A single picture skips them."""

    def add(self, drawable: Added) -> Added:
        """Puts a drawable in the scene, and returns it."""
        if not isinstance(drawable, Drawable):
            raise TypeError(f"a scene holds Instances and other drawables, not {drawable!r}")
        self.drawables += (drawable,)
        return drawable

    def remove(self, drawable: Drawable) -> None:
        """Takes a drawable out of the scene, if it is there."""
        self.drawables = tuple(each for each in self.drawables if each is not drawable)

    def draw_into(
        self,
        texture: RenderTexture,
        drawable: Drawable,
        records: bytes,
        clears: Sequence[tuple[tuple[int, int, int, int], Rgba]] = (),
    ) -> None:
        """Draws some records into a texture, once, early in the next frame.

        Each of `clears` is a rectangle of texels to fill first, and a color.
        """
        self.texture_updates.append(TextureUpdate(texture, drawable, records, clears))
