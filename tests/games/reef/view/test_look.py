"""The reef's HUD and pictures, through a real session and context."""

import itertools

import numpy as np
import pytest
from msgspec.structs import replace

from tests.app.conftest import sit  # noqa: F401
from tests.games.reef.duels import NORTH, run, set_up
from tests.helpers import photograph
from tidegrid.app.replay import Replay
from tidegrid.catalog import GAMES
from tidegrid.games.reef.files.save import Saved
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.hud.cards import face_of
from tidegrid.games.reef.hud.floats import announcements
from tidegrid.games.reef.playback import PLAYBACK
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import PRESETS, Entry, Muster
from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.games.reef.sim.battle import Happening, State
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.bots.lesson import Stage, Tutor, advise
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.ground.field import Ground, Patch
from tidegrid.games.reef.sim.orders import Move, give
from tidegrid.games.reef.view.banners import banner_points
from tidegrid.games.reef.view.models.livery import MAIN
from tidegrid.games.reef.view.models.sculpt import Lod, Sculptor
from tidegrid.games.reef.view.palette import FLASH, SHAKEN, STEADY, WAVERING, alarm_color
from tidegrid.games.reef.view.sounds import synthesise
from tidegrid.input.controls import Controls
from tidegrid.render import Camera
from tidegrid.render.quality import FAST, FINE
from tidegrid.ui import Display
from tidegrid.ui.display import Rect
from tidegrid.ui.hud import Hud

TWENTY = Muster(((Entry(Kind.NAUTILI, 10, 9, Tier.LEGENDARY), Entry(Kind.GUARD, 10, 9)),) * 2)
SIZES = [(1024, 640), (1280, 720), (1920, 1080), (2560, 1080), (640, 360), (390, 844), (360, 640)]


def assert_tidy(game, size):
    hud, controls = Hud(Display(size)), Controls(game.actions)
    hud.set_panels(game.panels(hud.area, controls))
    panels = {panel["name"]: panel for panel in hud.describe()["panels"]}
    rects = [Rect(*panel["rect"]) for panel in panels.values()]
    assert not any(one.overlaps(other) for one, other in itertools.combinations(rects, 2)), panels
    assert all(min(x, y) >= 0 and x + w <= size[0] and y + h <= size[1] for x, y, w, h in rects)
    for line in {"objective", "selection"} & panels.keys() if size[0] > 1000 else ():
        assert panels[line]["rect"][3] < 32 * hud.area.scale
    return panels


@pytest.mark.parametrize("muster", [PRESETS["classic"], TWENTY], ids=["6 cards", "20 cards"])
def test_no_panel_overlaps_another_or_leaves_the_window_from_start_to_report(muster):
    game, seen = ReefGame.mustered(muster, "3"), set()
    game.selector.select([0])
    for _ in range(60):
        for size, game.hud.shows_help in itertools.product(SIZES, (True, False)):
            game.skip(0)
            seen |= (panels := assert_tidy(game, size)).keys()
        if "report" in panels:
            break
        if not game.battle.outcome:
            assert len(panels["cards"]["buttons"]) == len(game.battle.formations) // 2
        game.skip(15)
    assert seen >= {"top bar", "log", "minimap", "formation card", "selection", "help", "report"}


def test_the_gauge_warns_before_a_break():
    assert [
        alarm_color(*each) for each in ((0.49, True), (0.5, True), (0.7, False), (0.7, True))
    ] == [STEADY, SHAKEN, WAVERING, FLASH]
    formation = ReefGame.mustered(PRESETS["classic"], "1").battle.formations[0]
    formation.pressure = 0.72 * 54
    assert face_of(formation, flash=True, chosen=False, joined=True).flash


def test_caustics_crawl_and_snow_falls():
    game = ReefGame.mustered(PRESETS["classic"], "1")
    game.view.state.orbit.look_at(-45 + 34j, 35)  # the top of a shelf: slopes have none

    def change(rows, columns):
        before = photograph(game)[rows, columns]
        game.view.state.tick(0.5)
        return abs(photograph(game)[rows, columns] - before).sum(axis=2)

    assert (change(slice(190, 250), slice(200, 440)) > 25).mean() > 0.03
    game.view.state.orbit.look_at(0j, 130)
    assert 3 < np.count_nonzero(change(slice(60, 200), slice(0, 90)) > 45) < 300  # over the deep


