import typing

import numpy as np
import pytest

import tidegrid as tg
from tests.games.aeolus.pond import Pond, at
from tests.games.aeolus.view.scenes import crossing, look_at, skirmish
from tests.helpers import photograph
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.game import Game
from tidegrid.app.presenter import Presenter
from tidegrid.games.aeolus.files.save import digest
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.commands import Build
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import CRAFT, SPECS
from tidegrid.games.aeolus.sim.sight import sighting
from tidegrid.games.aeolus.sim.state import Event, Happening, Sighting
from tidegrid.games.aeolus.sim.systems.verdict import score
from tidegrid.games.aeolus.view.drawing.gauges import FAILING, HIS, SOUND
from tidegrid.games.aeolus.view.drawing.placing import sea_islands, villages
from tidegrid.games.aeolus.view.effects.emitters import CRASH_SECONDS, GUNS
from tidegrid.games.aeolus.view.models.catalog import model
from tidegrid.games.aeolus.view.palette import ROAD_HEIGHTS, environment
from tidegrid.games.aeolus.view.sounds import cue_for, synthesise
from tidegrid.games.aeolus.view.state import PITCH, Plan
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.quality import FAST
from tidegrid.ui import Display
from tidegrid.ui.hud import Hud


def seen(pond, quality="fast"):
    game = Game(AeolusView(pond.match))
    look_at(game, 11, 24)
    picture = photograph(game, quality=quality, touch=None)

    def color(column, row, height=0.0):
        pixel = game.view.state.pixel_of(
            (640, 360), complex(column, row) - pond.match.tilemap.frame.corner, height
        )
        x, y = round(pixel.real), round(pixel.imag)
        return picture[y - 2 : y + 3, x - 2 : x + 3].mean(axis=(0, 1))

    return picture, color


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_both_roads_the_sea_the_haze_and_the_mist_each_have_their_own_color(quality):
    _, color = seen(crossing(), quality=quality)
    road, lane, sea, mist = (
        color(11, 26, ROAD_HEIGHTS["air"]),
        color(12, 21),
        color(13, 26),
        color(19, 26),
    )
    haze = color(14.7, 26)
    assert road[0] > sea[0] + 70 and sea[2] > sea[1] + 40 and lane[2] > lane[1] + 20
    assert mist.min() > 80 and sea[0] + 10 < haze[0] < mist[0]


def test_nothing_out_of_sight_changes_a_pixel():
    pond = crossing()
    (before, _), his = seen(pond), score(pond.match, pond.him)
    pond.match.launch(pond.him, "hauler", at(16, 21))
    pond.do(Build("battery", at(17, 21)), pond.him)
    gained = score(pond.match, pond.him) - his  # which Zeus tells everyone
    pond.him.supply -= round(gained / pond.match.rules.score_wealth)
    assert (seen(pond)[0] == before).all()
    pond.match.launch(pond.him, "hauler", at(11, 21))
    assert (seen(pond)[0] != before).any()


def count(picture, color):
    return (abs(picture - np.multiply(color[:3], 255)).max(axis=2) < 6).sum()


def world(game, size=(960, 540)):
    """With its bars and marks, and no panels."""
    game.panels = lambda area, controls: ()
    return photograph(game, size, touch=None)


def test_the_players_bar_is_red_when_little_is_left():
    game = Game(AeolusView((pond := Pond()).match))
    look_at(game, 5, 42, 14)
    for fraction, color, other in ((0.9, SOUND, FAILING), (0.09, FAILING, SOUND)):
        pond.us.structures[at(5, 42)].health = fraction * SPECS["great temple"].health
        game.view.state.jump()
        assert count(picture := world(game), color) > 20 and not count(picture, other)


def test_a_temple_out_of_sight_keeps_the_health_that_it_was_last_seen_with():
    game = Game(AeolusView((pond := Pond()).match))
    look_at(game, 24, 5, 14)
    fills = []
    for fraction in (1, 0.01, 0.5):
        health = fraction * SPECS["great temple"].health
        pond.us.seen_structures[at(24, 5)] = Sighting("great temple", 0, health, True)
        game.view.state.jump()
        fills.append(count(world(game), HIS["sea"]))
    assert 0 == fills[0] < fills[1] < fills[2] / 4


