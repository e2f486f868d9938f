"""The pass that draws into textures, for shading that is cheaper per texel than per pixel."""

from weakref import WeakKeyDictionary

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import Drawable


class TexturePass:
    """Carries out what `Scene.draw_into` has asked for since the last frame."""

    def __init__(self, resources: Resources, scene: SceneContents, name: str) -> None:
        self.name, self._resources, self._updates = name, resources, scene.texture_updates
        self._draws: WeakKeyDictionary[Drawable, Draw] = WeakKeyDictionary()

    def draw(self, frame: Frame) -> None:
        resources = self._resources
        while self._updates:
            texture, drawable, records, clears = self._updates[0]
            resources.gpu.use(framebuffer := resources.framebuffer(texture))
            for rect, color in clears:
                framebuffer.clear(*color, viewport=rect)
            if records or resources.is_warming_up:
                if (draw := self._draws.get(drawable)) is None:
                    draw = self._draws[drawable] = resources.prepare(drawable, RenderState())
                if records:
                    draw.material.use()
                    draw.call.draw(records)
                else:
                    resources.warm_up(draw)
            if texture.mipmaps and not any(each.texture is texture for each in self._updates[1:]):
                resources.build_mipmaps(texture)
            del self._updates[0]  # not before: a frame that fails is drawn again
