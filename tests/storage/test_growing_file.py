import numpy as np
import pytest

from tests.helpers import full_disk
from tidegrid.core.errors import TidegridError
from tidegrid.storage.archive import SEPARATOR, Format, Schema, read_archive, unpack
from tidegrid.storage.growing_file import GrowingFile

NUMBERS = np.random.default_rng(0).random(400_000)


class Facts(Schema, frozen=True):
    count: int


def opened(archive):
    count = archive.facts(Facts).count
    assert np.array_equal(archive.array("numbers", float), NUMBERS[:count])
    assert archive.array("latest", int).tolist() == [count]
    return count


LOG = Format("log", 1, 8 << 20, opened)


def log(count):
    return LOG.archive(Facts(count), numbers=NUMBERS[:count], latest=np.array([count]))


@pytest.fixture
def file(tmp_path):
    file = GrowingFile(tmp_path / "log")
    for count in (4000, 4010, 4020):
        file.extend(log(count))
    return file


def test_increments_are_read_and_numpy_still_opens_the_first_part(file):
    assert read_archive(file.path, LOG) == 4020
    assert np.array_equal(np.load(file.path)["numbers"], NUMBERS[:4000])
    file.write(log(4030))
    assert len(np.load(file.path)["numbers"]) == 4030


def test_wherever_an_append_is_cut_off_what_came_before_it_opens(file):
    content = file.path.read_bytes()
    counts = [
        unpack(content[:end], LOG) for end in range(content.index(SEPARATOR), len(content), 7)
    ]
    assert counts == sorted(counts) and set(counts) == {4000, 4010, 4020}


def test_a_hole_in_the_last_increment_costs_only_that_and_one_further_back_is_refused(file):
    def with_hole(part):
        parts = file.path.read_bytes().split(SEPARATOR)
        parts[part] = bytes(len(parts[part]))
        return SEPARATOR.join(parts)

    assert unpack(with_hole(3), LOG) == 4010
    with pytest.raises(ValueError, match="damaged"):
        unpack(with_hole(1), LOG)


def test_it_recovers_from_a_full_disk_and_from_losing_its_file(file):
    with full_disk(file.path.stat().st_size + 100), pytest.raises(TidegridError):
        file.extend(log(4030))
    assert read_archive(file.path, LOG) == 4020
    file.extend(log(4040))
    assert read_archive(file.path, LOG) == 4040
    file.path.unlink()
    file.extend(log(4050))
    assert read_archive(file.path, LOG) == 4050


def test_a_file_that_another_program_put_in_its_place_is_kept(file):
    (taken := file.path).write_bytes(theirs := bytes(taken.stat().st_size))
    assert "changed from outside" in file.extend(log(4030))
    assert taken.read_bytes() == theirs and read_archive(file.path, LOG) == 4030


def test_the_bytes_written_grow_in_step_with_the_recording(tmp_path):
    file, written, size = GrowingFile(tmp_path / "log"), 0, 0
    for count in range(500, 200_001, 500):
        file.extend(log(count))
        content = file.path.read_bytes()
        written, size = written + len(content) - (size if SEPARATOR in content else 0), len(content)
    assert read_archive(file.path, LOG) == 200_000
    assert written < 20 * size  # writing it whole each time would take 200