@pytest.mark.parametrize("name", [*SPECS, "refitted", "broken temple", "gutted temple"])
def test_in_grey_all_of_aeoluss_is_light_and_all_of_poseidons_dark(name):
    greys = {}
    for guise in ("air", "sea"):
        scene = tg.Scene()
        scene.environment = environment(0)._replace(fog_color="#00ff00")
        scene.add(tg.Instances(model(name, guise), [(0, 0, 0)]))
        picture = scene.render(tg.Camera((2, 7, 5), (0, 0.8, 0), 30), (96, 96), "fast")
        is_model = (np.asarray(picture.convert("RGB")) != (0, 255, 0)).any(axis=2)
        greys[guise] = np.median(np.asarray(picture.convert("L"))[is_model])
    is_boat = name in (*CRAFT, "hauler", "refitted", "priest")  # its sail may be red
    assert greys["sea"] < (75 if is_boat else 60) and greys["air"] > 170


def greys(game):
    look_at(game, 11, 22, 14)
    return world(game) @ (0.3, 0.59, 0.11)


@pytest.mark.parametrize("guise", ["air", "sea"])
def test_in_grey_a_blow_of_wind_is_light_and_one_of_water_is_dark(guise):
    game = Game(AeolusView((pond := crossing()).match))
    before, effects = greys(game), game.view.state.effects
    effects.strike(GUNS["battery"], guise, pond.match.tilemap.points[at(13, 24)], 0.3, 0, None)
    effects.now += 0.12
    after = greys(game)
    light, dark = ((after > 200) & (before < 150)).sum(), ((after < 70) & (before > 90)).sum()
    assert light > 200 + 3 * dark if guise == "air" else dark > 200 + 3 * light


def test_in_grey_his_lanes_are_dark_and_no_foam_is_as_white_as_aeolus():
    pond = crossing()
    game = Game(AeolusView(pond.match))
    look_at(game, 8, 21, 7)
    grey = (world(game) @ (0.3, 0.59, 0.11))[:, :600]
    assert 40 < np.percentile(grey, 0.5) < 65 < np.percentile(grey, 50)
    assert np.percentile(grey, 99.5) < 205


def test_a_boat_under_a_road_of_wind_stays_dark_and_has_no_white():
    pond = crossing()
    pond.road((11, 22), (11, 19))
    before = greys(Game(AeolusView(pond.match)))
    pond.raider("barge", (11, 21))
    after = greys(Game(AeolusView(pond.match)))
    assert ((before > 140) & (after < 60)).sum() > 100
    assert ((before < 150) & (after > 200)).sum() < 20


@pytest.mark.parametrize("kind", ["vane", "battery", "pylon"])
def test_a_tower_on_a_road_of_wind_is_white(kind):
    pond = crossing()
    before = greys(Game(AeolusView(pond.match)))
    pond.build(kind, (11, 23))
    pond.run(20)
    after = greys(Game(AeolusView(pond.match)))
    assert ((before < 200) & (after > 220)).sum() > 200


def test_batteries_in_a_file_have_gaps_between_them_on_screen():
    x, y, z = model("battery", "air").vertices["position"].T
    up_screen = y * np.cos(PITCH) - z * np.sin(PITCH)
    assert np.hypot(x, z).max() < 0.5 and np.ptp(up_screen) < 0.9 * np.sin(PITCH)


def test_a_defeat_brings_a_storm_and_hides_the_bars():
    game = AeolusGame((pond := Pond()).match)
    pond.us.structures[at(5, 42)].health = 0
    for seconds in (0.2, 5, 5):
        game.pass_time(seconds, 0.2)
    pond.us.seen_structures[at(24, 5)] = Sighting("great temple", 0, 100, True)
    game.view.state.jump()
    look_at(game, 24, 5, 14)
    assert game.view.state.weather.storm == 1 and not count(world(game), HIS["sea"])


