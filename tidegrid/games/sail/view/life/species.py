"""Each species that lives on a tile: how many there are, how they differ, and how they move."""

import cmath
import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tidegrid.core.arrays import Floats
from tidegrid.games.sail.view.life import fliers, swimmers
from tidegrid.games.sail.view.life.blocks import Creature, Habit
from tidegrid.render import Rgb

UNSTARTLED = -1e3


class Site(NamedTuple):
    """A tile, as the creatures on it see it."""

    centre: complex  # of the tile, or of its island
    room: float  # how far it is from there to any shore; on an island, its half side
    facing: complex  # of the island
    fine: bool
    random: Random
    startled: float = UNSTARTLED  # when the boat last came near

    def tint(self, spread: float = 0.09) -> Rgb:
        light, warmth = self.random.uniform(-spread, spread), self.random.uniform(-spread, spread)
        return 1 + light + warmth / 2, 1 + light, 1 + light - warmth / 2

    def stroke(self, rate: float) -> tuple[float, float]:
        return rate * self.random.uniform(0.85, 1.15), self.angle()

    def angle(self) -> float:
        return self.random.uniform(0, math.tau)

    def orbit(self, radius: float, speed: float) -> tuple[float, float]:
        """Radians a second, either way round, and the angle at time 0."""
        pace = self.random.choice((-1, 1)) * self.random.uniform(0.85, 1.15)
        return pace * speed / radius, self.angle()

    def at(self, height: float, offset: complex = 0j) -> tuple[float, float, float]:
        return (self.centre + offset).real, height, (self.centre + offset).imag


def shoal(site: Site, colors: Sequence[str], glow: float = 0.2) -> list[Creature]:
    random, radius = site.random, min(site.room * 0.45, site.random.uniform(5.0, 6.0))
    model = swimmers.fish(random.choice(colors), glow, site.fine)
    (rate, start), size = site.orbit(radius, 2.4), random.uniform(0.95, 1.1)
    count = random.randint(16, 22) if site.fine else random.randint(8, 10)
    shoal = []
    for index in range(count):
        # A sunflower's spiral packs them evenly.
        place = cmath.rect(math.sqrt((index + 0.5) / count), index * 2.4)
        own_size = size * random.uniform(0.85, 1.15)
        lag = place.imag * (1.25 if site.fine else 1.0)
        shoal.append(
            Creature(
                model,
                Habit.SWIM,
                site.at(-random.uniform(1.3, 2.0)),
                own_size,
                site.stroke(9.0),
                site.tint(0.06),
                (radius * (1 + place.real * 0.62), rate, start + lag, 0.12),
                (site.room - own_size, random.uniform(6.0, 10.0), 0.3, 0.0),
            )
        )
    return shoal


def procession(
    site: Site,
    members: Sequence[tuple[Floats, float]],
    *,
    length: float,
    depth: float,
    speed: float,
    stroke: float,
    gap: float = 0.0,
    heave: float = 0.0,
) -> list[Creature]:
    """Models and their sizes, in single file. They dive under the boat, rather than scatter.

    `length` is how far a model reaches from its origin, and `gap` how far apart they swim.
    """
    scale = site.random.uniform(0.85, 1.15)
    room = site.room - length * scale * members[0][1]
    radius = min(room * 0.9, site.random.uniform(5.0, 6.2))
    rate, angle = site.orbit(radius, speed)
    file = []
    for model, size in members:
        path, manner = (radius, rate, angle, heave), (room, 0.0, 1.6, 0.0)
        home, own = site.at(-depth), (site.stroke(stroke), site.tint())
        file.append(Creature(model, Habit.SWIM, home, size * scale, *own, path, manner))
        angle -= math.copysign(gap * scale * (0.3 + 0.7 * size) / radius, rate)
    return file


def turtles(site: Site, hatchlings: int = 0) -> list[Creature]:
    family = [(swimmers.turtle(), size) for size in [1.3] + [0.5] * hatchlings]
    return procession(
        site, family, length=2.7, depth=0.6, speed=1.3, stroke=2.2, gap=4.6, heave=0.45
    )


def rays(site: Site) -> list[Creature]:
    model = swimmers.ray(*site.random.choice([("#242c58", "#f0f0ff"), ("#e89a3c", "#fff0c8")]))
    file = [(model, 1.15), (model, 0.8), (model, 0.6)][: site.random.randint(1, 2 + site.fine)]
    return procession(site, file, length=3.6, depth=1.0, speed=2.2, stroke=2.6, gap=7.0, heave=0.2)


