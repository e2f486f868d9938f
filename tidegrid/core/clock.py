"""The fixed timestep of the simulations."""

import math

MAX_SECONDS = 3600  # the most that a user may ask to simulate in one call
ROUNDING = 1e-6  # in steps: 144 frames of 1/144 s must add up to a whole second


class FixedStepClock:
    """A fixed-timestep accumulator: turns uneven frame times into equal simulation steps."""

    def __init__(self, step_seconds: float, accumulator: float = 0.0) -> None:
        self.step_seconds = step_seconds
        self.accumulator = accumulator  # the fraction of a step that has passed but not been run

    def advance(self, seconds: float) -> int:
        """The number of steps now due. The remainder carries over to the next call."""
        self.accumulator += seconds / self.step_seconds
        steps = math.floor(self.accumulator + ROUNDING)
        self.accumulator -= steps
        return steps

    @property
    def interpolation(self) -> float:
        """The interpolation factor: how far time has run into the next step, from 0 to 1."""
        return max(self.accumulator, 0.0)
