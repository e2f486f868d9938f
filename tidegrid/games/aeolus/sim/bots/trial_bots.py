"""For each trial, the genes of a bot that earns its first medal."""

from functools import partial

from tidegrid.games.aeolus.sim.bots.strategy import GoalStrategy

settler = partial(GoalStrategy, attack_start=1e6)
besieger = partial(GoalStrategy, gun_interval=0, shields=0.5, firing_distance=4.8)

TRIAL_BOTS = {
    "pilgrimage": settler(temples=7, favor_reserve=0, loops=0, tailwind_threshold=9, home_guns=1),
    "trade-winds": settler(temples=2, fleet=4, favor_reserve=0, tailwind_threshold=9, home_guns=2),
    "gale": settler(refit_at=60, home_guns=1),
    "fog-bank": settler(
        temples=2, fleet=4, refit_at=600, loops=0, tailwind_threshold=9, home_guns=1
    ),
    "one-purse": besieger(
        attack_start=0,
        gun_reserve=200,
        fleet=0,
        temples=0,
        home_guns=0,
        favor_reserve=0,
        loops=0,
        refit_at=600,
    ),
    "snap": settler(temples=6, home_guns=3),
    "truce": besieger(attack_start=150, gun_reserve=280, temples=3, fleet=6, home_guns=1),
    "nine-tides": settler(temples=2, fleet=5, home_guns=6, shields=0.5, wall_threshold=2),
    "ward": besieger(attack_start=90, gun_reserve=200, temples=3, fleet=6, home_guns=2),
}
