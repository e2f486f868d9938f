import itertools

from hypothesis import given
from hypothesis import strategies as st

from tidegrid.ui import END, START, Box, Button, Display, Panel, Space, Text
from tidegrid.ui.hud import Hud
from tidegrid.ui.layout import Layout


def test_rows_and_columns_nest_with_gaps_and_padding():
    row = Box((Space(10, 4), Button("Go", "go", Space(20, 8))), row=True, gap=3)
    hud = Hud(Display((1280, 720)))
    hud.set_panels(
        [Panel("card", (START, START), Box((Space(50, 5), row), gap=2, align=END, padding=(4, 1)))]
    )
    (card,) = hud.describe()["panels"]
    assert card["rect"] == [14, 14, 58, 17]
    assert card["buttons"] == [{"label": "Go", "rect": [48, 22, 20, 8]}]
    assert hud.actions_at(50, 25) == {"go": 0.1 + 0.375j}


@given(st.lists(st.text("Wai—7é", min_size=1, max_size=6), min_size=1), st.integers(100, 400))
def test_text_wraps_to_its_room(words, room):
    assert Layout(1).block(Text(" ".join(words)), room).width <= room


def test_the_atlas_grows_without_moving_what_it_holds():
    layout = Layout(1)
    layout.block(Text("first"), 500)
    before = layout.atlas.pixels.copy()
    layout.block(Text(" ".join(chr(code) for code in range(33, 400)), size=40), 500)
    assert len(layout.atlas.pixels) > len(before)
    assert (layout.atlas.pixels[: len(before)][before > 0] == before[before > 0]).all()


def test_endless_new_words_do_not_grow_the_atlas_without_end():
    hud, heights = Hud(Display((640, 360))), []
    for letters in itertools.islice(itertools.product("mwMW", repeat=7), 600):
        hud.set_panels([Panel("field", (0, 0), Text("".join(letters), 40))])
        heights.append(len(hud.layout.atlas.pixels))
    assert max(heights) <= 4096 and heights != sorted(heights)
