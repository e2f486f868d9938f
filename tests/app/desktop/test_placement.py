import pytest
from hypothesis import given
from hypothesis import strategies as st

from tidegrid.app.desktop.placement import (
    Monitor,
    Placement,
    choose_placement,
    read_placement,
    write_placement,
)
from tidegrid.ui.display import Rect

MAIN = Monitor(Rect(0, 0, 1920, 1080), Rect(0, 0, 1920, 1032))
BESIDE = Monitor(Rect(-1280, 0, 1280, 720), Rect(-1280, 25, 1280, 695))
LEFT_BESIDE = Placement(BESIDE.bounds, Rect(-1000, 100, 800, 500), maximized=True)
TITLE_BAR = 37  # the tallest usual one
numbers = st.integers(-(2**40), 2**40) | st.integers(-2000, 2000)


@given(
    st.builds(Rect, *[st.integers(-3000, 3000)] * 2, *[st.integers(320, 8000)] * 2),
    st.none() | st.builds(Rect, numbers, numbers, numbers, numbers),
)
def test_the_window_and_its_title_bar_are_always_on_the_usable_desktop(usable, left_at):
    screen = usable.grown(0, 40)
    last = left_at and Placement(screen, left_at)
    x, y, width, height = choose_placement([Monitor(screen, usable)], last).window
    assert usable.contains(x, y - (TITLE_BAR // 2 if last else TITLE_BAR))
    assert usable.contains(x + width - 1, y + height - 1)
    assert min(width, height) >= 100


def test_a_first_window_is_of_the_usual_size_in_the_middle():
    assert choose_placement([MAIN, BESIDE], None).window == (320, 172, 1280, 720)
    dense = Rect(0, 0, 3840, 2160)  # X11 has no points, and gives pixels
    assert choose_placement([Monitor(dense, dense)], None).window[2:] == (2560, 1440)


def test_a_place_is_kept_only_while_its_screen_is_there():
    assert choose_placement([MAIN, BESIDE], LEFT_BESIDE) == LEFT_BESIDE
    assert choose_placement([MAIN], LEFT_BESIDE) == choose_placement([MAIN], None)


def test_the_file_reads_back(tmp_path):
    write_placement(path := tmp_path / "new" / "window.json", LEFT_BESIDE)
    assert read_placement(path) == LEFT_BESIDE


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"screen": 1}', b"[" * 1000])
def test_a_damaged_file_counts_as_none(tmp_path, content):
    (path := tmp_path / "window.json").write_bytes(content)
    assert read_placement(path) is None
