"""Genomes as points in a unit cube, and how they breed."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.random import Generator

from tidegrid.core.arrays import Floats
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.state import Temper

# A gene whose limits are whole numbers is rounded to one.
Ranges = Mapping[str, tuple[float, float]]
STRATEGY_GENES: Ranges = {
    "attack_start": (0.0, 300.0),
    "gun_interval": (0.0, 2.0),
    "gun_reserve": (130.0, 280.0),
    "favor_reserve": (0.0, 24.0),
    "fleet": (3, 9),
    "refit_at": (30.0, 600.0),
    "firing_distance": (3.0, 6.0),
    "temples": (0, 6),
    "home_guns": (0, 6),
    "shields": (0.4, 1.0),
    "loops": (0.0, 1.0),
    "wall_threshold": (1, 8),
    "tailwind_threshold": (1, 6),
    "island_hops": (0.0, 1.0),
}
# A builder claims land, grows a fleet and guards them first, and attacks late.
BUILDER_GENES: Ranges = {
    **STRATEGY_GENES,
    "attack_start": (360.0, 540.0),
    "favor_reserve": (0.0, 12.0),
    "fleet": (6, 9),
    "refit_at": (30.0, 150.0),
    "temples": (6, 9),
    "home_guns": (3, 6),
    "loops": (0.3, 1.0),
    "island_hops": (0.0, 0.4),
}
# Each runs from its gentler end to its harsher.
TEMPER_GENES: Ranges = {
    "wave_gaps": (1.3, 0.6),
    "wave_size": (0.7, 1.3),
    "pieces": (1, 2),
    "attack_share": (0.2, 0.8),
    "temples": (1, 6),
    "guard_guns": (0, 6),
    "haulers": (1, 9),
    "reroute_delay": (10.0, 0.0),
    "wall_threshold": (5, 1),  # few sieges bring more guns than that
}
ELITES, TOURNAMENT = 2, 3
MUTATION_CHANCE, MUTATION_SPREAD = 0.2, 0.2


def _express(ranges: Ranges, genome: Floats) -> dict[str, Any]:
    return {
        name: round(low + (high - low) * fraction, None if isinstance(low, int) else 2)
        for (name, (low, high)), fraction in zip(ranges.items(), genome.tolist(), strict=True)
    }


def strategy_of(genome: Floats) -> Strategy:
    """The strategy for a genome.

    The attack's start is squared: ten seconds matter far more to an early attack than to a late
    one.
    """
    return Strategy(**_express(STRATEGY_GENES, np.array([genome[0] ** 2, *genome[1:]])))


def builder_of(genome: Floats) -> Strategy:
    return Strategy(**_express(BUILDER_GENES, genome))


def temper_of(genome: Floats, name: str = "bred") -> Temper:
    return Temper(name, **_express(TEMPER_GENES, genome))


def breed(random: Generator, genomes: Floats, fitness: Floats) -> Floats:
    """The next generation, with the elites first."""
    ranked = genomes[np.argsort(-fitness, kind="stable")]
    shape = (len(ranked) - ELITES, ranked.shape[1])
    entrants = (random.random((2, shape[0], TOURNAMENT)) * len(ranked)).astype(int)
    mothers, fathers = ranked[entrants.min(axis=2)]
    children = np.where(random.random(shape) < 0.5, mothers, fathers)
    # Box and Muller's method: numpy may change its own normal distribution.
    radius, turn = np.sqrt(-2 * np.log(1 - random.random(shape))), random.random(shape)
    nudge = MUTATION_SPREAD * radius * np.cos(2 * np.pi * turn)
    children += nudge * (random.random(shape) < MUTATION_CHANCE)
    return np.concatenate([ranked[:ELITES], children.clip(0, 1).round(6)])
