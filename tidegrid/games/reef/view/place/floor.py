"""The sea floor: the start of the ground layer."""

import numpy as np

from tidegrid.core.arrays import Size
from tidegrid.games.reef.view.place import floor_textures as textures
from tidegrid.games.reef.view.place import impostors
from tidegrid.games.reef.view.place.cover import EDGE
from tidegrid.games.reef.view.place.site import Site
from tidegrid.games.reef.view.place.terrain import COLUMNS, ROWS, Terrain
from tidegrid.render import (
    QUAD,
    Drawable,
    Layer,
    Material,
    Mesh,
    Quality,
    RenderState,
    RenderTexture,
    Scene,
    Texture,
)
from tidegrid.render.scene.drawable import ONCE

FAR_CELLS, NEAR_CELLS = (14, 12), (88, 66)  # across and down the picture; triangles are dear
PICTURES = {False: (1792, 1344), True: (1280, 960)}  # the near one has sand and impostors over it
SMALL_FRAME = 700  # pixels across, up to which a picture of half the size shows as much
SURROUND = (1.25, 1.8, 6)  # times as far: level floor round the picture, which the fog hides
FRAMES_A_SECOND = 4.5
ORDER = -2  # in its layer: after the water overhead and near rocks, which hide some of it
VERTEX = np.dtype([("position", "f4", 3)])
SHADOWS = {"u_up": (0.55, 0.4), "u_look": (0.0, 0.42)}
LYING = {"u_up": (0.0, -0.6), "u_look": (0.7, 0.8)}  # under impostors, or in place of small ones
UPRIGHT = {"u_up": (0.0, -1.1), "u_look": (1.0, 1.0)}  # as seen from the south, and above


class Floor:
    """Two floors, each made when first needed: a cheap one for far above, and one for close by."""

    def __init__(self, scene: Scene, quality: Quality, site: Site, atlas: Texture) -> None:
        self._scene, self._fine, self._site, self._atlas = scene, quality.fine, site, atlas
        self._terrain = terrain = site.terrain
        self._metres = COLUMNS * terrain.texel, ROWS * terrain.texel
        self._made: dict[tuple[bool, bool], tuple[Drawable, list[Texture]]] = {}
        self._shown: Drawable | None = None

    def _make(self, near: bool, halved: bool) -> tuple[Drawable, list[Texture]]:
        """The far one has no depth: from above nothing is behind it, and that saves much time."""
        caustics = [Texture(frame, smooth=near) for frame in textures.caustic_frames()]
        material = Material(
            "reef/place/floor.frag",
            layer=Layer.GROUND,
            state=RenderState("write" if near else "off"),
            defines={"NEAR": near, "COARSE": near},
            u_floor=self._painted(near, halved),
            u_caustics=caustics[0],
            u_extent=(1 / self._metres[0], 1 / self._metres[1]),
        )
        if near:
            material.set(u_sand=Texture(textures.sand(), smooth=self._fine))
        mesh = _floor_mesh(self._terrain, NEAR_CELLS if near else FAR_CELLS)
        drawable = self._scene.add(Drawable(mesh, material, order=ORDER))
        drawable.visible = False
        return drawable, caustics

    def _painted(self, near: bool, halved: bool) -> Texture:
        """The near one leaves the ripples to the sand's texture."""
        across, down = (texels // (1 + halved) for texels in PICTURES[near])
        terrain, growth = self._terrain, self._site.growth
        picture, (wide, long) = RenderTexture((across, down), near, repeat=False), self._metres
        maps = self._site.plain_maps if self._fine else self._site.shadowed_maps
        ground, covers = (Texture(each, repeat=False, smooth=True) for each in maps)
        scale = terrain.field.scale
        paint = Material(
            "reef/place/paint.frag",
            "engine/blit.vert",
            defines={"EDGE": EDGE},
            u_ground=ground,
            u_cover=covers,
            u_extent=(wide / scale, long / scale, 0.015 if near else 0.06),
        )
        self._scene.draw_into(picture, Drawable(3, paint), ONCE)
        records = impostors.impostors_of(growth[growth["on_floor"]]).tobytes()
        for look in SHADOWS, LYING if near else UPRIGHT:
            stamp = Material(
                "reef/place/impostor.frag",
                state=RenderState(blend="alpha"),
                defines={
                    **impostors.DEFINES,
                    "BAKED": True,
                    "PICTURE_TEXELS": float(picture.size[0]),
                },
                u_atlas=self._atlas,
                u_extent=(1 / wide, 1 / long),
                u_up=look["u_up"],
                u_look=look["u_look"],
            )
            self._scene.draw_into(picture, Drawable(QUAD, stamp, impostors.IMPOSTOR), records)
        return picture

    def prepare(self, near: bool, size: Size) -> tuple[Drawable, list[Texture]]:
        """Returns the floor for a picture of some size, and its caustics, making them if new."""
        if (key := (near, max(size) <= SMALL_FRAME)) not in self._made:
            self._made[key] = self._make(*key)
        return self._made[key]

    def show(self, near: bool, size: Size, time: float) -> tuple[Texture, float]:
        """Returns the caustics of this moment, and the blend from their frame to the next."""
        drawable, frames = self.prepare(near, size)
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
