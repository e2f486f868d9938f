"""What the sailing game's materials share: the size of the map, and of its water's texels."""

from typing import Any

from tidegrid.games.sail.sim.world import TILE_SIZE, World

TILE_TEXELS = 32  # of water, along a tile's side
CACHE_TILES = 32  # along the side of the water's texture
DEFINES = {
    "TILE": float(TILE_SIZE),
    "TILE_TEXELS": TILE_TEXELS,
    "CACHE_TILES": CACHE_TILES,
}


def on_map(world: World, **defines: Any) -> dict[str, Any]:
    """Keywords for a `Material`."""
    return {"defines": DEFINES | defines, "u_half_extent": world.grid.half_extent}
