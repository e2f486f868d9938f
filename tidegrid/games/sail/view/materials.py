"""What the sailing game's materials share: the map's size, and the fog at its rim."""

from typing import Any

from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.render import Material, Quality

TILE_TEXELS = 32  # of water, along a tile's side
CACHE_TILES = 32  # along the side of the water's texture
DEFINES = {
    "TILE": float(TILE_SIZE),
    "TILE_TEXELS": TILE_TEXELS,
    "CACHE_TILES": CACHE_TILES,
}


def on_map(world: World, **defines: Any) -> dict[str, Any]:
    """Keywords for a `Material`."""
    return {
        "defines": DEFINES | defines,
        "includes": {"lib/fog.glsl": "sail/fog.glsl"},
        "u_half_extent": world.grid.half_extent,
    }


def solid_material(world: World, quality: Quality) -> Material:
    """The default material. In `fast` the water writes no depth, and so hides nothing itself."""
    return Material(**on_map(world, PER_VERTEX=True, ABOVE_WATER=not quality.fine))
