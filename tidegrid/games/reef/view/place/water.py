"""What is in the water: the surface overhead, shafts of light, distant shoals and marine snow."""

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.render import (
    QUAD,
    Drawable,
    Layer,
    Material,
    Particles,
    Projection,
    Quality,
    RenderState,
    Scene,
    Texture,
    particles,
    rgba,
)

FLAKES = {"fast": 260, "fine": 1400}
SHAFTS = {"fast": 9, "fine": 26}
SHAFT_METRES = 46.0
SHOALS, FISH_EACH = 7, 46
FLAKE_FADE = (5.0, 14.0)
SHAFT = np.dtype([("foot", "f4", 2), ("width", "f4"), ("phase", "f4")])
FISH = np.dtype([("orbit", "f4", 4), ("place", "f4", 4)])


class Water:
    """The drawables of the open water. With reduced motion there is no snow."""

    def __init__(self, scene: Scene, quality: Quality, field: Field, still: bool) -> None:
        overhead = Material(
            "reef/place/overhead.frag", layer=Layer.GROUND, state=RenderState(cull=False)
        )
        self._overhead = scene.add(Drawable(QUAD, overhead, order=-4))
        fish = Material("reef/place/fish.frag", state=RenderState("write", cull=False))
        scene.add(Drawable(QUAD, fish, FISH)).set(_fish(field))
        glow = RenderState("test", "alpha", cull=False)
        shafts = Material(
            "reef/place/shaft.frag",
            layer=Layer.TRANSPARENT,
            state=glow,
            u_length=SHAFT_METRES * field.scale,
        )
        scene.add(Drawable(QUAD, shafts, SHAFT)).set(_shafts(field, SHAFTS[quality.name]))
        if not still:
            snow = scene.add(Particles(defines={"NEAR_FADE": FLAKE_FADE}))
            snow.set(_marine_snow(field, FLAKES[quality.name]))

    def show(self, projection: Projection, caustics: Texture) -> None:
        self._overhead.visible = projection.highest_sine > 0
        if self._overhead.visible:
            self.set_ripples(caustics)

    def set_ripples(self, caustics: Texture) -> None:
        self._overhead.material.set(u_ripples=caustics)


def _shafts(field: Field, count: int) -> Records:
    x, z, width, phase = stream("", "shafts").random((4, count))
    shafts = np.zeros(count, SHAFT)
    across = (np.arange(count) + x) / count * 2 - 1
    shafts["foot"] = np.transpose([across * field.corner.real, (2 * z - 1.1) * field.corner.imag])
    shafts["width"], shafts["phase"] = (1.2 + 2.6 * width**2) * field.scale, phase * 40
    return shafts


def _fish(field: Field) -> Records:
    """Each shoal circles over the rim, well clear of the armies."""
    random, scale = stream("", "shoals"), field.scale
    ways = 1j ** ((np.arange(SHOALS) + random.random(SHOALS) * 0.6) * 4 / SHOALS)
    ways /= np.maximum(abs(ways.real), abs(ways.imag))
    x, z = ways.real * field.corner.real * 0.93, ways.imag * field.corner.imag * 0.93
    height, radius = random.uniform(7, 15, SHOALS) * scale, random.uniform(8, 14, SHOALS) * scale
    fish = np.zeros(SHOALS * FISH_EACH, FISH)
    fish["orbit"] = np.transpose([x, height, z, radius]).repeat(FISH_EACH, axis=0)
    fish["place"] = random.normal(0, 1, (len(fish), 4)) * (0.4, 1.1 * scale, 1.5 * scale, 9)
    return fish


def _marine_snow(field: Field, count: int) -> Records:
    corner, scale = field.corner * 1.1, field.scale
    x, y, z, born, size = stream("", "snow").random((5, count))
    across, along = (2 * x - 1) * corner.real, (2 * z - 1) * corner.imag + 30 * y * scale
    sizes = (0.12 + (0.2 + 0.4 * size[:, None]) * y[:, None]) * scale**0.75
    return particles(
        count,
        origin=np.transpose([across, (9 + 50 * y**2) * scale, along]),
        velocity=np.array([0.35, -0.9, 0.1]) * scale,
        born=-10 * born,
        life=10,
        color=rgba("#dff6ff", 0.8),
        first_size=sizes,
        last_size=sizes,
        repeats=1,
        softness=1,
    )
