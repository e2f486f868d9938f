"""Instances, decals, billboards and textures, each by the pixels that it covers."""

import math

import numpy as np
import pytest

import tidegrid as tg
from tests.render.looking import from_above, slab
from tidegrid.render import GaugeStyle
from tidegrid.render.scene.effects.billboards import pack_billboard


def covered(scene):
    """The first and last row and column."""
    rows, columns = from_above(scene).any(axis=2).nonzero()
    return (rows.min(), rows.max(), columns.min(), columns.max()) if len(rows) else None


def test_positions_feed_the_buffer_even_through_an_array_that_was_kept(scene):
    boxes = scene.add(slab(side=4))
    positions = boxes.positions
    assert covered(scene) == (30, 33, 30, 33)
    positions[:, 0] += 10
    assert covered(scene) == (30, 33, 40, 43)
    boxes.positions = [(0, 0, -10), (0, 0, 10)]
    assert covered(scene) == (20, 43, 30, 33)
    boxes.records["scale"] *= 2
    assert covered(scene) == (18, 45, 28, 35)


def test_what_is_hidden_emptied_or_removed_is_not_drawn(scene):
    box = scene.add(slab())
    box.visible = False
    assert covered(scene) is None
    box.visible = True
    assert covered(scene)
    scene.remove(box)
    assert covered(scene) is None
    scene.add(box).positions = []
    assert covered(scene) is None


@pytest.mark.parametrize("positions", [(0, 0, 0), [(0, 0)], [(0, math.nan, 0)]])
def test_bad_positions_are_refused(positions):
    with pytest.raises(ValueError, match="positions must"):
        tg.Instances(tg.Mesh.box(), positions)


def test_records_of_another_type_and_things_that_are_not_drawables_are_refused(scene):
    with pytest.raises(ValueError, match="records must be of type"):
        slab().set(tg.particles(1))
    with pytest.raises(TypeError, match="a scene holds Instances"):
        scene.add(tg.Mesh.box())
    with pytest.raises(ValueError, match="a texture needs"):
        tg.Texture(np.full((4, 4, 3), 256))


def test_other_slips_are_refused_where_they_are_made():
    with pytest.raises(ValueError, match="not to 255"):
        tg.Mesh.box(color=(200, 120, 40))
    with pytest.raises(ValueError, match="height must be"):
        tg.Mesh.box((1, 0, 1))
    with pytest.raises(ValueError, match="some area"):
        tg.MeshBuilder().face([(0, 0, 0), (1, 0, 0), (2, 0, 0)], tg.Paint("white"))
    with pytest.raises(TypeError, match="must be a Layer"):
        tg.Material(layer="transparent")
    with pytest.raises(TypeError, match="a Mesh and a Material"):
        slab("glow.frag")
    with pytest.raises(ValueError, match="needs a depth of"):
        tg.Material(state=tg.RenderState("test", "screen"))
    with pytest.raises(AttributeError, match="enviroment"):
        tg.Scene().enviroment = tg.Environment()
    for name in ("size", "order", "mesh", "material"):
        with pytest.raises(AttributeError, match=f"{name}|can't set"):
            setattr(slab(), name, 2)


def test_particles_show_close_to_the_camera(scene):
    scene.add(tg.Particles()).set(tg.particles(1, life=1, color=1, first_size=1, last_size=1))
    assert scene.render(tg.Camera((0, 2, 2)), (64, 64), "fast").getpixel((32, 32)) == (255,) * 3


def test_a_decal_is_a_ring_that_solid_things_hide(scene):
    ring = scene.add(tg.Decals())
    ring.set([((0, 0, 0), (20, 4), (0, math.pi), (1, 0, 0, 1), (0, 0, 0))])
    scene.add(tg.Instances(tg.Mesh.box((8, 8, 8), "blue"), [(18, 0, 0)]))
    picture = from_above(scene)
    assert picture[32, [14, 32, 50], 0].tolist() == [255, 0, 0]


def test_a_line_is_drawn_where_it_was_a_moment_ago(scene):
    lines = scene.add(tg.Lines())
    lines.set([((-10, 0, 0), (10, 0, 0), (0, 20), (1, 1, 1, 1), (4, 0))])
    assert covered(scene)[:2] == (30, 33)
    lines.material.set(u_lag=0.5)
    assert covered(scene)[:2] == (20, 23)


def test_a_blob_shadow_fades_from_its_centre(scene):
    scene.add(slab(side=64))
    blobs = scene.add(tg.BlobShadows())
    blobs.set([((0, 1, 0), 16, (0, 0, 0, 1))])
    centre, halfway, rim, outside = from_above(scene)[32, [32, 40, 49, 60], 0]
    assert centre < 5 < halfway < rim == outside


def test_a_gauge_fills_from_the_left_and_shows_through_solid_things(scene):
    scene.add(slab(height=10, side=64, color="black"))
    style = GaugeStyle((-10, -2, 20, 4), border=2, track=(0, 0, 1, 1))
    scene.add(tg.Billboards()).set(b"".join(style.pack((0, 0, 0), 0.25, (1, 0, 0, 1))))
    row = from_above(scene)[32]
    assert row[:, 0].nonzero()[0].tolist() == list(range(22, 27))
    assert row[:, 2].nonzero()[0].tolist() == [20, 21, *range(27, 44)]


def test_a_sprite_shows_its_picture_texel_for_pixel(scene):
    pictures = np.random.default_rng(0).integers(1, 256, (2, 8, 8, 4), np.uint8)
    sprites = scene.add(tg.Billboards(sprites=True))
    sprites.material.set(u_pictures=tg.Texture(pictures), u_pixels=8)
    sprites.set(pack_billboard(0.3, 0, -0.4, 0, 0, -0.5, -0.5, 1, 1, 1, 1, 1, 1, 1))
    assert (from_above(scene)[28:36, 28:36] == pictures[1, ..., :3]).all()


def test_a_particle_moves_with_the_scenes_time_and_then_dies(scene):
    one = tg.particles(1, velocity=(10, 0, 0), life=2, color=1, first_size=4, last_size=4)
    scene.add(tg.Particles()).set(one)
    scene.time = 1
    assert covered(scene) == (30, 33, 40, 43)
    scene.time = 2.1
    assert covered(scene) is None
