"""What each Panda3D peer starts from: an offscreen buffer, cameras and a shadow map."""

from pathlib import Path
from typing import Any

from panda3d import core as p3d

from tidegrid.render import Mesh, Point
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
EYES, SUN = p3d.BitMask32.bit(0), p3d.BitMask32.bit(1)


class Stage:
    def __init__(self, size: tuple[int, int]) -> None:
        p3d.load_prc_file_data("", SETTINGS)
        self._engine = p3d.GraphicsEngine.get_global_ptr()
        self._pipe = p3d.GraphicsPipeSelection.get_global_ptr().make_module_pipe("p3headlessgl")
        self.screen = self._buffer(size, color=True)
        self._root = p3d.NodePath("world")

    def draw(self) -> None:
        self._engine.render_frame()

    def save_picture(self, path: Path) -> None:
        self.screen.save_screenshot(p3d.Filename.from_os_specific(str(path)))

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

    def _add_sun(self, to_sun: Point, texels: int, width: float, caster: Any) -> None:
        depth = p3d.Texture("shadows")
        buffer = self._buffer((texels, texels), color=False, host=self.screen)
        buffer.add_render_texture(
            depth, p3d.GraphicsOutput.RTM_bind_or_copy, p3d.GraphicsOutput.RTP_depth
        )
        depth.minfilter = depth.magfilter = p3d.SamplerState.FT_shadow
        depth.wrap_u = depth.wrap_v = p3d.SamplerState.WM_clamp
        lens = p3d.OrthographicLens()
        lens.set_film_size(width, width * to_sun[1])  # square on the ground
        lens.set_near_far(-200, 200)
        self._sun = self._view(buffer, lens, SUN)
        self._sun.look_at(-p3d.Point3(*to_sun))
        depth_only = p3d.NodePath("state")
        depth_only.set_shader(caster, 1)
        self._sun.node().initial_state = depth_only.get_state()
        self._root.set_shader_inputs(sun=self._sun, u_shadows=depth)


def shader(vertex: str, fragment: str) -> Any:
    return p3d.Shader.make(p3d.Shader.SL_GLSL, Source(vertex).text, Source(fragment).text)


def mesh_node(mesh: Mesh) -> Any:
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
