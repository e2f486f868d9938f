"""What is shown while a road is drawn."""

import cmath

import numpy as np
import pytest

from tests.games.aeolus.pond import at
from tidegrid.games.aeolus.control.hazards import QUERY_INK, THREAT_COLOR
from tidegrid.games.aeolus.control.routes.winds import wind_marks
from tidegrid.games.aeolus.sim.state import Sighting, Structure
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


def marks_of(table, color):
    marks = np.concatenate(table.game.view.state.plan.marks)
    return marks[np.isclose(marks["color"], color).all(axis=1)]


def test_the_reach_of_his_known_guns_shows_near_a_stroke_or_a_tower_in_hand(table, pond):
    pond.us.seen_structures[at(14, 34)] = Sighting("battery", 3, 130, True, blessed=True)
    pond.him.structures[at(12, 30)] = Structure("vane", at(12, 30), 110)  # never seen
    table = table(pond)
    assert not len(marks_of(table, THREAT_COLOR))
    table.stroke((8, 41), (11, 38), release=False)
    (arc,) = marks_of(table, THREAT_COLOR)
    assert arc["size"][0] == pond.match.rules.range_of("battery", blessed=True) * TILE
    assert arc["arc"] == pytest.approx([0.75 * cmath.pi, cmath.pi / 4])
    table.keys("Escape")
    table.game.planner.open(at(7, 40), 0j)
    table.keys("4")
    assert len(marks_of(table, THREAT_COLOR)) == 1


def test_an_island_that_is_only_glimpsed_is_marked_and_said_to_be(table, pond):
    pond.road((8, 41), (10, 41), (10, 24), (20, 24), (20, 14))
    table = table(pond, look_at=(22, 14))
    assert len(marks_of(table, QUERY_INK.color))
    table.tap((24, 14))
    assert "not all seen" in table.words("orders")
    table.keys("Escape")
    table.stroke((20, 14), (24, 14), release=False)
    assert any("island is not all seen" in text for text in shown(table)["labels"])
    table.keys("Escape")
    pond.build("mast", (21, 14))
    table.game.view.state.jump()
    assert 4 not in table.game.view.state.knowledge.unseen_land
