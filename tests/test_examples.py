"""Each program in `examples/` stays short, uses only the public names, and draws its picture."""

import ast
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

EXAMPLES = Path(__file__).parents[1] / "examples"
# The file, its most lines, and colors that its picture must have, each in some hundreds of pixels.
TABLE = [
    ("1_scene.py", 15, {"pine": (30, 85, 55), "sand": (230, 185, 140)}),
    ("2_instances.py", 50, {"birds": (245, 120, 90), "hills": (90, 150, 55)}),
    ("3_battle.py", 40, {"court": (255, 127, 80), "tide": (70, 130, 180)}),
    ("4_aeolus_bot.py", 55, {"road": (215, 215, 130), "grass": (125, 175, 55)}),
    ("5_learner.py", 55, {"tracks": (255, 224, 102), "sea": (15, 80, 180)}),
    ("6_game.py", 60, {"sail's stripe": (245, 65, 35), "rocks": (125, 100, 105)}),
]


@pytest.mark.parametrize(("name", "most_lines", "colors"), TABLE, ids=[row[0] for row in TABLE])
def test_an_example_is_short_and_draws_its_subject(name, most_lines, colors, tmp_path):
    source = (EXAMPLES / name).read_text("utf-8")
    assert len(source.splitlines()) <= most_lines
    nodes = [
        each for each in ast.parse(source).body if isinstance(each, ast.Import | ast.ImportFrom)
    ]
    imports = {line.partition(" import ")[0] for line in map(ast.unparse, nodes)}
    public = {"import tidegrid as tg", "from tidegrid.aeolus"}
    assert {line for line in imports if "tidegrid" in line} <= public
    subprocess.run([sys.executable, EXAMPLES / name, "a.png"], cwd=tmp_path, check=True)
    pixels = np.asarray(Image.open(tmp_path / "a.png").convert("RGB"), np.int16)
    counts = {key: (abs(pixels - color).max(axis=2) < 25).sum() for key, color in colors.items()}
    assert min(counts.values()) > 200, counts
