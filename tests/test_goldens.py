"""Whole frames at frozen times. After a change that is meant, `make goldens` and look at them."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.helpers import SAMPLES, game_in, not_on_windows, photograph
from tidegrid.app.replay import Replay
from tidegrid.cli.aeolus import match_after
from tidegrid.cli.reef import battle_after
from tidegrid.games.aeolus.playback import PLAYBACK as AEOLUS_PLAYBACK
from tidegrid.games.reef.playback import PLAYBACK as REEF_PLAYBACK
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.input.controls import Controls
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.storage.archive import read_archive

GOLDENS = Path(__file__).parent / "goldens"
DIFFERENCES = GOLDENS.parents[1] / "out" / "golden-differences"


def under_way(biome, zoom=0.0, hour=None, weather=None, **patch):
    game = game_in(biome, zoom)
    game.view.climate.fix(hour, weather)
    game.patch({"speed": 13, **patch})
    game.sail(0.6, Helm(1, 0.2))
    return game


def mid_fight(name, playback_format):
    """From a recording, since the rules may part ways between processors."""
    playback = read_archive(SAMPLES / f"{name}-recording-midfight-1.npz", playback_format)
    playback.seek(max(playback.last_step - 40, 0))
    idle = Controls({})
    while playback.step < playback.last_step:
        playback.look(playback.step_seconds, idle, paused=False)
        playback.play_step()
    return Replay(playback)


# The biome, zoom, hour, weather and heading.
SKIES = {
    "dawn": (Biome.MANGROVE, -1, 5.8, "mist", 70),
    "dusk": (Biome.OCEAN, -1, 18.1, "clear", 280),
    "night": (Biome.CORAL, 0, 23, "clear", 40),
    "rain": (Biome.VOLCANIC, -0.6, 14, "rain", 0),
}
FRAMES = {
    **{biome.name.lower(): lambda b=biome: photograph(under_way(b)) for biome in Biome},
    "volcanic-fine": lambda: photograph(under_way(Biome.VOLCANIC), quality="fine"),
    **{
        f"{name}-{quality}": lambda how=how, quality=quality: photograph(
            under_way(*how[:4], heading=how[4]), (480, 270), quality, touch=None
        )
        for name, how in SKIES.items()
        for quality in ("fast", "fine")
    },
    "chase": lambda: photograph(under_way(Biome.MANGROVE, zoom=-1)),
    "rim": lambda: photograph(under_way(Biome.OCEAN, x=-225, z=-220, heading=320)),
    "portrait-touch": lambda: photograph(under_way(Biome.CORAL), (360, 640), touch=True),
    "reef": lambda: photograph(battle_after(0, None, None, None), (1024, 640)),
    "aeolus": lambda: photograph(match_after(0, None, None)),
    **{
        f"{name}-midfight-{quality}": lambda fight=(name, playback), quality=quality: photograph(
            mid_fight(*fight), (1024, 640), quality, touch=None
        )
        for name, playback in (("reef", REEF_PLAYBACK), ("aeolus", AEOLUS_PLAYBACK))
        for quality in ("fast", "fine")
    },
}


@not_on_windows("the environment does not choose the driver there")
def test_the_rasteriser_is_the_one_that_drew_the_goldens():
    with headless_gpu() as gpu:
        assert "llvmpipe" in gpu.name
        assert gpu.context.version_code == 330


@pytest.mark.parametrize("name", FRAMES)
def test_the_frame_matches_its_golden(name, request):
    frame, path = FRAMES[name](), GOLDENS / f"{name}.png"
    if request.config.getoption("--update-goldens"):
        Image.fromarray(frame.astype(np.uint8)).save(path, optimize=True)
    difference = abs(frame - np.asarray(Image.open(path)))
    # Edges land a pixel apart between processors and Mesa versions.
    if (wrong := (difference.max(axis=2) > 12).mean()) > 0.004:
        DIFFERENCES.mkdir(parents=True, exist_ok=True)
        sheet = np.hstack([frame, (difference * 4).clip(0, 255)]).astype(np.uint8)
        Image.fromarray(sheet).save(DIFFERENCES / path.name)
        pytest.fail(f"{wrong:.1%} of pixels differ; see {DIFFERENCES / path.name}")
