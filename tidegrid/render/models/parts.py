"""Merges the parts of a trimesh scene into one mesh, with a texture layer for each image."""

from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from tidegrid.core.arrays import Floats
from tidegrid.render.color import Rgb
from tidegrid.render.models import gltf
from tidegrid.render.models.gltf import Unusable
from tidegrid.render.scene.mesh import Mesh
from tidegrid.render.scene.texture import Texture

MAX_TRIANGLES = 500_000
# Textures are shrunk to fit these. OpenGL 3.3 promises no more layers.
MAX_TEXTURE_SIDE, MAX_TEXELS, MAX_LAYERS = 2048, 1 << 25, 256
UNPAINTED = (0.85, 0.85, 0.85)


class Look(NamedTuple):
    """What a part's material and vertex colors come to."""

    colors: Floats | Rgb
    image: Image.Image | None = None
    uvs: Floats | None = None
    has_holes: bool = False
    two_sided: bool = False


def check_triangle_count(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise Unusable(f"its {count:,} triangles are past the limit of {MAX_TRIANGLES:,}")


def merged(
    scene: Any,
    materials: list[gltf.Material] | None,
    size: float | None,
    turn: Floats,
    paint: Rgb | None,
) -> Mesh:
    """`materials` are a glTF file's, or None for another format. `turn` is a 4×4 matrix."""
    nodes = [scene.graph[node] for node in scene.graph.nodes_geometry]
    parts = [(matrix, scene.geometry[name]) for matrix, name in nodes]
    parts = [(matrix, part) for matrix, part in parts if len(getattr(part, "faces", ()))]
    if not parts:
        raise Unusable("it has no triangles, so it is empty, damaged, or only points and lines")
    check_triangle_count(sum(len(part.faces) for _, part in parts))
    looks = [Look(paint) if paint else _look(part, materials) for _, part in parts]
    textured = {id(look.image): look for look in looks if look.image}
    layers, meshes = {key: layer for layer, key in enumerate(textured)}, []
    for (matrix, part), look in zip(parts, looks, strict=True):
        if textured and look.uvs is None:
            look = look._replace(uvs=np.zeros((len(part.vertices), 2)))
        mesh = _placed(part, turn @ matrix, look)
        if textured:
            mesh.vertices["texcoord"][:, 2] = layers.get(id(look.image), -1)
        meshes += [mesh, _inside_out(mesh)] if look.two_sided else [mesh]
    vertices = np.concatenate([mesh.vertices for mesh in meshes])
    firsts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])])
    indices = [mesh.indices + first for mesh, first in zip(meshes, firsts, strict=True)]
    if not (longest := np.ptp(vertices["position"], axis=0).max()):
        raise Unusable("all its vertices are at one point")
    if size:
        vertices["position"] *= size / longest
    return Mesh(vertices, np.concatenate(indices), _texture([*textured.values()]))


def _placed(part: Any, matrix: Floats, look: Look) -> Mesh:
    linear = matrix[:3, :3]
    # Asking for normals that the file lacks would have trimesh make up smooth ones.
    has_normals = "vertex_normals" in part._cache
    try:
        return Mesh.from_arrays(
            part.vertices @ linear.T + matrix[:3, 3],
            part.faces[:, ::-1] if np.linalg.det(linear) < 0 else part.faces,
            normals=part.vertex_normals @ np.linalg.pinv(linear) if has_normals else None,
            colors=look.colors,
            uvs=look.uvs,
        )
    except ValueError as error:
        raise Unusable(f"it is damaged: {error}") from None


def _inside_out(mesh: Mesh) -> Mesh:
    vertices = mesh.vertices.copy()
    vertices["normal"] *= -1
    return Mesh(vertices, mesh.indices[::-1])


def _look(part: Any, materials: list[gltf.Material] | None) -> Look:
    visual = part.visual
    if visual.kind == "face":
        faces = visual.face_colors
        part.unmerge_vertices()
        return Look(faces[:, :3].repeat(3, axis=0) / 255)
    if visual.kind == "vertex":
        colors = visual.vertex_colors[:, :3] / 255
        return Look(colors if materials is None else gltf.to_srgb(colors))
    if visual.kind != "texture":
        return Look(UNPAINTED)
    # trimesh has v = 0 at the bottom of an image.
    uvs = None if visual.uv is None else visual.uv[:, :2] * (1, -1) + (0, 1)
    if materials is not None:
        return _gltf_look(visual, materials[int(visual.material.name)], uvs)
    # trimesh gives a part with no texture a grey one, which came from no file.
    if (image := visual.material.image) and image.format and uvs is not None:
        return Look((1, 1, 1), image, uvs, image.has_transparency_data)
    return Look(np.broadcast_to(visual.material.kwargs.get("kd", UNPAINTED), 3).astype(float))


def _gltf_look(visual: Any, material: gltf.Material, uvs: Floats | None) -> Look:
    surface = material.get("pbrMetallicRoughness", {})
    linear = np.array(surface.get("baseColorFactor", (1, 1, 1))[:3], float)
    if (painted := visual.vertex_attributes.get("color")) is not None:
        full = np.iinfo(painted.dtype).max if painted.dtype.kind == "u" else 1
        linear = linear * painted[:, :3] / full
    look = Look(gltf.to_srgb(linear), two_sided=material.get("doubleSided", False))
    if (texture := surface.get("baseColorTexture")) is None or uvs is None:
        return look
    if (image := visual.material.baseColorTexture) is None:
        raise Unusable(f"its texture number {texture.get('index')} is damaged")
    has_holes = material.get("alphaMode", "OPAQUE") != "OPAQUE"
    return look._replace(image=image, uvs=gltf.transformed_uvs(uvs, texture), has_holes=has_holes)


def _texture(looks: list[Look]) -> Texture | None:
    """The layers of an array texture share one size."""
    if not (images := [(look.image, look.has_holes) for look in looks if look.image]):
        return None
    if len(images) > MAX_LAYERS:
        raise Unusable(f"its {len(images)} textures are past the limit of {MAX_LAYERS}")
    most = min(MAX_TEXTURE_SIDE, int((MAX_TEXELS / len(images)) ** 0.5))
    width, height = np.minimum(np.max([image.size for image, _ in images], axis=0), most).tolist()
    mode = "RGBA" if any(has_holes for _, has_holes in images) else "RGB"
    layers = [
        np.asarray(
            image.convert(mode if has_holes else "RGB").convert(mode).resize((width, height))
        )
        for image, has_holes in images
    ]
    return Texture(np.stack(layers), smooth=True, mipmaps=True)
