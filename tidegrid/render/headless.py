"""`Scene`: the contents of a scene, with a method that draws them with no display."""

import io
import weakref

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from tidegrid.core.arrays import Size
from tidegrid.core.checks import checked_size, finite_number, whole_number
from tidegrid.core.streams import stream
from tidegrid.render.checks import checked_colors, checked_rows
from tidegrid.render.framing import framing_camera
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import explaining_lack_of_memory, offscreen
from tidegrid.render.quality import choose_quality
from tidegrid.render.renderer import AnyCamera, Renderer
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.effects.particles import ParticlePool, Particles, particles
from tidegrid.render.scene.triangles import normalized

BURST_CAPACITY = 4096
NOTEBOOK_SIZE = (640, 360)


class Scene(SceneContents):
    """What is to be drawn. It has a sun, a sky, fog and shadows with no set-up.

    Units are world units; y is up, and north is −z.
    """

    __slots__ = ("_bursts", "_renderer")

    def __init__(self) -> None:
        super().__init__()
        self._renderer: Renderer | None = None
        self._bursts: tuple[ParticlePool, Particles] | None = None

    def burst(
        self,
        position: ArrayLike,
        count: int = 30,
        color: ArrayLike = "white",
        *,
        speed: float = 6.0,
        size: float = 0.4,
        life: float = 1.0,
        gravity: float = 9.0,
        glow: bool = False,
    ) -> None:
        """Throws `count` particles up and out from a point, or from each row of an (n, 3) array.

        They fly at up to `speed` units a second, start `size` across, and shrink and fade within
        `life` seconds, as `time` passes. With `glow` they add light. The newest 4,096 are kept.
        """
        points = checked_rows("position", np.atleast_2d(np.asarray(position)), 3)
        origins = points.repeat(whole_number("count", count, 0, BURST_CAPACITY), axis=0)
        pool, shown = self._bursts = self._bursts or (ParticlePool(BURST_CAPACITY), Particles())
        if shown not in self.drawables:
            self.add(shown)
        random, count = stream(str(pool.emitted), "burst"), len(origins)
        directions = normalized(random.normal((0, 0.8, 0), 1, (count, 3)))
        new = particles(
            count,
            origin=origins,
            velocity=directions
            * random.uniform(0.3, 1, (count, 1))
            * finite_number("speed", speed),
            born=self.time + 1e-3,  # so that none hangs in the air while time stands still
            life=random.uniform(0.6, 1, count) * finite_number("life", life, 1e-3),
            color=(*checked_colors("color", color, 1)[0], 1),
            first_size=finite_number("size", size, 0),
            last_size=size / 3,
            gravity=finite_number("gravity", gravity),
            additive=0.6 if glow else 0,
            softness=1,
        )
        pool.emit(new)
        shown.sync(pool, self.time)

    def render(
        self, camera: AnyCamera | None = None, size: Size = (1280, 720), quality: str = "auto"
    ) -> Image.Image:
        """Draws one frame as a Pillow image, with no display.

        With no `camera`, the picture frames the `Instances` that cast shadows. `size` is in
        pixels. `quality` is "fast", "fine", or "auto" for fine only on a GPU.
        """
        camera = camera_for(self, camera)
        size = checked_size(size)
        with headless_gpu() as gpu, explaining_lack_of_memory(size):
            renderer = self._renderer = self._renderer or Renderer(gpu)
            renderer.quality, target = choose_quality(quality, gpu.name), offscreen(gpu, size)
            # Through a proxy, so that dropping the scene frees its shadow map at once.
            renderer.draw(weakref.proxy(self), camera, target)
            return target.read()

    def _repr_png_(self) -> bytes:
        self.render(size=NOTEBOOK_SIZE, quality="fine").save(encoded := io.BytesIO(), "PNG")
        return encoded.getvalue()


def camera_for(scene: SceneContents, camera: AnyCamera | None) -> AnyCamera:
    """The camera that a user gave, or else one that frames the scene."""
    if not isinstance(camera, AnyCamera | None):
        raise TypeError(f"camera must be a Camera, an Orbit or a FollowCamera, not {camera!r}")
    return camera or framing_camera(scene.drawables)
