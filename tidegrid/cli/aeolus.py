"""`tidegrid aeolus` and its batches."""

import json
from typing import TYPE_CHECKING, Any

import click

from tidegrid.cli.options import batch_options, record_option, run_in_window, window_options
from tidegrid.games.aeolus import DEFAULT_SEED, MOST_SCREENS, SCREENS

if TYPE_CHECKING:
    from tidegrid.shell.game import Game

screens_option = click.option(
    "--screens",
    type=click.IntRange(SCREENS, MOST_SCREENS),
    metavar="N",
    help=f"The map is N×N screens of 10×16 tiles.  [default: {SCREENS}]",
)


@click.group(invoke_without_command=True)
@click.option("--seed", default=DEFAULT_SEED, help="Any text. It decides the map, wind and pieces.")
@screens_option
@window_options
@record_option
@click.pass_context
def aeolus(context: click.Context, /, seed: str, screens: int | None, **window: Any) -> None:
    """Build roads of wind against Poseidon."""
    if context.invoked_subcommand is None:
        from tidegrid.games.aeolus.launch import Lobby

        run_in_window(Lobby(seed, screens or SCREENS).title(), **window)
    elif screens:
        raise click.UsageError(f"Put the options after `{context.invoked_subcommand}`.")


@aeolus.command()
@screens_option
@batch_options(seeds=8)
def census(
    screens: int | None, seeds: int, first_seed: int, jobs: int | None, as_json: bool
) -> None:
    """Set a bot against Poseidon, and list the results. Needs no display."""
    from tidegrid.games.aeolus.census import as_text, census

    results = census(range(first_seed, first_seed + seeds), jobs, screens or SCREENS)
    click.echo(json.dumps(results) if as_json else as_text(results))


def match_after(seconds: float, seed: str | None, screens: int | None) -> "Game":
    from tidegrid.games.aeolus.game import AeolusGame
    from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
    from tidegrid.games.aeolus.sim.charting import make_chart
    from tidegrid.games.aeolus.sim.opening import new_match

    game = AeolusGame(
        new_match(make_chart(DEFAULT_SEED if seed is None else seed, screens or SCREENS))
    )
    if seconds:
        game.strategy = TRIAL
        game.skip(seconds)
        game.planner.refresh()
    return game
