"""`load_mesh`: opens a model and the files that it names, within limits and with no network."""

import codecs
import io
import math
import re
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import Any, Literal
from urllib.parse import unquote

from PIL import Image

from tidegrid.core.checks import finite_number
from tidegrid.core.errors import TidegridError, missing_extra_message
from tidegrid.render.color import Color, rgb
from tidegrid.render.models import gltf
from tidegrid.render.models.gltf import Unusable
from tidegrid.render.models.parts import check_triangle_count, merged
from tidegrid.render.scene.mesh import Mesh

KINDS = ("gltf", "glb", "obj", "stl", "ply")
MAX_MEGABYTES = 64
# Each finds the number of faces without parsing the file.
FACE_COUNTS: dict[str, Callable[[bytes], int]] = {
    "obj": lambda data: data.count(b"\nf "),
    "ply": lambda data: sum(map(int, re.findall(rb"element face (\d+)", data[:4096]))),
    "stl": lambda data: data.count(b"endfacet") or len(data) // 50 - 1,
}


def load_mesh(
    path: str | Path,
    size: float | None = None,
    *,
    up: Literal["y", "z"] = "y",
    yaw: float = 0.0,
    color: Color | None = None,
) -> Mesh:
    """Reads a glTF, GLB, OBJ, STL or PLY file as one `Mesh`. It needs the `models` extra.

    It keeps node transforms, normals, vertex colors, and each material's base color and texture.
    It leaves out animation and other maps. `size` scales the model about its origin until its
    longest side is that long. `up="z"` stands up a model from CAD. `yaw` turns it clockwise in
    degrees, so that its front faces −z: most glTF models need 180. `color` paints all of it, in
    place of its own colors and materials.

    It reads only local files. It raises `TidegridError`, with the cause, if the model or a file
    that it names is missing or damaged, if it has no triangles or over 500,000, or if its files
    come to over 64 MB.
    """
    try:
        import trimesh
    except ImportError:
        raise TidegridError(missing_extra_message("load_mesh", "models")) from None
    if up not in ("y", "z"):
        raise ValueError(f'up must be "y" or "z", not {up!r}')
    size = None if size is None else finite_number("size", size, 1e-6, 1e6)
    tip, spin = -math.pi / 2 if up == "z" else 0, -math.radians(finite_number("yaw", yaw))
    turn = trimesh.transformations.euler_matrix(tip, spin, 0)  # type: ignore[no-untyped-call]
    paint, files = None if color is None else rgb(color), _Files(Path(path).parent)
    try:
        if "://" in str(path):
            raise Unusable("only local files are read, so download it first")
        if (kind := Path(path).suffix.lower()[1:]) not in KINDS:
            raise Unusable(f"its name must end with .{', .'.join(KINDS)}")
        data, materials = files.read(Path(path)), None
        if kind in FACE_COUNTS:
            check_triangle_count(faces := FACE_COUNTS[kind](data))
        else:
            data, materials = gltf.with_numbered_materials(data, kind)
        options: dict[str, Any] = {"process": False, "skip_materials": paint is not None}
        scene = trimesh.load_scene(io.BytesIO(data), kind, files, **options)  # type: ignore[arg-type]
        if files.failure:
            raise files.failure
        mesh = merged(scene, materials, size, turn, paint)
        if kind == "ply" and len(mesh.indices) // 3 < faces:
            raise Unusable(f"it is damaged: it ends before the last of its {faces:,} faces")
        return mesh
    except Unusable as error:
        raise TidegridError(f"Cannot load {path}: {error}.") from None
    except Exception as error:  # trimesh raises whatever a damaged file trips over
        cause = f"{type(error).__name__}: {error}"
        raise TidegridError(f"Cannot load {path}: it is damaged ({cause}).") from error


class _Files:
    """Gives trimesh the files that a model names. It keeps a failure, which trimesh would hide."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._bytes = folder, 0
        self.failure: Unusable | None = None

    def read(self, path: Path) -> bytes:
        if not path.is_file():
            raise Unusable(f"there is no file {path.absolute()}")
        self._bytes += path.stat().st_size
        if self._bytes > MAX_MEGABYTES * 1e6:
            raise Unusable(f"{path.name} takes it past the limit of {MAX_MEGABYTES} MB")
        try:
            data = path.read_bytes()
        except OSError as error:
            raise Unusable(f"{path.name} cannot be read ({error.strerror})") from None
        if not data:
            raise Unusable(f"{path.name} is empty")
        if path.suffix.lower() in (".obj", ".mtl"):  # trimesh skips lines that are laid out freely
            return re.sub(rb"(?m)^ +", b"", data.removeprefix(codecs.BOM_UTF8).replace(b"\t", b" "))
        return data

    def get(self, name: str) -> bytes:
        try:
            path = self._find(name.strip())
            data = self.read(path)
            if path.suffix.lower() in Image.registered_extensions():
                _check_image(path.name, data)
        except Unusable as error:
            self.failure = self.failure or error
            raise
        return data

    __getitem__ = get

    def _find(self, name: str) -> Path:
        if "://" in name:
            raise Unusable(f"it names {name}, and only local files are read")
        # An absolute path is its author's own, and on Windows it could be a network share.
        spellings = [PureWindowsPath(each) for each in (name, unquote(name))]
        paths = [
            self._folder / (each.name if each.anchor else each.as_posix()) for each in spellings
        ]
        return next((each for each in paths if each.is_file()), paths[0])


def _check_image(name: str, data: bytes) -> None:
    try:
        Image.open(io.BytesIO(data)).load()
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise Unusable(f"the texture {name} is damaged, or too large") from None
