"""The records of the creatures of encounters, which are posed anew in each frame."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.games.sail.view.encounters.act import Act, Figure, Placement, ease
from tidegrid.games.sail.view.life import fliers, swimmers
from tidegrid.games.sail.view.life.blocks import Creature, Habit, block_rows, moonlit
from tidegrid.games.sail.view.life.species import Site

# Each one's model, and the rate of its stroke.
FIGURES: dict[Figure, tuple[Callable[[], Floats], float]] = {
    Figure.DOLPHIN: (partial(swimmers.dolphin, "#a4c8e8", "#ffffff"), 8.0),
    Figure.PINK_DOLPHIN: (partial(swimmers.dolphin, "#f4a0b4", "#fff0f0"), 8.0),
    Figure.ORCA: (partial(swimmers.dolphin, "#1c2230", "#ffffff"), 5.0),
    Figure.WHALE: (partial(swimmers.whale, "#4a6ca0"), 1.6),
    Figure.WHITE_WHALE: (partial(swimmers.whale, "#d0d8dc"), 1.6),
    Figure.GULL: (fliers.gull, 6.5),
    # White shows on dark water, and the dark wings on bright.
    Figure.GUIDE: (partial(fliers.gull, "#ffffff", "#141c38", 0.95), 6.0),
}
TOWER_CLEAR = (8.0, 12.0)  # from a landmark's island: a gull has faded away, and is whole again
POSED_COLUMNS = [0, 1, 2, 4, 5, 6, 7, 8, 9]  # where a `Placement`'s fields go in a record


class Visitors:
    """The cast of some acts."""

    def __init__(self, acts: Sequence[Act]) -> None:
        cast = []
        figures = [figure for act in acts for figure, _ in act.cast]
        self.birds = [n for n, each in enumerate(figures) if each in (Figure.GULL, Figure.GUIDE)]
        for act in acts:
            site = Site(0j, 0.0, 1, False, Random(act.start))
            for figure, size in act.cast:
                model, rate = FIGURES[figure]
                own = site.stroke(rate), site.tint(0.05)
                cast.append(Creature(moonlit(model()), Habit.POSED, (0, 0, 0), size, *own))
        self._rows = block_rows(cast)
        self._owners = np.arange(len(cast)).repeat([len(each.model) for each in cast])

    def records(self, placements: Sequence[Placement], towers: Sequence[complex]) -> bytes:
        """A flock keeps station on the boat, so its birds fade out rather than hit a landmark."""
        placements = list(placements)
        for index in self.birds if towers else ():
            bird, at = placements[index], placements[index].ground
            if (gap := min([abs(at - tower) for tower in towers])) < TOWER_CLEAR[1]:
                placements[index] = bird._replace(presence=bird.presence * ease(*TOWER_CLEAR, gap))
        self._rows[:, POSED_COLUMNS] = np.array(placements, np.float32)[self._owners]
        return self._rows.tobytes()
