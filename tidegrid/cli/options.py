"""The options that commands share, and opening a window with them."""

import re
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from tidegrid.core.checks import QUALITY_NAMES, checked_size, finite_number
from tidegrid.storage.folders import placement_file, settings_file

if TYPE_CHECKING:
    from tidegrid.app.screens import Screen

Insets = tuple[int, ...]  # top, right, bottom and left
Command = Callable[..., None]


def window_size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)):
        raise ValueError(f"{text!r} is not a size. Give WIDTHxHEIGHT, such as 1280x720.")
    return checked_size((int(sides[1]), int(sides[2])))


def safe_area(text: str) -> Insets:
    if not re.fullmatch(r"\d{1,4}(,\s*\d{1,4}){3}", text):
        raise ValueError(
            f"{text!r} is not four insets. Give TOP,RIGHT,BOTTOM,LEFT, such as 40,0,20,0."
        )
    return tuple(map(int, text.split(",")))


def number_from(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            raise ValueError(
                f"it must be a number from {low:g} to {high:g}, not {text!r}"
            ) from None
        return finite_number("it", value, low, high)

    return number


def options(*each: Callable[[Command], Command]) -> Callable[[Command], Command]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(each), command)


FILE = click.Path(path_type=Path, readable=False)
picture_options = options(
    click.option(
        "--window",
        type=window_size,
        metavar="WxH",
        help="64 to 7680 a side.  [default: 1280x720, or for a window its last size]",
    ),
    click.option(
        "--quality",
        type=click.Choice(QUALITY_NAMES, case_sensitive=False),
        help="auto suits it to the machine. `shot` defaults to fine.",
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
    click.option("--fullscreen/--windowed", default=None, help="Alt+Enter or F11 switches."),
    click.option("--control", is_flag=True, help="Answer JSON requests on standard input."),
)


def batch_options(seeds: int) -> Callable[[Command], Command]:
    return options(
        click.option("--seeds", default=seeds, type=click.IntRange(1, 100_000), help="How many."),
        click.option("--first-seed", default=0, help="The others count up from it."),
        click.option("--jobs", type=click.IntRange(1, 1024), help="At once.  [default: all cores]"),
        click.option("--json", "as_json", is_flag=True, help="Print JSON."),
    )


def given_options(context: click.Context) -> dict[str, str]:
    """Those that the user typed, each with its flag."""
    return {
        option.name: option.opts[0]
        for option in context.command.params
        if option.name
        and isinstance(option, click.Option)
        and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE
    }


def refuse_options_before_subcommand(context: click.Context) -> None:
    """They are the game window's, and the subcommand would ignore them."""
    name = context.invoked_subcommand
    assert name and isinstance(context.command, click.Group)
    own = {flag for option in context.command.commands[name].params for flag in option.opts}
    for flag in given_options(context).values():
        raise click.UsageError(
            f"Put {flag} after `{name}`." if flag in own else f"`{name}` does not take {flag}."
        )


def run_in_window(
    screen: "Screen",
    window: tuple[int, int] | None,
    quality: str | None,
    touch: bool,
    insets: Insets | None,
    fullscreen: bool | None,
    control: bool,
    record: Path | None = None,
    demo: bool = False,
) -> None:
    """Options that were given outrank the settings file, for this run."""
    from tidegrid.app.loop import MainLoop, Options
    from tidegrid.app.settings.store import SettingsStore
    from tidegrid.app.writer import check_new_recording
    from tidegrid.catalog import ACTIONS, entries
    from tidegrid.render.gl.software import spread_rasteriser_threads

    if record:
        check_new_recording(record)
    edges = zip(("top", "right", "bottom", "left"), insets or (), strict=False)
    given: dict[str, object] = {"quality": quality, "fullscreen": fullscreen}
    given |= {f"safe_area_{edge}": inset for edge, inset in edges}
    overrides = {name: value for name, value in given.items() if value is not None}
    store = SettingsStore(settings_file(), ACTIONS, overrides)
    how = Options(window, touch, control, record, entries(demo), placement_file=placement_file())
    loop = MainLoop(screen, store, how)
    spread_rasteriser_threads()
    loop.run()


def spread_threads_for_video() -> None:
    from tidegrid.render.gl.software import spread_rasteriser_threads
    from tidegrid.render.gl.standalone import headless_gpu

    with headless_gpu():
        spread_rasteriser_threads()
