"""The peer itself. It draws no HUD, particles or gulls, and its water stands still."""

import time
from pathlib import Path
from typing import Any

import numpy as np
from panda3d import core as p3d

from bench.peer import geometry
from bench.peer.stage import EYES, SUN, Stage, mesh_node, shader
from bench.probes import peak_megabytes
from bench.route import FRAME_SECONDS, WARM_UP_FRAMES, Route
from tidegrid.core.angles import direction_of
from tidegrid.core.arrays import Bytes
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.view import palette
from tidegrid.games.sail.view.chase import FIELD_OF_VIEW, camera_for
from tidegrid.games.sail.view.land.islands import arrange_scenery
from tidegrid.games.sail.view.models.boat import boat
from tidegrid.render import instance_records, rgb
from tidegrid.render.detail import detail_textures
from tidegrid.render.gl.software import spread_rasteriser_threads

# One map that follows the view, with about the texel size of the game's.
SHADOW_TEXELS, SHADOW_WIDTH, SHADOW_AHEAD = 768, 216.0, 30.0


class Peer(Stage):
    def __init__(self, game: SailGame, size: tuple[int, int], water: Bytes) -> None:
        super().__init__(size)
        self._game, self._size = game, size
        self._morning = game.view.climate.environment.lighting  # its sun stays there
        self._root.set_shader(shader("peer/world.vert", "peer/world.frag"))
        self._root.set_shader_inputs(
            u_to_sun=self._morning.to_sun,
            u_sun_light=self._morning.sun_light,
            u_ground_light=self._morning.ground_light,
        )
        self._add_world(water)
        lens = p3d.PerspectiveLens()
        lens.set_aspect_ratio(size[0] / size[1])
        lens.set_min_fov(FIELD_OF_VIEW)
        lens.set_near_far(3, palette.FOG_END + 80)
        self._camera = self._view(self.screen, lens, EYES)
        caster = shader("peer/caster.vert", "engine/caster.frag")
        self._add_sun(self._morning.to_sun, SHADOW_TEXELS, SHADOW_WIDTH, caster)
        spread_rasteriser_threads()  # the game's own help to the driver, to be fair

    def _add_world(self, painted_water: Bytes) -> None:
        world = self._game.world
        land, sea = self._root.attach_new_node("land"), self._root.attach_new_node("sea")
        land.set_texture(_texture(np.insert(detail_textures(), 3, 255, axis=3)))
        land.set_bin("opaque", 0)  # nearest first, and before the sea that it hides
        sea.set_texture(_texture(painted_water))
        sea.set_bin("fixed", 0)
        sea.hide(SUN)
        scenery = arrange_scenery(world)
        for tiles in geometry.chunks(world.grid):
            sea.attach_new_node(mesh_node(geometry.water(world.grid, tiles)))
            chunk = land.attach_new_node("chunk")
            for mesh, index in scenery.models:
                if len(copies := index.on(tiles)):
                    chunk.attach_new_node(mesh_node(geometry.placed(mesh, copies)))
            chunk.flatten_strong()
        self._boat = land.attach_new_node(
            mesh_node(geometry.placed(boat(False), instance_records(np.zeros((1, 3)))))
        )

    def on_step(self) -> None:
        pose, lighting = (
            self._game.view.chase.pose(1.0),
            self._game.view.climate.environment.lighting,
        )
        camera = camera_for(pose, self._size).projection(self._size)
        self._camera.set_pos(*camera.eye)
        forward = p3d.Vec3(*camera.up).cross(p3d.Vec3(*camera.right))
        self._camera.look_at(p3d.Point3(*camera.eye) + forward)
        self._boat.set_pos_hpr((pose.x, 0, pose.z), (-pose.heading, 0, 0))
        ahead = direction_of(pose.camera_heading) * SHADOW_AHEAD
        self._sun.set_pos(pose.focus_x + ahead.real, 0, pose.focus_z + ahead.imag)
        self.screen.set_clear_color((*rgb(lighting.fog_color), 1))
        self._root.set_shader_inputs(
            u_sky_light=lighting.sky_light,
            u_fog_color=lighting.fog_color,
            u_fog=(pose.focus_x, pose.focus_z, lighting.fog_start, lighting.fog_end),
        )


def fly(route: Route, water: Bytes, picture: Path) -> tuple[list[float], float]:
    """Milliseconds for each frame, and peak megabytes. Only the drawing is timed."""
    game = route.start()
    peer = Peer(game, route.window, water)
    times = []
    for _ in range(WARM_UP_FRAMES + route.frames):
        game.sail(FRAME_SECONDS, helm=None)
        peer.on_step()
        began = time.perf_counter()
        peer.draw()
        times.append((time.perf_counter() - began) * 1e3)
    peer.save_picture(picture)
    return times[WARM_UP_FRAMES:], peak_megabytes()


def _texture(layers: Bytes) -> Any:
    texture = p3d.Texture()
    count, height, width, _ = layers.shape
    texture.setup_2d_texture_array(
        width, height, count, p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba8
    )
    texture.set_ram_image(layers[..., [2, 1, 0, 3]].tobytes())
    texture.minfilter = texture.magfilter = p3d.SamplerState.FT_nearest
    return texture
