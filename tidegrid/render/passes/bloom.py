"""Bloom: the glow round whatever is brighter than a display can show."""

from itertools import pairwise

import moderngl

from tidegrid.render.frame import Frame
from tidegrid.render.gl.context import RenderState
from tidegrid.render.gl.targets import TextureTarget, float_texture
from tidegrid.render.resources import Draw, Resources
from tidegrid.render.scene.drawable import ONCE, Drawable
from tidegrid.render.scene.material import Material

SMALLEST = 14  # rows in the last level, at least: so the glow is about as wide at any resolution


class BloomPass:
    """Blurs the world's highlights down a chain of textures from a quarter size, and back up it."""

    name = "bloom"

    def __init__(self, resources: Resources) -> None:
        def step(state: RenderState, **defines: bool) -> Draw:
            material = Material("engine/bloom.frag", "engine/blit.vert", defines=defines)
            return resources.prepare(Drawable(3, material), state)

        self._gpu = resources.gpu
        self._first, self._down = step(RenderState(), HIGHLIGHTS=True), step(RenderState())
        self._up = step(RenderState(blend="alpha"), UPSAMPLE=True)
        self._levels: list[tuple[moderngl.Texture, moderngl.Framebuffer]] = []
        self._size = (0, 0)

    @property
    def glow(self) -> moderngl.Texture:
        """In linear light."""
        return self._levels[0][0]

    def draw(self, frame: Frame) -> None:
        world = frame.world
        assert isinstance(world, TextureTarget)
        if world.size != self._size:
            self._levels, width, height = [], world.size[0] // 2 + 1, world.size[1] // 2 + 1
            while len(self._levels) < 2 or min(width, height) >= 2 * SMALLEST:
                width, height = (width + 1) // 2, (height + 1) // 2
                texture = float_texture(self._gpu, (width, height), alpha=False)
                self._levels.append((texture, self._gpu.context.framebuffer(texture)))
            self._size = world.size
        usual, world.color.filter = world.color.filter, (moderngl.LINEAR, moderngl.LINEAR)
        self._filter(self._first, world.color, self._levels[0][1])
        world.color.filter = usual
        for (larger, _), (_, smaller) in pairwise(self._levels):
            self._filter(self._down, larger, smaller)
        for (smaller_texture, _), (_, framebuffer) in pairwise(self._levels[::-1]):
            self._filter(self._up, smaller_texture, framebuffer)

    def _filter(self, step: Draw, source: moderngl.Texture, target: moderngl.Framebuffer) -> None:
        self._gpu.use(target)
        step.material.attach(u_picture=source)
        step.material.use()
        step.call.draw(ONCE)