def test_a_flank_is_announced_and_logged_and_routers_pale():
    game, words = ReefGame.mustered(PRESETS["classic"], "3", demo=True), set()
    hud, controls = Hud(Display((1280, 720))), Controls(game.actions)
    while not (routers := [f for f in game.battle.formations if f.state is State.ROUTING]):
        game.skip(0.25)
    hud.set_panels(game.panels(hud.area, controls))
    shown = hud.describe()
    words = shown["labels"] + next(p["text"] for p in shown["panels"] if p["name"] == "log")
    assert "THEY BREAK!" in words and "REAR ×3.5" in words
    assert any("REAR ×3.5 by" in line for line in words)
    game.skip(6)
    game.view.state.jump()  # drops any shout
    game.view.state.orbit.look_at(routers[0].anchor.conjugate(), 32)
    game.view.show_marks(False)

    routing = photograph(game)
    routers[0].state = State.STANDING
    standing = photograph(game)
    red, _, blue = standing.transpose(2, 0, 1)
    hide = (abs(routing - standing).sum(axis=2) > 12) & (red < 70) & (blue < 110)
    assert hide.sum() > 200 and np.median(routing[hide, 0]) > 1.5 * np.median(red[hide])


def test_a_break_is_shouted_from_every_edge_and_leaves_the_middle_clear():
    game = ReefGame.mustered(PRESETS["classic"], "3", demo=True)
    while not game.view.state.shout:
        game.skip(0.25)
    game.view.state.tick(0.3)
    loud, shout = photograph(game), game.view.state.shout
    game.view.state.shout = None
    changed = abs(loud - photograph(game)).sum(axis=2) > 60
    assert all(edge.mean() > 0.1 for edge in (*changed[[0, -1]], *changed.T[[0, -1]]))
    assert changed[160:220, 240:400].mean() < 0.25  # only the wave crosses it
    assert shout.swell(shout.born + 1.2) == 0


def test_a_banner_never_stands_over_the_formation_behind():
    battle = set_up("1", (0, Kind.GUARD, 0, NORTH), (0, Kind.URCHINS, -7j, NORTH))
    front, behind = battle.formations
    first, second = banner_points(battle.formations, 0.15)
    assert not front.gap_to(first) and behind.gap_to(second) > 2


def test_the_banners_of_mingled_formations_stand_apart():
    battle = set_up("1", (0, Kind.GUARD, 0, NORTH), (0, Kind.URCHINS, 0.5, NORTH))
    first, second = banner_points(battle.formations, 0.15)
    assert abs(first - second) > 26 * 0.15


def test_after_the_first_blow_a_hint_stays_long_enough_to_be_read():
    battle = deploy(PRESETS["classic"], "1")
    battle.formations[-1].rallied = True
    tutor = Tutor(battle)
    give(battle, 0, Move(list(range(6)), -20j))
    run(battle, 2.5)
    assert tutor.advice().stage is Stage.FINISH and advise(battle).stage is Stage.FIGHT_ON
    run(battle, 0.6)
    assert tutor.advice().stage is Stage.FIGHT_ON


def test_every_level_and_cue_of_a_battle_has_its_sound():
    game, sounds, cues = ReefGame.mustered(PRESETS["classic"], "3", demo=True), synthesise(), set()
    while not game.battle.outcome:
        game.run(10)
        mix = game.view.listen()
        assert mix.levels.keys() <= sounds.loops.keys()
        cues |= {name for name, _ in mix.cues}
    assert {"rear", "their break", "charge"} <= cues <= sounds.cues.keys()
    assert not any(cue[0].any() or cue[-1].any() for cue in sounds.cues.values())