def test_a_plan_shows_over_the_mist():
    game = Game(AeolusView(Pond().match))
    look_at(game, 15, 22)
    mist = world(game)
    game.view.state.plan = Plan(road={at(column, 22): 5 for column in range(8, 23)})
    change = (world(game) - mist).sum(axis=2)
    assert (change < -150).sum() > 1500 and (change > 40).sum() > 1000  # its band and its dashes


def test_the_mist_recedes_over_a_moment():
    game = AeolusGame((pond := Pond()).match, paused=True)
    look_at(game, 11, 30, 14)
    renderer = OffscreenRenderer(game)

    def redness(seconds):
        game.view.tick(seconds, directed=False)
        picture = renderer.picture(Display((160, 90)), "fine", None, hud=False)
        return np.asarray(picture)[30:60, 95:125, 0].mean()

    misty = redness(0.1)
    pond.road((8, 41), (11, 41), (11, 23))
    game.view.state.notice([])
    soon, later, at_last = redness(0.1), redness(0.4), redness(3)
    assert misty - 15 < soon and soon > later + 10 > at_last + 20


def test_billows_that_are_redrawn_in_part_match_those_drawn_afresh():
    game = AeolusGame((pond := Pond()).match, paused=True)
    look_at(game, 11, 33)
    kept = OffscreenRenderer(game)

    def picture(renderer):
        return np.asarray(renderer.picture(Display((160, 90)), "fast", None, hud=False), int)

    before = picture(kept)
    pond.road((8, 41), (11, 41), (11, 31))
    game.view.state.notice([])
    after = picture(kept)
    assert abs(after - picture(OffscreenRenderer(game))).max() < 12 < abs(after - before).max()


@pytest.mark.parametrize("omen", ["surge_until", "fog_until"])
def test_a_surge_and_a_fog_bank_show(omen):
    pond = crossing()
    before = seen(pond)[0]
    setattr(pond.match.tide, omen, pond.match.now + 50)
    assert (abs(seen(pond)[0] - before).max(axis=2) > 25).mean() > 0.1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_only_reduced_motion_stills_a_storm(reduced_motion):
    pond = skirmish()
    pond.match.tide.launched, pond.match.tide.surge_until = 9, 9999
    game, pictures = Game(AeolusView(pond.match)), set()
    look_at(game, 11, 22)
    with headless_gpu() as gpu:
        presenter = Presenter(gpu, Hud(Display((160, 90))))
        presenter.set_view(game.view, "fast", reduced_motion=reduced_motion)
        for _ in range(20):
            game.view.tick(0.25, directed=False)
            pictures.add(presenter.picture(1.0).tobytes())
    assert len(pictures) == (1 if reduced_motion else 20)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_only_reduced_motion_keeps_the_camera_still_as_a_great_temple_lands(reduced_motion):
    game = AeolusGame((pond := Pond()).match)
    scene = game.view.scene(FAST, reduced_motion)
    pond.us.structures[at(5, 42)].health = 0
    game.pass_time(0.2, 0.2)
    game.pass_time(CRASH_SECONDS + 0.1, 0)
    steady = game.view.state.orbit.projection((160, 90)).camera
    assert (scene.update((160, 90), 1.0).eye == steady.eye) == reduced_motion


def test_a_great_temple_breaks_in_stages_once_the_shells_have_landed():
    game = AeolusGame((pond := Pond()).match)
    state, temple, models = game.view.state, pond.us.structures[at(5, 42)], []
    for fraction in (0.5, 0.2):
        temple.health = fraction * SPECS["great temple"].health
        for seconds in (0.2, 0.8):
            game.pass_time(seconds, seconds)
            models += [state.gunfire.model_of(e) for e in state.standing if e.tile == temple.tile]
    assert models == ["great temple", "broken temple", "broken temple", "gutted temple"]


