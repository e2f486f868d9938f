"""What the download's programs run: the command line, made safe to start with no terminal."""

import multiprocessing
import os
import signal
import sys
import textwrap
from pathlib import Path

import click

from tidegrid.app.crashes import log_crash

GAMES = ("", "sail", "reef", "aeolus")  # all that a double click or a launcher passes


def launch() -> None:
    # A double click leaves Windows no streams at all, and the other systems no terminal.
    unseen = sys.stderr is None or (" ".join(sys.argv[1:]) in GAMES and not sys.stderr.isatty())
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    os.environ.pop("PYSDL2_DLL_PATH", None)  # or it would load another program's SDL
    multiprocessing.freeze_support()  # a batch's worker is this program too, and goes no further
    try:
        from tidegrid.cli import main

        main(standalone_mode=not unseen)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(1)
    except click.ClickException as error:
        show_failure(error.format_message())
        sys.exit(error.exit_code)
    except Exception as error:
        if not unseen:
            raise
        show_failure(f"Tidegrid could not start: {error}\n{log_crash([error], '')}")
        sys.exit(1)


def show_failure(message: str) -> None:
    import sdl2  # not by way of the package, which may be what failed

    click.echo(message, err=True)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Python's handler cannot run under the box
    if sys.platform == "linux":  # its box breaks no lines itself
        wrapper = textwrap.TextWrapper(break_long_words=False, break_on_hyphens=False)
        message = "\n".join(map(wrapper.fill, message.splitlines()))
    text = message.encode(errors="replace")
    sdl2.SDL_ShowSimpleMessageBox(sdl2.SDL_MESSAGEBOX_ERROR, b"Tidegrid", text, None)


if __name__ == "__main__":
    launch()