def test_a_second_click_on_a_card_looks_at_its_formation(sit):  # noqa: F811
    seat = sit(GAMES["reef"].open(), size=(1280, 720))
    first = seat.session.game.state()["formations"][0]
    seat.click(first["name"], first["name"])
    camera = seat.session.game.state()["camera"]
    assert (camera["x"], camera["y"]) == pytest.approx((first["x"], first["y"]), abs=0.5)


def test_a_charge_throws_the_nearest_bodies_furthest_and_leaves_the_rules_alone():
    watched, plain = (ReefGame.mustered(PRESETS["classic"], "3", demo=True) for _ in range(2))
    plain.view.state.reduced_motion = True
    battle, blows = watched.battle, watched.view.state.impacts.blows
    while not (battle.log and battle.log[-1].what is Happening.REAR):
        watched.run(1)
    victim, charger = (battle.formations[n] for n in (battle.log[-1].whom, battle.log[-1].by))
    away, thrown = (
        abs(battle.bodies.position[victim.bodies] - charger.anchor),
        blows[victim.bodies, 3],
    )
    thrown = thrown * (blows[victim.bodies, 0] >= battle.seconds)
    assert thrown[away < np.median(away)].mean() > 2 * thrown[away > np.median(away)].mean() > 0
    assert (blows[charger.bodies, 3] < 0).all()  # they lunge
    plain.run(battle.steps)
    assert (plain.battle.bodies.position == battle.bodies.position).all()


@pytest.mark.parametrize("still", [False, True], ids=["moving", "reduced motion"])
def test_a_charge_lands_with_a_flash_and_streaks_that_pass(still):
    game = ReefGame.mustered(Muster(((Entry(Kind.RAYS),), (Entry(Kind.GUARD),))), "1", demo=True)
    state, scene = game.view.state, game.view.scene(FAST, still)

    def effects():
        scene.update((1280, 720), 1.0)
        shown = (each for each in scene.scene.drawables if each.visible and each.packed())
        return {each.material.fragment.stem for each in shown} & {"clash", "streak"}

    while not game.battle.log:
        game.skip(0.05)
    game.skip(0.3)
    assert effects() == (set() if still else {"clash", "streak"})
    game.skip(1)
    assert "clash" not in effects()
    state.jump()
    assert not state.impacts.clashes


def test_rays_charge_in_a_wedge_behind_one_leader_at_guards_who_brace():
    game = ReefGame.mustered(Muster(((Entry(Kind.RAYS),), (Entry(Kind.GUARD),))), "1", demo=True)
    battle, schooling = game.battle, game.view.state.schooling
    rays, guard = battle.formations

    def swimming():
        return schooling.advance(np.array([f.facing for f in battle.formations])[battle.owner])

    assert not swimming().stance[:, :2].any()
    while not battle.log:
        game.run(1)
    now = swimming()
    brace, dash, leads = now.stance.T
    assert brace[guard.bodies].min() > 0.5 and dash[rays.bodies].mean() > 0.9
    assert leads[rays.bodies].sum() == pytest.approx(1) and abs(now.lag[leads.argmax()]) < 0.01
    assert abs(now.lag[rays.bodies]).max() > 3 and not now.lag[guard.bodies].any()


def test_equals_that_charge_each_other_make_one_flash_where_their_champions_meet():
    game = ReefGame.mustered(Muster(((Entry(Kind.GUARD),),) * 2), "1", demo=True)
    battle, impacts = game.battle, game.view.state.impacts
    while not impacts.clashes:
        game.run(1)
    (clash,), champions = impacts.clashes, battle.bodies.slot == 0
    _, east, south, metres = impacts.blows[champions].T
    ends = battle.bodies.position[champions].conj() - (east + 1j * south) * metres
    assert (metres < 0).all() and impacts.blows[~champions, 3].max() > 1
    assert ends.mean() == pytest.approx(complex(*clash.centre[::2]), abs=0.1)


