"""`tidegrid sail`."""

from typing import TYPE_CHECKING, Any

import click

from tidegrid.cli.options import options, record_option, run_in_window, window_options
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, MAX_TILES, MIN_TILES

if TYPE_CHECKING:
    from tidegrid.app.game import Game

world_options = options(
    click.option("--seed", help=f"Any text. It decides the world.  [default: {DEFAULT_SEED}]"),
    click.option(
        "--size",
        type=click.IntRange(MIN_TILES, MAX_TILES),
        help=f"Tiles along each side of the map.  [default: {DEFAULT_TILES}]",
    ),
)


@click.command()
@world_options
@window_options
@click.option("--demo", is_flag=True, help="Let the autopilot steer. Nothing is saved.")
@record_option
def sail(seed: str | None, size: int | None, demo: bool, **window: Any) -> None:
    """Open the sailing game in a window.

    Each seed and size resumes its own voyage. With neither, it is the one last chosen in the menu.
    """
    from tidegrid.games.sail.launch import first_voyage

    run_in_window(first_voyage(seed, size, demo), demo=demo, **window)


def voyage_after(seconds: float, seed: str | None, size: int | None) -> "Game":
    from tidegrid.games.sail.game import SailGame
    from tidegrid.games.sail.sim.world import generate_world

    game = SailGame(generate_world(DEFAULT_SEED if seed is None else seed, size or DEFAULT_TILES))
    game.sail(seconds, helm=None)
    return game
