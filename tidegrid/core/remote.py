"""An object that lives in a new Python process, and is called through a pipe. For POSIX."""

import os
import subprocess
import sys
import weakref
from functools import partial
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any


class Remote:
    """A proxy for a picklable object's methods. The process ends when the proxy is dropped.

    It uses `subprocess`, since `multiprocessing` lets none of its daemons have children.
    """

    def __init__(self, target: object) -> None:
        self._pipe, theirs = Pipe()
        with theirs:
            command = [sys.executable, "-m", __name__, str(theirs.fileno())]
            variables = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
            process = subprocess.Popen(
                command, env=variables, pass_fds=[theirs.fileno()], start_new_session=True
            )
        weakref.finalize(self, _end, self._pipe, process)
        self._pipe.send(target)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return partial(self._call, name)

    def _call(self, name: str, *arguments: object) -> Any:
        self._pipe.send((name, arguments))
        result, error = self._pipe.recv()
        if error:
            raise error
        return result


def _end(pipe: Connection, process: "subprocess.Popen[bytes]") -> None:
    pipe.close()
    process.kill()
    process.wait()


def _serve(pipe: Connection) -> None:
    target = pipe.recv()
    while True:
        name, arguments = pipe.recv()
        try:
            result = getattr(target, name)(*arguments)
        except Exception as error:
            pipe.send((None, error))
        else:
            pipe.send((result, None))


if __name__ == "__main__":
    try:
        _serve(Connection(int(sys.argv[1])))
    except (EOFError, ConnectionError):
        sys.exit()