def test_a_great_temple_is_watched_as_it_falls_and_then_the_result_shows():
    game = AeolusGame((pond := Pond()).match)
    pond.us.structures[at(5, 42)].health = 0
    game.pass_time(0.2, 0.2)
    renderer, gilt = OffscreenRenderer(game), []
    for seconds in (0.1, 3.5, 1.2):
        assert not game.view.shows_ending
        game.pass_time(seconds, 0)
        game.view.state.effects.clear()  # flames are gold too
        look_at(game, 5, 42, 14)
        picture = np.asarray(renderer.picture(Display((320, 180)), "fast", None, hud=False))
        red, green, blue = picture[40:75, 140:180, :3].astype(int).T
        gilt.append(((red > 200) & (green > 130) & (blue < 110)).sum())
    assert game.view.shows_ending and gilt[0] > 150 and gilt[2] < gilt[0] / 3


def test_the_verdict_fills_line_by_line(table):
    table = table(Pond(verdict_seconds=0.2))
    table.keys("Space")
    filled = []
    for _ in range(12):
        table.seat.wait(0.3)
        filled.append(table.words("ending").count("→"))
    assert filled == sorted(filled) and set(filled) >= {2, 4, 6, 8, 10}


def test_a_village_grows_on_a_claimed_island():
    pond = Pond()
    pond.road((5, 39), (5, 35))
    state = AeolusView(pond.match).state

    def houses():
        state.jump()
        return len(list(villages(state, [2], {})))

    assert houses() == 0
    pond.claim(2)
    pond.run(2)
    first = houses()
    pond.run(40)
    assert 0 < first < houses()


def test_an_island_turns_to_basalt_only_once_his_temple_has_been_seen():
    state = AeolusView((pond := Pond()).match).state
    centre, health = pond.match.tilemap.centres[2], SPECS["temple"].health
    assert sea_islands(state) == {1}
    pond.us.seen_structures[centre] = Sighting("temple", 0, health, True)
    state.knowledge.seen[centre] = False
    state.jump()
    assert sea_islands(state) == {1, 2}


def test_wrath_darkens_the_day():
    pond = crossing()
    day = seen(pond)[0].mean()
    pond.match.tide.launched = 9
    assert seen(pond)[0].mean() < 0.75 * day


@pytest.mark.parametrize("guise", ["air", "sea"])
def test_a_match_that_is_drawn_on_either_side_has_the_same_hash_as_one_that_is_not(guise):
    game, unseen = (
        AeolusGame(new_match(generate_map("4")), guise=guise),
        new_match(generate_map("4")),
    )
    game.runner.strategy, renderer = TRIAL, OffscreenRenderer(game)
    for _ in range(30):
        game.pass_time(8, 8)
        game.planner.refresh()
        renderer.picture(Display((160, 90)), "fast", False, interpolation=0.5)
    while unseen.now < game.match.now:
        play_step(unseen, TRIAL)
    assert digest(unseen) == digest(game.match) and unseen.now > 600


@pytest.mark.parametrize("guise", ["air", "sea"])
def test_every_event_has_a_sound_that_exists_and_no_sound_clicks(guise):
    sounds = synthesise(guise)
    whats = {"shot": ("vane", "battery", "great temple", "skiff", "trireme", "barge")}
    whats |= {"over": ("temple", "verdict")}
    whats |= {"power": ("wall", "tailwind", "bless", "repair", "alarm")}
    asked = {
        cue_for(Event(happening, role, what=what))[0]
        for happening in typing.get_args(Happening)
        for what in whats.get(happening, ("",))
        for role in (0, 1)
    }
    assert asked - {""} == sounds.cues.keys() - {"click", "refused"}
    for cue in sounds.cues.values():
        assert abs(cue[[0, -1]]).max() < 40 and abs(cue).max() > 1000
    for loop in sounds.loops.values():
        assert (
            abs(loop[0].astype(int) - loop[-1]).max()
            <= abs(np.diff(loop.astype(int), axis=0)).max()
        )


def test_a_gun_that_fires_from_the_mist_shows_its_island():
    pond = Pond()
    temple = pond.him.structures[at(24, 5)]
    pond.us.seen_structures[temple.tile] = sighting(temple, pond.match.now)
    assert 1 in AeolusView(pond.match).state.knowledge.islands
