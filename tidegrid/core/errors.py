"""The one exception for failures that a user can put right."""

import sys


class TidegridError(RuntimeError):
    """Its message gives the cause and the remedy, and is shown without a traceback."""


def extra_needed(what: str, extra: str) -> str:
    """It names this very Python: another's pip would not know of the installed Tidegrid."""
    return f'{what} needs the {extra} extra: {sys.executable} -m pip install "tidegrid[{extra}]"'
