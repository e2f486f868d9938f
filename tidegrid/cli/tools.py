"""The commands that serve every game: `shot`, `replay` and `settings`."""

from pathlib import Path
from typing import Any

import click

from tidegrid.cli.aeolus import match_after, screens_option
from tidegrid.cli.options import (
    FILE,
    given_options,
    number_from,
    picture_options,
    run_in_window,
    spread_threads_for_video,
    window_options,
)
from tidegrid.cli.reef import battle_after, muster_options
from tidegrid.cli.sail import view_options, voyage_after, world_options
from tidegrid.core.checks import USUAL_SIZE
from tidegrid.core.clock import MAX_SECONDS
from tidegrid.core.errors import TidegridError
from tidegrid.storage.files import check_writable
from tidegrid.storage.folders import settings_file, user_paths

OWN_OPTIONS = {  # those of `shot` that only one game takes
    "sail": ("size", "hour", "weather", "zoom"),
    "reef": ("preset", "muster", "new_field"),
    "aeolus": ("screens",),
}


@click.command()
@click.argument("out", type=FILE)
@click.option(
    "--game",
    default="sail",
    type=click.Choice(["sail", "reef", "aeolus"], case_sensitive=False),
    help="Which game to draw.",
)
@world_options
@muster_options
@screens_option
@picture_options
@click.option("--hud/--no-hud", default=True, help="Draw the HUD, or leave it out.")
@view_options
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
    new_field: bool,
    screens: int | None,
    window: tuple[int, int] | None,
    quality: str | None,
    touch: bool,
    insets: tuple[int, ...] | None,
    hud: bool,
    hour: float | None,
    weather: str | None,
    zoom: float | None,
    seconds: float,
) -> None:
    """Draw one frame to OUT (.png, .jpg or .webp). Needs no display."""
    from tidegrid.app.export.pictures import OffscreenRenderer, picture_format, save_picture
    from tidegrid.ui import Display
    from tidegrid.ui.display import Insets

    given = given_options(click.get_current_context())
    for owner, names in OWN_OPTIONS.items():
        if owner != game and (stray := [given[name] for name in names if name in given]):
            raise click.UsageError(f"{stray[0]} is for --game {owner}.")
    try:
        picture_format(out)
    except TidegridError as error:
        raise click.UsageError(str(error)) from error
    check_writable(out)
    if game == "aeolus":
        played = match_after(seconds, seed, screens)
    elif game == "reef":
        played = battle_after(seconds, seed, preset, muster, new_field)
    else:
        played = voyage_after(seconds, seed, size, hour, weather, zoom)
    display = Display(window or USUAL_SIZE, insets=Insets(*insets or ()))
    save_picture(OffscreenRenderer(played).picture(display, quality or "fine", touch, hud=hud), out)


@click.command()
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
    from tidegrid.storage.archive import read_archive

    clip = {k: v for k in ("fps", "start", "seconds", "speed") if (v := rest.pop(k)) is not None}
    if clip and not video:
        raise click.UsageError(f"--{next(iter(clip))} is for use with --video.")
    for name, flag in given_options(click.get_current_context()).items():
        if video and name in ("touch", "insets", "fullscreen", "control"):
            raise click.UsageError(f"{flag} is for a window, and not for --video.")
    playback = read_archive(file, *recordings())
    if video:
        from tidegrid.app.export.video import Clip, export_video

        if video.exists() and video.samefile(file):
            raise TidegridError(f"{video} is the recording itself. Give the video another name.")
        spread_threads_for_video()
        export_video(playback, video, Clip(rest["window"], rest["quality"] or "auto", **clip))
    else:
        from tidegrid.app.replay import Replay
        from tidegrid.app.screens import Screen

        run_in_window(Screen(Replay(playback)), **rest)


@click.command()
@click.option("--file", type=FILE, metavar="F", help="Check and print this file instead.")
def settings(file: Path | None) -> None:
    """Print the settings in force, and where they and the saves live."""
    from tidegrid.app.settings.store import SettingsStore
    from tidegrid.app.settings.text import as_toml
    from tidegrid.catalog import ACTIONS

    store = SettingsStore(file or settings_file(), ACTIONS)
    if store.problems:
        raise TidegridError("\n".join(store.problems))
    if file and not file.exists():
        raise TidegridError(f"Cannot read {file}: there is no such file.")
    absent = "" if store.path.exists() else " (not there yet: change a setting, or save this text)"
    for name, path in (user_paths() | {"Settings": store.path}).items():
        click.echo(f"# {name}: {click.format_filename(path)}{absent if path == store.path else ''}")
    click.echo(as_toml(store.now), nl=False)
