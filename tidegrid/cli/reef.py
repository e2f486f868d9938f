"""`tidegrid reef` and its batches."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tidegrid.cli.options import (
    FILE,
    batch_options,
    given_options,
    options,
    record_option,
    refuse_options_before_subcommand,
    run_in_window,
    window_options,
)
from tidegrid.games.reef import DEFAULT_SEED as REEF_SEED
from tidegrid.games.reef import DIFFICULTIES, PRESET_NAMES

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
    click.option("--new-field", is_flag=True, help="Fight on ground that the seed generates."),
)
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    help="Of an expedition.  [default: normal]",
)


def chosen_muster(preset: str | None, muster: Path | None, new_field: bool) -> "Muster":
    from tidegrid.games.reef.sim.army.muster import PRESETS
    from tidegrid.games.reef.sim.army.muster_file import read_muster

    if preset and muster:
        raise click.UsageError("Give --preset or --muster, not both.")
    chosen = read_muster(muster) if muster else PRESETS[preset or "classic"]
    return chosen._replace(new_field=new_field)


@click.group(invoke_without_command=True)
@click.option("--seed", default=REEF_SEED, help="Any text. It decides names, traits and luck.")
@muster_options
@click.option("--expedition", is_flag=True, help="Go on with the expedition, or set out on one.")
@difficulty_option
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
    new_field: bool,
    expedition: bool,
    difficulty: str | None,
    demo: bool,
    **window: Any,
) -> None:
    """Fight a formation battle under water."""
    if context.invoked_subcommand:
        refuse_options_before_subcommand(context)
        return
    from tidegrid.games.reef.launch import first_battle, first_expedition

    given = given_options(context)
    if not expedition:
        if difficulty:
            raise click.UsageError("--difficulty is for use with --expedition.")
        screen = first_battle(chosen_muster(preset, muster, new_field), seed, demo)
    elif stray := [given[n] for n in ("preset", "muster", "new_field", "demo") if n in given]:
        raise click.UsageError(f"An expedition does not take {stray[0]}.")
    else:
        screen = first_expedition(seed if "seed" in given else None, difficulty)
    run_in_window(screen, demo=demo, **window)


@reef.command()
@muster_options
@batch_options(seeds=16)
def balance(
    preset: str | None,
    muster: Path | None,
    new_field: bool,
    seeds: int,
    first_seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Set commander against commander, and count the results. Needs no display."""
    from tidegrid.games.reef.balance import as_text, balance

    chosen = chosen_muster(preset, muster, new_field)
    results = balance(chosen, range(first_seed, first_seed + seeds), jobs)
    click.echo(json.dumps(results) if as_json else as_text(chosen, results))


@reef.command()
@difficulty_option
@click.option(
    "--player",
    default="flanker",
    type=click.Choice(["flanker", "head-on"], case_sensitive=False),
    help="The script that leads the Court.",
)
@batch_options(seeds=16)
def survey(
    difficulty: str | None,
    player: str,
    seeds: int,
    first_seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Send a script on expeditions, and count how far it gets. Needs no display."""
    from tidegrid.games.reef.survey import as_text, survey

    difficulty = difficulty or "normal"
    results = survey(difficulty, player, range(first_seed, first_seed + seeds), jobs)
    click.echo(json.dumps(results) if as_json else as_text(difficulty, player, results))


def battle_after(
    seconds: float,
    seed: str | None,
    preset: str | None,
    muster: Path | None,
    new_field: bool = False,
) -> "Game":
    from tidegrid.games.reef.game import ReefGame

    game = ReefGame.mustered(
        chosen_muster(preset, muster, new_field),
        REEF_SEED if seed is None else seed,
        demo=seconds > 0,
    )
    game.skip(seconds)
    return game
