import errno
import io
import json
import os
import signal
import subprocess
import sys
import time

import click
import psutil
import pytest
from click.testing import CliRunner
from PIL import Image

from tests.helpers import as_on_windows, not_on_windows
from tidegrid import Voyage
from tidegrid.cli import main
from tidegrid.render.gl.context import no_opengl
from tidegrid.storage.folders import settings_file


def tidegrid(*args, **environment):
    command = [sys.executable, "-m", "tidegrid", *map(str, args)]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, encoding="utf-8", timeout=120
    )


def test_shot_draws_what_the_api_draws_with_no_display(tmp_path):
    out = tmp_path / "a shot.PNG"
    result = tidegrid(
        "shot", out, "--seed", "$(x) ../é", "--size", 12, "--window", "400X300", "--seconds", 3
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    voyage = Voyage("$(x) ../é", 12)
    voyage.autopilot(3)
    assert Image.open(out).tobytes() == voyage.render((400, 300), "fine").tobytes()


def shot(folder, args):
    path = folder / "a.png"
    options = ["shot", str(path), "--window", "320x180", "--quality", "fast", *args.split()]
    assert CliRunner().invoke(main, options).exit_code == 0
    return Image.open(path).convert("RGB")


def test_shot_takes_the_options_of_a_render(tmp_path, voyage):
    drawn = voyage.render((320, 180), "fast", hud=False, hour=18.5, weather="mist", zoom=-1)
    assert shot(tmp_path, "--no-hud --hour 18.5 --weather Mist --zoom -1") == drawn
    assert shot(tmp_path, "--no-hud --hour 18:30 --weather mist --zoom -1") == drawn


@pytest.mark.parametrize("game", ["reef", "aeolus"])
def test_any_game_is_shot_without_its_hud(tmp_path, game):
    assert shot(tmp_path, f"--game {game} --no-hud") != shot(tmp_path, f"--game {game}")


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("--size 7", "8<=x<=512"),
        ("sail --size 513", "8<=x<=512"),
        ("--window 0x0", "from 64 to 7680"),
        ("--window 99999x720", "from 64 to 7680"),
        ("--window big", "1280x720"),
        ("--quality ultra", "'fast', 'fine'"),
        ("--safe-area 1,2", "TOP,RIGHT,BOTTOM,LEFT"),
        ("shot a.png --seconds nan", "finite"),
        ("shot a.png --seconds 1e9", "from 0 to 3600"),
        ("shot a.png --game chess", "sail"),
        ("shot a.png --screens 4", "--game aeolus"),
        ("shot a.png --hour 24.5", "from 0 to 24"),
        ("shot a.png --hour 18:60", "from 00:00 to 24:00"),
        ("shot a.png --hour dusk", "from 0 to 24"),
        ("shot a.png --weather snow", "'clear', 'mist', 'rain'"),
        ("shot a.png --zoom 1", "from -1 to 0.2"),
        ("shot a.png --game reef --hour 0", "--hour is for --game sail"),
        ("aeolus --screens 2", "3<=x<=10"),
        ("aeolus census --seeds 0", "1<=x"),
        ("replay a --fps 10", "--video"),
        ("shot a.txt", ".png"),
        ("aeolus --seed X film a.gif", "Put --seed after `film`"),
        ("aeolus --seed X census", "`census` does not take --seed"),
        ("aeolus --side sea film a.gif", "does not take --side"),
        ("reef --seed X balance", "does not take --seed"),
        ("reef --preset horde balance", "Put --preset after `balance`"),
        ("replay a --video a.gif --touch", "--touch is for a window"),
        ("fly", "No such command"),
    ],
)
def test_wrong_usage_says_what_is_allowed(args, says):
    result = CliRunner().invoke(main, args.split())
    assert result.exit_code == 2
    assert says in result.stderr


@pytest.mark.parametrize(
    ("args", "environment", "says"),
    [
        pytest.param((), {}, "no display", marks=not_on_windows("it always has a display")),
        (("--demo",), {"SDL_VIDEODRIVER": "dummy"}, "tidegrid shot"),
        pytest.param(
            ("shot", "{}/a.png"),
            {"MESA_GL_VERSION_OVERRIDE": "2.1"},
            "needs OpenGL 3.3",
            marks=not_on_windows("the environment does not choose the driver there"),
        ),
        (("shot", "{}/missing/a.png"), {}, "No such file or directory"),
    ],
)
def test_a_failure_gives_cause_and_remedy(args, environment, says, tmp_path):
    result = tidegrid(*(arg.format(tmp_path) for arg in args), **environment)
    assert result.returncode == 1
    assert says in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("megabytes", [700, 2048])
