"""Every shader variant that the games and the engine build, under the reference compiler."""

import re
import subprocess
from collections import Counter

import tidegrid as tg
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.cli.aeolus import match_after
from tidegrid.cli.reef import battle_after
from tidegrid.cli.sail import voyage_after
from tidegrid.render.gl.context import headless_gpu
from tidegrid.render.gl.source import BUILT_IN, Source
from tidegrid.ui import Display


def built_programs():
    battle = battle_after(0, None, None, None)
    games = voyage_after(0, None, None, None, None, None), battle, match_after(0, None, None)
    scene = tg.Scene()
    scene.add(tg.Instances(tg.Mesh.box(), [(0, 0, 0)]))
    scene.add(tg.Water())
    scene.environment = tg.Environment(weather="rain")
    with headless_gpu() as gpu:
        gpu.programs.clear()
        for quality in ("fast", "fine"):
            for game in games:
                OffscreenRenderer(game).picture(Display((64, 64)), quality, touch=False)
            battle.view.state.orbit.look_at(battle.battle.formations[0].anchor.conjugate(), 0)
            OffscreenRenderer(battle).picture(Display((1280, 720)), quality, touch=False)
            battle.view.state.orbit.look_at(0j, 200)
            scene.render(tg.Camera((0, 1, 5)), (64, 64), quality)
        scene.post_effect = tg.Material("engine/blit.frag")
        scene.render(tg.Camera((0, 1, 5)), (64, 64), "fast")
        return [program.sources for program in dict.fromkeys(gpu.programs.values())]


def inputs(path):
    """The components of each input that a stage names again, once its `#if`s are decided."""
    text = subprocess.check_output(["glslangValidator", "-E", path], text=True)
    found = re.findall(r"^\s*(?:flat\s+)?in\s+(\w+)\s+(\w+)\s*;", text, re.M)
    words = Counter(re.findall(r"\w+", text))
    return [int(kind[-1]) if "vec" in kind else 1 for kind, name in found if words[name] > 1]


def test_every_variant_is_valid_330_core_and_every_file_is_in_one(tmp_path):
    peer = Source("peer/world.vert"), Source("peer/world.frag")
    programs = [*built_programs(), peer, (Source("peer/caster.vert"), Source("engine/caster.frag"))]
    paths, counts = (tmp_path / "stage.vert", tmp_path / "stage.frag"), []
    for sources in programs:
        for source, path in zip(sources, paths, strict=True):
            assert source.text.startswith("#version 330 core\n")
            path.write_text(source.text, "ascii")
        result = subprocess.run(["glslangValidator", "-l", *paths], text=True, capture_output=True)
        assert result.returncode == 0, f"{sources[0].files}: {result.stdout}"
        counts.append((len(inputs(paths[0])), sum(inputs(paths[1]))))
    attributes, varying_components = map(max, zip(*counts, strict=True))
    assert 8 < attributes <= 16 and 30 < varying_components <= 60  # all that OpenGL 3.3 promises
    used = {file for sources in programs for source in sources for file in source.files}
    shaders = {path for kind in ("vert", "frag", "glsl") for path in BUILT_IN.rglob(f"*.{kind}")}
    assert shaders <= used and len(shaders) > 50
    texts = [vertex.text for vertex, _ in programs if "u_liveries" in vertex.text]
    assert {("#define FINE" in text, "#define DETAILED" in text) for text in texts} == {
        (fine, close) for fine in (False, True) for close in (False, True)
    }
