from itertools import combinations

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.helpers import game_in
from tidegrid.games.sail.control.actions import helm_for
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.hud.panels import TAGLINE
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view.land.landmarks import Landmarks
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.input.controls import Controls
from tidegrid.ui import Display
from tidegrid.ui.display import Insets, Rect
from tidegrid.ui.hud import Hud
from tidegrid.ui.layout import HUD_QUAD

HINT = "WASD / Arrow keys to sail • Shift to boost • Explore the full grid map."
WIDEST = SailGame(generate_world("wide", 300))
WIDEST.patch({"x": 2600, "z": 2600, "heading": 315, "speed": 20, "explored_tiles": 88888})
GAMES = [WIDEST, *map(game_in, Biome)]


def hud_of(game, display=None, touch=False):
    hud = Hud(display or Display((1280, 720)))
    hud.set_panels(game.panels(hud.area, Controls(game.actions, touch)))
    return hud


def quads_of(hud):
    return np.frombuffer(b"".join(block.flattened(*at[:2]) for block, at in hud.blocks()), HUD_QUAD)


def panels(hud):
    return {panel["name"]: panel for panel in hud.describe()["panels"]}


def test_the_words_on_show():
    game = SailGame(generate_world())
    game.patch({"x": 20, "z": -2, "heading": 100, "speed": -0.01, "explored_tiles": 12})
    shown = {name: panel["text"] for name, panel in panels(hud_of(game)).items()}
    assert shown["title"] == ["TIDEGRID", TAGLINE]
    assert shown["status"] == ["Tile", "15,13", "Heading", "E", "Speed", "0.0 knots"]
    assert [shown["biome"][0], shown["biome"][-1]] == ["VAST OCEAN", "Explored 12/784 tiles"]
    assert shown["hint"] == [HINT]


@pytest.mark.parametrize("size", [(1280, 720), (1700, 1000), (640, 360), (360, 640), (420, 900)])
def test_a_landmark_is_named_in_a_panel_that_keeps_its_size(size):
    game, rects, named = SailGame(generate_world()), set(), 0
    landmarks = Landmarks(game.world)
    for tile in range(0, 784, 11):
        at = game.world.grid.centres[tile]
        game.fleet.position[0] = at
        panel = panels(hud_of(game, Display(size)))["biome"]
        rects.add(tuple(panel["rect"]))
        landmark = landmarks.near(tile)
        usual = LOOKS[game.world.biomes[tile]].description
        assert panel["text"][1] == (landmark.name if landmark else usual)
        if landmark and min(size) > 700:
            assert panel["text"][2] == landmark.description
        named += landmark is not None
    assert len(rects) == 1 and 10 < named < 60


def test_touch_controls_replace_the_hint():
    shown = panels(hud_of(WIDEST, touch=True))
    assert "hint" not in shown
    assert [button["label"] for button in shown["dpad"]["buttons"]] == [
        "Up",
        "Left",
        "Right",
        "Down",
    ]
    assert shown["boost"]["text"] == ["Wake"]


@settings(max_examples=150)
@given(
    st.tuples(st.integers(360, 2160), st.integers(640, 3840))
    | st.tuples(st.integers(360, 700), st.integers(640, 1000)),
    st.booleans(),
    st.sampled_from([1, 1.25, 1.5, 2, 3]),
    st.builds(Insets, *[st.sampled_from([0, 0, 20, 48, 300])] * 4),
    st.booleans(),
    st.sampled_from(GAMES),
)
@example((360, 640), True, 1, Insets(), True, WIDEST)
@example((360, 640), True, 1, Insets(), False, WIDEST)
@example((360, 640), False, 1, Insets(), True, WIDEST)
@example((2160, 3840), True, 2, Insets(), False, WIDEST)
def test_panels_fit_the_safe_area_and_hold_their_text(size, landscape, ratio, insets, touch, game):
    display = Display(size[::-1] if landscape else size, ratio, insets)
    hud, safe = hud_of(game, display, touch), display.safe_area()
    rects = [Rect(*panel["rect"]) for panel in panels(hud).values()]
    assert not any(a.overlaps(b) for a, b in combinations(rects, 2))
    for x, y, width, height in rects:
        assert safe.contains(x, y)
        assert safe.contains(x + width - 1, y + height - 1)
    quads = quads_of(hud)
    for x, y, width, height in quads["rect"][(quads["color"] < 1).any(axis=1)]:  # all but skins
        assert any(r.contains(x, y) and r.contains(x + width - 1, y + height - 1) for r in rects)


@pytest.mark.parametrize("ratio", [1, 2])
def test_type_is_baked_at_the_scale_that_it_is_shown(ratio):
    quads = quads_of(hud_of(WIDEST, Display((1280 * ratio, 720 * ratio), ratio)))
    name = quads[(quads["color"][:, 0] < 0.4) & (quads["rect"][:, 1] < 100 * ratio)]
    assert len(name) == len("TIDEGRID")
    assert (name["rect"][:, 2:] == name["source"][:, 2:]).all()
    assert name["rect"][0, 3] == pytest.approx(16 * ratio, abs=1.5)


def test_one_thumb_on_a_corner_of_the_pad_drives_and_steers():
    hud = hud_of(WIDEST, touch=True)
    x, y, width, height = panels(hud)["dpad"]["rect"]
    assert helm_for(dict.fromkeys(hud.actions_at(x + width - 10, y + 10), 1.0)) == Helm(1, 1, False)
    assert not hud.actions_at(x + width / 2, y + height / 2)
