"""The pass that starts the picture: the fog's color, and a sky of pixel clouds above it."""

import numpy as np

from tidegrid.core.arrays import Bytes
from tidegrid.core.streams import stream
from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.pixel_art import smooth_noise, to_bytes
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.drawable import ONCE, Drawable
from tidegrid.render.scene.material import Material
from tidegrid.render.scene.mesh import Mesh
from tidegrid.render.scene.texture import Texture

SEGMENTS = 32
ROWS, COLUMNS = 64, 672  # half a turn, in square texels
CLOUDS = 15
# A fraction of a turn, and then the height and the distance from the axis, both in radii.
CORNER = np.dtype([("corner", "f4", 3)])


class SkyPass:
    """Binds and clears the world's target, and draws the sky if the horizon is in view."""

    name = "sky"

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._dome: Draw | None = None

    def draw(self, frame: Frame) -> None:
        resources, framebuffer = self._resources, frame.world.framebuffer
        resources.gpu.use(framebuffer)
        framebuffer.clear(*resources.uniforms.fog_color, 1.0)
        if frame.projection.sees_sky:
            self.draw_dome(frame)

    def draw_dome(self, frame: Frame) -> None:
        self._dome = self._dome or self._resources.prepare(_dome(), RenderState())
        self._dome.material.use()
        self._dome.call.draw(ONCE)


def _dome() -> Drawable:
    """A cylinder round the eye, with a lid."""
    rings = ((3, 0), (3, 1), (0, 1))
    corners = [((n / SEGMENTS, *ring),) for n in range(SEGMENTS + 1) for ring in rings]
    triangles = np.arange(SEGMENTS)[:, None] * 3 + (1, 2, 4, 4, 2, 5, 0, 1, 4)
    picture = Texture(sky_texture(), repeat=(True, False))
    return Drawable(
        Mesh(np.array(corners, CORNER), triangles), Material("engine/sky.frag", u_sky=picture)
    )


def sky_texture() -> Bytes:
    random = stream("", "sky")
    rows, columns = np.indices((ROWS, COLUMNS))
    depth = np.floor((rows / ROWS) ** 0.9 * 20 + (rows + columns) % 2 * 0.3) / 16
    cloud = np.zeros((ROWS, COLUMNS))
    puffs = smooth_noise(random, (1, COLUMNS), (1, 6))[0]
    for index in range(CLOUDS):
        base = int(random.uniform(2, 11 if index % 3 else 40))
        width = int(random.uniform(18, 34) + base / 2)
        across = (int((index + random.random()) / CLOUDS * COLUMNS) + np.arange(width)) % COLUMNS
        arch = np.sin(np.linspace(0.1, np.pi - 0.1, width)) ** 0.8
        tops = base + arch * width * (0.13 + 0.17 * puffs[across])
        inside = (rows[:, :width] >= base) & (rows[:, :width] < tops)
        tone = np.where(rows[:, :width] < base + 1 + puffs[across] * 2, 0.55, 0.9)
        cloud[:, across] = np.maximum(cloud[:, across], inside * tone * min(0.5 + base / 24, 1))
    return to_bytes(np.dstack([depth, cloud]))
