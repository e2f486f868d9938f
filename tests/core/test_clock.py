from hypothesis import given
from hypothesis import strategies as st

from tidegrid.core.clock import FixedStepClock


@given(st.integers(1, 500))
def test_a_second_is_sixty_steps_at_any_frame_rate(rate):
    clock = FixedStepClock(1 / 60)
    assert sum(clock.advance(1 / rate) for _ in range(rate)) == 60


@given(st.lists(st.floats(0, 1)))
def test_no_time_is_lost(frames):
    clock = FixedStepClock(0.01)
    steps = sum(clock.advance(seconds) for seconds in frames)
    assert 0 <= clock.interpolation < 1
    assert abs((steps + clock.interpolation) * 0.01 - sum(frames)) < 1e-6
