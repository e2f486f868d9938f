"""Tidegrid's world as plain triangles, for an engine that knows nothing of its instances."""

from collections.abc import Iterator

import numpy as np

from tidegrid.core.arrays import Bytes, Floats, Ints, Records
from tidegrid.core.grid import Grid
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.materials import CACHE_TILES
from tidegrid.games.sail.view.sea.water_cache import WaterTextureCache
from tidegrid.render import Camera, Drawable, Layer, Material, Mesh, Scene
from tidegrid.render.detail import TEXEL_SIZE, TEXELS

CHUNK_TILES = 5  # the fastest of 1, 2, 4, 5, 7, 10 and 14
MATERIAL_WIDTH = TEXELS * TEXEL_SIZE
VERTEX = np.dtype([("position", "f4", 3), ("normal", "f4", 3), ("color", "f4", 4), ("uv", "f4", 3)])


def painted_water(world: World) -> Bytes:
    """The game's own water at a clear noon, as one still picture of the whole map."""
    scene, count = Scene(), len(world.biomes)
    cache = WaterTextureCache(scene, world, fine=False)
    cache.set_tiles(np.arange(count), np.full(count, 1e9), np.zeros(count, int))
    cache.shade(0, 0, (0, 0, 0, 0), everything=True)
    # Shown as one picture, texel for pixel, from the bottom row up.
    scene.add(Drawable(3, Material("engine/blit.frag", layer=Layer.GROUND, u_picture=cache.top)))
    picture = scene.render(Camera.top_down((0, 0), 500), cache.top.size, "fast")
    return np.asarray(picture.convert("RGBA"))[None, ::-1]


def chunks(grid: Grid) -> Iterator[Ints]:
    tiles = np.arange(grid.tiles**2).reshape(grid.tiles, grid.tiles)
    for row in range(0, grid.tiles, CHUNK_TILES):
        for column in range(0, grid.tiles, CHUNK_TILES):
            yield tiles[row : row + CHUNK_TILES, column : column + CHUNK_TILES].ravel()


def water(grid: Grid, tiles: Ints) -> Mesh:
    """Tile tops alone."""
    corners = np.array([-1 - 1j, -1 + 1j, 1 + 1j, 1 - 1j]) * TILE_SIZE / 2
    ground = (grid.centres[tiles, None] + corners).ravel().view(float).reshape(-1, 2)
    vertices = np.zeros(len(ground), VERTEX)
    vertices["position"][:, ::2], vertices["normal"], vertices["color"] = (
        ground,
        (0, 1, 0),
        (1, 1, 1, 0),
    )
    vertices["uv"][:, :2] = (ground + grid.half_extent) / (TILE_SIZE * CACHE_TILES)
    return Mesh(
        vertices, (np.arange(len(tiles))[:, None] * 4 + np.array([0, 1, 2, 0, 2, 3])).ravel()
    )


def placed(mesh: Mesh, instances: Records) -> Mesh:
    """Every copy of a model, moved into the world."""
    source, copies = mesh.vertices, instances[:, None]
    local = source["position"] * copies["scale"]
    normal = source["normal"] / copies["scale"]
    facing = abs(source["normal"])
    side = np.where(facing[:, :1] > facing[:, 2:], local[..., [2, 1]], local[..., :2])

    vertices = np.zeros(local.shape[:2], VERTEX)
    vertices["position"] = _rotated(local, copies["rotation"]) + copies["translation"]
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    vertices["normal"] = _rotated(normal, copies["rotation"])
    vertices["color"][..., :3] = source["color"] * copies["tint"] * 2  # materials centre on grey
    vertices["color"][..., 3] = source["emissive"].clip(0, 1)
    vertices["uv"][..., :2] = np.where(facing[:, 1:2] > 0.7, local[..., ::2], side) / MATERIAL_WIDTH
    vertices["uv"][..., 2] = source["detail"] + copies["detail_offset"]
    indices = np.arange(len(instances))[:, None] * len(source) + mesh.indices
    return Mesh(vertices.ravel(), indices.ravel())


def _rotated(vectors: Floats, quaternions: Floats) -> Floats:
    axis, scalar = quaternions[..., :3], quaternions[..., 3:]
    return vectors + 2 * np.cross(axis, np.cross(axis, vectors) + scalar * vectors)
