"""The sea floor and what grows on it: the start of the ground layer."""

import numpy as np

from tidegrid.games.reef.view.floor_textures import CAUSTIC_TEXELS, caustic_frames, floor_picture
from tidegrid.games.reef.view.models.garden import plant
from tidegrid.games.reef.view.terrain import COLUMNS, ROWS, Terrain
from tidegrid.render import (
    Drawable,
    Instances,
    Layer,
    Material,
    Mesh,
    Quality,
    RenderState,
    Scene,
    Texture,
)

# Where the mesh's lines lie, in fractions of the picture from its middle. They are few where the
# floor is level, since triangles are dear.
ACROSS = (0, *np.linspace(0.07, 0.31, 11), 0.36, 0.39, 0.425, 0.46)
DOWN = (0.03, 0.055, *np.linspace(0.08, 0.36, 10), 0.39, 0.44)
SURROUND = 7  # times as far: plain water round the mesh, for the shafts of light
FRAMES_A_SECOND = 4.5
VERTEX = np.dtype([("position", "f4", 3)])


class Floor:
    """The floor's mesh, its caustics and its plants."""

    def __init__(self, scene: Scene, quality: Quality, terrain: Terrain) -> None:
        garden = plant(terrain)
        self._caustics = [Texture(frame, smooth=quality.fine) for frame in caustic_frames()]
        self._material = Material(
            "reef/floor.frag",
            layer=Layer.GROUND,  # with no depth: nothing is behind it, and that saves much time
            defines={"CAUSTIC_TEXELS": float(CAUSTIC_TEXELS)},
            u_floor=Texture(floor_picture(terrain, garden), repeat=False),
            u_extent=(1 / (COLUMNS * terrain.texel), 1 / (ROWS * terrain.texel), COLUMNS, ROWS),
        )
        scene.add(Drawable(_floor_mesh(terrain), self._material))
        # In the ground layer, so that the lines of orders are drawn over them.
        plants = Material(
            "reef/vertex_lit.frag",
            "reef/plant.vert",
            layer=Layer.GROUND,
            state=RenderState("write"),
            defines={"DETAILED": True},
        )
        for bed in garden:
            scene.add(Instances(bed.mesh, material=plants)).set(bed.placed)

    def animate(self, time: float) -> None:
        frame, blend = divmod(time * FRAMES_A_SECOND, 1)
        caustics = self._caustics[int(frame) % len(self._caustics)]
        self._material.set(u_caustics=caustics, u_blend=blend)


def _floor_mesh(terrain: Terrain) -> Mesh:
    width, length = COLUMNS * terrain.texel, ROWS * terrain.texel
    across, down = (np.union1d(lines, np.negative(lines)) for lines in (ACROSS, DOWN))
    corners = terrain.on_floor(np.add.outer(-1j * down * length, across * width).ravel())
    numbers = np.arange(len(corners)).reshape(len(down), -1)
    cells = numbers[:-1, :-1].reshape(-1, 1) + np.array([0, len(across), len(across) + 1, 1])
    inner, outer = numbers[[0, -1, -1, 0], [0, 0, -1, -1]], len(corners) + np.arange(4)
    corners = np.concatenate([corners, corners[inner] * np.array([SURROUND, 1, SURROUND], "f4")])
    surround = np.column_stack([outer, np.roll(outer, -1), np.roll(inner, -1), inner])
    triangles = np.concatenate([surround, cells])[:, [0, 1, 3, 3, 1, 2]]
    return Mesh(corners.view(VERTEX).ravel(), triangles)
