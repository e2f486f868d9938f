"""`--control`: one line of JSON out for each line of JSON in."""

import json
import os
import queue
import sys
import threading
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from tidegrid.app.export.pictures import save_picture
from tidegrid.app.game import Patchable
from tidegrid.app.session import Session
from tidegrid.core.errors import TidegridError
from tidegrid.core.pipes import until_reader_leaves

MAX_LINE_BYTES = 65_536
LINES_A_FRAME = 32  # so that a flood of requests cannot freeze the window
USAGE = 'Send one JSON object a line, whose "op" is get, set, hud, shot or quit.'


class Request(msgspec.Struct, tag_field="op", tag=str.lower):
    """One line of input. Its "op" is the name of the subclass."""


class Get(Request):
    """Asks for the game's state."""


class Set(Request):
    """Changes part of the game's state."""

    patch: dict[str, Any]


class Hud(Request):
    """Asks for the HUD's panels, words and buttons."""


class Shot(Request):
    """Saves a picture of the window."""

    path: str


class Quit(Request):
    """Ends the program."""


class ControlPipe:
    """Reads requests on a thread, and answers them between frames."""

    def __init__(self, session: Session, requests: BinaryIO, replies: BinaryIO) -> None:
        self._session, self._replies = session, replies
        self._lines: queue.Queue[bytes] = queue.Queue(LINES_A_FRAME)
        threading.Thread(target=self._read, args=(requests,), daemon=True).start()

    @classmethod
    def on_standard_streams(cls, session: Session) -> "ControlPipe":
        # Streams of its own: Python aborts at exit if a thread is still waiting on sys.stdin.
        requests = os.fdopen(sys.stdin.fileno(), "rb", closefd=False)
        replies = os.fdopen(sys.stdout.fileno(), "wb", buffering=0, closefd=False)
        return cls(session, requests, replies)

    def serve(self) -> int:
        """Answers the lines that have arrived, without waiting for more, and counts them."""
        count = self._lines.qsize()
        for _ in range(count):
            if not self._session.finished:
                reply = json.dumps(self.answer(self._lines.get())).encode()
                with until_reader_leaves():  # the game outlives whoever was listening
                    self._replies.write(reply + b"\n")
        return count

    def answer(self, line: bytes) -> dict[str, Any]:
        try:
            return {"ok": True, "result": self._carry_out(_parse(line))}
        except (ValueError, TidegridError) as error:
            return {"ok": False, "error": str(error)}

    def _carry_out(self, request: Request) -> object:
        match request:
            case Set():
                if not isinstance(game := self._session.game, Patchable):
                    raise ValueError("only a voyage that is being sailed takes a patch")
                game.patch(request.patch)
            case Hud():
                hud = self._session.lay_out().describe()
                return {**hud, "guarded": True} if self._session.guard.waiting else hud
            case Shot():
                save_picture(self._session.picture(), Path(request.path))
                return {"path": request.path}
            case Quit():
                self._session.quit()
                return None
        return self._session.game.state()

    def _read(self, requests: BinaryIO) -> None:
        while line := requests.readline(MAX_LINE_BYTES + 1):
            if line.strip():
                self._lines.put(line)
            while line and not line.endswith(b"\n"):  # the rest of a line that was too long
                line = requests.readline(MAX_LINE_BYTES)


def _parse(line: bytes) -> Request:
    if len(line) > MAX_LINE_BYTES:
        raise ValueError(f"The line is longer than {MAX_LINE_BYTES} bytes. {USAGE}")
    try:
        # The standard decoder lets NaN through, so that the patch's own check can name the key.
        request: Request = msgspec.convert(json.loads(line), Get | Set | Hud | Shot | Quit)
    except msgspec.ValidationError as error:
        raise ValueError(f"{error}. {USAGE}") from error
    except (ValueError, RecursionError) as error:
        raise ValueError(f"The line is not JSON ({error}). {USAGE}") from error
    return request
