"""The scenery as it is drawn."""

from contextlib import contextmanager

import numpy as np
import pytest

from tidegrid.core.angles import direction_of
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view.chase import camera_for
from tidegrid.games.sail.view.land import scenery
from tidegrid.games.sail.view.land.islands import LANDMARK_SIGHT
from tidegrid.games.sail.view.land.landmarks import Landmarks
from tidegrid.games.sail.view.land.veil import Veil
from tidegrid.games.sail.view.palette import FOG_END, FOG_START
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import Camera, Environment, Scene, TileCuller
from tidegrid.render.quality import FAST

SIZE = (480, 270)
WORLD = generate_world()
CENTRES = {each.name: each.centre for each in Landmarks(WORLD).within(0j, 300)}


class Stage:
    """The scenery by itself, with no sea and no boat."""

    def __init__(self, hour=10):
        self.game, self.scene = SailGame(WORLD), Scene()
        self.scene.static_shadows = None
        self.scene.environment = Environment(hour, fog_start=FOG_START, fog_end=FOG_END)
        self.part = scenery.Scenery(
            SceneSetup(self.scene, WORLD, self.game.view.effects, FAST, False)
        )
        self.part.set_tiles(np.arange(784))

    def picture(self, boat, heading=0.0, zoom=-1.0, time=0.0, free_camera=None):
        x, z = boat.real, boat.imag
        pose = self.game.view.chase.pose(1)._replace(x=x, z=z, focus_x=x, focus_z=z)
        pose = pose._replace(camera_heading=heading, zoom=zoom)
        camera = free_camera or camera_for(pose, SIZE)
        self.scene.focus = complex(*camera.target[::2]) if free_camera else boat
        self.scene.time, self.view = time, camera.projection(SIZE)
        self.part.update(Moment(pose, self.view, self.scene.focus, self.scene.environment.lighting))
        return self._render()

    def covered(self, *arguments, **keywords):
        """The pixels that the scenery changes."""
        picture = self.picture(*arguments, **keywords)
        drawables, self.scene.drawables = self.scene.drawables, ()
        empty, self.scene.drawables = self._render(), drawables
        return abs(picture - empty).max(axis=2) > 6

    def round(self, ground, height, pixels):
        at = self.view.pixel_of(ground, height)
        row, column = round(at.imag), round(at.real)
        return np.s_[max(row - pixels, 0) : row + pixels, max(column - pixels, 0) : column + pixels]

    def _render(self):
        return np.asarray(self.scene.render(self.view.camera, SIZE, "fast"))[..., :3].astype(int)


@contextmanager
def veil_on(answer):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Veil, "may_touch", lambda *_: answer)
        yield


@pytest.mark.parametrize(
    ("name", "behind", "zoom"),
    [("Lighthouse", 12, -1), ("Elder Tree", 26, -1), ("Elder Tree", 10, 0), ("Sea Arch", 5, 0)],
)
def test_what_is_in_the_way_of_the_boat_dissolves(name, behind, zoom):
    stage = Stage()
    stage.picture(0j, zoom=zoom)
    to_eye = complex(*stage.view.eye[::2])
    boat = CENTRES[name] - behind * to_eye / abs(to_eye)
    with veil_on(False):
        whole = Stage().covered(boat, zoom=zoom)
    left = stage.covered(boat, zoom=zoom)
    window = stage.round(boat, 6, 9)
    assert whole[window].mean() > 0.5
    assert left[window].mean() < 0.02


@pytest.mark.parametrize("aside", [-11, 11])
def test_what_is_only_beside_the_boat_stays_whole(aside):
    boat = CENTRES["Lighthouse"] + aside - 2j
    with veil_on(False):
        whole = Stage().covered(boat)
    with veil_on(True):
        assert (Stage().covered(boat) != whole).sum() < 10


def test_a_landmark_that_the_camera_passes_through_leaves_no_scraps_in_the_sky():
    name = next(name for name in CENTRES if "Wreck" in name)
    boat = CENTRES[name] - 7 - 18j
    with veil_on(False):
        assert Stage().covered(boat)[:25].mean() > 0.2
    assert Stage().covered(boat)[:25].mean() < 0.03


def test_a_free_camera_dissolves_nothing():
    at = CENTRES["Lighthouse"]
    camera = Camera((at.real, 15, at.imag + 18), (at.real, 14, at.imag))
    stage = Stage()
    assert stage.covered(at - 15j, free_camera=camera)[stage.round(at, 14, 9)].all()


@pytest.mark.parametrize("zoom", [-1, -0.5, 0])
def test_what_is_left_out_or_drawn_solid_makes_no_difference_under_way(zoom, monkeypatch):
    """Against a fresh choice, with every piece kept and every one under the veil."""
    stage, culler = Stage(hour=22), TileCuller(WORLD.grid, FOG_END, 20, 3)
    course = [
        (CENTRES["Great Volcano"] + 14 + direction_of(300) * step * 4.5, 290 + step * 3)
        for step in range(10)
    ]
    seen = []
    for boat, heading in course:
        revision = culler.revision
        stage.picture(boat, heading, zoom)
        culler.update(stage.view, boat)
        if culler.revision != revision:
            stage.part.set_tiles(culler.tiles)
        seen.append(stage.picture(boat, heading, zoom))
    monkeypatch.setattr(scenery, "SLACK", 1e4)
    monkeypatch.setattr(scenery, "SWAY", 1e4)
    for (boat, heading), picture in list(zip(course, seen, strict=True))[1::2]:
        with veil_on(True):
            everything = Stage(hour=22).picture(boat, heading, zoom)
        assert (abs(everything - picture).max(axis=2) > 12).sum() < 25


def test_a_landmark_shows_from_past_the_fog_and_is_gone_before_it_is_dropped():
    at, stage = CENTRES["Elder Tree"], Stage()
    assert stage.covered(at - (FOG_END + 50) * 1j, 180)[stage.round(at, 18, 3)].mean() > 0.3
    assert not stage.covered(at - LANDMARK_SIGHT * 1j, 180)[stage.round(at, 18, 3)].any()


def test_a_distant_landmark_shows_down_to_the_waterline():
    at, stage = CENTRES["Basalt Organ"], Stage()
    assert stage.covered(at - (FOG_END + 10) * 1j, 180)[stage.round(at, 2, 2)].mean() > 0.7


def test_the_beam_sweeps_at_night_and_not_by_day():
    def swept(hour):
        stage, boat = Stage(hour), CENTRES["Lighthouse"] + 10j
        first, later = (stage.covered(boat, zoom=0, time=time) for time in (0, 3))
        return (first != later)[stage.round(CENTRES["Lighthouse"], 24, 45)].mean()

    assert swept(23) > 0.1 > 5 * swept(12)


def test_windows_are_bright_at_night():
    at, stage = CENTRES["Marsh Pagoda"], Stage(hour=23)
    upper_storeys = stage.picture(at + 25j)[stage.round(at, 21, 14)]
    assert (upper_storeys[..., 0] > 240).sum() > 20


def test_smoke_drifts_with_the_wind_and_is_dark_at_night():
    at, colors = CENTRES["Great Volcano"], []
    for hour in (12, 23):
        stage = Stage(hour)
        camera = Camera((at.real, 28, at.imag + 70), (at.real, 28, at.imag))
        plume = stage.covered(0j, free_camera=camera)[:135]
        assert plume.nonzero()[1].mean() > SIZE[0] / 2 + 15
        colors.append(np.median(stage.picture(0j, free_camera=camera)[:135][plume]))
    assert colors[1] < 0.65 * colors[0]
