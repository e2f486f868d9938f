"""The field of boxes in Panda3D: hardware instancing from a vertex buffer, and one shadow map.

It has the engine's light, worked out at the vertices, and its fog, but no cloud shadows.
"""

import time
from pathlib import Path
from typing import Any

import numpy as np
from panda3d import core as p3d

from bench.instances import CAMERA, WIDTH, Field, Times, timed
from bench.peer import geometry
from bench.peer.stage import EYES, SUN, Stage, mesh_node, shader
from tidegrid.core.arrays import Floats
from tidegrid.render import Environment, Mesh, instance_records, rgb
from tidegrid.render.quality import FAST

SHADOW_WIDTH = WIDTH * 1.45  # it is turned to face the sun, and must still cover the corners
RECORD = np.dtype([("offset", "f4", 3), ("turn", "f4", 2), ("tint", "f4", 3)])


class Boxes(Stage):
    def __init__(self, field: Field) -> None:
        super().__init__(field.window)
        light = Environment().lighting
        self.screen.set_clear_color((*rgb(light.fog_color), 1))
        self._root.set_shader(shader("peer/boxes.vert", "peer/boxes.frag"))
        self._root.set_shader_inputs(
            u_to_sun=light.to_sun,
            u_sun_light=light.sun_light,
            u_sky_light=light.sky_light,
            u_ground_light=light.ground_light,
            u_fog_color=light.fog_color,
            u_fog=(*CAMERA.target[::2], light.fog_start, light.fog_end),
        )
        self._boxes = self._add(field.box, field.tints)
        self._boxes.set_bin("opaque", 0)
        ground = self._add(field.ground, np.ones((1, 3)))
        ground.set_bin("fixed", 0)  # after the boxes that hide it
        ground.hide(SUN)
        lens = p3d.PerspectiveLens()
        lens.set_aspect_ratio(field.window[0] / field.window[1])
        lens.set_min_fov(CAMERA.field_of_view)
        lens.set_near_far(CAMERA.near, CAMERA.far)
        camera = self._view(self.screen, lens, EYES)
        camera.set_pos(*CAMERA.eye)
        camera.look_at(*CAMERA.target)
        caster = shader("peer/box_caster.vert", "engine/caster.frag")
        self._add_sun(light.to_sun, FAST.shadow_texels, SHADOW_WIDTH, caster)

    def _add(self, mesh: Mesh, tints: Floats) -> Any:
        # `placed` doubles the colors, for a detail texture that this peer does without.
        node = mesh_node(geometry.placed(mesh, instance_records(np.zeros((1, 3)), tint=0.5)))
        columns = p3d.GeomVertexArrayFormat()
        for name in RECORD.names or ():
            columns.add_column(name, RECORD[name].shape[0], p3d.Geom.NT_float32, p3d.Geom.C_other)
        columns.divisor = 1
        vertices = node.modify_geom(0).modify_vertex_data()
        both = p3d.GeomVertexFormat(vertices.format)
        both.add_array(columns)
        vertices.format = p3d.GeomVertexFormat.register_format(both)
        records = np.zeros(len(tints), RECORD)
        records["tint"], records["turn"] = tints, (1, 0)
        vertices.modify_array(1).usage_hint = p3d.Geom.UH_stream
        vertices.modify_array_handle(1).set_data(records.tobytes())
        node.set_bounds(p3d.OmniBoundingVolume())
        node.final = True
        path = self._root.attach_new_node(node)
        path.set_instance_count(len(tints))
        return path

    def move_and_draw(self, positions: Floats, yaws: Floats) -> float:
        began = time.thread_time()
        array = self._boxes.node().modify_geom(0).modify_vertex_data().modify_array(1)
        records, radians = np.frombuffer(memoryview(array).cast("B"), RECORD), np.radians(yaws)
        records["offset"] = positions
        records["turn"][:, 0], records["turn"][:, 1] = np.cos(radians), np.sin(radians)
        python = time.thread_time() - began
        self.draw()
        return python


def panda_times(field: Field, picture: Path) -> Times:
    boxes = Boxes(field)
    times = timed(field, boxes.move_and_draw)
    boxes.save_picture(picture)
    return times
