"""Chooses the level of `auto` quality from measured frame times. It has no clock of its own."""

import math
from collections.abc import Callable

from tidegrid.render import Quality
from tidegrid.render.quality import FAST, LEVELS, Level

SPELL_SECONDS, SPELL_FRAMES = 1.0, 3  # frames are judged together, in spells of at least this
STALLS = 2  # the longest frames of a spell, which do not count
# Fractions of the time that a frame may take.
LATE = 1.06
FULL = 0.8  # drawing that takes more is what makes a frame late
ROOMY = 0.65  # a better level must be expected to take less
WORTHWHILE = 1.3  # a worse level must be this much quicker
CHANGED = 1.5  # once the drawing time changes by this factor, what was learnt is out of date
PATIENCE_SECONDS, BACK_OFF = 8.0, 3  # the wait before going up, and its growth if that fails
FEWEST_PIXELS = 240  # along the world's shorter side


class Governor:
    """Goes down the levels while drawing makes frames late, and up again when there is room.

    A frame's period shows that it is late, but not why, and vsync hides how early it was. So some
    frames are `timed`: the caller waits for the GPU, and measures the drawing alone. That is all
    of them once they are late, one a spell below the best level, and otherwise none. Waiting can
    itself make a frame late, so the first spell is never judged by it.
    """

    def __init__(self, best: Quality, sheds_resolution: bool = True) -> None:
        self._sheds_resolution = sheds_resolution
        self._best = self._index = _index_of(best)
        self.start_afresh(0)

    @property
    def level(self) -> Level:
        return LEVELS[self._index]

    def start_afresh(self, pixels: float) -> None:
        """Forgets its measurements, for another scene or size. `pixels` is the shorter side."""
        sharp = [n for n, each in enumerate(LEVELS) if each.render_scale * pixels >= FEWEST_PIXELS]
        worst = max([_index_of(FAST), *(sharp if self._sheds_resolution else ())])
        self._costs = [each.cost for each in LEVELS[: worst + 1]]
        self._index = min(self._index, worst)
        self._left: tuple[int, float] | None = None  # the level just left, and its drawing time
        self._learnt_at = math.inf  # the drawing time when the costs were last corrected
        self._patience, self._roomy_for = PATIENCE_SECONDS, 0.0
        self._has_risen = self._times_all = False
        self._lowest_tried = self._index
        self.interrupt()

    def interrupt(self) -> None:
        """Drops the spell so far and the next frame, which may compile shaders or build a scene."""
        self._begin_spell()
        self._skips_next = True

    def add(
        self, period: float, simulation: float, drawing: float | None, allowed: Callable[[], float]
    ) -> bool:
        """Takes a frame's seconds, and returns whether the level has changed.

        `drawing` is None unless it was timed. `allowed` gives the seconds that a frame may take.
        """
        if self._skips_next:
            self._skips_next = False
            return False
        self._frames.append((period, simulation))
        self._seconds += period
        if drawing is not None:
            self._drawings.append(drawing)
            self.timed = self._times_all
        if self._seconds < SPELL_SECONDS or len(self._frames) < SPELL_FRAMES:
            return False
        before = self._index
        self._judge(allowed())
        self._begin_spell()
        self._skips_next = self._index != before
        return self._index != before

    def _begin_spell(self) -> None:
        self._frames: list[tuple[float, float]] = []
        self._drawings: list[float] = []
        self._seconds = 0.0
        self.timed = self._times_all or self._index > self._best  # whether to time the next frame

    def _judge(self, allowed: float) -> None:
        usual = sorted(self._frames)[:-STALLS]
        period, simulation = (sum(column) / len(usual) for column in zip(*usual, strict=True))
        late = period > LATE * allowed and simulation < period / 2
        was_warned, self._times_all = self._times_all, late
        if not self._drawings:
            return
        drawing = sorted(self._drawings)[(len(self._drawings) - 1) // 3]
        self._learn(drawing)
        if late and not 1 / CHANGED < drawing / self._learnt_at < CHANGED:
            self._costs = [each.cost for each in LEVELS[: len(self._costs)]]
            self._lowest_tried = self._index
        lower = self._within(FULL * allowed, drawing)
        if late and was_warned and lower <= self._index:
            # Levels that are not worth trying must not make the better ones look dear.
            untried = slice(self._lowest_tried + 1, None)
            self._costs[untried] = [self._costs[self._lowest_tried]] * len(self._costs[untried])
        if late and was_warned and lower > self._index:
            if self._has_risen:
                self._patience *= BACK_OFF
            # The guess for `fast` is too rough to pass it without measuring.
            self._move(min(lower, _index_of(FAST)) if self.level.quality.fine else lower, drawing)
        elif (higher := self._within(ROOMY * allowed, drawing)) < self._index:
            self._roomy_for += self._seconds
            if self._roomy_for >= self._patience:
                self._move(higher, drawing)
        else:
            self._roomy_for = 0.0

    def _within(self, seconds: float, drawing: float) -> int:
        """The best level expected to draw in that time, or else nearly as quickly as any."""
        costs = self._costs
        limit = max(seconds / drawing * costs[self._index], min(costs[self._best :]) * WORTHWHILE)
        return next(n for n in range(self._best, len(costs)) if costs[n] <= limit)

    def _move(self, index: int, drawing: float) -> None:
        self._left, self._has_risen = (self._index, drawing), index < self._index
        self._index, self._roomy_for, self._times_all = index, 0.0, True
        self._lowest_tried = max(self._lowest_tried, index)

    def _learn(self, drawing: float) -> None:
        """Corrects the costs by what the last move really saved or spent."""
        if not self._left:
            return
        (left, earlier), self._left = self._left, None
        self._learnt_at = drawing
        (high, slow), (low, quick) = sorted([(left, earlier), (self._index, drawing)])
        error = min(quick / slow, WORTHWHILE) / (self._costs[low] / self._costs[high])
        # A great saving may only mean that another program has finished, so it is not believed.
        if error > 1 or self._has_risen:
            for n in range(high, len(self._costs)):
                self._costs[n] *= error ** min((n - high) / (low - high), 1)


def _index_of(quality: Quality) -> int:
    return [level.quality for level in LEVELS].index(quality)
