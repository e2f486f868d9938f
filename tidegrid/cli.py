"""The command line: arguments to calls."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tidegrid.core.checks import finite_number
from tidegrid.core.clock import MAX_SECONDS
from tidegrid.core.errors import TidegridError
from tidegrid.core.files import check_writable
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, MAX_TILES, MIN_TILES
from tidegrid.render.quality import QUALITY_NAMES
from tidegrid.ui.display import Display, Insets, checked_size


class Commands(click.Group):
    """Sails when no command is named, and shows expected failures without a traceback."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["sail", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TidegridError as error:
            raise click.ClickException(str(error)) from error


def window_size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)):
        raise ValueError(f"{text!r} is not a size. Give WIDTHxHEIGHT, such as 1280x720.")
    return checked_size((int(sides[1]), int(sides[2])))


def safe_area(text: str) -> Insets:
    if not re.fullmatch(r"\d{1,4}(,\s*\d{1,4}){3}", text):
        raise ValueError(
            f"{text!r} is not four insets. Give TOP,RIGHT,BOTTOM,LEFT, such as 40,0,20,0."
        )
    return Insets(*map(int, text.split(",")))


def shot_seconds(text: str) -> float:
    return finite_number("seconds", float(text), 0, MAX_SECONDS)


def shared_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--seed", default=DEFAULT_SEED, help="Any text. It decides the world."),
        click.option(
            "--size",
            default=DEFAULT_TILES,
            type=click.IntRange(MIN_TILES, MAX_TILES),
            help="Tiles along each side of the map.",
        ),
        click.option(
            "--window",
            default="1280x720",
            type=window_size,
            metavar="WxH",
            help="64 to 7680 a side.",
        ),
        click.option(
            "--quality",
            default="auto",
            type=click.Choice(QUALITY_NAMES, case_sensitive=False),
            help="auto is fast without a GPU, and fine with one.",
        ),
        click.option("--touch", is_flag=True, help="Show the touch controls from the start."),
        click.option(
            "--safe-area",
            "insets",
            default="0,0,0,0",
            type=safe_area,
            metavar="T,R,B,L",
            help="Margins that the HUD keeps clear.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.group(
    cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(package_name="tidegrid")
def main() -> None:
    """Sail a pixel-art boat over a tiled sea.

    With no command, tidegrid sails, and takes the options in `tidegrid sail --help`.
    """


@main.command()
@shared_options
@click.option("--fullscreen", is_flag=True, help="Start in fullscreen. F11 switches.")
@click.option("--demo", is_flag=True, help="Let the autopilot steer while you do not.")
@click.option("--control", is_flag=True, help="Answer JSON requests on standard input.")
def sail(seed: str, size: int, window: tuple[int, int], demo: bool, **options: Any) -> None:
    """Open the sailing game in a window."""
    from tidegrid.games.sail.game import SailGame
    from tidegrid.games.sail.sim.world import generate_world
    from tidegrid.shell.loop import Options, Shell

    Shell(SailGame(generate_world(seed, size), demo), Options(size=window, **options)).run()


@main.command()
@click.argument("out", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--game",
    default="sail",
    type=click.Choice(["sail"], case_sensitive=False),
    expose_value=False,
    help="Which game to draw.",
)
@shared_options
@click.option(
    "--seconds",
    default="0",
    type=shot_seconds,
    metavar="T",
    help=f"Let the autopilot play this long first; at most {MAX_SECONDS}.",
)
def shot(
    out: Path,
    seed: str,
    size: int,
    window: tuple[int, int],
    quality: str,
    touch: bool,
    insets: Insets,
    seconds: float,
) -> None:
    """Draw one frame to OUT (.png, .jpg or .webp). Needs no display."""
    from tidegrid.games.sail.game import SailGame
    from tidegrid.games.sail.sim.world import generate_world
    from tidegrid.shell.pictures import Photographer, picture_format, save_picture

    picture_format(out)
    check_writable(out)
    game = SailGame(generate_world(seed, size))
    game.sail(seconds, helm=None)
    save_picture(Photographer(game).picture(Display(window, insets=insets), quality, touch), out)
