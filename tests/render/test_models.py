"""`load_mesh`, on files that the tests write."""

import base64
import io
import json
import struct

import numpy as np
import pytest
import trimesh
from PIL import Image

import tidegrid as tg
from tests.render.looking import from_above
from tidegrid.render.models import files

# It faces up. Seen from above, its UVs put an image the right way up.
SQUARE = np.float32([(-8, 0, -8), (-8, 0, 8), (8, 0, 8), (8, 0, -8)])
UVS, FACES = np.float32([(0, 0), (0, 1), (1, 1), (1, 0)]), np.uint32([0, 1, 2, 0, 2, 3])
OBJ = "".join(f"v {x} {y} {z}\n" for x, y, z in SQUARE) + "vt 0 1\nvt 0 0\nvt 1 0\nvt 1 1\n"
PLY = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
PLY += "property float z\nelement face 2\nproperty list uchar int vertex_indices\nend_header\n"
RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


def png(top, bottom, side=16):
    pixels = np.uint8([top, bottom]).repeat(side // 2, axis=0)[:, None].repeat(side, axis=1)
    Image.fromarray(pixels).save(encoded := io.BytesIO(), "PNG")
    return encoded.getvalue()


def write_gltf(path, materials, nodes, images=(), colors=None, **more):
    """One square for each material, which the nodes place."""
    arrays = [SQUARE, UVS, FACES, np.float32([colors or (1, 1, 1)] * 4)]
    data, ends = b"".join(map(bytes, arrays)), np.cumsum([each.nbytes for each in arrays]).tolist()
    attributes = {"POSITION": 0, "TEXCOORD_0": 1, "COLOR_0": 3}
    tree = {
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": len(data)}],
        "bufferViews": [
            {"buffer": 0, "byteOffset": end - each.nbytes, "byteLength": each.nbytes}
            for each, end in zip(arrays, ends, strict=True)
        ],
        "accessors": [
            {
                "bufferView": n,
                "count": len(arrays[n]),
                "type": kind,
                "componentType": 5126 - (n == 2),
            }
            for n, kind in enumerate(("VEC3", "VEC2", "SCALAR", "VEC3"))
        ],
        "images": [{"uri": uri} for uri in images],
        "textures": [{"source": n} for n in range(len(images))],
        "materials": materials,
        "meshes": [
            {"primitives": [{"attributes": attributes, "indices": 2, "material": n}]}
            for n in range(len(materials))
        ],
        "nodes": nodes,
        "scenes": [{"nodes": [0]}],
        **more,
    }
    if path.suffix == ".gltf":
        tree["buffers"][0]["uri"] = "data:;base64," + base64.b64encode(data).decode()
        path.write_text(json.dumps(tree))
    else:
        text = json.dumps(tree).encode()
        text += b" " * (-len(text) % 4)
        body = (
            struct.pack("<I4s", len(text), b"JSON")
            + text
            + struct.pack("<I4s", len(data), b"BIN")
            + data
        )
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
    return path


def textured(index, **more):
    return {"pbrMetallicRoughness": {"baseColorTexture": {"index": index, **more}}}


@pytest.fixture
def seen(scene):
    """The colors of a mesh from above, at some points (x, z), under a plain white light."""
    scene.environment = scene.environment._replace(
        sky_light="white", ground_light="white", sun_light="black"
    )

    def colors(mesh, *points, material=None):
        scene.drawables = ()
        scene.add(tg.Instances(mesh, [(0, 0, 0)], material))
        picture = from_above(scene)
        return [tuple(picture[32 + z, 32 + x].tolist()) for x, z in points]

    return colors


@pytest.mark.parametrize("name", ["a.gltf", "a.GLB"])
def test_gltf_keeps_its_transforms_materials_and_textures(name, tmp_path, seen):
    (tmp_path / "a b.png").write_bytes(png(RED, GREEN))
    (tmp_path / "holed.png").write_bytes(png((*BLUE, 255), (*BLUE, 0), side=32))
    shifted = {"KHR_texture_transform": {"offset": [0, 0.5]}}
    materials = [
        textured(0),
        textured(1, extensions=shifted) | {"alphaMode": "MASK"},
        {"pbrMetallicRoughness": {"baseColorFactor": [0.216, 1, 0.01, 1]}, "doubleSided": True},
    ]
    nodes = [
        {"children": [1, 2, 3], "translation": [0, 0, 10]},
        {"mesh": 0, "translation": [-20, 0, 0], "scale": [-1, 1, 1]},  # mirrored
        {"mesh": 1},
        {"mesh": 2, "translation": [20, 0, 0], "rotation": [1, 0, 0, 0]},  # upside down
    ]
    mesh = tg.load_mesh(write_gltf(tmp_path / name, materials, nodes, ["a%20b.png", "holed.png"]))
    points = (-20, 6), (-20, 14), (0, 6), (0, 14), (20, 10)
    assert seen(mesh, *points) == [RED, GREEN, BLACK, BLUE, (128, 255, 25)]


def test_gltf_vertex_colors_are_linear_and_multiply_the_material(tmp_path, seen):
    material = {"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1]}}
    path = write_gltf(tmp_path / "a.glb", [material], [{"mesh": 0}], colors=(0.216, 0.432, 1))
    assert seen(tg.load_mesh(path), (0, 0)) == [(128, 128, 0)]


def test_an_obj_as_windows_saves_it_has_its_texture_in_a_shader_of_your_own(tmp_path, seen, shader):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps/a.png").write_bytes(png(RED, GREEN))
    (tmp_path / "a.mtl").write_bytes(b"# caf\xe9\r\nnewmtl a\r\n\tmap_Kd maps\\a.png\r\n")
    text = OBJ.replace("v 8", "  v\t8") + "mtllib a.mtl\nusemtl a\nf 1/1 2/2 3/3 4/4\n"
    (path := tmp_path / "a.obj").write_text(text, "utf-8-sig", newline="\r\n")
    own = tg.Material(shader("vec4(lit_surface().gbr, 1.0)", '#include "lib/surface.glsl"'))
    assert seen(tg.load_mesh(path), (0, -4), (0, 4)) == [RED, GREEN]
    assert seen(tg.load_mesh(path), (0, -4), (0, 4), material=own) == [BLUE, RED]


def test_an_obj_has_its_colors_and_normals(tmp_path, seen):
    (tmp_path / "a.mtl").write_text("newmtl a\nKd 1 0.4 0\nnewmtl b\nKd 0 0 1\n")
    faces = "vn 0.6 0.8 0\nusemtl a\nf 1//1 2//1 3//1\nusemtl b\nf 1//1 3//1 4//1\n"
    (path := tmp_path / "a.obj").write_text(f"mtllib a.mtl\n{OBJ}{faces}")
    assert seen(mesh := tg.load_mesh(path), (-4, 4), (4, -4)) == [(255, 102, 0), BLUE]
    assert np.allclose(mesh.vertices["normal"], (0.6, 0.8, 0))
    (tmp_path / "a.mtl").unlink()
    assert seen(tg.load_mesh(path, color="lime"), (0, 0)) == [GREEN]


@pytest.mark.parametrize("paint", ["vertex_colors", "face_colors"])
def test_a_ply_has_its_colors(paint, tmp_path, seen):
    colors = [(200, 100, 0)] * (4 if paint == "vertex_colors" else 2)
    trimesh.Trimesh(SQUARE, FACES.reshape(2, 3), **{paint: colors}).export(tmp_path / "a.ply")
    assert seen(tg.load_mesh(tmp_path / "a.ply"), (0, 0)) == [(200, 100, 0)]


def test_an_stl_is_stood_up_turned_scaled_and_flat_shaded(tmp_path):
    trimesh.creation.box(bounds=[(0, 0, 0), (10, 20, 40)]).export(tmp_path / "a.stl")
    mesh = tg.load_mesh(tmp_path / "a.stl", 4, up="z", yaw=90)
    assert np.allclose(mesh.vertices["position"].max(axis=0), (2, 4, 1))
    assert mesh.is_closed and np.allclose(abs(mesh.vertices["normal"]).max(axis=1), 1)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.obj", None, "there is no file"),
        ("a.fbx", "x", "must end with .gltf"),
        ("a.stl", "", "a.stl is empty"),
        ("a.obj", OBJ, "no triangles"),
        ("a.obj", OBJ + "f 1 2 9\n", "damaged"),
        ("a.obj", OBJ + "v nan 0 0\nf 1 2 5\n", "must be finite"),
        ("a.obj", f"mtllib gone.mtl\n{OBJ}f 1 2 3\n", "there is no file .*gone.mtl"),
        ("a.glb", "<html>Not found, and sorry</html>", "not a GLB"),
        ("a.ply", PLY + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n", "ends before the last of its 2 faces"),
        ("a.gltf", "{", "damaged"),
        ("a.ply", "ply\nelement face 9000000\nend_header\n", "9,000,000 triangles .* 500,000"),
    ],
)
def test_a_bad_model_names_the_cause(name, content, cause, tmp_path):
    if content is not None:
        (tmp_path / name).write_text(content)
    with pytest.raises(tg.TidegridError, match=f"Cannot load .*{name}: .*{cause}"):
        tg.load_mesh(tmp_path / name)


@pytest.mark.parametrize(
    ("uri", "cause"),
    [
        ("gone.png", "there is no file .*gone.png"),
        ("cut.png", "the texture cut.png is damaged"),
        ("data:;base64,AAAA", "texture number 0 is damaged"),
        ("file://a.png", "only local files"),
    ],
)
def test_a_bad_texture_names_the_cause(uri, cause, tmp_path):
    (tmp_path / "cut.png").write_bytes(png(RED, GREEN)[:50])
    with pytest.raises(tg.TidegridError, match=cause):
        tg.load_mesh(write_gltf(tmp_path / "a.glb", [textured(0)], [{"mesh": 0}], [uri]))


def test_a_glb_that_is_cut_short_compressed_or_too_large_is_refused(tmp_path, monkeypatch):
    draco = {"extensionsRequired": ["KHR_draco_mesh_compression"]}
    path = write_gltf(tmp_path / "a.glb", [{}], [{"mesh": 0}], **draco)
    with pytest.raises(tg.TidegridError, match="without compression"):
        tg.load_mesh(path)
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(tg.TidegridError, match="ends after"):
        tg.load_mesh(path)
    monkeypatch.setattr(files, "MAX_MEGABYTES", 1e-4)
    with pytest.raises(tg.TidegridError, match="past the limit"):
        tg.load_mesh(path)
