"""The small map."""

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus.hud.minimap import Minimap
from tidegrid.games.aeolus.sim.state import Structure
from tidegrid.games.aeolus.view.palette import ALARM
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.ui import LayoutArea
from tidegrid.ui.style import DANGER

AREA = LayoutArea(1252, 692, (1280, 720), 1.0)


def dots(minimap):
    return minimap.panels(AREA)[0].content.children[0].children[0].face.dots


def test_on_a_phone_it_is_folded_until_asked_for_and_a_tap_on_it_looks_there(table, pond):
    table = table(pond, (390, 844))
    assert "minimap" not in table.panels()
    table.click("Map")
    x, y, width, height = table.seat.rect("Minimap")
    table.seat.press_at(x + width * 24 / 29, y + height * 14 / 47, "finger")
    camera = table.game.state()["camera"]
    assert (round(camera["x"]), round(camera["y"])) == (24, 14) and "orders" not in table.panels()


def test_it_is_kept_until_it_would_differ_and_marks_an_alarm(pond):
    minimap = Minimap(state := ViewState(pond.match))
    (before,) = minimap.panels(AREA)
    state.on_step([])
    assert minimap.panels(AREA)[0] is before
    state.ticker.say("Fire!", DANGER, 9, pond.match.tilemap.points[at(29, 0)])
    assert [place for place, _, color in dots(minimap) if color == ALARM] == [1]


def test_it_shows_nothing_that_the_fog_hides(pond):
    other = Pond()
    other.road((21, 7), (18, 7), (18, 12), side=other.him)
    other.him.structures[at(15, 5)] = Structure("temple", at(15, 5), 250)
    other.raider("skiff", (18, 12))
    shown = [Minimap(ViewState(each.match)).panels(AREA) for each in (pond, other)]
    assert shown[0] == shown[1] != Minimap(ViewState(other.match, fogless=True)).panels(AREA)
