"""`--control`: one line of JSON out for each line of JSON in."""

import json
import os
import queue
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from tidegrid.app.export.pictures import save_picture
from tidegrid.app.session import Session
from tidegrid.core.errors import TidegridError

MAX_LINE_BYTES = 65_536
LINES_A_FRAME = 32  # so that a flood of requests cannot freeze the window
USAGE = 'Send one JSON object a line, whose "op" is get, set, hud, shot or quit.'


class Request(msgspec.Struct, tag_field="op", tag=str.lower):
    pass


class Get(Request):
    pass


class Set(Request):
    patch: dict[str, Any]


class Hud(Request):
    pass


class Shot(Request):
    path: str


class Quit(Request):
    pass


class ControlPipe:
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
                with suppress(BrokenPipeError):  # the game outlives whoever was listening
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
                self._session.game.patch(request.patch)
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
