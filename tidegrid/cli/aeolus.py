"""`tidegrid aeolus` and its batches."""

import json
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tidegrid.cli.options import (
    FILE,
    Command,
    batch_options,
    number_from,
    record_option,
    refuse_options_before_subcommand,
    run_in_window,
    spread_threads_for_video,
    window_options,
    window_size,
)
from tidegrid.core.errors import TidegridError, missing_extra_message
from tidegrid.games.aeolus import (
    DEFAULT_SEED,
    FIRST_HOLDOUT,
    MOST_SCREENS,
    PLAYERS,
    SCREENS,
    SWEEP_NAMES,
    TEMPERS,
)
from tidegrid.storage.files import check_writable, explaining_failure

if TYPE_CHECKING:
    from tidegrid.app.game import Game
    from tidegrid.games.aeolus.view.palette import Guise

screens_option = click.option(
    "--screens",
    type=click.IntRange(SCREENS, MOST_SCREENS),
    metavar="N",
    help=f"The map is N×N screens of 10×16 tiles.  [default: {SCREENS}]",
)


def out_option(folder: str) -> Callable[[Command], Command]:
    kind = click.Path(file_okay=False, path_type=Path)
    return click.option("--out", default=folder, type=kind, metavar="FOLDER", help="For its files.")


@click.group(invoke_without_command=True)
@click.option("--seed", default=DEFAULT_SEED, help="Any text. It decides the map, wind and pieces.")
@screens_option
@click.option(
    "--side",
    default="air",
    type=click.Choice(["air", "sea"], case_sensitive=False),
    help="sea casts you as Poseidon.",
)
@window_options
@record_option
@click.pass_context
def aeolus(
    context: click.Context, /, seed: str, screens: int | None, side: "Guise", **window: Any
) -> None:
    """Build roads of wind against Poseidon."""
    if context.invoked_subcommand is None:
        from tidegrid.games.aeolus.launch import Lobby

        run_in_window(Lobby(seed, screens or SCREENS, side).title(), **window)
    else:
        refuse_options_before_subcommand(context)


@aeolus.command()
@click.option(
    "--player",
    default="trial",
    metavar="NAME",
    help=f"The bot for Aeolus: {', '.join(PLAYERS)}, or your own as FILE.py:FUNCTION.",
)
@click.option(
    "--temper",
    type=click.Choice(TEMPERS, case_sensitive=False),
    help="ladder follows the match; even is the middle of every gene.  [default: ladder]",
)
@click.option(
    "--opening",
    type=click.Choice(TEMPERS[:4], case_sensitive=False),
    help="Where the ladder starts.  [default: stern]",
)
@click.option("--trial", metavar="NAME", help="Play by a trial's rules, on each seed's map.")
@click.option("--genomes", type=FILE, metavar="FILE", help="From `evolve`, in place of the game's.")
@screens_option
@batch_options(seeds=8)
def census(
    player: str,
    temper: str | None,
    opening: str | None,
    trial: str | None,
    genomes: Path | None,
    screens: int | None,
    seeds: int,
    first_seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Set a bot against Poseidon, and list the results. Needs no display."""
    from tidegrid.games.aeolus.genomes import read_genomes, shipped
    from tidegrid.games.aeolus.lab.census import as_rows, as_text
    from tidegrid.games.aeolus.script.census import run_census
    from tidegrid.games.aeolus.script.settings import checked_setup

    if opening and temper not in (None, "ladder"):
        raise click.UsageError("--opening goes with --temper ladder.")
    known = read_genomes(genomes) if genomes else shipped()
    try:
        setup = checked_setup(None, player, temper, opening, trial, screens or SCREENS, known)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    results = run_census(setup, range(first_seed, first_seed + seeds), jobs)
    click.echo(json.dumps(as_rows(results)) if as_json else as_text(results))


@aeolus.command()
@click.option("--generations", default=14, type=click.IntRange(1, 200))
@click.option("--population", default=18, type=click.IntRange(4, 200))
@out_option("aeolus-evolution")
@batch_options(seeds=3)
def evolve(
    generations: int,
    population: int,
    out: Path,
    seeds: int,
    first_seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Breed the champions and Poseidon's tempers. Run it again to go on after an interruption.

    Each genome of a generation plays --seeds matches.
    """
    import msgspec

    from tidegrid.games.aeolus.lab.evolution import Plan, as_text, evolve

    if seeds > 20 or first_seed >= FIRST_HOLDOUT * 0.9:
        raise click.UsageError(
            "Keep --seeds to 20, and --first-seed under 900000: holdouts follow."
        )
    try:
        genomes = evolve(Plan(generations, population, seeds, first_seed), out, jobs)
    except KeyboardInterrupt as interrupt:
        raise TidegridError("Interrupted. Run the same command to go on from here.") from interrupt
    click.echo(msgspec.json.encode(genomes) if as_json else as_text(genomes))


@aeolus.command()
@click.argument(
    "names", nargs=-1, type=click.Choice(SWEEP_NAMES, case_sensitive=False), metavar="[NAME]..."
)
@out_option("aeolus-sweeps")
@batch_options(seeds=12)
def sweep(
    names: tuple[str, ...], out: Path, seeds: int, first_seed: int, jobs: int | None, as_json: bool
) -> None:
    """Vary the rules, and write a table and a plot of how good the matches were.

    With no NAME it runs all ten: purse, ore, favor, bounty, hauler, pieces, powers, wind,
    decisions and waves.
    """
    from tidegrid.games.aeolus.lab import sweep_report

    if not find_spec("matplotlib"):
        raise TidegridError(missing_extra_message("A sweep", "plots"))
    with explaining_failure(out):
        out.mkdir(parents=True, exist_ok=True)
    check_writable(out / "table.md")
    summaries = {}
    for name in dict.fromkeys(names or SWEEP_NAMES):
        rows = sweep_report.play(name, range(first_seed, first_seed + seeds), jobs)
        sweep_report.write(name, rows, out)
        summaries[name] = [row.summary() for row in rows]
        if not as_json:
            click.echo(sweep_report.table(name, rows))
    if as_json:
        click.echo(json.dumps(summaries))


@aeolus.command()
@click.argument("video", type=FILE)
@click.option("--seed", default=DEFAULT_SEED, help="Any text.")
@click.option(
    "--seconds", default="35", type=number_from(1, 3600), metavar="T", help="The video's length."
)
@click.option(
    "--window", type=window_size, metavar="WxH", help="The video's size.  [default: 390x844]"
)
def film(video: Path, seed: str, seconds: float, window: tuple[int, int] | None) -> None:
    """Film WATCH as a time-lapse (.mp4 or .gif), with a portrait of each side beside it."""
    from tidegrid.games.aeolus.film import film
    from tidegrid.games.aeolus.sim.map.mapgen import generate_map

    spread_threads_for_video()
    for path in film(generate_map(seed), video, seconds, window):
        click.echo(click.format_filename(path))


def match_after(seconds: float, seed: str | None, screens: int | None) -> "Game":
    from tidegrid.games.aeolus.game import AeolusGame
    from tidegrid.games.aeolus.genomes import shipped
    from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
    from tidegrid.games.aeolus.sim.map.mapgen import generate_map
    from tidegrid.games.aeolus.sim.opening import new_match
    from tidegrid.games.aeolus.sim.rules import RULES

    tilemap = generate_map(DEFAULT_SEED if seed is None else seed, screens or SCREENS)
    game = AeolusGame(new_match(tilemap, RULES, *shipped().tempers("ladder")))
    if seconds:
        game.runner.strategy = TRIAL
        game.runner.skip(seconds)
        game.planner.refresh()
    return game
