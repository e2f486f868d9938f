import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import SAMPLES
from tidegrid.core.errors import TidegridError
from tidegrid.games.sail import logbook
from tidegrid.games.sail.files.save import SAVE
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.storage.archive import pack, read_archive

legs = st.lists(
    st.tuples(st.floats(0, 4), st.builds(Helm, st.floats(0.2, 1), st.floats(-1, 1), st.booleans())),
    min_size=1,
    max_size=3,
)


def reloaded(archive, folder):
    (path := folder / "save.npz").write_bytes(pack(archive))
    return SailGame.resumed(read_archive(path, SAVE))


@settings(max_examples=20)
@given(st.text(max_size=4), st.lists(legs, min_size=2, max_size=3))
def test_a_resumed_voyage_has_the_same_future(tmp_path_factory, seed, sittings):
    unbroken, resumed = (SailGame(generate_world(seed, 10)) for _ in range(2))
    for sitting in sittings:
        resumed = reloaded(resumed.save(), tmp_path_factory.mktemp("sitting"))
        for seconds, helm in sitting:
            unbroken.sail(seconds, helm)
            resumed.sail(seconds, helm)
        assert resumed.state() == unbroken.state()
        assert (resumed.fleet.explored == unbroken.fleet.explored).all()


def test_a_save_holds_its_map_rather_than_its_seed(tmp_path):
    game = SailGame(generate_world("one", 16))
    archive = game.save()
    archive.header.facts["seed"] = "another"
    world = reloaded(archive, tmp_path).world
    assert (world.biomes == game.world.biomes).all()
    assert (world.island_centres == game.world.island_centres).all()


def test_the_largest_map_is_within_the_limit(tmp_path):
    assert reloaded(SailGame(generate_world("big", 512)).save(), tmp_path).world.grid.tiles == 512


@pytest.mark.parametrize(
    ("array", "field", "value"),
    [
        ("biomes", ..., 9),
        ("islands", "tile", 0),
        ("islands", "tile", 10**6),
        ("islands", "centre", 1e9),
        ("islands", "facing", 0),
        ("islands", "half_side", np.inf),
    ],
)
def test_a_map_that_the_rules_could_not_sail_is_refused(array, field, value, tmp_path):
    archive = SailGame(generate_world("7", 12)).save()
    archive.arrays[array][field] = value
    with pytest.raises(TidegridError, match="damaged"):
        reloaded(archive, tmp_path)


def test_version_1_files_open():
    game = SailGame.resumed(read_archive(SAMPLES / "sail-save-1.npz", SAVE))
    assert (game.world.seed, game.world.has_island.sum(), game.view.chase.wanted_zoom) == (
        "sample",
        17,
        -0.5,
    )
    assert game.state() == {
        "x": -7.0491986547618435,
        "z": 24.276760939263454,
        "heading": 318.2488490701618,
        "speed": 14.920500597026734,
        "tile": [5, 7],
        "biome": "Vast Ocean",
        "explored_tiles": 11,
        "world": {"tiles": 12, "tile_size": 18, "size": 216},
    }
    assert game.fleet.earlier_steps == 600
    choice = read_archive(SAMPLES / "sail-choice-1.npz", logbook.CHOICE)
    assert (choice.seed, choice.tiles) == ("sample", 12)