def manta(site: Site) -> list[Creature]:
    alone = [(swimmers.ray("#161c30", "#e8f0f8"), 1.6)]
    return procession(site, alone, length=3.6, depth=1.5, speed=2.0, stroke=1.5, heave=0.3)


def hammerhead(site: Site) -> list[Creature]:
    alone = [(swimmers.hammerhead(), 1.15)]
    return procession(site, alone, length=4.0, depth=1.1, speed=3.2, stroke=3.4, heave=0.15)


def crocodile(site: Site) -> list[Creature]:
    alone = [(swimmers.lizard("#8a9a3c", "#3c4a20"), 1.2)]
    return procession(site, alone, length=4.4, depth=0.1, speed=1.2, stroke=2.0)


def salamanders(site: Site) -> list[Creature]:
    model = swimmers.lizard("#f4dcd0", "#ff5a1c", 1.3)
    pair = [(model, 0.95), (model, 0.6)][: 1 + site.fine]
    return procession(site, pair, length=4.4, depth=0.15, speed=2.0, stroke=4.0, gap=8.5)


def serpent(site: Site) -> list[Creature]:
    links = [(swimmers.serpent(link == 0), 1.2 - 0.06 * link) for link in range(12)]
    return procession(site, links, length=2.2, depth=0.1, speed=3.4, stroke=0, gap=1.45, heave=1.0)


def ducks(site: Site) -> list[Creature]:
    ducklings = [(fliers.duck("#ffdc4a", "#ffe670"), 0.7)] * site.random.randint(3, 4)
    family = [(fliers.duck("#f0e8d8", "#a85c28"), 1.4), *ducklings]
    return procession(site, family, length=1.6, depth=0.0, speed=1.4, stroke=7.0, gap=2.9)


def gulls(site: Site, plumage: Sequence[tuple[str, ...]] = ((), ())) -> list[Creature]:
    (rate, angle), random = site.orbit(9.0, 4.5), site.random
    return [
        Creature(
            fliers.gull(*colors),
            Habit.SOAR,
            site.at(random.uniform(12.5, 15.0)),
            random.uniform(0.7, 0.9),
            site.stroke(5.5),
            site.tint(0.03),
            (random.uniform(7.5, 9.5), rate, angle + 0.8 * index, 0.6),
        )
        for index, colors in enumerate([*plumage, *plumage[: site.fine]])
    ]


def parrots(site: Site) -> list[Creature]:
    return gulls(site, [("#f03c30", "#2c78f0"), ("#ffd028", "#18b0e0"), ("#f03c30", "#ffd028")])


def herons(site: Site, feathers: str = "#eef4fc", tips: str = "#7088b4") -> list[Creature]:
    """They stand off an island's sides, and face the tiles beside it, which are always clear."""
    random, birds = site.random, []
    for side in random.sample((1, 1j, -1, -1j), 1 + site.fine):
        offset = complex(site.room + 2.8, random.uniform(-2, 2)) * site.facing * side
        birds.append(
            Creature(
                fliers.heron(feathers, tips, site.fine),
                Habit.WADE,
                site.at(0.0, offset),
                random.uniform(0.63, 0.78),
                site.stroke(5.0),
                site.tint(0.04),
                (side.real, side.imag, random.uniform(11, 14), random.choice((-7.0, 7.0))),
                (site.startled + random.uniform(0, 0.5), 0.0, 0.0, 0.0),
            )
        )
    return birds


def flamingos(site: Site) -> list[Creature]:
    return herons(site, "#ff8fae", "#d8386a")


def jellyfish(site: Site) -> list[Creature]:
    random, start = site.random, site.angle()
    model = swimmers.jellyfish(random.choice(("#ff7ad8", "#58e8ff", "#a88cff")), site.fine)
    return [
        Creature(
            model,
            Habit.HOVER,
            site.at(-random.uniform(1.35, 1.7), cmath.rect(2.0 + 0.6 * n, start + 2.4 * n)),
            random.uniform(0.6, 1.0),
            site.stroke(2.2),
            site.tint(),
            (1.0, 0.2, 0.25, 0.0),
            nocturnal=True,
        )
        for n in range(4 if site.fine else 2)
    ]


def fireflies(site: Site) -> list[Creature]:
    random = site.random
    return [
        Creature(
            fliers.firefly(),
            Habit.HOVER,
            site.at(random.uniform(2, 7), cmath.rect(random.uniform(6.5, 9), site.angle())),
            random.uniform(0.8, 1.3),
            site.stroke(1.6),
            site.tint(0.15),
            (1.8, 1.0, 0.6, 1.0),
            nocturnal=True,
        )
        for _ in range(16 if site.fine else 4)
    ]