def test_the_leading_ray_holds_the_champion_at_its_nose_and_then_throws_him():
    game = ReefGame.mustered(Muster(((Entry(Kind.RAYS),), (Entry(Kind.GUARD),))), "1", demo=True)
    battle, state = game.battle, game.view.state
    while not battle.log:
        game.run(1)
    (ram,), apart = state.impacts.rams, np.array([(0.0, 0, 0), (9, 3, 9)])
    assert not battle.bodies.slot[ram.pair].any()
    rammer, victim = ram.hold(ram.born + 0.3, state.terrain, apart)
    assert rammer[1] == pytest.approx(victim[1]) and np.linalg.norm(victim - rammer) < 4
    thrown_at, *_, metres = state.impacts.blows[ram.victim]
    assert thrown_at > ram.born + 0.3 and metres > 4
    game.skip(2)
    assert not state.impacts.rams


def test_the_leaders_of_two_charges_of_rays_meet_head_on_under_one_flash():
    game = ReefGame.mustered(Muster(((Entry(Kind.RAYS),),) * 2), "1", demo=True)
    state = game.view.state
    while not state.impacts.clashes:
        game.run(1)
    (ram,), (clash,) = state.impacts.rams, state.impacts.clashes
    places = ram.hold(ram.born + 0.3, state.terrain, np.zeros((2, 3)))
    assert places.mean(axis=0)[::2] == pytest.approx(clash.centre[::2], abs=0.01)
    one, other = state.impacts.blows[ram.pair]
    assert one[1:3] == pytest.approx(-other[1:3]) and max(one[3], other[3]) < 0  # neither is thrown


@pytest.mark.parametrize(("facing", "head_side"), [(1, 1), (-1, -1)], ids=["east", "west"])
def test_a_far_body_is_pictured_facing_its_own_way(facing, head_side):
    battle = set_up("1", (0, Kind.LEVIATHANS, 0, complex(facing)), (1, Kind.GUARD, 60j, NORTH))
    battle.bodies.position[1:6] += 500  # all but one are out of sight
    game = ReefGame(Saved(PRESETS["horde"], battle, Commander(1)))
    game.view.state.orbit.look_at(complex(battle.bodies.position[0]).conjugate(), 190)
    game.view.show_marks(False)
    red, _, blue = photograph(game, (1280, 720))[330:390, 600:680].transpose(2, 0, 1)
    _, columns = np.nonzero(red > blue + 40)
    # Its bulk is in its fore part, and its tail is thin.
    assert head_side * (columns.mean() - (columns.min() + columns.max()) / 2) > 0.3


def test_only_a_low_photo_at_fine_has_depth_of_field():
    game = ReefGame.mustered(Muster(((Entry(Kind.GUARD),),) * 2), "1")
    game.view.state.orbit.look_at(0j, 0)
    fine, fast = (game.view.scene(quality, False) for quality in (FINE, FAST))

    def has_lens(scene, camera):
        scene.update((64, 36), 1.0, camera)
        return scene.scene.post_effect is not None

    low, high = Camera((0, 3, 10), (0, 2, 0)), Camera((0, 60, 60))
    assert has_lens(fine, low)
    assert not any(has_lens(*each) for each in ((fine, high), (fine, None), (fast, low)))


@pytest.mark.parametrize("lod", [Lod.CLOSE, Lod.PORTRAIT])
def test_a_sculpted_solid_faces_outwards(lod):
    sculptor = Sculptor(lod)
    sculptor.ball((0, 0, 0), (1, 2, 1), MAIN)
    sculptor.limb([(0, -1, 0, 1, 1), (0, 0, 0, 1.2, 1), (0, 1, 0, 1, 1)], MAIN)
    mesh = sculptor.build()
    places, normals = mesh.vertices["position"], mesh.vertices["normal"]
    a, b, c = places[mesh.indices.reshape(-1, 3).T]
    assert ((np.cross(b - a, c - a) * a).sum(axis=1) > 0).all()
    assert ((normals * places).sum(axis=1)[mesh.indices] > 0).all()


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_the_camera_comes_down_to_the_floor_and_sees_water_overhead(quality):
    game = ReefGame.mustered(PRESETS["horde"], "3")
    state = game.view.state
    state.orbit.look_at(45 + 12j, 0)  # in the lee of a shelf, which the eye must clear
    state.settle_camera()
    x, y, z = state.orbit.projection(state.screen).eye
    assert 2 <= y - state.terrain.height(complex(x, -z)) < 5
    game.view.show_marks(False)
    top = photograph(game, (320, 180), quality)[:4, 100:220].reshape(-1, 3)
    assert np.median(top[:, 2]) > 1.5 * np.median(top[:, 0])


