"""The sea in the scene: a flat picture in `fast`, and a surface with a swell in `fine`."""

import math
from typing import Any

import numpy as np

from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.world import TILE_SIZE
from tidegrid.games.sail.view.chase import Chase, Pose
from tidegrid.games.sail.view.encounters.act import NEVER
from tidegrid.games.sail.view.materials import TILE_TEXELS, on_map
from tidegrid.games.sail.view.palette import FOG_END
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.games.sail.view.sea.bed import BED_DEFINES
from tidegrid.games.sail.view.sea.wake import Wake
from tidegrid.games.sail.view.sea.water_cache import WaterTextureCache
from tidegrid.render import QUAD, Drawable, Layer, Material, Projection, WaterSurface
from tidegrid.render.scene.sky.lighting import shadow_run
from tidegrid.render.scene.water import grid_mesh

CENTRE = np.dtype([("centre", "f4", 2)])
RECTANGLE = np.dtype([("first", "f4", 2), ("last", "f4", 2)])  # north-west and south-east corners
EDGE_BITS = np.array([1, 2, 4, 8])  # west, east, north and south
OVERLAP = 0.05  # of one row of tiles on the next, so that no crack shows
QUADS = 3  # along a tile's side, for the swell
LEAP = 6.0  # a camera that moves further than this in a frame has been cut to another place
LIGHT_LEAP = 0.03
SMALL_PICTURE = 256  # pixels a side; its water would cost more than all the rest


class Sea:
    """The drawables of the water, and what keeps its textures up to date."""

    def __init__(self, setup: SceneSetup, chase: Chase) -> None:
        self._setup, self._chase, world = setup, chase, setup.world
        self._cache = cache = WaterTextureCache(setup.scene, world, setup.quality.fine)
        self._wake = Wake(setup, chase)
        if setup.quality.fine:
            textures: dict[str, Any] = {f"u_{name}": each for name, each in cache.shaded.items()}
            shared = on_map(world, **BED_DEFINES) | textures
            material = Material(
                "sail/sea/surface.frag", layer=Layer.WATER, u_biomes=cache.biomes, **shared
            )
            tile = grid_mesh(np.linspace(-TILE_SIZE / 2, TILE_SIZE / 2, QUADS + 1))
            self._surface: Drawable = WaterSurface(tile, material, CENTRE)
        else:
            material = Material(
                "sail/sea/flat.frag", layer=Layer.GROUND, u_cache=cache.top, **on_map(world)
            )
            self._surface = Drawable(QUAD, material, RECTANGLE)
        setup.scene.add(self._surface)
        self._explored: tuple[int, bool] | None = None
        self._clock, self._view = -1.0, (math.inf,) * 7
        self._pose: Pose | None = None

    def set_tiles(self, tiles: Ints) -> None:
        self._tiles, self._explored = tiles, None

    def update(self, moment: Moment) -> None:
        effects, pose, wake = self._setup.effects, moment.pose, self._wake
        if (explored := (effects.explored_revision, effects.shows_frontier)) != self._explored:
            self._explored = explored
            self._set_explored()
            self._surface.set(self._records(moment))
        wake.update(pose, shadow_run(moment.lighting.to_sun))
        clock = self._chase.seconds
        if swapped := self._cache.set_coarse(_is_coarse(moment.projection)):
            self._surface.material.set(u_cache=self._cache.top)
        self._cache.shade(clock, pose.time, wake.box, self._has_leapt(moment, clock) or swapped)
        self._setup.scene.draw_into(self._cache.top, wake.drawable, wake.records)

    def _set_explored(self) -> None:
        grid, tiles, effects = self._setup.world.grid, self._tiles, self._setup.effects
        rows, columns = np.divmod(tiles, side := grid.tiles)
        exists = np.array([columns > 0, columns < side - 1, rows > 0, rows < side - 1])
        neighbours = tiles + exists * np.array([[-1], [1], [-side], [side]])
        frontier = EDGE_BITS.dot(effects.explored_at[neighbours] == NEVER) * effects.shows_frontier
        explored_at = effects.explored_times(tiles, glinting=not self._setup.reduced_motion)
        self._cache.set_tiles(tiles, explored_at, frontier)

    def _has_leapt(self, moment: Moment, clock: float) -> bool:
        """Whether the view or the light has changed too much for tiles to wait for their turn."""
        (x, y, z), light = moment.projection.eye, moment.lighting
        scale, weight = math.log(moment.projection.pixels_per_unit) * 100, LEAP / LIGHT_LEAP
        air = light.mist + 2 * light.rain + light.lamps
        view = (
            x,
            y,
            z,
            scale,
            light.to_sun[0] * weight,
            light.sun_position[1] * weight,
            air * weight,
        )
        # While the game stands still, as in photo mode, no turn would ever come.
        allowed = LEAP if moment.pose != self._pose or clock != self._clock else 0
        change, self._view, self._clock, self._pose = (
            math.dist(view, self._view),
            view,
            clock,
            moment.pose,
        )
        return change > allowed

    def _records(self, moment: Moment) -> bytes:
        centres = self._setup.world.grid.centres[self._tiles]
        if self._setup.quality.fine or not len(centres):
            return centres.astype(np.complex64).tobytes()
        # Tiles are in rows. One quad will do, if all of it that is in view is short of the fog.
        corner = complex(TILE_SIZE, TILE_SIZE) / 2
        if max(abs(each - moment.focus) for each in moment.projection.footprint()) < FOG_END * 0.8:
            first = complex(centres.real.min(), centres[0].imag) - corner
            last = complex(centres.real.max(), centres[-1].imag) + corner
            return np.array([first, last], np.complex64).tobytes()
        starts = np.flatnonzero(np.diff(centres.imag, prepend=-np.inf))
        lasts = centres[np.roll(starts, -1) - 1] + corner + OVERLAP * 1j
        return np.stack([centres[starts] - corner, lasts], axis=-1).astype(np.complex64).tobytes()


def _is_coarse(view: Projection) -> bool:
    """Whether the picture is small, and a texel under a pixel wide even straight below the eye."""
    pixels = view.pixels_per_unit * TILE_SIZE / TILE_TEXELS
    return max(view.size) <= SMALL_PICTURE and pixels < view.eye[1]
