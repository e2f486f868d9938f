"""The pass that starts the picture: the fog's color, and the sky above it."""

from typing import Any

import numpy as np

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.drawable import ONCE, QUAD, Drawable
from tidegrid.render.scene.material import Material
from tidegrid.render.scene.mesh import Mesh
from tidegrid.render.scene.texture import Texture
from tidegrid.render.sky_texture import COLUMNS, ROWS, sky_texture

SEGMENTS = 32
ELEVATIONS = np.radians([-90, -45, 0, 4.3, 9.5, 17, 28, 45, 90])
# A fraction of a turn, and the sine of the elevation. Below the horizon, it is in haze depths.
CORNER = np.dtype([("corner", "f4", 2)])
BODY = np.dtype([("is_moon", "f4")])
SUN_AND_MOON = np.array([0, 1], np.float32).tobytes()


class SkyPass:
    """Binds and clears the world's target, and draws the sky if any of it is in view."""

    name = "sky"

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._dome: Draw | None = None

    def draw(self, frame: Frame) -> None:
        resources, framebuffer = self._resources, frame.world.framebuffer
        resources.gpu.use(framebuffer)
        framebuffer.clear(*resources.uniforms.fog_color, 1.0)
        in_view = frame.projection.highest_sine > -resources.uniforms.haze_depth
        if not frame.scene.environment.lighting.has_sky:
            return
        if in_view:
            self._draw_all()
        elif resources.is_warming_up:
            with resources.gpu.discarding():
                self._draw_all()

    def _draw_all(self) -> None:
        self.draw_dome()
        self._bodies.material.use()
        self._bodies.call.draw(SUN_AND_MOON)

    def draw_dome(self) -> None:
        """All but the discs of the sun and the moon, which water shows as glitter instead."""
        if not self._dome:
            picture = Texture(
                sky_texture(), (True, False), smooth=bool(self._resources.defines["FINE"])
            )
            shared: dict[str, Any] = {"defines": {"SKY_TEXELS": (COLUMNS, ROWS)}, "u_sky": picture}
            bodies = Drawable(QUAD, Material("engine/sun.frag", **shared), BODY)
            self._bodies = self._resources.prepare(bodies, RenderState(blend="alpha"))
            dome = Drawable(_dome(), Material("engine/sky.frag", **shared))
            self._dome = self._resources.prepare(dome, RenderState(cull=False))
        self._dome.material.use()
        self._dome.call.draw(ONCE)


def _dome() -> Mesh:
    rings = len(ELEVATIONS)
    corners = [((n / SEGMENTS, sine),) for n in range(SEGMENTS + 1) for sine in np.sin(ELEVATIONS)]
    firsts = (np.arange(SEGMENTS)[:, None] * rings + np.arange(rings - 1)).reshape(-1, 1)
    return Mesh(np.array(corners, CORNER), np.add(firsts, (0, 1, rings, rings, 1, rings + 1)))
