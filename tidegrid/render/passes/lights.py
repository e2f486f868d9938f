"""The pass that adds up the local lights in a map, as seen from above."""

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.gl.program import SHARED
from tidegrid.render.gl.targets import float_texture
from tidegrid.render.passes.layer import LayerPass
from tidegrid.render.quality import Quality
from tidegrid.render.resources import Resources
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.material import Layer

WIDTH = 512.0  # of the square round the focus in which lights shine


class LightPass:
    """Draws the `LIGHTS` layer into the light map. By day the map is left dark."""

    name = "lights"

    def __init__(self, resources: Resources, scene: SceneContents, quality: Quality) -> None:
        self._gpu, self._texel = resources.gpu, WIDTH / quality.light_texels
        self._map = float_texture(self._gpu, (quality.light_texels, quality.light_texels))
        self._framebuffer = self._gpu.context.framebuffer(self._map)
        self._lights = LayerPass(resources, scene, Layer.LIGHTS, RenderState(blend="add"))
        self._set_bounds = resources.uniforms.setter("light_map_bounds")
        self._is_blank = False

    def prepare(self, frame: Frame) -> None:
        """It moves by whole texels, so that a light that stands still does not shimmer."""
        texel, focus = self._texel, frame.focus
        x, z = round(focus.real / texel) * texel, round(focus.imag / texel) * texel
        self._set_bounds(x, z, 1 / WIDTH, texel)
        self._map.use(SHARED["u_light_map"])

    def draw(self, frame: Frame) -> None:
        lamps_are_off = not frame.scene.environment.lighting.lamps
        if not (lamps_are_off and self._is_blank):
            self._is_blank = lamps_are_off
            self._gpu.use(self._framebuffer)
            self._framebuffer.clear()
            self._lights.draw(frame)
