"""The container of saves and recordings: a numpy archive with a JSON header."""

import io
import json
import tokenize
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
import numpy as np
from numpy.typing import DTypeLike, NDArray

from tidegrid.core.checks import finite_number
from tidegrid.core.errors import TidegridError
from tidegrid.core.files import in_units, read_bounded

HEADER = "header.json"
MAX_HEADER_BYTES = 1 << 20
ZIP_SIGNATURE = b"PK"
# What zipfile and numpy raise on broken input. MemoryError comes of a shape that is a lie.
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, tokenize.TokenError, EOFError, ValueError),
    *(RuntimeError, OverflowError, MemoryError, SyntaxError, TypeError),
)
Opened = TypeVar("Opened", covariant=True)
Facts = TypeVar("Facts")
Used = TypeVar("Used")


class Header(msgspec.Struct):
    format: str
    version: int
    facts: Any = None


class Archive(NamedTuple):
    """Its arrays must not change afterwards, since another thread may be packing them."""

    header: Header
    arrays: Mapping[str, NDArray[Any]]

    def facts(self, kind: type[Facts]) -> Facts:
        return msgspec.convert(self.header.facts, kind, dec_hook=point_of_pair, str_keys=True)

    def array(self, name: str, dtype: DTypeLike, length: int | None = None) -> NDArray[Any]:
        """Raises ValueError unless the array is flat, finite and just as described."""
        array = self.arrays.get(name)
        if array is None or array.dtype != dtype or array.ndim != 1:
            raise ValueError(f"`{name}` is missing or of the wrong type")
        if length not in (None, len(array)):
            raise ValueError(f"`{name}` has {len(array)} entries instead of {length}")
        columns = [array[field] for field in array.dtype.names or ()] or [array]
        if not all(np.isfinite(column).all() for column in columns):
            raise ValueError(f"`{name}` holds a number that is not finite")
        return array


@dataclass(frozen=True)
class Format(Generic[Opened]):
    name: str
    version: int
    max_bytes: int  # of the file, and of its contents unpacked
    open: Callable[[Archive], Opened]  # takes any version so far; raises ValueError on bad content

    def then(self, use: Callable[[Opened], Used]) -> "Format[Used]":
        """The same files, opened into what `use` makes of them."""
        return Format(self.name, self.version, self.max_bytes, lambda file: use(self.open(file)))

    def archive(self, facts: msgspec.Struct, **arrays: NDArray[Any]) -> Archive:
        plain = msgspec.to_builtins(facts, enc_hook=pair_of_point, str_keys=True)
        return Archive(Header(self.name, self.version, plain), arrays)


def pack(archive: Archive, compress: bool = False) -> bytes:
    packed = io.BytesIO()
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(packed, "w", method, compresslevel=1) as entries:
        # The standard encoder copes with a seed that is not valid Unicode.
        entries.writestr(HEADER, json.dumps(msgspec.structs.asdict(archive.header)))
        for name, array in archive.arrays.items():
            with entries.open(f"{name}.npy", "w") as entry:
                np.save(entry, array, allow_pickle=False)
    return packed.getvalue()


def read_archive(path: Path, *formats: Format[Opened]) -> Opened:
    """Opens the file as whichever of the formats it has, or raises TidegridError."""
    try:
        content = read_bounded(path, max(known.max_bytes for known in formats))
        return _unpack(content, {known.name: known for known in formats})
    except OSError as error:
        raise TidegridError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise TidegridError(f"Cannot read {path}: {error}.") from error


def pair_of_point(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def point_of_pair(kind: type, pair: object) -> complex:
    return complex(*msgspec.convert(pair, tuple[float, float]))


def _finite(digits: str) -> float:
    return finite_number("a fact", float(digits), -1e15, 1e15)


class _RefusedError(Exception):
    """The file is sound, but not one to open."""


def _unpack(content: bytes, formats: Mapping[str, Format[Opened]]) -> Opened:
    foreign = f"it is not a Tidegrid {' or '.join(formats)}"
    if not content.startswith(ZIP_SIGNATURE):
        raise ValueError(foreign if content else "it is empty")
    try:
        entries = zipfile.ZipFile(io.BytesIO(content))
        if HEADER not in entries.namelist():
            raise _RefusedError(foreign)
        text = _read(entries, HEADER, MAX_HEADER_BYTES)
        header = msgspec.convert(
            json.loads(text, parse_float=_finite, parse_constant=_finite), Header
        )
        if header.format not in formats:
            raise _RefusedError(foreign)
        known = formats[header.format]
        if header.version > known.version:
            raise _RefusedError(
                f"a newer Tidegrid wrote it, in format version {header.version}, "
                f"and this one reads up to {known.version}. Update Tidegrid to open it"
            )
        archive = Archive(header, _read_arrays(entries, known.max_bytes))
    except _RefusedError as error:
        raise ValueError(str(error)) from error
    except DAMAGE as error:
        raise ValueError("it is cut off or damaged") from error
    try:
        return known.open(archive)
    except ValueError as error:
        raise ValueError(f"it is damaged ({error})") from error


def _read_arrays(entries: zipfile.ZipFile, limit: int) -> dict[str, NDArray[Any]]:
    if sum(entry.file_size for entry in entries.infolist()) > limit:
        raise _RefusedError(f"it unpacks to more than the limit of {in_units(limit)}")
    return {
        name.removesuffix(".npy"): np.lib.format.read_array(io.BytesIO(_read(entries, name, limit)))
        for name in set(entries.namelist()) - {HEADER}
    }


def _read(entries: zipfile.ZipFile, name: str, limit: int) -> bytes:
    entry = entries.getinfo(name)
    if entry.file_size > limit:
        raise _RefusedError(f"its {name} unpacks to more than the limit of {in_units(limit)}")
    # zipfile stops at the stated size only for these methods, and only when it is asked to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("unknown compression")
    with entries.open(entry) as file:
        return file.read(entry.file_size)
