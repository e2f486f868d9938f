"""The fourteen genes of the bot that plays for Aeolus."""

from msgspec import Struct


class Strategy(Struct, frozen=True):
    """The defaults are the trial bot's."""

    attack_start: float = 120  # seconds
    gun_interval: float = 2
    gun_reserve: float = 140  # Supply
    favor_reserve: float = 13
    fleet: int = 8
    refit_at: float = 80
    firing_distance: float = 5.5
    temples: int = 4
    home_guns: int = 3
    shields: float = 0.34  # for each gun
    loops: float = 1
    wall_threshold: float = 3
    tailwind_threshold: float = 2
    island_hops: float = 0.1


TRIAL = Strategy()
