import errno
import os

import pytest

from tidegrid.core.errors import TidegridError
from tidegrid.storage.files import replacing, write_atomically


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, os.strerror(28))

    path = tmp_path / "kept.png"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TidegridError, match="No space left"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_a_file_keeps_its_mode_even_while_it_is_written(tmp_path, mode):
    (path := tmp_path / "private").write_bytes(b"old")
    path.chmod(mode)
    with replacing(path) as temporary:
        temporary.write_bytes(b"new")
        assert temporary.stat().st_mode & 0o777 == mode
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", mode)


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "kept").write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(TidegridError, match="read-only"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("call", ["fsync", "chmod", "chown"])
def test_a_file_system_that_lacks_a_feature_is_still_written_to(tmp_path, monkeypatch, call):
    def unsupported(*args, **options):
        raise OSError(errno.ENOTSUP, os.strerror(errno.ENOTSUP))

    (path := tmp_path / "file").write_bytes(b"old")
    monkeypatch.setattr(os, call, unsupported)
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(
    ("code", "ending"),
    [(errno.ENOSPC, "on that disk."), (errno.EACCES, "to write to."), (errno.EIO, "output error.")],
)
def test_the_remedy_suits_the_cause(tmp_path, code, ending):
    with pytest.raises(TidegridError) as raised, replacing(tmp_path / "file"):
        raise OSError(code, os.strerror(code))
    assert str(raised.value).endswith(ending)
