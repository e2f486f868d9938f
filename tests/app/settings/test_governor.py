"""`auto` quality, on machines with a scripted clock."""

import itertools
import math
import random
from types import SimpleNamespace

import pytest

from tidegrid.app.settings.governor import Governor
from tidegrid.render.gl.targets import offscreen
from tidegrid.render.quality import FAST, FINE, LEVELS

FRAME = 1 / 60
# Each level's time, as a fraction of fine's. None is what the governor expects.
GPU = (1, 0.7, 0.68, 0.55, 0.3, 0.1, 0.07, 0.035, 0.02, 0.014)
SOFTWARE = (1, 0.98, 0.95, 0.85, 0.4, 0.06, 0.065, 0.03, 0.022, 0.02)
DRIVER_BOUND = (1, 1, 1, 0.99, 0.99, 0.97, 0.99, 0.99, 0.99, 0.99)


class Machine:
    def __init__(self, milliseconds, costs=GPU, best=FINE, vsync=True, pixels=1080):
        self.milliseconds, self.costs, self.vsync = milliseconds, costs, vsync
        self.governor, self.random = Governor(best), random.Random(1)
        self.governor.start_afresh(pixels)
        self.now, self.changes, self.timed, self.periods = 0.0, [], 0, []
        self.compiling = True

    @property
    def index(self):
        return LEVELS.index(self.governor.level)

    def frame(self, stall=0.0, simulation=0.001, shortest=FRAME):
        drawing = self.milliseconds / 1000 * self.costs[self.index] * self.random.uniform(0.9, 1.1)
        drawing += stall + 0.4 * self.compiling
        period = max(drawing + simulation, shortest)
        period = math.ceil(period / FRAME - 1e-6) * FRAME if self.vsync else period
        timed = self.governor.timed
        self.now, self.timed = self.now + period, self.timed + timed
        self.periods.append(period)
        self.compiling = self.governor.add(
            period, simulation, drawing if timed else None, lambda: FRAME
        )
        if self.compiling:
            self.changes.append(self.now)

    def run(self, seconds, **frame):
        end = self.now + seconds
        while self.now < end:
            self.frame(**frame)
        return self

    def holds_the_rate(self):
        return sum(self.periods[-30:]) < 30 * FRAME * 1.06


def test_a_quick_gpu_keeps_everything_and_is_never_made_to_wait():
    machine = Machine(12).run(60)
    assert not machine.changes and not machine.timed


@pytest.mark.parametrize("pixels", [720, 900, 1080, 2160])
def test_a_slow_processor_under_a_quick_gpu_keeps_its_resolution(pixels):
    costs = [(19 + 8 * cost) / 27 for cost in GPU]
    machine = Machine(27, costs, pixels=pixels).run(300)
    assert machine.governor.level.render_scale == 1 and machine.changes[-1] < 60


@pytest.mark.parametrize("vsync", [True, False])
@pytest.mark.parametrize("costs", [GPU, SOFTWARE])
@pytest.mark.parametrize("milliseconds", [19, 26, 40, 100, 300, 500])
def test_a_slow_one_soon_holds_the_rate_and_gives_up_little_more(milliseconds, costs, vsync):
    machine = Machine(milliseconds, costs, vsync=vsync).run(9)
    assert machine.holds_the_rate()
    machine.run(300)
    assert machine.holds_the_rate() and len(machine.changes) <= 5 and machine.changes[-1] < 30
    assert milliseconds * costs[machine.index - 1] > 1000 * FRAME / 2


@pytest.mark.parametrize(("milliseconds", "fine"), [(20, True), (100, False)])
def test_effects_go_before_resolution(milliseconds, fine):
    level = Machine(milliseconds).run(30).governor.level
    assert (level.quality.fine, level.quality.reflections, level.render_scale) == (fine, False, 1)


def test_stalls_are_not_slowness():
    machine = Machine(10)
    for stalls in ([5], [0.3, 0.3], [2, 2, 2], [0.05] * 12, [1]) * 4:
        machine.run(2.3)
        for stall in stalls:
            machine.frame(stall)
    assert not machine.changes


@pytest.mark.parametrize(
    ("milliseconds", "frame"),
    [(8, {"simulation": 0.012}), (15, {"simulation": 0.05}), (8, {"shortest": 0.1})],
)
def test_nor_is_a_slow_simulation_or_a_display_that_holds_frames_back(milliseconds, frame):
    assert not Machine(milliseconds).run(30, **frame).changes


def test_nor_are_the_frames_round_an_interruption():
    machine = Machine(10)
    for _ in range(20):
        machine.governor.interrupt()
        machine.run(0.9, stall=0.1)
    assert not machine.changes


def test_it_comes_back_when_another_program_is_done():
    machine = Machine(6).run(5).run(4, stall=0.03)
    assert machine.index > 0
    assert machine.run(30).index == 0


def test_a_burst_of_load_just_after_a_step_does_not_strand_it():
    machine = Machine(330, SOFTWARE, best=FAST, vsync=False)
    while not machine.changes:
        machine.frame()
    assert machine.run(1.8, stall=0.06).run(5).holds_the_rate()


def test_a_load_that_comes_and_goes_is_not_chased():
    machine = Machine(0)
    for _ in range(30):
        for machine.milliseconds in (24, 8):
            machine.run(12)
    assert len(machine.changes) <= 3 and machine.holds_the_rate()


def test_it_gives_back_what_did_not_help():
    machine = Machine(25, DRIVER_BOUND).run(300)
    assert machine.index == 0 and machine.changes[-1] < 30
    machine.milliseconds, machine.costs = 60, GPU
    assert machine.run(8).holds_the_rate()


@pytest.mark.parametrize("milliseconds", [22, 60])
def test_llvmpipe_gets_back_a_resolution_that_could_not_buy_the_rate(milliseconds):
    costs = (16, 14, 13, 12.5, 7, 1, 1.26, 0.91, 0.83, 0.79)
    machine = Machine(milliseconds, costs, best=FAST, vsync=False, pixels=720).run(300)
    assert machine.governor.level.render_scale == 1 and machine.changes[-1] < 30


def test_a_software_rasteriser_never_goes_above_fast_nor_a_small_window_to_mush():
    assert not Machine(1, best=FAST).run(60).changes
    assert Machine(5000, best=FAST, pixels=480).run(60).governor.level.render_scale == 0.5


def test_a_session_sheds_effects_in_the_same_scene_and_says_what_it_chose(sit, monkeypatch):
    monkeypatch.setattr("tidegrid.render.quality.is_software", lambda name: False)
    seat = sit(size=(320, 180))
    session, built = seat.session, []
    monkeypatch.setattr(session.game.view, "scene", built.append)
    clock = SimpleNamespace(perf_counter=itertools.count(step=0.3).__next__)
    monkeypatch.setattr("tidegrid.app.settings.graphics.time", clock)
    target = offscreen(session.presenter.gpu, (320, 180))
    for _ in range(8):
        session.draw(target.framebuffer)
        session.graphics.on_frame(0.4, 0, lambda: 0.33)
    assert session.presenter.renderer.quality == FINE._replace(reflections=False) and not built
    seat.keys("F3")
    assert "without reflections" in seat.words("frame times")
    seat.click("Menu", "Settings", "Graphics")
    assert "Auto chose fine, without reflections." in seat.words("menu")


def test_told_to_keep_its_resolution_it_stops_at_fast():
    machine = Machine(900, SOFTWARE)
    machine.governor = Governor(FINE, sheds_resolution=False)
    machine.governor.start_afresh(1080)
    assert machine.run(30).governor.level == LEVELS[5] and LEVELS[5].label == "fast"
