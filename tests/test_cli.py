import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from click.testing import CliRunner
from PIL import Image

from tests.helpers import not_on_windows
from tidegrid import Voyage
from tidegrid.cli import main


def tidegrid(*args, **environment):
    command = [sys.executable, "-m", "tidegrid", *map(str, args)]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=120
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
        ((), {}, "no display"),
        (("--demo",), {"SDL_VIDEODRIVER": "dummy"}, "tidegrid shot"),
        (("shot", "{}/a.png"), {"MESA_GL_VERSION_OVERRIDE": "2.1"}, "needs OpenGL 3.3"),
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
    threads = {"LP_NUM_THREADS": "2", "OPENBLAS_NUM_THREADS": "1"}  # each takes address space
    result = subprocess.run(
        command, env=os.environ | threads, capture_output=True, text=True, preexec_fn=limit
    )
    assert result.returncode == 1 and "not enough memory" in result.stderr
    assert "Traceback" not in result.stderr and not list(tmp_path.iterdir())


@not_on_windows("Windows has no signal that one program can send and another can catch")
@pytest.mark.parametrize(
    ("batch", "ending"), [("aeolus census", "SIGTERM"), ("reef balance", "SIGHUP")]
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
    assert str(home / "config") in printed and str(home / "data") in printed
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
        ("replay {}.npz", "No such file"),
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
