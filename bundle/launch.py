"""What the download's programs run: the command line, made safe to start with no terminal."""

import multiprocessing
import os
import signal
import sys
import textwrap
from pathlib import Path


def launch() -> None:
    # A double click leaves Windows no streams at all, and the other systems no terminal.
    unseen = sys.stderr is None or not (sys.argv[1:] or sys.stderr.isatty())
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    multiprocessing.freeze_support()  # a batch's worker is this program too, and goes no further
    if unseen:
        run_with_message_box()
    else:
        from tidegrid.cli import main

        main()


def run_with_message_box() -> None:
    import click

    from tidegrid.app.crashes import log_crash
    from tidegrid.cli import main
    from tidegrid.sdl import sdl2

    try:
        main(standalone_mode=False)
        return
    except click.Abort:
        sys.exit(1)
    except click.ClickException as error:
        message, code = error.format_message(), error.exit_code
    except Exception as error:
        message, code = f"Tidegrid could not start. {log_crash([error], '')}", 1
    click.echo(message, err=True)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Python's handler cannot run under the box
    if sys.platform == "linux":  # its box breaks no lines itself
        wrapper = textwrap.TextWrapper(break_long_words=False, break_on_hyphens=False)
        message = "\n".join(map(wrapper.fill, message.splitlines()))
    text = message.encode(errors="replace")
    sdl2.SDL_ShowSimpleMessageBox(sdl2.SDL_MESSAGEBOX_ERROR, b"Tidegrid", text, None)
    sys.exit(code)


if __name__ == "__main__":
    launch()
