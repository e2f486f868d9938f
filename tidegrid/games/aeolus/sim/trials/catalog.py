"""The nine trials, from the gentlest to the hardest."""

import math
from dataclasses import replace
from functools import partial

from tidegrid.games.aeolus.sim.rules import RULES, WAVES
from tidegrid.games.aeolus.sim.state import Temper
from tidegrid.games.aeolus.sim.trial import Goal, Trial

MILD = Temper("calm", 1.15, attack_share=0.3, temples=2, guard_guns=2, haulers=3, wall_threshold=7)
FIRM = Temper("stern", 0.9, guard_guns=3)
HARSH = Temper("angry", 0.7, pieces=2, attack_share=0.6, temples=4, guard_guns=4)

rules = partial(replace, RULES)
warded = partial(rules, ward_seconds=math.inf)  # where felling him is not the goal

_TRIALS = (
    Trial(
        "pilgrimage",
        "The Pilgrimage",
        "Great Temples yield no Favor, and the others over six times as much.",
        "Keep your priest busy: each island's coast is the start of the next {road}.",
        "pilgrimage 0",
        warded(
            verdict_seconds=300,
            opening_favor=30,
            great_favor=0,
            offering_favor=0,
            temple_favor=0.2,
        ),
        (Goal("islands", 7), Goal("seconds", 180), Goal("road", 45)),
        MILD,
    ),
    Trial(
        "trade-winds",
        "Trade Winds",
        "Only the wind pays Favor, and five times as well.",
        "A load earns Favor if the wind helps more than it hinders. That takes a loop.",
        "trade winds 4",
        warded(
            verdict_seconds=300,
            opening_favor=50,
            great_favor=0,
            temple_favor=0,
            bounty_factor=0,
            circuit_favor=5,
            offering_favor=0,
        ),
        (Goal("favor", 250), Goal("seconds", 120), Goal("road", 24)),
        MILD,
    ),
    Trial(
        "gale",
        "The Gale",
        "The wind is twice as strong, and {hauler}s will not face it.",
        "Build loops that run with it, or pay for the refit. Temples make quarries richer.",
        "gale 1",
        warded(
            verdict_seconds=300, wind_effect=0.7, adverse_below=0.9, tack_speed=0.4, refit_price=120
        ),
        (Goal("supply", 500), Goal("seconds", 210), Goal("islands", 6)),
        MILD,
    ),
    Trial(
        "fog-bank",
        "The Fog Bank",
        "The fog never lifts, and only a Mast sees over it.",
        "A Mast closes the {road} that it stands on. Put each at the end of a spur.",
        "fog bank 1",
        warded(verdict_seconds=300, fog_sight=0.4),
        (Goal("sighted", 12), Goal("seconds", 120), Goal("road", 90)),
        MILD,
        fogbound=True,
    ),
    Trial(
        "one-purse",
        "One Purse",
        "The quarries are flooded. Each side has 300 Supply, and no more.",
        "Salvage what you do not need. Raise every gun at once, with a Pylon, under a {wall}.",
        "one purse 0",
        rules(verdict_seconds=240, mining=0, opening_supply=300, opening_favor=120),
        (Goal("felled"), Goal("seconds", 90), Goal("supply", 60)),
        FIRM,
    ),
    Trial(
        "snap",
        "The Snap",
        "Every wave hunts whatever holds up the most {road}, and loose ends are brittle.",
        "Land or cap every end, give each island a second way home, and mend cuts at once.",
        "snap 1",
        warded(
            verdict_seconds=300,
            end_damage=1.5,
            waves=tuple(wave._replace(omen="snap") for wave in WAVES),
        ),
        (Goal("lead", 1), Goal("lead", 50), Goal("islands", 8)),
        HARSH,
    ),
    Trial(
        "truce",
        "The Truce",
        "Zeus shields his Great Temple for the first three minutes.",
        "He will use the time. So must you: Temples, a fleet, the refit, and a {road} in wait.",
        "truce 3",
        rules(verdict_seconds=480, ward_seconds=180, opening_favor=160),
        (Goal("felled"), Goal("seconds", 240), Goal("islands", 6)),
        MILD,
    ),
    Trial(
        "nine-tides",
        "Nine Tides",
        "The waves come twice as fast.",
        "Batteries behind Pylons, Vanes on the ends, and a {wall} where the barges fire.",
        "nine tides 1",
        warded(),
        (Goal("tides", 9), Goal("health", 100), Goal("islands", 5)),
        Temper("enraged", 0.5, pieces=2, attack_share=0.7, temples=4),
    ),
    Trial(
        "ward",
        "The Ward",
        "His Great Temple cannot be hurt until his two outlying Temples have fallen.",
        "When a Temple falls, so does every {his_road} that hung on it.",
        "ward 0",
        rules(verdict_seconds=720, temples_ward=True),
        (Goal("felled"), Goal("seconds", 300), Goal("islands", 6)),
        Temper("stern", 1.1, temples=0, guard_guns=3, haulers=4),
        head_start=45,
        his_temples=2,
    ),
)
TRIALS = {trial.name: trial for trial in _TRIALS}
SHOWCASE = TRIALS["ward"]  # which WATCH plays, since it calls for everything that a player can do
