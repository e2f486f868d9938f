"""Generates a field's ground from a seed. Lengths here are those at a scale of 1."""

import cmath
import math
from typing import NamedTuple

from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.ground.field import Ground, Patch, Trench

OPEN_WATER = 27.0  # from the middle to each side's own ground, which has no obstacles
WIDEST = 76.0  # from the middle to the furthest obstacle's rim, so that there is a way round
ROCK_GAP, KELP_GAP = 15.0, 8.0  # the least between two outcrops, and between kelp and anything
TRIES = 60


class Style(NamedTuple):
    """A kind of ground: how many it has of each feature, and how strong a current."""

    name: str
    ridge: int  # outcrops in a row across the middle, with a pass between each two
    pillars: int
    kelp: int
    current: float


STYLES = (
    Style("Narrows", ridge=4, pillars=0, kelp=1, current=0.16),
    Style("Pillars", ridge=0, pillars=5, kelp=1, current=0.18),
    Style("Forest", ridge=0, pillars=1, kelp=4, current=0.12),
    Style("Race", ridge=0, pillars=2, kelp=1, current=0.36),  # too strong to charge against
    Style("Gate", ridge=2, pillars=1, kelp=2, current=0.22),
)
OWNERS = (
    *("Anchor", "Angler", "Bell", "Conch", "Eel", "Lantern", "Mariner", "Moray"),
    *("Oyster", "Siren", "Turtle", "Whalebone", "Widow", "Wrasse"),
)


def name_of(seed: str) -> tuple[str, Style]:
    return _Dice(seed, OPEN_WATER).name()


def generate_ground(seed: str, scale: float, open_water: float) -> Ground:
    """Obstacles stay within `open_water` metres of the line between the two sides."""
    dice = _Dice(seed, min(open_water / scale, OPEN_WATER))
    owner, style = dice.name()  # the first draws, as in `name_of`
    rocks = dice.ridge(style.ridge)
    for _ in range(style.pillars):
        rocks += dice.patch((5.5, 10), [(rock, ROCK_GAP) for rock in rocks])
    kelp: list[Patch] = []
    for _ in range(style.kelp):
        kelp += dice.patch((10, 16), [(other, KELP_GAP) for other in (*rocks, *kelp)])
    # Each side has a shelf ahead of one wing, and there may be a third to fight for.
    wing = math.copysign(1, dice.between(-1, 1))
    places = [way * complex(wing * dice.between(12, 50), dice.between(20, 36)) for way in (1, -1)]
    if dice.between(0, 1) < 0.6:
        places.append(complex(dice.between(-60, 60), dice.between(-8, 8)))
    shelves = [Patch(at, dice.between(17, 27)) for at in places]
    flow = cmath.rect(wing, dice.between(-0.7, 0.7))
    middle, reach = complex(dice.between(-35, 35), dice.between(-10, 10)), dice.between(35, 90)
    ends = (scale * (middle + way * flow * reach) for way in (-1, 1))
    trench = Trench(next(ends), next(ends), dice.between(11, 18) * scale)

    def scaled(patches: list[Patch]) -> tuple[Patch, ...]:
        return tuple(Patch(patch.at * scale, patch.radius * scale) for patch in patches)

    current = flow * style.current
    return Ground(
        f"{owner} {style.name}", scaled(shelves), (trench,), scaled(rocks), scaled(kelp), current
    )


class _Dice:
    """Draws features that fit the open water."""

    def __init__(self, seed: str, open_water: float) -> None:
        self._random, self._open_water = stream(seed, "ground"), open_water

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()

    def name(self) -> tuple[str, Style]:
        style = STYLES[int(self.between(0, len(STYLES)))]
        return OWNERS[int(self.between(0, len(OWNERS)))], style

    def ridge(self, count: int) -> list[Patch]:
        """A pass is about as wide as one formation."""
        rocks, x = [], 0.0
        for _ in range(count):
            radius = min(self.between(7.5, 11), self._open_water)
            rocks.append(Patch(complex(x + radius), radius))
            x += 2 * radius + (gap := self.between(ROCK_GAP + 1, ROCK_GAP + 6))
        half = (x - gap) / 2 if rocks else 0
        shift = self.between(-1, 1) * min(WIDEST - half, 18)
        slant = self.between(-0.2, 0.2)

        def placed(rock: Patch) -> Patch:
            x, most = rock.at.real - half + shift, self._open_water - rock.radius
            y = min(max(x * slant + self.between(-4, 4), -most), most)
            return Patch(complex(x, y), rock.radius)

        return list(map(placed, rocks))

    def patch(self, radii: tuple[float, float], others: list[tuple[Patch, float]]) -> list[Patch]:
        """One patch that keeps its gap from each of the others, or none if there is no room."""
        for _ in range(TRIES):
            radius = min(self.between(*radii), self._open_water)
            x = self.between(-1, 1) * (WIDEST - 8 - radius)
            at = complex(x, self.between(-1, 1) * (self._open_water - radius))
            if all(other.gap_to(at) > radius + gap for other, gap in others):
                return [Patch(at, radius)]
        return []
