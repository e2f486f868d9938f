"""The exceptions for failures that a user can fix."""

import sys

IS_BUNDLE: bool = getattr(sys, "frozen", False)  # the download, which has no pip


class TidegridError(RuntimeError):
    """A user-facing error. Its message gives cause and remedy, and is shown with no traceback."""


def missing_extra_message(what: str, extra: str) -> str:
    """The message for a missing optional dependency.

    It names the running interpreter, since another Python's pip would not find Tidegrid.
    """
    if IS_BUNDLE:
        return f"{what} is not in the download. It needs Tidegrid's source, with the {extra} extra."
    return f'{what} needs the {extra} extra: {sys.executable} -m pip install "tidegrid[{extra}]"'


class OrderError(ValueError):
    """An order or a command that a game's rules refuse. Its message gives the reason."""
