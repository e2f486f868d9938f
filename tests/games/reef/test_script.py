"""`tg.Battle`."""

import io
import math
import pickle

import numpy as np
import pytest
from PIL import Image, ImageSequence

import tidegrid as tg
from tidegrid.cli.reef import battle_after

SMALL = (160, 96)
DUEL = {"court": [{"type": "rays"}], "tide": [{"type": "Reef Guard", "size": 4}]}


def test_it_is_the_games_own_battle_however_time_is_cut_up_and_whatever_is_drawn():
    whole, cut = (tg.Battle("CLASSIC", 7, new_field=True) for _ in range(2))
    whole.advance(31)
    for seconds in (0.03, 6.97, 23.51, 0.49):
        cut.advance(seconds)
        cut.render(SMALL, "fast")
        cut.get_game_state()
    state = whole.get_game_state()
    assert state == cut.get_game_state() == pickle.loads(pickle.dumps(cut)).get_game_state()
    played = battle_after(31, "7", "classic", None, new_field=True).state()
    assert state.pop("camera") == pytest.approx(played.pop("camera"))
    assert state == played and any(each["record"]["kills"] for each in state["formations"])


def test_orders_are_carried_out_and_the_history_and_the_picture_follow_them():
    battle = tg.Battle(seed="7", player=None, muster=DUEL)
    (rays,), (guard,) = battle.court, battle.tide
    battle.place(rays, (-60, -45), heading=90)
    battle.move(rays.name.upper(), np.array([-60, -20]), heading=90)
    battle.advance(10)
    assert battle.court[0].place == pytest.approx((-60, -20), abs=1)
    assert battle.court[0].heading == pytest.approx(90, abs=2)
    x, _, z = battle.to_world((-60, -20))
    above = battle.render(SMALL, "fast", hud=False, camera=tg.Camera.top_down((x, z), 40))
    red, green, _ = np.asarray(above, int).transpose(2, 0, 1)
    rows, columns = (red > green + 40).nonzero()
    assert (columns.mean(), rows.mean()) == pytest.approx((80, 48), abs=10)

    battle.attack([rays.id], guard)
    battle.advance(100)
    history = battle.history
    assert battle.outcome == "court" and history.seconds[-1] == battle.seconds < 100
    assert (history.x[0, 0], history.y[0, 0], history.heading[0, 0]) == (-60, -45, 90)
    assert history.y[history.seconds == 10, 0] == pytest.approx(-20, abs=1)
    assert history.bodies[0].tolist() == [24, 4] and history.morale[0].tolist() == [1, 1]
    assert history.standing[-1].tolist() == [True, False] and history.morale[-1, 1] == 0
    assert history.events[-1][1:3] in (("break", guard.id), ("destroyed", guard.id))
    with pytest.raises(tg.OrderError, match="over"):
        battle.halt(rays)


def test_a_refused_or_bad_order_names_its_cause_and_changes_nothing():
    battle = tg.Battle(player=None)
    before = battle.get_game_state()
    for order, error, cause in (
        (lambda: battle.move([0, 7], (0, 0)), tg.OrderError, "the enemy's"),
        (lambda: battle.move(0, (0, 500)), tg.OrderError, "off the field"),
        (lambda: battle.attack(0, 1), tg.OrderError, "one of your own"),
        (lambda: battle.place(0, (0, 0)), tg.OrderError, "own ground, .* y from -62 to -27"),
        (lambda: tg.Battle().halt(0), tg.OrderError, "player=None"),
        (lambda: battle.move(0, (0, math.nan)), ValueError, "to must be a finite"),
        (lambda: battle.move(0, 3j), ValueError, r"\(x, y\) pair"),
        (lambda: battle.halt("Nobody"), ValueError, battle.court[0].name),
        (lambda: battle.halt([]), ValueError, "at least one"),
        (lambda: battle.advance(-1), ValueError, "seconds"),
        (lambda: battle.render(camera="above"), ValueError, "overview"),
        (lambda: battle.video("a.avi", 1), ValueError, ".mp4, .gif"),
        (lambda: tg.Battle("huge"), ValueError, "classic, horde"),
        (lambda: tg.Battle(muster={"court": [{"type": "Cod"}]}), ValueError, "Urchins"),
        (lambda: tg.Battle(muster="missing.toml"), ValueError, "missing.toml"),
    ):
        with pytest.raises(error, match=cause):
            order()
    assert battle.get_game_state() == before and before["placing"]


@pytest.mark.parametrize("kind", ["Voyage", "Battle", "Match"])
def test_a_game_films_itself_between_its_steps_and_shows_itself_in_a_notebook(kind, tmp_path):
    game, twin = getattr(tg, kind)(seed="7"), getattr(tg, kind)(seed="7")
    for each, seconds in ((game, 3), (twin, 3.2)):
        (each.autopilot if kind == "Voyage" else each.advance)(seconds)
    with pytest.raises(ValueError, match="camera"):
        game.video(tmp_path / "a.gif", 1, camera=3)
    game.video(tmp_path / "a.gif", 0.2, size=SMALL, speed=0.5, quality="fast", hud=False)
    frames = [f.convert("RGB") for f in ImageSequence.Iterator(Image.open(tmp_path / "a.gif"))]
    assert len({frame.tobytes() for frame in frames}) == 8
    assert game.get_game_state() == twin.get_game_state()
    assert Image.open(io.BytesIO(game._repr_png_())).format == "PNG"
