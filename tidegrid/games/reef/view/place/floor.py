"""The sea floor: the start of the ground layer."""

from functools import cached_property

import numpy as np

from tidegrid.games.reef.view.place import floor_textures as textures
from tidegrid.games.reef.view.place.garden import Bed
from tidegrid.games.reef.view.place.terrain import COLUMNS, ROWS, Terrain
from tidegrid.render import Drawable, Layer, Material, Mesh, Quality, RenderState, Scene, Texture

FAR_CELLS, NEAR_CELLS = (20, 16), (80, 60)  # across and down the picture; triangles are dear
SURROUND = (1.4, 7)  # times as far: level floor round the picture, which the fog hides
FRAMES_A_SECOND = 4.5
FIRST = -2  # in its layer, after only the water overhead
VERTEX = np.dtype([("position", "f4", 3)])


class Floor:
    """Two floors, each made when first seen: a cheap one for far above, and one for close by."""

    def __init__(self, scene: Scene, quality: Quality, terrain: Terrain, garden: list[Bed]) -> None:
        self._scene, self._fine, self._terrain, self._garden = scene, quality.fine, terrain, garden
        self._shown: Drawable | None = None

    @cached_property
    def _far(self) -> tuple[Drawable, list[Texture]]:
        """It has no depth: from above nothing is behind it, and that saves much time."""
        picture = Texture(textures.floor_picture(self._terrain, self._garden), repeat=False)
        material = self._material(RenderState(), picture, {})
        return self._added(FAR_CELLS, material), list(map(Texture, textures.caustic_frames()))

    @cached_property
    def _near(self) -> tuple[Drawable, list[Texture]]:
        shaded_by = [] if self._fine else self._garden  # `fine` has a shadow map
        picture = textures.smooth_floor_picture(self._terrain, shaded_by)
        material = self._material(
            RenderState("write"), Texture(picture, False, True), {"NEAR": True, "COARSE": True}
        )
        material.set(u_sand=Texture(textures.sand(), smooth=self._fine))
        caustics = [Texture(frame, smooth=True) for frame in textures.caustic_frames()]
        return self._added(NEAR_CELLS, material), caustics

    def _material(self, state: RenderState, picture: Texture, defines: dict[str, bool]) -> Material:
        texel = self._terrain.texel
        return Material(
            "reef/place/floor.frag",
            layer=Layer.GROUND,
            state=state,
            defines={"CAUSTIC_TEXELS": float(textures.CAUSTIC_TEXELS), **defines},
            u_floor=picture,
            u_extent=(1 / (COLUMNS * texel), 1 / (ROWS * texel), COLUMNS, ROWS),
        )

    def _added(self, cells: tuple[int, int], material: Material) -> Drawable:
        return self._scene.add(Drawable(_floor_mesh(self._terrain, cells), material, order=FIRST))

    def show(self, near: bool, time: float) -> tuple[Texture, float]:
        """Returns the caustics of this moment, and the blend from their frame to the next."""
        drawable, frames = self._near if near else self._far
        if self._shown:
            self._shown.visible = False
        self._shown, drawable.visible = drawable, True
        frame, blend = divmod(time * FRAMES_A_SECOND, 1)
        drawable.material.set(
            u_caustics=(caustics := frames[int(frame) % len(frames)]), u_blend=blend
        )
        return caustics, blend


def _floor_mesh(terrain: Terrain, cells: tuple[int, int]) -> Mesh:
    outer = np.array(SURROUND) / 2
    across, down = (np.union1d(np.linspace(-0.5, 0.5, n + 1), [*outer, *-outer]) for n in cells)
    width, length = COLUMNS * terrain.texel, ROWS * terrain.texel
    corners = terrain.on_floor(np.add.outer(-1j * down * length, across * width).ravel())
    numbers = np.arange(len(corners)).reshape(len(down), -1)
    quads = numbers[:-1, :-1].reshape(-1, 1) + np.array([0, len(across), len(across) + 1, 1])
    return Mesh(corners.view(VERTEX).ravel(), quads[:, [0, 1, 3, 3, 1, 2]])
