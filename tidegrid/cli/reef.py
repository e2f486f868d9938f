"""`tidegrid reef` and its batches."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tidegrid.cli.options import (
    FILE,
    batch_options,
    options,
    record_option,
    refuse_options_before_subcommand,
    run_in_window,
    window_options,
)
from tidegrid.games.reef import DEFAULT_SEED as REEF_SEED
from tidegrid.games.reef import PRESET_NAMES

if TYPE_CHECKING:
    from tidegrid.app.game import Game
    from tidegrid.games.reef.sim.army.muster import Muster

muster_options = options(
    click.option(
        "--preset",
        type=click.Choice(PRESET_NAMES, case_sensitive=False),
        help="Who takes the field.  [default: classic]",
    ),
    click.option("--muster", type=FILE, metavar="FILE.toml", help="Your own shoals instead."),
)


def chosen_muster(preset: str | None, muster: Path | None) -> "Muster":
    from tidegrid.games.reef.sim.army.muster import PRESETS
    from tidegrid.games.reef.sim.army.muster_file import read_muster

    if preset and muster:
        raise click.UsageError("Give --preset or --muster, not both.")
    return read_muster(muster) if muster else PRESETS[preset or "classic"]


@click.group(invoke_without_command=True)
@click.option("--seed", default=REEF_SEED, help="Any text. It decides names, traits and luck.")
@muster_options
@window_options
@click.option("--demo", is_flag=True, help="Watch two commanders. Nothing is saved.")
@record_option
@click.pass_context
def reef(
    context: click.Context,
    /,
    seed: str,
    preset: str | None,
    muster: Path | None,
    demo: bool,
    **window: Any,
) -> None:
    """Fight a formation battle under water."""
    if context.invoked_subcommand is None:
        from tidegrid.games.reef.launch import first_battle

        run_in_window(first_battle(chosen_muster(preset, muster), seed, demo), demo=demo, **window)
    else:
        refuse_options_before_subcommand(context)


@reef.command()
@muster_options
@batch_options(seeds=16)
def balance(
    preset: str | None,
    muster: Path | None,
    seeds: int,
    first_seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Set commander against commander, and count the results. Needs no display."""
    from tidegrid.games.reef.balance import as_text, balance

    chosen = chosen_muster(preset, muster)
    results = balance(chosen, range(first_seed, first_seed + seeds), jobs)
    click.echo(json.dumps(results) if as_json else as_text(chosen, results))


def battle_after(
    seconds: float, seed: str | None, preset: str | None, muster: Path | None
) -> "Game":
    from tidegrid.games.reef.game import ReefGame

    game = ReefGame.mustered(
        chosen_muster(preset, muster), REEF_SEED if seed is None else seed, demo=seconds > 0
    )
    game.skip(seconds)
    return game
