"""The command line: arguments to calls."""

import re
import sys
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tidegrid.core.checks import finite_number
from tidegrid.core.clock import MAX_SECONDS
from tidegrid.core.errors import TidegridError
from tidegrid.core.files import check_writable
from tidegrid.core.folders import saves_folder, screenshots_folder, settings_file
from tidegrid.core.signals import on_termination
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, MAX_TILES, MIN_TILES
from tidegrid.render.quality import QUALITY_NAMES
from tidegrid.ui.display import Display, Insets, checked_size

if TYPE_CHECKING:
    from tidegrid.shell.session import Play

USUAL_WINDOW = (1280, 720)
Command = Callable[..., None]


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


def number_from(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        return finite_number("it", float(text), low, high)

    return number


def options(*each: Callable[[Command], Command]) -> Callable[[Command], Command]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(each), command)


FILE = click.Path(path_type=Path, readable=False)
world_options = options(
    click.option("--seed", help=f"Any text. It decides the world.  [default: {DEFAULT_SEED}]"),
    click.option(
        "--size",
        type=click.IntRange(MIN_TILES, MAX_TILES),
        help=f"Tiles along each side of the map.  [default: {DEFAULT_TILES}]",
    ),
)
picture_options = options(
    click.option(
        "--window", type=window_size, metavar="WxH", help="64 to 7680 a side.  [default: 1280x720]"
    ),
    click.option(
        "--quality",
        type=click.Choice(QUALITY_NAMES, case_sensitive=False),
        help="auto is fast without a GPU, and fine with one.",
    ),
    click.option("--touch", is_flag=True, help="Show the touch controls from the start."),
    click.option(
        "--safe-area",
        "insets",
        type=safe_area,
        metavar="T,R,B,L",
        help="Margins that the HUD keeps clear.",
    ),
)
window_options = options(
    picture_options,
    click.option("--fullscreen/--windowed", default=None, help="F11 switches."),
    click.option("--control", is_flag=True, help="Answer JSON requests on standard input."),
)


def run_in_window(
    play: "Play",
    window: tuple[int, int] | None,
    quality: str | None,
    touch: bool,
    insets: Insets | None,
    fullscreen: bool | None,
    control: bool,
    record: Path | None = None,
) -> None:
    """Options that were given outrank the settings file, for this run."""
    from tidegrid.catalog import ACTIONS
    from tidegrid.shell.keeper import check_new_recording
    from tidegrid.shell.loop import Options, Shell
    from tidegrid.shell.settings.store import SettingsStore

    if record:
        check_new_recording(record)
    edges = (
        {f"safe_area_{edge}": inset for edge, inset in insets._asdict().items()} if insets else {}
    )
    given = {"quality": quality, "fullscreen": fullscreen, **edges}
    store = SettingsStore(
        settings_file(), ACTIONS, {k: v for k, v in given.items() if v is not None}
    )
    Shell(play, store, Options(window or USUAL_WINDOW, touch, control, record)).run()


@click.group(
    cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(package_name="tidegrid")
def main() -> None:
    """Sail a pixel-art boat over a tiled sea.

    With no command, tidegrid sails, and takes the options in `tidegrid sail --help`.
    """


@main.command()
@world_options
@window_options
@click.option("--demo", is_flag=True, help="Let the autopilot steer. Nothing is saved.")
@click.option("--record", type=FILE, metavar="FILE", help="Record to a new file, for `replay`.")
def sail(seed: str | None, size: int | None, demo: bool, **window: Any) -> None:
    """Open the sailing game in a window.

    Each seed and size resumes its own voyage. With neither, it is the one last chosen in the menu.
    """
    from tidegrid.games.sail.voyage_menu import first_voyage

    run_in_window(first_voyage(seed, size, demo), **window)


@main.command()
@click.argument("out", type=FILE)
@click.option(
    "--game",
    default="sail",
    type=click.Choice(["sail"], case_sensitive=False),
    expose_value=False,
    help="Which game to draw.",
)
@world_options
@picture_options
@click.option(
    "--seconds",
    default="0",
    type=number_from(0, MAX_SECONDS),
    metavar="T",
    help=f"Let the autopilot play this long first; at most {MAX_SECONDS}.",
)
def shot(
    out: Path,
    seed: str | None,
    size: int | None,
    window: tuple[int, int] | None,
    quality: str | None,
    touch: bool,
    insets: Insets | None,
    seconds: float,
) -> None:
    """Draw one frame to OUT (.png, .jpg or .webp). Needs no display."""
    from tidegrid.games.sail.game import SailGame
    from tidegrid.games.sail.sim.world import generate_world
    from tidegrid.shell.pictures import Photographer, picture_format, save_picture

    picture_format(out)
    check_writable(out)
    game = SailGame(generate_world(DEFAULT_SEED if seed is None else seed, size or DEFAULT_TILES))
    game.sail(seconds, helm=None)
    display = Display(window or USUAL_WINDOW, insets=insets or Insets())
    save_picture(Photographer(game).picture(display, quality or "auto", touch), out)


@main.command()
@click.argument("file", type=FILE)
@window_options
@click.option("--video", type=FILE, metavar="OUT", help="Export to .mp4 or .gif, with no display.")
@click.option("--fps", type=click.IntRange(1, 120), help="Video: 30 for MP4 and 20 for GIF.")
@click.option("--start", type=number_from(0, 1e9), metavar="T", help="Video: begin at this second.")
@click.option("--seconds", type=number_from(0, 1e9), metavar="T", help="Video: export this much.")
@click.option("--speed", type=number_from(0.1, 100), metavar="X", help="Video: 0.1 to 100 times.")
def replay(file: Path, video: Path | None, **rest: Any) -> None:
    """Play a recording in a window, or export it."""
    from tidegrid.catalog import RECORDINGS
    from tidegrid.core.archive import read_archive

    clip = {k: v for k in ("fps", "start", "seconds", "speed") if (v := rest.pop(k)) is not None}
    if clip and not video:
        raise click.UsageError(f"--{next(iter(clip))} is for use with --video.")
    playback = read_archive(file, *RECORDINGS)
    if video:
        from tidegrid.shell.video import Clip, export_video

        if video.exists() and video.samefile(file):
            raise TidegridError(f"{video} is the recording itself. Give the video another name.")
        on_termination(lambda: sys.exit(1))  # unwinding removes the unfinished file
        export_video(playback, video, Clip(rest["window"], rest["quality"] or "auto", **clip))
    else:
        from tidegrid.shell.replay import Replay
        from tidegrid.shell.session import Play

        run_in_window(Play(Replay(playback)), **rest)


@main.command()
@click.option("--file", type=FILE, metavar="F", help="Check and print this file instead.")
def settings(file: Path | None) -> None:
    """Print the settings in force, and where they and the saves live."""
    from tidegrid.catalog import ACTIONS
    from tidegrid.shell.settings.store import SettingsStore
    from tidegrid.shell.settings.text import as_toml

    store = SettingsStore(file or settings_file(), ACTIONS)
    if store.problems:
        raise TidegridError("\n".join(store.problems))
    if file and not file.exists():
        raise TidegridError(f"Cannot read {file}: there is no such file.")
    absent = "" if store.path.exists() else " (not there yet: change a setting, or save this text)"
    click.echo(f"# Settings: {click.format_filename(store.path)}{absent}")
    click.echo(f"# Saves: {click.format_filename(saves_folder())}")
    click.echo(f"# Screenshots: {click.format_filename(screenshots_folder())}")
    click.echo(as_toml(store.now), nl=False)
