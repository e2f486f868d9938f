"""What is shown while a road is drawn."""

import cmath

import pytest

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus.control.routes.winds import wind_marks
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.ui.display import Rect


def shown(table):
    return table.seat.session.lay_out().describe()


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)])
def test_the_label_keeps_clear_of_the_stroke(table, pond, size):
    table, places = table(pond, size, look_at=(8, 40)), set()
    for start, end in (((8, 41), (8, 25)), ((8, 41), (9, 46)), ((8, 43), (11, 38))):
        table.stroke(start, end, release=False)
        label, corner = Rect(*shown(table)["marks"]["stroke"]), pond.match.tilemap.frame.corner
        points = (point + corner for point in table.game.planner.stroke.forecast().points)
        pixels = [table.pixel((point.real, point.imag)) for point in points]
        assert not any(label.contains(pixel.real, pixel.imag) for pixel in pixels)
        places.add(label.y < size[1] / 2)
        table.keys("Escape")
        table.router.pointer_up("finger", 0, 0)
        table.seat.session.advance(0)
    assert len(places) == 2


def test_arrows_point_downwind_over_known_water_and_only_during_a_stroke(table, pond):
    table, tilemap = table(pond), pond.match.tilemap
    state = table.game.view.state
    arrows = wind_marks(tilemap, state.knowledge, pond.match.wind)
    assert not any(each is arrows for each in state.plan.marks)
    table.stroke((5, 39), (5, 36), release=False)
    assert any(each is arrows for each in state.plan.marks)
    tiles = [tilemap.frame.tile_at(complex(x, z) / TILE) for x, _, z in arrows["centre"].tolist()]
    assert at(5, 37) in tiles or at(5, 36) in tiles
    assert state.knowledge.explored[tiles].all() and (tilemap.land[tiles] < 0).all()
    assert arrows["arc"][:, 0] == pytest.approx(cmath.phase(1j))  # their tails lie to the south


@pytest.mark.parametrize(("east", "pays"), [(0.9j, True), (0j, False)])
def test_a_road_to_a_quarry_says_what_a_loop_would_earn(table, east, pays):
    pond = Pond(wind=lambda at: east * (at.real > 5) - east * (at.real <= 5) + 0.01)
    table = table(pond, look_at=(5, 37))
    table.stroke((4, 39), (4, 34), release=False)
    (worth,) = [text for text in shown(table)["labels"] if "earns no Favor" in text]
    assert ("In a loop: about +" in worth) == pays
