"""The ten sweeps: which rules each one varies."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from tidegrid.games.aeolus.sim.rules import RULES, Rules


class Sweep(NamedTuple):
    """Variants of the rules to compare."""

    subject: str
    variants: Mapping[str, Rules]  # one of them is the rules as they stand


def _grid(label: str, **values: Iterable[Any]) -> dict[str, Rules]:
    """Every combination of the values of some fields."""
    return {
        label.format(*each): replace(RULES, **dict(zip(values, each, strict=True)))
        for each in product(*values.values())
    }


def _hauler_costs(price: int) -> Rules:
    hauler = replace(RULES.specs["hauler"], price=price)
    return replace(RULES, specs={**RULES.specs, "hauler": hauler})


def _hauler_holds(capacity: int) -> Rules:
    return replace(RULES, capacity=capacity, hydrogen_capacity=2 * capacity)


def _powers(tailwind: int, wall: int) -> Rules:
    return replace(RULES, power_prices={"tailwind": tailwind, "wall": wall})


PURSES = (50, 100, 150, 200)
SWEEPS: Mapping[str, Sweep] = {
    "purse": Sweep(
        "the opening purse",
        _grid("{} Supply, {} Favor", opening_supply=PURSES, opening_favor=PURSES),
    ),
    "ore": Sweep("ore mined each second", _grid("{} a second", mining=(0.5, 0.75, 1, 1.5, 2))),
    "favor": Sweep(
        "Favor each second",
        _grid(
            "Great Temple {}, Temple {}",
            great_favor=(0.05, 0.1, 0.35),
            temple_favor=(0, 0.03, 0.15),
        ),
    ),
    "bounty": Sweep("bounties", _grid("×{}", bounty_factor=(0, 1, 2, 4))),
    "hauler": Sweep(
        "what a hauler holds, costs and waits",
        {f"holds {capacity}": _hauler_holds(capacity) for capacity in (6, 12, 18)}
        | {f"costs {price}": _hauler_costs(price) for price in (8, 25)}
        | _grid("dwells {} s", dwell_seconds=(1, 4)),
    ),
    "pieces": Sweep(
        "the price of road, and of salvage",
        _grid("a piece costs {}", piece_price=(2, 3, 4, 5, 8))
        | _grid("salvage returns {:.0%}", salvage_share=(0.25, 0.75)),
    ),
    "powers": Sweep(
        "the price of powers",
        {f"Tailwind {t}, Wall {w}": _powers(t, w) for t, w in product((2, 4), (5, 10, 20))}
        | {"Tailwind 8, Wall 10": _powers(8, 10)},
    ),
    "wind": Sweep(
        "the wind's thresholds",
        _grid("waits below {}", adverse_below=(0, 0.75, 0.85, 0.95))
        | {f"air floor {air}": replace(RULES, floors=(air, RULES.floors[1])) for air in (0.7, 1.0)},
    ),
    "decisions": Sweep(
        "how often Poseidon decides", _grid("every {} s", decision_seconds=(1, 2, 4, 8))
    ),
    "waves": Sweep(
        "the growth of the wrath, against damage to roads",
        _grid("+{} a wave, ends take {}×", wrath_gain=(0.05, 0.15, 0.3), end_damage=(0.2, 0.45, 1)),
    ),
}
