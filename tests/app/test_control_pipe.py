import errno
import io
import json
import os
import time
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import open_session
from tidegrid.app.control_pipe import ControlPipe
from tidegrid.render.gl.standalone import headless_gpu

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)
patches = st.dictionaries(
    st.sampled_from(["x", "z", "speed", "explored_tiles", "tile", "?"]), values
)
requests = st.fixed_dictionaries(
    {"op": st.sampled_from(["set", "get", "hud", 3]), "patch": patches | values}
)


@pytest.fixture(scope="module")
def pipe(tmp_path_factory):
    with headless_gpu() as gpu:
        session = open_session(gpu, tmp_path_factory.mktemp("pipe"), size=(320, 180))
    yield ControlPipe(session, io.BytesIO(), io.BytesIO())
    session.close()


@given(st.binary() | requests.map(lambda request: json.dumps(request).encode()))
def test_any_line_gets_a_reply(pipe, line):
    reply = json.loads(json.dumps(pipe.answer(line), allow_nan=False))
    assert set(reply) == {"ok", "result" if reply["ok"] else "error"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"sail!", "JSON"),
        (b"[]", "object"),
        (b'{"op": "fly"}', "fly"),
        (b'{"op": "set"}', "patch"),
        (b'{"op": "set", "patch": {"gold": 1}}', "gold"),
        (b'{"op": "set", "patch": {"x": NaN}}', "x must be a finite"),
        (b'{"op": "set", "patch": {"z": 1e999}}', "z must be a finite"),
        (b'{"op": "set", "patch": {"\\ud800": 1}}', "unknown key"),
        (b'{"op": "set", "patch": {"x": ' + b"[" * 30000, "JSON"),
        (b'{"op": "shot", "path": "/no/such/folder/a.png"}', str(Path("/no/such/folder"))),
        (b'{"op": "shot", "path": "a\\u0000.png"}', "null"),
        (b'{"op": "shot", "path": ""}', ".png"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line_names_its_cause(pipe, line, cause):
    with headless_gpu():
        reply = pipe.answer(line)
    assert not reply["ok"]
    assert cause in reply["error"]


def test_a_byte_order_mark_and_crlf_are_harmless(pipe):
    assert pipe.answer(b'\xef\xbb\xbf{"op": "get"}\r\n') == pipe.answer(b'{"op": "get"}')


def serve_one(pipe, replies):
    lonely = ControlPipe(pipe._session, io.BytesIO(b'{"op": "get"}\n'), replies)
    while not (served := lonely.serve()):
        time.sleep(0.01)
    return served


def test_the_game_outlives_its_reader(pipe):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb", buffering=0) as replies:
        assert serve_one(pipe, replies) == 1
    as_windows_says = mock.Mock(**{"write.side_effect": OSError(errno.EINVAL, "Invalid argument")})
    assert serve_one(pipe, as_windows_says) == 1
