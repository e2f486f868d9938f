"""The peer itself. It draws no HUD, particles or gulls, and its water stands still."""

import time
from pathlib import Path
from typing import Any

import numpy as np
from panda3d import core as p3d

from bench.peer import geometry
from bench.probes import peak_megabytes
from bench.route import FRAME_SECONDS, WARM_UP_FRAMES, Route
from tidegrid.core.angles import direction_of
from tidegrid.core.arrays import Bytes
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.view import palette
from tidegrid.games.sail.view.chase import FIELD_OF_VIEW, camera_for
from tidegrid.games.sail.view.land.islands import arrange_scenery
from tidegrid.games.sail.view.models.boat import boat
from tidegrid.render import Mesh, instance_records, rgb
from tidegrid.render.detail import detail_textures
from tidegrid.render.gl.software import spread_rasteriser_threads
from tidegrid.render.gl.source import Source

SETTINGS = """
coordinate-system y-up-right
gl-version 3 3
gl-finish true
gl-force-fbo-color false
textures-power-2 none
notify-level-glgsg error
notify-level-egldisplay error
"""
# One map that follows the view, with about the texel size of the game's.
SHADOW_TEXELS, SHADOW_WIDTH, SHADOW_AHEAD = 768, 216.0, 30.0
EYES, SUN = p3d.BitMask32.bit(0), p3d.BitMask32.bit(1)


class Peer:
    def __init__(self, game: SailGame, size: tuple[int, int], water: Bytes) -> None:
        p3d.load_prc_file_data("", SETTINGS)
        self._game, self._size = game, size
        self._morning = game.view.climate.environment.lighting  # its sun stays there
        self._engine = p3d.GraphicsEngine.get_global_ptr()
        self._pipe = p3d.GraphicsPipeSelection.get_global_ptr().make_module_pipe("p3headlessgl")
        self.screen = self._buffer(size, color=True)
        self._root = p3d.NodePath("world")
        self._root.set_shader(_shader("peer/world.vert", "peer/world.frag"))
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
        self._add_sun()
        spread_rasteriser_threads()  # the game's own help to the driver, to be fair

    def _buffer(self, size: tuple[int, int], color: bool, host: Any = None) -> Any:
        pixels = p3d.FrameBufferProperties()
        pixels.depth_bits = 24
        pixels.set_rgba_bits(*[8 * color] * 4)
        flags = p3d.GraphicsPipe.BF_refuse_window
        shared = (host.get_gsg(), host) if host else ()
        buffer = self._engine.make_output(
            self._pipe,
            "buffer",
            int(color),
            pixels,
            p3d.WindowProperties(size=size),
            flags,
            *shared,
        )
        self._engine.open_windows()
        buffer.set_clear_color_active(color)
        buffer.set_clear_depth_active(True)
        return buffer

    def _view(self, buffer: Any, lens: Any, mask: Any) -> Any:
        camera = self._root.attach_new_node(p3d.Camera("camera", lens))
        camera.node().camera_mask = mask
        buffer.make_display_region().camera = camera
        return camera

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
            sea.attach_new_node(_node(geometry.water(world.grid, tiles)))
            chunk = land.attach_new_node("chunk")
            for mesh, index in scenery.models:
                if len(copies := index.on(tiles)):
                    chunk.attach_new_node(_node(geometry.placed(mesh, copies)))
            chunk.flatten_strong()
        self._boat = land.attach_new_node(
            _node(geometry.placed(boat(False), instance_records(np.zeros((1, 3)))))
        )

    def _add_sun(self) -> None:
        depth = p3d.Texture("shadows")
        buffer = self._buffer((SHADOW_TEXELS, SHADOW_TEXELS), color=False, host=self.screen)
        buffer.add_render_texture(
            depth, p3d.GraphicsOutput.RTM_bind_or_copy, p3d.GraphicsOutput.RTP_depth
        )
        depth.minfilter = depth.magfilter = p3d.SamplerState.FT_shadow
        depth.wrap_u = depth.wrap_v = p3d.SamplerState.WM_clamp
        lens = p3d.OrthographicLens()
        lens.set_film_size(
            SHADOW_WIDTH, SHADOW_WIDTH * self._morning.to_sun[1]
        )  # square on the ground
        lens.set_near_far(-200, 200)
        self._sun = self._view(buffer, lens, SUN)
        self._sun.look_at(-p3d.Point3(*self._morning.to_sun))
        depth_only = p3d.NodePath("state")
        depth_only.set_shader(_shader("peer/caster.vert", "engine/caster.frag"), 1)
        self._sun.node().initial_state = depth_only.get_state()
        self._root.set_shader_inputs(sun=self._sun, u_shadows=depth)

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

    def draw(self) -> None:
        self._engine.render_frame()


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
    peer.screen.save_screenshot(p3d.Filename.from_os_specific(str(picture)))
    return times[WARM_UP_FRAMES:], peak_megabytes()


def _shader(vertex: str, fragment: str) -> Any:
    return p3d.Shader.make(p3d.Shader.SL_GLSL, Source(vertex).text, Source(fragment).text)


def _texture(layers: Bytes) -> Any:
    texture = p3d.Texture()
    count, height, width, _ = layers.shape
    texture.setup_2d_texture_array(
        width, height, count, p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba8
    )
    texture.set_ram_image(layers[..., [2, 1, 0, 3]].tobytes())
    texture.minfilter = texture.magfilter = p3d.SamplerState.FT_nearest
    return texture


def _node(mesh: Mesh) -> Any:
    kind = p3d.Geom
    columns = p3d.GeomVertexArrayFormat()
    columns.add_column("vertex", 3, kind.NT_float32, kind.C_point)
    columns.add_column("normal", 3, kind.NT_float32, kind.C_normal)
    columns.add_column("color", 4, kind.NT_float32, kind.C_color)
    columns.add_column("texcoord", 3, kind.NT_float32, kind.C_texcoord)
    vertices = p3d.GeomVertexData(
        "mesh", p3d.GeomVertexFormat.register_format(columns), kind.UH_static
    )
    vertices.modify_array_handle(0).set_data(mesh.vertices.tobytes())
    triangles = p3d.GeomTriangles(kind.UH_static)
    triangles.set_index_type(kind.NT_uint32)
    triangles.modify_vertices().modify_handle().set_data(mesh.indices.astype("u4").tobytes())
    geom = p3d.Geom(vertices)
    geom.add_primitive(triangles)
    node = p3d.GeomNode("mesh")
    node.add_geom(geom, p3d.RenderState.make(p3d.ColorAttrib.make_vertex()))
    return node
