import errno
import os
import tempfile
import threading
from pathlib import Path
from unittest import mock

import pytest

from tests.helpers import as_on_windows, not_on_windows
from tidegrid.core.errors import TidegridError
from tidegrid.storage.files import check_writable, read_bounded, replacing, write_atomically
from tidegrid.storage.save_folder import SaveFolder


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, os.strerror(28))

    path = tmp_path / "kept.png"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TidegridError, match="No space left"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@not_on_windows("files have no modes there")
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
    monkeypatch.setattr(os, call, unsupported, raising=False)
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


def held(monkeypatch, method, times):
    """As when another program has the file open for the first so many tries."""
    real, tries = getattr(Path, method), iter(range(times))

    def refusing(*args, **options):
        if next(tries, None) is not None:
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        return real(*args, **options)

    monkeypatch.setattr(Path, method, refusing)


@pytest.mark.parametrize("method", ["replace", "open", "rename"])
def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch, method):
    (path := tmp_path / "save-1.npz").write_bytes(b"old")
    held(monkeypatch, method, 3)
    write_atomically(path, b"new")
    moved = SaveFolder(tmp_path).move(path, "replaced")
    held(monkeypatch, "open", 3)
    assert read_bounded(moved, 9) == b"new" and list(tmp_path.iterdir()) == [moved]


def test_a_file_that_is_really_open_elsewhere_is_replaced(tmp_path):
    (path := tmp_path / "save").write_bytes(b"old")
    threading.Timer(0.2, path.open("rb").close).start()
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_file_that_stays_held_is_kept_and_its_folder_is_not_blamed(tmp_path, monkeypatch):
    (path := tmp_path / "save").write_bytes(b"old")
    held(monkeypatch, "replace", 999)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with pytest.raises(TidegridError, match=r"save: another program has it open[a-z ]*\.$"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_folder_that_refuses_new_files_is_asked_once(tmp_path):
    """On Windows, `tempfile` takes that refusal to mean that the name is taken."""
    refusals = [PermissionError(errno.EACCES, "Permission denied")] * 3
    with (
        mock.patch("os.open", side_effect=refusals) as create,
        as_on_windows(tempfile, "_os"),
        pytest.raises(TidegridError, match="folder must be yours"),
    ):
        check_writable(tmp_path / "a.png")
    assert create.call_count == 1
