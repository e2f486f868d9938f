"""The command line: arguments to calls."""

import errno
import io
import sys
from typing import Any

import click

from tidegrid.cli import aeolus, doctor, reef, sail, tools
from tidegrid.core.errors import TidegridError
from tidegrid.core.pipes import READER_GONE, until_reader_leaves
from tidegrid.core.signals import interrupt, on_termination


class Commands(click.Group):
    """Sails when no command is named, and shows expected failures without a traceback."""

    def main(self, *args: Any, **options: Any) -> Any:
        # On Windows, a redirected stream would have the ANSI code page.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        # And click would expand ~, %NAME% and * in every argument, a seed included.
        return super().main(*args, windows_expand_args=False, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["sail", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        on_termination(interrupt)
        try:
            return super().invoke(ctx)
        except MemoryError as error:
            raise click.ClickException("There is not enough memory for that.") from error
        except TidegridError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            if error.errno in READER_GONE and _output_is_unread():
                raise OSError(errno.EPIPE, error.strerror) from error  # click ends quietly on that
            raise


def _output_is_unread() -> bool:
    with until_reader_leaves():
        sys.stdout.flush()
        return False
    return True


@click.group(
    cls=Commands,
    commands=[
        *(sail.sail, reef.reef, aeolus.aeolus),
        *(tools.shot, tools.replay, tools.settings, doctor.doctor),
    ],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@doctor.version_option
def main() -> None:
    """Sail a pixel-art boat over a tiled sea, fight a battle under it, or build roads above it.

    With no command, tidegrid sails, and takes the options in `tidegrid sail --help`.
    """
