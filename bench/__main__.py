"""`python -m bench all`, its parts, and the endurance run."""

import os
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import click

from bench import sail
from bench.measure import apart
from bench.report import table
from bench.route import Route
from tidegrid.catalog import GAMES
from tidegrid.cli.options import window_size
from tidegrid.core.checks import QUALITY_NAMES, WEATHER_NAMES
from tidegrid.games.sail.sim.world import DEFAULT_TILES
from tidegrid.games.sail.view.chase import ZOOM_RANGE

UNTUNED_SEED = "high water"


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Tidegrid's benchmarks. Run them on an otherwise idle machine."""


@main.command()
@click.option(
    "--frames",
    "count",
    default=3600,
    type=click.IntRange(min=10),
    help="Sixty to a second of sailing.",
)
@click.option("--window", default="1280x720", type=window_size, metavar="WxH")
@click.option("--quality", default="fast", type=click.Choice(QUALITY_NAMES))
@click.option(
    "--zoom", default=0.0, type=click.FloatRange(*ZOOM_RANGE), help="-1 is the chase view."
)
@click.option(
    "--hour", type=click.FloatRange(0, 24), help="By default it runs on from the morning."
)
@click.option("--weather", type=click.Choice(WEATHER_NAMES), help="By default it drifts through.")
@click.option("--alone", is_flag=True, help="Only the route itself.")
@click.option("--out", default="out/bench", type=click.Path(file_okay=False, path_type=Path))
def frames(
    count: int,
    window: tuple[int, int],
    quality: str,
    zoom: float,
    hour: float | None,
    weather: str | None,
    alone: bool,
    out: Path,
) -> None:
    """Fly the fixed route; print a table, and write JSON and a plot."""
    _need_plots()
    route = Route(count, DEFAULT_TILES, window, quality, zoom, hour, weather)
    click.echo(table({"Sailing": sail.column(route, alone, out)}))


@main.command("all")
@click.option("--frames", "count", default=3600, type=click.IntRange(min=180))
def everything(count: int) -> None:
    """Measure all three games, and print one table."""
    from bench import aeolus, reef, views, waits

    _need_plots()
    route = Route(count)
    columns = {
        "Sailing": sail.column(route, False, Path("out/bench")),
        "Reef": reef.column(count, route.window, False),
        "Aeolus": aeolus.column(count, route.window, False),
    }
    for name, cells in zip(GAMES, columns.values(), strict=True):
        cells |= views.column(name, count, UNTUNED_SEED) | waits.column(name, UNTUNED_SEED)
    click.echo(table(columns))


def _need_plots() -> None:
    if not find_spec("matplotlib"):
        raise click.ClickException('The plot needs matplotlib: pip install -e ".[plots]"')


@main.command()
@click.option("--frames", "count", default=20_000, type=click.IntRange(min=10))
def memory(count: int) -> None:
    """Print the resident memory along a long flight."""
    click.echo(sail.memory(Route(count)))


@main.command()
@click.option("--boats", default=1024, type=click.IntRange(min=1))
@click.option("--steps", default=5000, type=click.IntRange(min=1))
@click.option("--frame-skip", type=click.IntRange(1, 600), help="The environment's own by default.")
def gym(boats: int, steps: int, frame_skip: int | None) -> None:
    """Step the vector environment on one core."""
    click.echo(sail.gym_speed(boats, steps, frame_skip))


@main.command()
@click.option("--boats", default=256, type=click.IntRange(min=1))
@click.option("--side", default=64, type=click.IntRange(64, 1024))
@click.option("--seconds", default=10.0, type=click.FloatRange(min=0.01), help="For each measure.")
def pixels(boats: int, side: int, seconds: float) -> None:
    """Time pixel observations beside ViZDoom's, and a small `Voyage.render`."""
    from bench import pixels

    ours = apart(pixels.observations_a_second, boats, side, seconds)
    click.echo(f"{boats} boats at {side}×{side}: {ours:,.0f} frames a second")
    for games in sorted({1, os.cpu_count() or 1}) if find_spec("vizdoom") else ():
        doom = apart(pixels.doom_frames_a_second, games, seconds)
        click.echo(f"ViZDoom at 160×120, {games} at once: {doom:,.0f}; ours is {ours / doom:.2f}×")
    click.echo(f"Voyage.render at 128×128: {apart(pixels.voyage_milliseconds, 128):.2f} ms")


@main.command()
@click.option("--count", default=10_000, type=click.IntRange(1, 1_000_000))
@click.option("--frames", default=300, type=click.IntRange(min=1))
@click.option("--window", default="1280x720", type=window_size, metavar="WxH")
@click.option("--out", default="out/bench", type=click.Path(file_okay=False, path_type=Path))
def instances(count: int, frames: int, window: tuple[int, int], out: Path) -> None:
    """Time lit, shadowed instances that all move in every frame, beside Panda3D's."""
    from bench import instances

    click.echo(instances.report(instances.Field(count, frames, window), out))


@main.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option("--frames", "count", default=3600, type=click.IntRange(min=180))
@click.option("--seed", default=UNTUNED_SEED)
def views(game: str, count: int, seed: str) -> None:
    """Time a game's views at two sizes and both qualities, and its worst frame."""
    from bench import views

    click.echo(table({game.title(): views.column(game, count, seed)}))


@main.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option("--seed", default=UNTUNED_SEED)
def waits(game: str, seed: str) -> None:
    """Time what a user waits for: switches, saves, replays, commands and Python calls."""
    from bench import waits

    click.echo(table({game.title(): waits.column(game, seed)}))


@main.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option("--seed", default="endurance")
@click.option("--minutes", default=10.0, help="It plays two laps at least.")
@click.option("--frames", default=600, type=click.IntRange(min=1), help="In the game, each lap.")
def endurance(game: str, seed: str, minutes: float, frames: int) -> None:
    """Play a window with random input, and fail on any error or growth."""
    from bench.endurance import growth, laps

    click.echo(
        "| Seconds | Acts | GL objects in play | at rest | Programs | Python objects "
        "| Heap MB | Resident MB |"
    )
    run = []
    for lap in laps(game, seed, frames):
        click.echo("| {:.0f} | {} | {} | {} | {} | {} | {:.0f} | {:.0f} |".format(*lap))
        run.append(lap)
        if run[1:] and lap.seconds >= minutes * 60:
            break
    if grown := growth(run):
        raise click.ClickException(f"These grew: {', '.join(grown)}.")


def _game_command(name: str) -> None:
    @main.command(name, help=f"Time the frames and rules of {name.title()}.")
    @click.option("--frames", "count", default=3600, type=click.IntRange(min=120))
    @click.option("--window", default="1280x720", type=window_size, metavar="WxH")
    @click.option("--alone", is_flag=True, help="Only frames: leave out the rules and memory.")
    def command(count: int, window: tuple[int, int], alone: bool) -> None:
        column = import_module(f"bench.{name}").column(count, window, alone)
        click.echo(table({name.title(): column}))


_game_command("reef")
_game_command("aeolus")


if __name__ == "__main__":
    main(prog_name="python -m bench")