def test_a_shot_that_is_short_of_memory_says_so(tmp_path, megabytes):
    resource = pytest.importorskip("resource", reason="Windows has no such limit on memory")

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)

    options = ["--window", "7680x7680", "--quality", "fine"]
    command = [sys.executable, "-m", "tidegrid", "shot", tmp_path / "a.png", *options]
    # Threads and their arenas take address space, and Mesa crashes if it has none to start in.
    threads = {"LP_NUM_THREADS": "2", "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}
    result = subprocess.run(
        command, env=os.environ | threads, capture_output=True, text=True, preexec_fn=limit
    )
    assert result.returncode == 1 and "not enough memory" in result.stderr
    assert "Traceback" not in result.stderr and not list(tmp_path.iterdir())


@not_on_windows("Windows has no signal that one program can send and another can catch")
@pytest.mark.parametrize(
    ("batch", "ending"),
    [("aeolus census", "SIGTERM"), ("reef balance", "SIGHUP"), ("reef balance", "SIGKILL")],
)
def test_a_signal_stops_a_batch_and_its_workers(batch, ending):
    command = [sys.executable, "-m", "tidegrid", *batch.split(), "--seeds", "9999", "--jobs", "2"]
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as parent:
        while sum(child.cpu_times().user > 1 for child in parent.children()) < 2:
            time.sleep(0.05)
        children = parent.children()
        parent.send_signal(signal.Signals[ending])
    deadline, running = time.monotonic() + 10, children
    while running and time.monotonic() < deadline:
        time.sleep(0.05)
        running = list(filter(is_alive, running))
    for child in running:
        child.kill()
    assert not running


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_settings_prints_a_file_that_reads_back_the_same(home, tmp_path):
    printed = CliRunner().invoke(main, ["settings"]).stdout
    assert all(f"# {name}: {home}" in printed for name in ("Settings", "Saves", "Crash logs"))
    assert not list(home.iterdir())
    (file := tmp_path / "mine.toml").write_text(printed.replace("vsync = true", "vsync = false"))
    again = CliRunner().invoke(main, ["settings", "--file", str(file)]).stdout
    assert again.splitlines()[1:] == file.read_text().splitlines()[1:]


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("settings --file {}", "mine: volume cannot be 11"),
        ("settings --file {}.toml", "no such file"),
        ("replay {}", "not a Tidegrid sail recording or reef recording"),
        ("replay {}.npz", "mine.npz: "),
        ("--record {}", "already exists"),
    ],
)
def test_a_file_that_will_not_do_is_named_and_kept(args, says, tmp_path):
    (file := tmp_path / "mine").write_text("volume = 11")
    result = CliRunner().invoke(main, [arg.format(file) for arg in args.split()])
    assert result.exit_code == 1 and says in result.stderr
    assert file.read_text() == "volume = 11"


def test_balance_gives_the_same_counts_on_any_number_of_cores():
    runs = [
        tidegrid(
            "reef",
            "balance",
            "--preset",
            "CLASSIC",
            "--seeds",
            2,
            "--first-seed",
            7,
            "--json",
            "--jobs",
            jobs,
        )
        for jobs in (1, 2)
    ]
    assert runs[0].stdout == runs[1].stdout and "2/2" in runs[0].stderr
    results = json.loads(runs[0].stdout)
    assert list(results) == ["battles", "court_wins", "mean_seconds", "stalemates", "bodies"]
    assert (results["battles"], results["bodies"]) == (2, [208, 224])


@pytest.mark.parametrize("seed", ["~", "%PATH%", "$PATH", "*"])
def test_windows_expands_nothing_in_a_seed(seed, monkeypatch):
    seen = []
    monkeypatch.setattr(main.commands["sail"], "callback", lambda seed, **_: seen.append(seed))
    monkeypatch.setattr(sys, "argv", ["tidegrid", "--seed", seed])
    with as_on_windows(click.core):
        main(standalone_mode=False)
    assert seen == [seed]


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    (file := tmp_path / "мои.toml").touch()
    assert "N×N" in tidegrid("aeolus", "--help", PYTHONIOENCODING="cp1251").stdout
    assert str(file) in tidegrid("settings", "--file", file, PYTHONIOENCODING="cp1251").stdout
    assert "мои" in tidegrid("replay", file, PYTHONIOENCODING="cp1251").stderr


def test_a_command_ends_quietly_when_windows_says_that_its_reader_left(monkeypatch, capsys):
    class Unread(io.RawIOBase):
        def writable(self):
            return True

        def write(self, data):
            if self.reader_left:
                raise OSError(errno.EINVAL, "Invalid argument")
            return len(data)

    Unread.reader_left = True
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BufferedWriter(Unread())))
    monkeypatch.setattr(sys, "stderr", sys.stderr)  # click replaces it
    with pytest.raises(SystemExit):
        main(["settings"])
    Unread.reader_left = False
    assert not capsys.readouterr().err


@pytest.mark.parametrize(
    ("system", "says"), [("win32", "Microsoft Store"), ("darwin", "macOS"), ("linux", "apt-get")]
)
def test_the_advice_on_opengl_suits_the_system(system, says, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    advice = str(no_opengl("too old"))
    assert says in advice and ("apt-get" in advice) == (system == "linux")


def test_the_doctor_goes_on_past_what_is_missing(home):
    (path := settings_file()).parent.mkdir(parents=True)
    path.write_text("volume = 11")
    result = tidegrid("doctor", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="missing")
    assert result.returncode == 0 and result.stdout.startswith(tidegrid("--version").stdout)
    lines = dict(line.split(": ", 1) for line in result.stdout.splitlines()[2:])
    assert "no display" in lines["Video driver"] and "silent" in lines["Audio"]
    assert "OpenGL" in lines["OpenGL with no window"] and "SDL 2." in lines["Libraries"]
    assert lines["Saves"].startswith(str(home)) and "volume cannot be 11" in lines["Mistake"]
