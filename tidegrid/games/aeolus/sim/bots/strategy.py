"""The fourteen genes of the bot that plays for Aeolus."""

from msgspec import Struct

from tidegrid.games.aeolus.sim.state import Amount, Count


class Strategy(Struct, frozen=True, forbid_unknown_fields=True):
    """The parameters that the player bot plays by. The defaults are the trial bot's."""

    attack_start: Amount = 120  # seconds
    gun_interval: Amount = 2
    gun_reserve: Amount = 140  # Supply
    favor_reserve: Amount = 16
    fleet: Count = 8
    refit_at: Amount = 80
    firing_distance: Amount = 5.5
    temples: Count = 4
    home_guns: Count = 3
    shields: Amount = 0.34  # for each gun
    loops: Amount = 1
    wall_threshold: Amount = 2
    tailwind_threshold: Amount = 2
    island_hops: Amount = 0.5


class GoalStrategy(Strategy, frozen=True):
    """A strategy that plays for a trial's goal, rather than as in any match."""


TRIAL = Strategy()
