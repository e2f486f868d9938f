"""The versioned file format of saves and recordings: a numpy archive with a JSON header."""

import io
import json
import struct
import tokenize
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import msgspec
import numpy as np
from numpy.typing import DTypeLike, NDArray

from tidegrid.core.checks import finite_number
from tidegrid.storage.files import explaining_read_failure, format_size, read_bounded

HEADER = "header.json"
MAX_HEADER_BYTES = 1 << 20
ZIP_SIGNATURE = b"PK"
# Written before and after each increment. It is too long to turn up in data by chance.
SEPARATOR = b"\xfftidegrid\x00\x9d\x4e\xc3\x71\xe8\x05"
# What zipfile and numpy raise on broken input. A false array shape causes MemoryError.
DAMAGE_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, tokenize.TokenError, EOFError, ValueError),
    *(RuntimeError, OverflowError, MemoryError, SyntaxError, TypeError, KeyError),
)
Opened = TypeVar("Opened", covariant=True)
Facts = TypeVar("Facts")
Used = TypeVar("Used")


class Schema(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Base class for the records in a file. Once released, a schema is never edited."""


class Header(Schema, frozen=True):
    """An archive's JSON header: its format, its version, and the data that is not in arrays."""

    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]
    facts: Any = None


class Archive(NamedTuple):
    """A file's header and arrays. The arrays must not change: a thread may be packing them."""

    header: Header
    arrays: Mapping[str, NDArray[Any]]
    format: "Format[Any] | None" = None  # the one that made it; None if read from a file

    def refuse_other_arrays(self, *known: str) -> None:
        if unknown := self.arrays.keys() - known:
            raise ValueError(f"it has an unknown array, `{min(unknown)[:40]}`")

    def facts(self, kind: type[Facts]) -> Facts:
        """The header's data, validated against a schema."""
        return msgspec.convert(self.header.facts, kind, dec_hook=point_of_pair, str_keys=True)

    def array(self, name: str, dtype: DTypeLike, length: int | None = None) -> NDArray[Any]:
        """A named array. Raises ValueError unless it is flat, finite, and as described."""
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
    """A file format: its name, latest version and size limit, and the function that opens it."""

    name: str
    version: int
    max_bytes: int  # of the file, and of its contents unpacked
    open: Callable[[Archive], Opened]  # takes any version so far; raises ValueError on bad content

    def upgraded(
        self, read: Callable[[Archive], Used], migrate: Callable[[Opened], Used]
    ) -> "Format[Used]":
        """The next version. `read` opens its files, and `migrate` converts all earlier ones."""

        def open_any(archive: Archive) -> Used:
            earlier = archive.header.version <= self.version
            return migrate(self.open(archive)) if earlier else read(archive)

        return Format(self.name, self.version + 1, self.max_bytes, open_any)

    def then(self, use: Callable[[Opened], Used]) -> "Format[Used]":
        """The same format, with `use` applied to whatever it opens."""
        return Format(self.name, self.version, self.max_bytes, lambda file: use(self.open(file)))

    def archive(self, facts: msgspec.Struct, **arrays: NDArray[Any]) -> Archive:
        plain = msgspec.to_builtins(facts, enc_hook=pair_of_point, str_keys=True)
        return Archive(Header(self.name, self.version, plain), arrays, self)


def pack(archive: Archive, compress: bool = False) -> bytes:
    """Serializes an archive. There is no timestamp, so equal archives give equal bytes."""
    packed = io.BytesIO()
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(packed, "w", method, compresslevel=1) as entries:
        # The standard encoder copes with a seed that is not valid Unicode.
        with entries.open(HEADER, "w") as entry:
            entry.write(json.dumps(msgspec.structs.asdict(archive.header)).encode())
        for name, array in archive.arrays.items():
            with entries.open(f"{name}.npy", "w") as entry:
                np.save(entry, array, allow_pickle=False)
    return packed.getvalue()


def pack_increment(archive: Archive, starts: Mapping[str, int], whole: bytes, size: int) -> bytes:
    """Bytes to append to a file, which began as `whole` and now has `size` bytes.

    They replace its header, and each array from its index in `starts` on. They end with the zip
    directory of `whole`, so that the file stays a valid numpy archive of that first part.
    """
    tails = {f"{name}@{start}": archive.arrays[name][start:] for name, start in starts.items()}
    increment = SEPARATOR + pack(Archive(archive.header, tails)) + SEPARATOR
    (directory,) = struct.unpack("<I", whole[-6:-2])  # its offset, then an empty comment's length
    return increment + whole[directory:-6] + struct.pack("<IH", size + len(increment), 0)


