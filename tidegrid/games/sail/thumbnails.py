"""Small views of many boats at once, one above another, from pictures that are drawn only once.

The map is a picture from above, laid flat under each boat's camera. The camera turns with the boat,
so the boat itself is one more picture. At these sizes little else could be seen.
"""

from typing import Any

import numpy as np

from tidegrid.core.arrays import Bools, Bytes, Points, Size
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.pictures import SailPictures
from tidegrid.games.sail.sim.fleet import BOOSTED_SPEED, Fleet, launch
from tidegrid.games.sail.sim.shore import inside_rim
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.chase import Chase, camera_for
from tidegrid.games.sail.view.models.boat import boat
from tidegrid.render import (
    QUAD,
    Camera,
    Drawable,
    Environment,
    Instances,
    Layer,
    Material,
    Projection,
    RenderState,
    Scene,
    Texture,
)

NOON = Environment(12)
MARGIN = 6 * TILE_SIZE  # of the map's picture, past the rim
FINEST_TEXEL, MOST_TEXELS = 0.5, 4096
SUPERSAMPLING = 2
WINDOW = 16  # tiles along the side of the part of a boat's chart that its view can reach
BOAT_BOX = -9 - 9j, 9 + 20j  # the ground round the boat and its wake, as starboard + aft × j
VIEW = np.dtype([("position", "f4", 2), ("ahead", "f4", 2), ("window", "f4", 2), ("pace", "f4")])


class Thumbnails:
    """A scene of up to `count` views. Row 0 of each is its top, as OpenGL reads pixels back."""

    def __init__(self, world: World, size: Size, count: int) -> None:
        self._grid, self.scene = world.grid, Scene()
        self.scene.static_shadows = None
        self.scene.environment = NOON.lighting._replace(has_sky=False)
        view = camera_for(Chase(launch(world)).pose(1), size).projection(size)
        reach = world.grid.half_extent + MARGIN
        texel = abs(view.ground_at(_pixel(view, 0j) + 1))
        shared: dict[str, Any] = {
            "defines": {"TILE": float(TILE_SIZE), "WINDOW": float(WINDOW)},
            "layer": Layer.GROUND,
            "u_views": count,
            "u_ground": _ground_matrix(view),
        }
        self._sea = Material(
            "sail/thumbnail/sea.frag",
            u_map=Texture(_map_picture(world, reach, texel), repeat=False),
            u_reach=reach,
            state=RenderState(cull=False),
            **shared,
        )
        first, last = (_pixel(view, corner) for corner in BOAT_BOX)
        craft = Material(
            "sail/thumbnail/boat.frag",
            u_boat=Texture(_boat_picture(view.camera, size), repeat=False),
            u_box=(
                first.real / size[0],
                first.imag / size[1],
                last.real / size[0],
                last.imag / size[1],
            ),
            state=RenderState(blend="alpha"),
            **shared,
        )
        self._drawables = [
            self.scene.add(Drawable(QUAD, each, VIEW)) for each in (self._sea, craft)
        ]

    def show(self, fleet: Fleet, boats: slice) -> None:
        grid, position = self._grid, fleet.position[boats]
        heading = np.radians(fleet.heading[boats])
        rows, columns = np.divmod(grid.tiles_at(position), grid.tiles)
        corners = np.column_stack([columns, rows]) - WINDOW // 2
        views = np.empty(len(position), VIEW)
        views["position"] = position.view(float).reshape(-1, 2)
        views["ahead"] = np.column_stack([np.sin(heading), -np.cos(heading)])
        views["window"] = corners * TILE_SIZE - grid.half_extent
        views["pace"] = fleet.speed[boats] / BOOSTED_SPEED
        for drawable in self._drawables:
            drawable.set(views)
        # Past the rim nothing is left to explore.
        charts = fleet.explored[boats].reshape(-1, grid.tiles, grid.tiles)
        margin = (WINDOW // 2,) * 2
        padded = np.pad(charts, ((0, 0), margin, margin), constant_values=True)
        windows = np.lib.stride_tricks.sliding_window_view(padded, (WINDOW, WINDOW), (1, 2))
        explored = windows[np.arange(len(rows)), rows, columns] * np.uint8(255)
        self._sea.set(u_explored=Texture(explored.reshape(-1, WINDOW, 1), repeat=False))


def _pixel(view: Projection, ground: complex) -> complex:
    pixel = view.pixel_of(ground)
    assert pixel is not None
    return pixel


def _ground_matrix(view: Projection) -> tuple[float, ...]:
    """From a place in the picture, 0 to 1 across and down, to the ground, in homogeneous terms."""
    to_clip = np.reshape(view.view_projection, (4, 4))[np.ix_([0, 2, 3], [0, 1, 3])]
    from_picture = np.array([(2, 0, 0), (0, -2, 0), (-1, 1, 1)])
    return tuple((from_picture @ np.linalg.inv(to_clip)).ravel().tolist())


def _map_picture(world: World, reach: float, texel: float) -> Bytes:
    """The whole map from above, explored, with the boat out of the way. Land has no alpha."""
    fleet = launch(world)
    fleet.position[:], fleet.explored[:], fleet.explored_count[:] = (
        2 * reach,
        True,
        len(world.biomes),
    )
    game = SailGame(world, fleet=fleet)
    game.view.environment = NOON
    side = min(round(2 * reach / max(texel, FINEST_TEXEL)), MOST_TEXELS)
    scale = SUPERSAMPLING if side * SUPERSAMPLING <= MOST_TEXELS else 1
    camera = Camera.top_down((0, 0), 2 * reach)
    picture = SailPictures(game).draw((side * scale,) * 2, "fast", camera, fog=False)
    axis = ((np.arange(side) + 0.5) / side * 2 - 1) * reach
    water = np.array([~_is_land(world, axis + 1j * z) for z in axis], np.uint8) * np.uint8(255)
    return np.dstack([np.array(picture.reduce(scale)), water])


def _is_land(world: World, points: Points) -> Bools:
    tiles = world.grid.tiles_at(inside_rim(world, points))
    local = (points - world.island_centres[tiles]) / world.island_facings[tiles]
    within = np.maximum(abs(local.real), abs(local.imag)) < world.island_half_sides[tiles]
    return world.has_island[tiles] & within


def _boat_picture(camera: Camera, size: Size) -> Bytes:
    """The boat alone, with premultiplied alpha, found by drawing it over black and over white."""
    scene, large = Scene(), (size[0] * 4, size[1] * 4)
    scene.add(Instances(boat(False), [(0, 0, 0)]))
    over = []
    for color in ("black", "white"):
        scene.environment = NOON.lighting._replace(has_sky=False, fog_color=color)
        over.append(np.array(scene.render(camera, large, "fast").reduce(4), int))
    alpha = 255 - (over[1] - over[0]).max(axis=-1, keepdims=True)
    return np.concatenate([over[0], alpha], axis=-1).astype(np.uint8)
