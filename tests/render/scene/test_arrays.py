"""Meshes and instances, as a user's arrays make them."""

import copy

import numpy as np
import pytest
from PIL import Image

import tidegrid as tg
from tests.render.looking import from_above
from tidegrid.render.scene.instances import INSTANCE, pack_instance

CORNERS, QUAD = [(-9, 0, -9), (-9, 0, 9), (9, 0, 9), (9, 0, -9)], [(0, 1, 2, 3)]


def test_a_texture_from_a_file_lies_the_right_way_up(scene, tmp_path):
    Image.fromarray(np.uint8([[(255, 0, 0)], [(0, 0, 255)]])).save(tmp_path / "a.png")
    texture, uvs = tg.Texture.load(tmp_path / "a.png", False), [(0, 0), (0, 1), (1, 1), (1, 0)]
    scene.add(
        tg.Instances(tg.Mesh.from_arrays(CORNERS, QUAD, uvs=uvs, texture=texture), [(0, 0, 0)])
    )
    assert from_above(scene)[[26, 38], 32].argmax(axis=1).tolist() == [0, 2]
    with pytest.raises(tg.TidegridError, match=r"texture .*gone.png: No such file"):
        tg.Texture.load(tmp_path / "gone.png")


def test_smooth_normals_blend_the_faces_that_meet():
    roof, faces = [(0, 1, 0), (0, 1, 1), (1, 0, 0), (-1, 0, 0)], [(0, 1, 2), (1, 0, 3)]
    assert np.allclose(
        tg.Mesh.from_arrays(roof, faces, smooth=True).vertices["normal"][0], (0, 1, 0)
    )
    assert np.allclose(tg.Mesh.from_arrays(roof, faces).vertices["normal"][:, 1], 0.5**0.5)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"vertices": np.zeros((4, 2))}, r"vertices must have the shape \(n, 3\), not \(4, 2\)"),
        ({"vertices": [*CORNERS[:3], (0, np.nan, 0)]}, r"vertices\[3, 1\] is nan"),
        ({"faces": [(0, 1, 4)]}, "from 0 to 3, not 4"),
        ({"faces": [0, 1, 2]}, "faces must have the shape"),
        ({"normals": np.ones((3, 3))}, r"normals must have the shape \(4, 3\)"),
        ({"colors": np.full((4, 3), 200)}, "not to 255"),
        ({"texture": tg.Texture(np.zeros((1, 1, 3), np.uint8))}, "needs uvs"),
    ],
)
def test_a_bad_array_names_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        tg.Mesh.from_arrays(**{"vertices": CORNERS, "faces": QUAD} | change)


@pytest.mark.parametrize("shape", [tg.Mesh.box, tg.Mesh.sphere, tg.Mesh.cylinder, tg.Mesh.cone])
def test_a_primitive_is_a_closed_unit_solid_about_the_origin(shape):
    mesh = shape()
    positions = mesh.vertices["position"]
    assert np.allclose([-positions.min(axis=0), positions.max(axis=0)], 0.5)
    assert mesh.is_closed and not tg.Mesh(mesh.vertices, mesh.indices[3:]).is_closed
    assert not tg.Mesh(mesh.vertices, mesh.indices[::-1]).is_closed


def test_angles_changed_in_place_turn_what_is_drawn(scene):
    arrow = tg.Mesh.from_arrays([(0, 0, -20), (-5, 0, 0), (5, 0, 0)], [(0, 1, 2)])
    arrows = scene.add(tg.Instances(arrow, [(0, 0, 0)], tint="red"))
    assert from_above(scene)[22, 32, 0] > 200
    arrows.yaw[0] += 90
    picture = from_above(scene)
    assert picture[22, 32, 0] == 0 and picture[32, 42, 0] > 200 > picture[32, 42, 1]
    assert np.allclose(arrows.forward, [(1, 0, 0)], atol=1e-6)
    (twin := copy.deepcopy(arrows)).positions[0, 0] = 5
    assert twin.packed() != arrows.packed()


def test_angles_agree_with_the_games_and_are_read_back_from_quaternions():
    angles, boxes = (130, 25, -40), tg.Instances(tg.Mesh.box(), [(0, 0, 0)])
    boxes.yaw, boxes.pitch, boxes.roll = angles
    expected = np.frombuffer(pack_instance((0, 0, 0), *np.radians(angles)), INSTANCE)
    assert np.allclose(boxes.records["rotation"], expected["rotation"], atol=1e-6)
    yaw, pitch, roll = angles
    made = tg.Instances(boxes.mesh, boxes.positions, yaw=yaw, pitch=pitch, roll=roll)
    assert made.packed() == boxes.packed()
    boxes.set(expected)
    assert np.allclose([boxes.yaw[0], boxes.pitch[0], boxes.roll[0]], angles, atol=1e-3)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("yaw", [1, 2, 3], r"shape \(2,\)"),
        ("scale", [1, 2], r"\(2, 1\)"),
        ("scale", 0, "more than 0"),
        ("tint", np.nan, "finite"),
    ],
)
def test_a_bad_value_for_instances_names_the_cause(name, value, cause):
    with pytest.raises(ValueError, match=f"{name} must.*{cause}"):
        setattr(tg.Instances(tg.Mesh.box(), np.zeros((2, 3))), name, value)


def test_the_default_materials_shortcuts_keep_the_picture_as_things_change():
    scenes, places = [tg.Scene(), tg.Scene()], [(x * 3, 1, -x * x) for x in range(-4, 18)]
    for scene, material in zip(scenes, (None, tg.Material()), strict=True):
        scene.add(tg.Instances(tg.Mesh.box((2, 2, 2), "tan"), places, material, yaw=20))
    for hour, scale in ((10, 1), (15.25, (150, 1, 150))):
        for scene in scenes:
            scene.environment, scene.drawables[0].scale = tg.Environment(hour), scale
        quick, full = (
            np.asarray(each.render(tg.Camera((0, 9, 12)), (96, 64), "fast"), int) for each in scenes
        )
        assert abs(quick - full).max() < 10  # a shadow's edge is blended a little differently