def test_a_victory_over_the_fearless_does_not_call_them_broken_and_a_replay_tells_it():
    game = ReefGame.mustered(
        Muster(((Entry(Kind.GUARD),), (Entry(Kind.DROWNED, 1, 1),))), "1", True
    )
    game.skip(90)
    assert "is destroyed" in " ".join(assert_tidy(game, SIZES[1])["report"]["text"])
    playback = PLAYBACK.open(game.record()())
    for step, told in ((playback.last_step, True), (10, False)):
        playback.seek(step)
        assert ("result" in assert_tidy(Replay(playback), SIZES[1])) == told


def test_a_card_says_that_its_formation_is_idle_once_the_battle_is_joined():
    game = ReefGame.mustered(PRESETS["horde"], "1")

    def idlers():
        game.skip(0.3)
        return sum("idle" in words for words in assert_tidy(game, SIZES[1])["cards"]["text"])

    assert idlers() == 0
    while not game.battle.log:
        game.run(20)
    assert 0 < idlers() == sum(not f.foes for f in game.battle.standing(0))


def test_floating_words_keep_clear_of_the_shout_and_of_each_other():
    game = ReefGame.mustered(PRESETS["classic"], "3", demo=True)
    state, hud = game.view.state, Hud(Display((1280, 720)))
    while not state.shout:
        game.skip(0.05)
    state.floats *= 2
    state.orbit.look_at(state.shout.at.conjugate(), 24)
    state.settle_camera()
    shout, *words = announcements(state, hud.area)
    heights = sorted(panel.at.imag for panel in (shout, *words))
    assert len(words) >= 2 and heights[0] == shout.at.imag and min(np.diff(heights)) > 30


@pytest.mark.parametrize("feature", ["outcrops", "kelp"])
def test_scenery_makes_way_for_what_the_camera_looks_at(feature):
    def army_pixels(*patches):
        battle = set_up("1", (0, Kind.GUARD, 0, NORTH), (1, Kind.GUARD, 60j, NORTH))
        battle.field = replace(battle.field, generated=Ground("", (), (), **{feature: patches}))
        game = ReefGame(Saved(PRESETS["horde"], battle, Commander(1)))
        game.view.state.orbit.look_at(0j, 30)
        game.view.state.settle_camera()
        red, _, blue = photograph(game)[130:200, 220:420].transpose(2, 0, 1)
        return np.count_nonzero(red > blue + 60)

    assert army_pixels(Patch(-16j, 9)) > 0.6 * army_pixels() > 300


def test_the_camera_comes_down_to_watch_a_victory():
    game = ReefGame.mustered(PRESETS["classic"], "3", demo=True)
    game.skip(200)
    for _ in range(40):
        game.advance(0.1, Controls(game.actions))
    assert game.battle.outcome and game.view.state.orbit.distance < 45


def test_rays_that_swim_high_are_picked_where_they_are_drawn(sit):  # noqa: F811
    seat = sit(GAMES["reef"].open(), size=(1024, 640))
    game = seat.session.game
    game.view.state.orbit.look_at(game.battle.formations[5].anchor.conjugate() + 12, 40)
    game.selector.select([])
    game.view.show_marks(False)
    seat.wait(0.1)
    red, _, blue = np.asarray(seat.session.picture(), int)[195:450, 335:520, :3].transpose(2, 0, 1)
    rows, columns = np.nonzero(red > blue + 100)
    seat.press_at(335 + columns[rows.argmin()], 195 + rows.min())
    assert [each.id for each in game.selector.selection] == [5]
