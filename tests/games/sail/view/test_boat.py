import math

import numpy as np
import pytest

from tests.helpers import open_sea, photograph, pixel_of
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.view.boat import WIND_BEARING, boat_motion, boat_trim, shadow_square
from tidegrid.games.sail.view.chase import Pose
from tidegrid.games.sail.view.models.boat import boat, shadow_caster
from tidegrid.render import swell_at
from tidegrid.render.scene.instances import pack_instance
from tidegrid.render.scene.sky.daylight import to_light
from tidegrid.render.scene.sky.lighting import shadow_run

SIZE = (960, 540)


def pose(**fields):
    return Pose(*[0.0] * len(Pose._fields))._replace(**fields)


def placed(points, at, rain=0.0):
    """Points of the boat in the world, less its position on the map."""
    rise, pitch, roll = boat_motion(at, rain)
    record = np.frombuffer(pack_instance((0, rise, 0), math.radians(at.heading), pitch, roll), "f4")
    axis, w = record[6:9], record[9]
    return points + 2 * np.cross(axis, np.cross(axis, points) + w * points) + (0, rise, 0)


def round_the_boat(hour=10, zoom=0.0, quality="fast", **state):
    game = SailGame(open_sea())
    game.patch(state)
    game.view.jump()
    game.view.chase.set_zoom(zoom)
    game.view.climate.fix(hour, "clear")
    row, column = pixel_of(game, 0j, 5, SIZE)
    reach = 70 if zoom else 40
    picture = photograph(game, SIZE, quality)
    return picture[row - reach : row + reach, column - reach : column + reach]


def is_canvas(picture):
    return (picture.min(axis=2) > 170) & (picture[..., 0] >= picture[..., 2])


@pytest.mark.parametrize("rain", [0, 1])
def test_the_hull_lies_along_the_swell(rain):
    waterline = np.array([(0, 0, -4.3), (0, 0, 3.8), (1.6, 0, 0), (-1.6, 0, 0)])
    for time in np.arange(0, 30, 0.7):
        for x, y, z in placed(waterline, pose(time=time, heading=time * 50), rain):
            assert y == pytest.approx(swell_at(complex(x, z), time, rain)[0], abs=0.15)


def test_it_lifts_its_bow_under_way_and_leans_out_of_a_turn():
    bow, masthead = np.array([(0, 0, -5.0)]), np.array([(0, 10.0, 0)])
    assert placed(bow, pose(speed=13))[0, 1] > placed(bow, pose())[0, 1] + 0.15
    to_starboard, to_port = (placed(masthead, pose(speed=13, turn_rate=r)) for r in (80, -80))
    assert to_starboard[0, 0] < -0.7 and to_port[0, 0] > 0.7


def test_the_rig_answers_the_wind_the_speed_and_the_helm():
    fills = [boat_trim(pose(speed=speed)).fill for speed in (-6, 0, 5, 13, 20)]
    assert fills == sorted(fills) and fills[1] == 0 and 0.85 < fills[3] < fills[4] < 1
    downwind = math.degrees(WIND_BEARING)
    port, starboard = (boat_trim(pose(heading=downwind + off)) for off in (90, -90))
    assert port.brace < -0.2 and starboard.brace > 0.2
    assert (port.flag, starboard.flag) == pytest.approx((-math.pi / 2, math.pi / 2))
    assert boat_trim(pose(heading=downwind - 90, speed=13)).flag > starboard.flag + 0.3
    ahead, astern = (boat_trim(pose(speed=speed, turn_rate=60)) for speed in (6, -6))
    assert ahead.rudder == -astern.rudder < -0.3


@pytest.mark.parametrize("hour", [0, 6, 9, 12, 16, 18.5])
def test_the_shadow_map_holds_the_shadow_with_little_to_spare(hour):
    run, points = shadow_run(to_light(hour)), shadow_caster().vertices["position"]
    centre, width = shadow_square(run)
    furthest = 0
    for heading in range(0, 360, 15):
        for turn_rate in (-104, 104):
            at = pose(time=heading, heading=heading, speed=20, turn_rate=turn_rate)
            x, y, z = placed(points, at, rain=1).T
            shadow = x + 1j * z + run * np.maximum(y - boat_motion(at, 1)[0], 0) - centre
            furthest = max(furthest, abs(shadow.view(float)).max())
    assert 0.85 < furthest / (width / 2) < 0.99


@pytest.mark.parametrize("state", [{}, {"speed": 20}, {"heading": 150}, {"heading": 335}])
def test_the_default_camera_sees_a_pale_sail_patched_in_blue(state):
    picture = round_the_boat(**state)
    canvas = is_canvas(picture)
    between = np.maximum.accumulate(canvas, 1) & np.maximum.accumulate(canvas[:, ::-1], 1)[:, ::-1]
    assert canvas.sum() > 400
    assert (between & (picture[..., 2] > picture[..., 0] + 70)).sum() > 60


def test_the_plain_boat_has_half_the_triangles_and_looks_the_same_from_above(monkeypatch):
    plain = round_the_boat(speed=13).astype(int)
    monkeypatch.setattr("tidegrid.games.sail.view.boat.PLAIN_BELOW", 0)
    changed = abs(round_the_boat(speed=13) - plain).max(axis=2) > 60
    assert 0 < changed.sum() < 400
    assert len(boat(False).indices) < len(boat(True).indices) / 2


def test_the_sail_spreads_as_it_fills():
    slack, full = (is_canvas(round_the_boat(zoom=-1, speed=speed))[60:70] for speed in (0, 13))
    assert full.any(axis=0).sum() > 1.08 * slack.any(axis=0).sum()


@pytest.mark.parametrize("quality", ["fast", "fine"])
def test_at_night_the_boat_is_bright_and_warm(quality):
    picture = round_the_boat(hour=0, quality=quality)
    assert ((picture[..., 0] > 190) & (picture[..., 0] > picture[..., 2])).sum() > 600
