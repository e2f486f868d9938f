import pytest

from tidegrid.app.desktop import limiter


class Clock:
    """Its sleep overruns, as a real one does."""

    def __init__(self, oversleep):
        self.now, self._oversleep = 0.0, oversleep

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + self._oversleep


def frame_times(monkeypatch, works, period, oversleep):
    monkeypatch.setattr(limiter, "time", clock := Clock(oversleep))
    frames, times = limiter.FrameLimiter(), []
    for work in works:
        clock.now += work
        frames.wait(period)
        times.append(clock.now)
    return times


@pytest.mark.parametrize("oversleep", [0, 0.001, 0.004])
def test_it_holds_the_rate_however_long_a_sleep_overruns(monkeypatch, oversleep):
    times = frame_times(monkeypatch, [0.002] * 1440, 1 / 144, oversleep)
    assert times[-1] == pytest.approx(10, abs=0.01)


def test_a_stall_is_not_followed_by_a_burst(monkeypatch):
    times = frame_times(monkeypatch, [3, *[0] * 60], 1 / 60, 0)
    assert times[-1] - times[0] == pytest.approx(1)
