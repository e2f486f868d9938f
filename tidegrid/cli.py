"""The command line: arguments to calls."""

import json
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
from tidegrid.games.reef import DEFAULT_SEED as REEF_SEED
from tidegrid.games.reef import PRESET_NAMES
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, MAX_TILES, MIN_TILES
from tidegrid.render.quality import QUALITY_NAMES
from tidegrid.ui.display import Display, Insets, checked_size

if TYPE_CHECKING:
    from tidegrid.games.reef.sim.muster import Muster
    from tidegrid.shell.game import Game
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
record_option = click.option(
    "--record", type=FILE, metavar="FILE", help="Record to a new file, for `replay`."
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
@record_option
def sail(seed: str | None, size: int | None, demo: bool, **window: Any) -> None:
    """Open the sailing game in a window.

    Each seed and size resumes its own voyage. With neither, it is the one last chosen in the menu.
    """
    from tidegrid.games.sail.voyage_menu import first_voyage

    run_in_window(first_voyage(seed, size, demo), **window)


muster_options = options(
    click.option(
        "--preset",
        type=click.Choice(PRESET_NAMES, case_sensitive=False),
        help="Who takes the field.  [default: classic]",
    ),
    click.option("--muster", type=FILE, metavar="FILE.toml", help="Your own shoals instead."),
)


def chosen_muster(preset: str | None, muster: Path | None) -> "Muster":
    from tidegrid.games.reef.sim.muster import PRESETS
    from tidegrid.games.reef.sim.muster_file import read_muster

    if preset and muster:
        raise click.UsageError("Give --preset or --muster, not both.")
    return read_muster(muster) if muster else PRESETS[preset or "classic"]


@main.group(invoke_without_command=True)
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

        run_in_window(first_battle(chosen_muster(preset, muster), seed, demo), **window)
    elif preset or muster:
        raise click.UsageError(f"Put the options after `{context.invoked_subcommand}`.")


@reef.command()
@muster_options
@click.option("--seeds", default=16, type=click.IntRange(1, 100_000), help="How many battles.")
@click.option("--first-seed", default=0, help="The others count up from it.")
@click.option("--jobs", type=click.IntRange(1, 1024), help="At once.  [default: all cores]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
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


@main.command()
@click.argument("out", type=FILE)
@click.option(
    "--game",
    default="sail",
    type=click.Choice(["sail", "reef"], case_sensitive=False),
    help="Which game to draw.",
)
@world_options
@muster_options
@picture_options
@click.option(
    "--seconds",
    default="0",
    type=number_from(0, MAX_SECONDS),
    metavar="T",
    help=f"Let the game play itself this long first; at most {MAX_SECONDS}.",
)
def shot(
    out: Path,
    game: str,
    seed: str | None,
    size: int | None,
    preset: str | None,
    muster: Path | None,
    window: tuple[int, int] | None,
    quality: str | None,
    touch: bool,
    insets: Insets | None,
    seconds: float,
) -> None:
    """Draw one frame to OUT (.png, .jpg or .webp). Needs no display."""
    from tidegrid.shell.pictures import Photographer, picture_format, save_picture

    if (size if game == "reef" else preset or muster) is not None:
        raise click.UsageError(
            "--size is for --game sail; --preset and --muster are for --game reef."
        )
    picture_format(out)
    check_writable(out)
    played = (
        battle_after(seconds, seed, preset, muster)
        if game == "reef"
        else voyage_after(seconds, seed, size)
    )
    display = Display(window or USUAL_WINDOW, insets=insets or Insets())
    save_picture(Photographer(played).picture(display, quality or "auto", touch), out)


def voyage_after(seconds: float, seed: str | None, size: int | None) -> "Game":
    from tidegrid.games.sail.game import SailGame
    from tidegrid.games.sail.sim.world import generate_world

    game = SailGame(generate_world(DEFAULT_SEED if seed is None else seed, size or DEFAULT_TILES))
    game.sail(seconds, helm=None)
    return game


def battle_after(
    seconds: float, seed: str | None, preset: str | None, muster: Path | None
) -> "Game":
    from tidegrid.games.reef.game import ReefGame

    game = ReefGame.mustered(
        chosen_muster(preset, muster), REEF_SEED if seed is None else seed, demo=seconds > 0
    )
    game.skip(seconds)
    return game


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
    from tidegrid.catalog import recordings
    from tidegrid.core.archive import read_archive

    clip = {k: v for k in ("fps", "start", "seconds", "speed") if (v := rest.pop(k)) is not None}
    if clip and not video:
        raise click.UsageError(f"--{next(iter(clip))} is for use with --video.")
    playback = read_archive(file, *recordings())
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
