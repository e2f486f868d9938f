"""The project as a whole: its layers, its wheel, its docs' examples and its benchmark."""

import ast
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageStat

import tidegrid
from bench.views import VIEWS
from bench.waits import playing
from tidegrid.render.gl.source import BUILT_IN

ROOT, PACKAGE = Path(__file__).parents[1], Path(tidegrid.__file__).parent
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    for number, code in enumerate(
        re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    )
]


def python(*args, cwd=ROOT, **environment):
    command = [sys.executable, *map(str, args)]
    result = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_import_layers_hold():
    lint = "from importlinter.cli import lint_imports_command as lint; lint()"
    report = python("-c", lint, "--no-cache")
    assert "8 kept, 0 broken" in report


@pytest.mark.parametrize(
    "rules",
    [
        "tidegrid.games.sail.sim.step",
        "tidegrid.games.reef.balance",
        "tidegrid.games.aeolus.lab.evolution",
    ],
)
def test_the_rules_load_no_graphics(rules):
    loaded = python(
        "-c",
        f"import sys, {rules}; print(*sys.modules)",
    ).split()
    assert not {"moderngl", "sdl2", "PIL"} & set(loaded)


def test_every_module_and_class_says_what_it_is():
    silent = [
        f"{path.name}: {getattr(node, 'name', 'the module')}"
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Module | ast.ClassDef) and not ast.get_docstring(node)
    ]
    assert not silent


def test_every_link_in_the_docs_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
        return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}

    broken = []
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for name, anchor in re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert not broken


def test_every_file_that_the_developers_pages_name_exists():
    pages = "docs/architecture.md", "docs/game-internals.md", "docs/rendering.md", "CONTRIBUTING.md"
    text = "".join((ROOT / page).read_text("utf-8") for page in pages)
    names = re.findall(r"`([\w/]+\.(?:py|glsl|vert|frag))`", text)
    folders = (PACKAGE, BUILT_IN, "tests", "examples", "scripts", "bundle")
    paths = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.*")]
    invented = {"v4.py", "render/passes/veil.py", "shaders/engine/veil.frag"}  # in examples
    assert {name for name in names if not any(p.endswith(f"/{name}") for p in paths)} == invented


@pytest.mark.skipif(PACKAGE.parent != ROOT, reason="an installed copy is under test")
def test_the_wheel_is_whole_and_draws_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "dist", "out", "*.egg-info")
    )
    python("-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    for folder, packed in (("tidegrid", "tidegrid"), ("shaders", "tidegrid/shaders")):
        for file in (ROOT / folder).rglob("*.*"):
            assert (
                file.suffix == ".pyc" or (site / packed / file.relative_to(ROOT / folder)).exists()
            )
    python("-m", "tidegrid", "shot", "a.png", "--window", "320x180", cwd=site)
    assert len(Image.open(site / "a.png").getcolors(320 * 180)) > 1000


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_examples_in_the_docs_run(code, tmp_path):
    python("-c", code, cwd=tmp_path)


@pytest.mark.parametrize("game", ["reef", "aeolus"])
def test_the_other_games_benchmarks_report(game):
    table = python("-m", "bench", game, "--alone", "--frames", 120, "--window", "320x180")
    assert "× the floor" in table


def test_the_instances_benchmark_draws_one_picture_in_each_program(tmp_path):
    options = "--count", 16, "--frames", 1, "--window", "160x90", "--out", tmp_path
    assert "| Tidegrid |" in python("-m", "bench", "instances", *options)
    ours = Image.open(tmp_path / "instances.png")
    assert len(ours.getcolors(160 * 90)) > 100
    if find_spec("panda3d"):
        theirs = Image.open(tmp_path / "instances-panda3d.png").convert("RGB")
        assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 3


def test_the_benchmark_of_waits_saves_and_resumes_a_world():
    code = "from bench import views, waits; print(*waits.saves('sail', 'a'), *views.VIEWS)"
    assert "Resuming the largest world sail reef aeolus" in python("-c", code)


def test_the_gym_benchmark_reports():
    assert "steps a second" in python("-m", "bench", "gym", "--boats", 8, "--steps", 5)


def test_the_benchmark_reports_and_a_frame_takes_few_draw_calls(tmp_path):
    table = python(
        "-m",
        "bench",
        "frames",
        "--alone",
        "--frames",
        120,
        "--window",
        "320x180",
        "--out",
        tmp_path,
    )
    assert "× the floor" in table
    assert 8 <= json.loads((tmp_path / "frames.json").read_text())["draw_calls"]["most"] <= 26
    assert Image.open(tmp_path / "frames.png").width > 500


def test_the_api_reference_is_what_the_docstrings_say(monkeypatch):
    script = runpy.run_path(str(ROOT / "scripts" / "api_reference.py"))
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert page == script["reference"](), "Run scripts/api_reference.py"
    assert all(f"`tg.{name}`" in page for name in tidegrid.__all__)
    monkeypatch.setattr(tidegrid.Voyage.sail, "__doc__", None)
    with pytest.raises(script["MissingDocstringError"], match=r"Voyage\.sail"):
        script["reference"]()


def test_the_benchmarks_night_is_dark(monkeypatch):
    monkeypatch.setattr("bench.waits.spread_rasteriser_threads", lambda: None)

    def brightness(route):
        with playing(replace(route, window=(160, 90), warm_up=1)) as (session, _):
            return np.mean(session.presenter.picture())

    usual, night = (brightness(VIEWS["sail"][name]) for name in ("Usual view", "Night and rain"))
    assert night < 0.75 * usual
