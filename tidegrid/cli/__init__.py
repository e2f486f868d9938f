"""The command line: arguments to calls."""

from typing import Any

import click

from tidegrid.cli import aeolus, reef, sail, tools
from tidegrid.core.errors import TidegridError
from tidegrid.core.signals import interrupt, on_termination


class Commands(click.Group):
    """Sails when no command is named, and shows expected failures without a traceback."""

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


@click.group(
    cls=Commands,
    commands=[sail.sail, reef.reef, aeolus.aeolus, tools.shot, tools.replay, tools.settings],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="tidegrid")
def main() -> None:
    """Sail a pixel-art boat over a tiled sea, fight a battle under it, or build roads above it.

    With no command, tidegrid sails, and takes the options in `tidegrid sail --help`.
    """
