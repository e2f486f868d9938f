"""`tidegrid doctor` and `tidegrid --version`: what a bug report needs."""

import click

from tidegrid.core.about import about
from tidegrid.core.errors import TidegridError


def _print_version(context: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted:
        click.echo(about())
        context.exit()


version_option = click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and the system, and exit.",
)


@click.command()
def doctor() -> None:
    """Print what a bug report needs.

    That is the versions, graphics, sound, gamepads and folders.
    """
    click.echo(about())
    from tidegrid.app.desktop.diagnosis import CHECKS
    from tidegrid.app.settings.store import SettingsStore
    from tidegrid.catalog import ACTIONS
    from tidegrid.storage.folders import settings_file, user_paths

    for name, check in CHECKS.items():
        click.echo(f"{name}: ", nl=False)  # first, in case a driver takes the process down
        try:
            click.echo(check())
        except TidegridError as error:
            click.echo(f"not available. {error}")
    for name, path in user_paths().items():
        click.echo(f"{name}: {click.format_filename(path)}")
    for problem in SettingsStore(settings_file(), ACTIONS).problems:
        click.echo(f"Mistake: {problem}")
