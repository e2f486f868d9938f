"""The passes that draw what water shows: the world mirrored in it, and the world under it."""

from collections.abc import Sequence

import moderngl
import numpy as np

from tidegrid.core.arrays import Floats, Size
from tidegrid.render.frame import Frame
from tidegrid.render.gl.program import SHARED
from tidegrid.render.gl.targets import float_texture
from tidegrid.render.passes.layer import LayerPass
from tidegrid.render.passes.sky import SkyPass
from tidegrid.render.resources import Resources
from tidegrid.render.scene.cameras.camera import Projection

ABOVE_SWELL = 0.9  # what stands this far out of the level may still be under a wave
MIRROR_Y, MIRROR_X = np.diag([1.0, -1, 1, 1]), np.diag([-1.0, 1, 1, 1])


class _WaterView:
    """A second view of some layers, into textures that the water's shader reads."""

    _has_alpha = True

    def __init__(self, resources: Resources, layers: Sequence[LayerPass]) -> None:
        self._gpu, self._uniforms, self._layers = resources.gpu, resources.uniforms, layers
        self._size = (0, 0)

    def _begin(self, size: Size, matrix: Floats, eye: Sequence[float]) -> None:
        if size != self._size:
            self._color, context = (
                float_texture(self._gpu, size, self._has_alpha),
                self._gpu.context,
            )
            self._depth = depth = context.depth_texture(size)
            depth.compare_func, depth.filter = "", (moderngl.NEAREST, moderngl.NEAREST)
            depth.repeat_x = depth.repeat_y = False
            self._framebuffer, self._size = context.framebuffer(self._color, depth), size
        self._uniforms.look_from(matrix.ravel().tolist(), eye)
        self._gpu.use(self._framebuffer)

    def _finish(self, frame: Frame) -> None:
        for layer in self._layers:
            layer.draw(frame)
        self._uniforms.look_from(frame.projection.view_projection, frame.projection.eye)


class ReflectionPass(_WaterView):
    """Draws the sky and the layers at half size, from the camera's mirror image."""

    name, _has_alpha = "reflection", False

    def __init__(self, resources: Resources, sky: SkyPass, layers: Sequence[LayerPass]) -> None:
        super().__init__(resources, layers)
        self._sky = sky

    def draw(self, frame: Frame) -> None:
        (width, height), (x, y, z) = frame.world.size, frame.projection.eye
        # Left and right are swapped as well, so that front faces stay anticlockwise.
        matrix = MIRROR_Y @ _matrix(frame.projection) @ MIRROR_X
        clipped = _clipped(matrix, (0, 1, 0, 0), frame.projection)
        self._begin(((width + 1) // 2, (height + 1) // 2), clipped, (x, -y, z))
        self._framebuffer.clear(*self._uniforms.fog_color, 1.0)
        if frame.scene.environment.lighting.has_sky:
            self._sky.draw_dome()
        self._finish(frame)
        self._color.use(SHARED["u_reflection"])


class RefractionPass(_WaterView):
    """Draws what is under the water, with alpha 0 where there is nothing."""

    name = "refraction"

    def __init__(self, resources: Resources, layers: Sequence[LayerPass]) -> None:
        super().__init__(resources, layers)
        self._set_decoding = resources.uniforms.setter("refraction_depth")

    def prepare(self, frame: Frame) -> None:
        view = frame.projection
        self._top = min(ABOVE_SWELL, view.eye[1] - 0.05)  # a near plane must be ahead of the eye
        self._set_decoding(2 / _depth_scale(view), view.camera.width is None, self._top)

    def draw(self, frame: Frame) -> None:
        view = frame.projection
        self._begin(
            frame.world.size, _clipped(_matrix(view), (0, -1, 0, self._top), view), view.eye
        )
        self._framebuffer.clear()
        self._finish(frame)
        self._color.filter = moderngl.NEAREST, moderngl.NEAREST  # as its depth is
        self._color.use(SHARED["u_refraction"])
        self._depth.use(SHARED["u_refraction_depth"])


def _matrix(projection: Projection) -> Floats:
    return np.reshape(projection.view_projection, (4, 4))


def _depth_scale(projection: Projection) -> float:
    """Small enough that nothing in view is past the far plane."""
    return 1 / projection.camera.far if projection.camera.width else 0.5


def _clipped(matrix: Floats, plane: Sequence[float], projection: Projection) -> Floats:
    """Makes the plane the near plane (an oblique frustum), so that any shader is clipped by it."""
    clipped = matrix.copy()
    clipped[:, 2] = np.multiply(plane, _depth_scale(projection)) - matrix[:, 3]
    return clipped
