"""The parts of glTF that trimesh leaves out or rounds: materials and required extensions."""

import json
import struct
from typing import Any

import numpy as np

from tidegrid.core.arrays import Floats

GLB_HEADER = struct.Struct("<4sIII4s")  # with that of its first chunk, which is the JSON
COMPRESSIONS = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_texture_basisu")

Material = dict[str, Any]


class Unusable(Exception):  # noqa: N818
    """Why a model cannot be loaded, as the end of a sentence."""


def with_numbered_materials(data: bytes, kind: str) -> tuple[bytes, list[Material]]:
    """The file with each material named by its index, since trimesh keeps only the name."""
    text, rest = data, b""
    if kind == "glb":
        if len(data) < GLB_HEADER.size or not data.startswith(b"glTF"):
            raise Unusable("it is damaged, or is not a GLB file")
        magic, version, whole, length, chunk = GLB_HEADER.unpack_from(data)
        if len(data) < whole:
            raise Unusable(f"it is damaged: it ends after {len(data):,} of its {whole:,} bytes")
        text, rest = data[GLB_HEADER.size :][:length], data[GLB_HEADER.size + length : whole]
    tree = json.loads(text)
    if needed := [each for each in tree.get("extensionsRequired", ()) if each in COMPRESSIONS]:
        raise Unusable(f"it uses {needed[0]}, so export it again without compression")
    materials = tree.get("materials", [])
    for index, material in enumerate(materials):
        material["name"] = str(index)
    text = json.dumps(tree).encode()
    if kind == "glb":
        text += b" " * (-len(text) % 4)
        whole = GLB_HEADER.size + len(text) + len(rest)
        text = GLB_HEADER.pack(magic, version, whole, len(text), chunk) + text
    return text + rest, materials


def transformed_uvs(uvs: Floats, texture: dict[str, Any]) -> Floats:
    """Applies a texture reference's KHR_texture_transform."""
    transform = texture.get("extensions", {}).get("KHR_texture_transform", {})
    cos, sin = np.cos(angle := transform.get("rotation", 0)), np.sin(angle)
    turned = uvs * transform.get("scale", 1) @ np.array([(cos, -sin), (sin, cos)])
    return turned + transform.get("offset", 0)


def to_srgb(linear: Floats) -> Floats:
    """glTF's colors are linear, and a mesh's are as a display shows them."""
    linear = np.clip(linear, 0, 1)
    return np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
