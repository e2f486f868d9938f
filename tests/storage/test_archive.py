import io
import json
import re
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from tidegrid.core.errors import TidegridError
from tidegrid.storage.archive import Format, pack, read_archive


class Facts(Struct):
    name: str


def opened(archive):
    return archive.facts(Facts).name, archive.array("numbers", np.float64).tolist()


NOTE = Format("note", version=2, max_bytes=4096, open=opened)
CONTENT = ("é\udcff", [0, 1, 2, 3, 4])
GOOD = NOTE.archive(Facts("é\udcff"), numbers=np.arange(5.0))


def zipped(method=zipfile.ZIP_DEFLATED, version=2, kind="note", **entries):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as file:
        header = {"format": kind, "version": version, "facts": {"name": "a"}}
        file.writestr("header.json", json.dumps(header))
        for name, data in entries.items():
            file.writestr(f"{name}.npy", data)
    return content.getvalue()


def npy(array):
    content = io.BytesIO()
    np.save(content, array)
    return content.getvalue()


@pytest.mark.parametrize("compress", [False, True])
def test_what_is_packed_comes_back_and_numpy_reads_it_too(compress, tmp_path):
    (path := tmp_path / "note").write_bytes(pack(GOOD, compress))
    assert read_archive(path, NOTE) == CONTENT
    assert np.load(path)["numbers"].sum() == 10


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "it is empty"),
        (b"hello", "not a Tidegrid note"),
        (zipped(kind="letter"), "not a Tidegrid note"),
        (pack(GOOD)[:-9], "cut off"),
        (zipped(version=3), "newer Tidegrid"),
        (zipped(version=0), "damaged"),
        (b"PK" * 3000, "larger than the limit of 4 KiB"),
        (zipped(numbers=bytes(1 << 20)), "unpacks to more than the limit of 4 KiB"),
        (zipped(zipfile.ZIP_BZIP2, numbers=npy(np.zeros(1))), "damaged"),
        (zipped(), "`numbers` is missing"),
        (zipped(numbers=npy(np.array([np.nan]))), "not finite"),
        (zipped(numbers=npy(np.array([print], object))), "damaged"),
        (
            zipped(
                numbers=npy(np.zeros(1)).replace(b"(1,), }" + b" " * 13, b"(10000000000000,), }")
            ),
            "damaged",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_fault(content, says, tmp_path):
    (path := tmp_path / "note").write_bytes(content)
    with pytest.raises(TidegridError, match=f"{re.escape(str(path))}.*{says}"):
        read_archive(path, NOTE)


@pytest.mark.parametrize(("version", "steps"), [(1, "1>2>3"), (2, "2>3"), (3, "3")])
def test_a_chain_of_migrations_leads_to_the_last_version(version, steps, tmp_path):
    chain = (
        Format("note", 1, 4096, lambda _: "1")
        .upgraded(lambda _: "2", lambda old: f"{old}>2")
        .upgraded(lambda _: "3", lambda old: f"{old}>3")
    )
    (path := tmp_path / "note").write_bytes(zipped(version=version))
    assert (chain.version, read_archive(path, chain)) == (3, steps)


@given(st.booleans(), st.lists(st.tuples(st.floats(0, 0.999), st.integers(1, 255)), max_size=3))
def test_damage_is_never_read_as_something_else(tmp_path_factory, compress, flips):
    content = bytearray(pack(GOOD, compress))
    for place, bits in flips:
        content[int(place * len(content))] ^= bits
    (path := tmp_path_factory.mktemp("damage") / "note").write_bytes(content)
    try:
        assert read_archive(path, NOTE) == CONTENT
    except TidegridError:
        assert flips
