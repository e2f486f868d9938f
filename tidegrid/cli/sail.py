"""`tidegrid sail`."""

from typing import TYPE_CHECKING, Any

import click

from tidegrid.cli.options import number_from, options, record_option, run_in_window, window_options
from tidegrid.core.checks import WEATHER_NAMES, clock_hour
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


def _zoom(text: str) -> float:
    from tidegrid.games.sail.view.chase import ZOOM_RANGE  # it loads the renderer

    return number_from(*ZOOM_RANGE)(text)


def _hour(text: str) -> float:
    return clock_hour("it", text) if ":" in text else number_from(0, 24)(text)


view_options = options(
    click.option(
        "--hour",
        type=_hour,
        metavar="H",
        help="0 to 24, as 18.5 or 18:30.  [default: the voyage's own]",
    ),
    click.option(
        "--weather",
        type=click.Choice(WEATHER_NAMES, case_sensitive=False),
        help="[default: the voyage's own]",
    ),
    click.option(
        "--zoom", type=_zoom, metavar="Z", help="-1, the chase view, to 0.2.  [default: 0]"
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


def voyage_after(
    seconds: float,
    seed: str | None,
    size: int | None,
    hour: float | None,
    weather: str | None,
    zoom: float | None,
) -> "Game":
    from tidegrid.games.sail.game import SailGame
    from tidegrid.games.sail.sim.world import generate_world

    game = SailGame(generate_world(DEFAULT_SEED if seed is None else seed, size or DEFAULT_TILES))
    game.sail(seconds, helm=None)
    game.fix_climate(hour, weather)
    game.view.chase.set_zoom(zoom or 0.0)
    return game