def read_archive(path: Path, *formats: Format[Opened]) -> Opened:
    """Opens the file as whichever of the formats it has, or raises TidegridError."""
    with explaining_read_failure(path):
        return unpack(read_bounded(path, max(known.max_bytes for known in formats)), *formats)


def pair_of_point(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def point_of_pair(kind: type, pair: object) -> complex:
    return complex(*msgspec.convert(pair, tuple[float, float]))


def _finite(digits: str) -> float:
    return finite_number("a fact", float(digits), -1e15, 1e15)


class _RefusedError(Exception):
    """A file that is not damaged, but is of another format, too new or too large."""


def unpack(content: bytes, *formats: Format[Opened]) -> Opened:
    """Deserializes and opens an archive. Raises ValueError, with a reason for the user."""
    by_name = {known.name: known for known in formats}
    foreign = f"it is not a Tidegrid {' or '.join(by_name)}"
    if not content.startswith(ZIP_SIGNATURE):
        raise ValueError(foreign if content else "it is empty")
    whole, *appended = content.split(SEPARATOR)
    try:
        entries = zipfile.ZipFile(io.BytesIO(whole))
        if HEADER not in entries.namelist():
            raise _RefusedError(foreign)
        name, version = _identify(entries)
        if name not in by_name:
            raise _RefusedError(foreign)
        known = by_name[name]
        if version > known.version:
            raise _RefusedError(
                f"a newer Tidegrid wrote it, in format version {version}, "
                f"and this one reads up to {known.version}. Update Tidegrid to open it"
            )
        increments = appended[:-1:2]  # one with no separator after it was cut off
        try:
            archive = _read_parts([whole, *increments], known.max_bytes)
        except DAMAGE_ERRORS:  # a power cut may leave a hole in the last increment
            if not increments:
                raise
            archive = _read_parts([whole, *increments[:-1]], known.max_bytes)
    except _RefusedError as error:
        raise ValueError(str(error)) from error
    except DAMAGE_ERRORS as error:
        raise ValueError("it is cut off or damaged") from error
    try:
        return known.open(archive)
    except ValueError as error:
        raise ValueError(f"it is damaged ({error})") from error


def _header_json(entries: zipfile.ZipFile) -> Any:
    text = _read(entries, HEADER, MAX_HEADER_BYTES)
    return json.loads(text, parse_float=_finite, parse_constant=_finite)


def _identify(entries: zipfile.ZipFile) -> tuple[str, int]:
    """Reads only the format and version, since a newer header may have other fields."""
    header = _header_json(entries)
    return msgspec.convert((header["format"], header["version"]), tuple[str, int])


def _read_parts(parts: list[bytes], limit: int) -> Archive:
    """Joins a whole archive and its increments."""
    pieces: dict[str, list[NDArray[Any]]] = {}
    lengths: dict[str, int] = {}
    size = 0
    for part in parts:
        entries = zipfile.ZipFile(io.BytesIO(part))
        size += sum(entry.file_size for entry in entries.infolist())
        if size > limit:
            raise _RefusedError(f"it unpacks to more than the limit of {format_size(limit)}")
        for entry in set(entries.namelist()) - {HEADER}:
            array = np.lib.format.read_array(io.BytesIO(_read(entries, entry, limit)))
            name, _, start = entry.removesuffix(".npy").partition("@")
            if not int(start or 0):
                pieces[name], lengths[name] = [], 0
            elif int(start) != lengths[name]:
                raise ValueError("an increment is missing")
            pieces[name].append(array)
            lengths[name] += array.size
    arrays = {name: np.concatenate(each) if each[1:] else each[0] for name, each in pieces.items()}
    return Archive(msgspec.convert(_header_json(entries), Header), arrays)


def _read(entries: zipfile.ZipFile, name: str, limit: int) -> bytes:
    entry = entries.getinfo(name)
    if entry.file_size > limit:
        raise _RefusedError(f"its {name} unpacks to more than the limit of {format_size(limit)}")
    # zipfile stops at the stated size only for these methods, and only when it is asked to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("unknown compression")
    with entries.open(entry) as file:
        return file.read(entry.file_size)
