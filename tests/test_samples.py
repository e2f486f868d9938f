"""Every released file opens whole. A sample is never changed: a new version gets a new one."""

import hashlib
import json
import zlib
from collections import defaultdict

import msgspec
import numpy as np
import pytest
import tomlkit

from tests.helpers import SAMPLES
from tidegrid.app.settings.store import SettingsStore
from tidegrid.app.settings.text import as_toml
from tidegrid.catalog import ACTIONS, recordings
from tidegrid.core.errors import TidegridError
from tidegrid.games.aeolus.files import medals as aeolus_medals
from tidegrid.games.aeolus.files import memory as aeolus_memory
from tidegrid.games.aeolus.files import recording as aeolus_recording
from tidegrid.games.aeolus.files import save as aeolus_save
from tidegrid.games.aeolus.files.state import store_state
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.reef.files import expedition as reef_expedition
from tidegrid.games.reef.files import recording as reef_recording
from tidegrid.games.reef.files import save as reef_save
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.sail import logbook
from tidegrid.games.sail.files import recording as sail_recording
from tidegrid.games.sail.files import save as sail_save
from tidegrid.games.sail.sim.fleet import launch
from tidegrid.storage.archive import Archive, Format, pack, pair_of_point, read_archive
from tidegrid.storage.merge_patch import patched

HASHES = {  # the first half of each SHA-256
    "aeolus-medals-1.npz": "67e9df59fceb11225fd7b387eac7c161",
    "aeolus-memory-1.npz": "bb2606a57734ec74589d4f8e2aec989a",
    "aeolus-recording-1.npz": "93ae2c31cc67e4e8c214823c7827318e",
    "aeolus-recording-2.npz": "8aad11aa1802a776e0397eba64282e93",
    "aeolus-recording-3.npz": "f6c04b9e6205b4a9141c4b76e1c99604",
    "aeolus-recording-midfight-1.npz": "e94efef354c764df10abcf2917253196",
    "aeolus-save-1.npz": "3dce934f78a8e58cd833235436b038ea",
    "aeolus-save-2.npz": "4a2e0097b443e9cbc1b755a50fa502ba",
    "aeolus-save-3.npz": "99bca070bf611d27ca7dddaa23e0988d",
    "aeolus-save-midfight-1.npz": "3b6181e379aa49fb26bfdee9c76686a3",
    "reef-expedition-1.npz": "af98d8d943259634ef484beaa64c702d",
    "reef-expedition-camp-1.npz": "96045390fd4466c9c13db731f39f96d9",
    "reef-progress-1.npz": "4b3106f103ef05a6d7849cadb6c6c370",
    "reef-recording-1.npz": "8e714110bc74c73a0c82f5af854a3cc3",
    "reef-recording-2.npz": "a800c5bfe6a23cff1f5a411dab3edf66",
    "reef-recording-midfight-1.npz": "be9150e47e56941c8e6c30b6d3e20927",
    "reef-save-1.npz": "10be10cbebee9084d89bd4393840f702",
    "reef-save-2.npz": "3aa0c7f71d9a24c442547faa1d16d4da",
    "reef-save-3.npz": "2239532dc4d95e7e4085773f39b70fca",
    "reef-save-midfight-1.npz": "926fa5c6446b99e6cf27eea0f223318d",
    "sail-choice-1.npz": "2c21030f641069808aae513272545893",
    "sail-recording-1.npz": "5907efaeead1b9ea8ad5312442854ac2",
    "sail-recording-2.npz": "9fc8d0b194d75d7a858a2c4d84edb83a",
    "sail-save-1.npz": "8487d068b2b7b0bb15d5318e1f466545",
    "settings-1.toml": "a56e7a4b88cc535bd4de008fbe92032d",
    "settings-remapped-1.toml": "68b42980f488e098179158b855ec0a94",
}
FORMATS = (
    *(sail_save.SAVE, reef_save.SAVE, aeolus_save.SAVE),
    *(reef_expedition.EXPEDITION, reef_expedition.PROGRESS),
    *(logbook.CHOICE, aeolus_memory.MEMORY, aeolus_medals.MEDALS, *recordings()),
)
# The container alone, which shares nothing with the schemas.
RAW = [Format(kind.name, kind.version, kind.max_bytes, lambda file: file) for kind in FORMATS]
ARCHIVES = [name for name in HASHES if name.endswith(".npz")]


def named(part):
    return pytest.mark.parametrize("name", [name for name in HASHES if part in name])


def raw(name):
    return read_archive(SAMPLES / name, *RAW)


def plain(value):
    return json.loads(json.dumps(value))


def state_in(archive):
    return json.loads(archive.arrays["state"].tobytes())


def chapters_in(archive):
    packed, arrays = archive.arrays["chapters"].tobytes(), archive.arrays
    starts = arrays["starts"] if "starts" in arrays else [0, *arrays["ends"][:-1]]
    texts = (zlib.decompressobj().decompress(packed[start:]) for start in starts)
    return [[json.loads(line) for line in text.splitlines()] for text in texts]


def assert_holds(written, sample, but=()):
    """All that the sample has is in what today's code writes of it."""
    facts = plain(written.header.facts)
    assert {key: facts[key] for key in sample.header.facts} == sample.header.facts
    for name in sample.arrays.keys() - but:
        assert np.array_equal(written.arrays[name], sample.arrays[name]), name


def test_no_sample_has_changed():
    found = {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in SAMPLES.glob("[!.]*")
    }
    assert {name: digest[:32] for name, digest in found.items()} == HASHES


def test_every_version_of_every_format_has_a_sample():
    versions = {(kind.name, n) for kind in FORMATS for n in range(1, kind.version + 1)}
    assert {(raw(name).header.format, raw(name).header.version) for name in ARCHIVES} == versions


@named("sail-save")
def test_a_voyage_opens_whole(name):
    assert_holds(sail_save.dump(read_archive(SAMPLES / name, sail_save.SAVE)), raw(name))


@named("reef-save")
def test_a_battle_opens_whole(name):
    assert_holds(reef_save.dump(read_archive(SAMPLES / name, reef_save.SAVE)), raw(name))


@named("reef-expedition")
def test_an_expedition_opens_whole(name):
    opened = read_archive(SAMPLES / name, reef_expedition.EXPEDITION)
    assert_holds(reef_expedition.dump(opened), raw(name))


@named("reef-progress")
def test_reefs_progress_opens_whole(name):
    opened = read_archive(SAMPLES / name, reef_expedition.PROGRESS)
    assert_holds(reef_expedition.dump_progress(opened), raw(name))


@named("aeolus-save")
def test_a_match_opens_whole(name):
    written = aeolus_save.dump(read_archive(SAMPLES / name, aeolus_save.SAVE))
    assert_holds(written, raw(name), but={"state"})
    assert state_in(written) == state_in(raw(name))


@named("memory")
def test_his_memory_opens_whole(name):
    assert_holds(aeolus_memory.dump(read_archive(SAMPLES / name, aeolus_memory.MEMORY)), raw(name))


@named("medals")
def test_the_medals_open_whole(name):
    assert_holds(aeolus_medals.dump(read_archive(SAMPLES / name, aeolus_medals.MEDALS)), raw(name))


@named("choice")
def test_a_choice_of_voyage_opens_whole(name):
    logbook.remember_choice(read_archive(SAMPLES / name, logbook.CHOICE))
    assert_holds(read_archive(logbook.choice_slot().path, *RAW), raw(name))


@named("sail-recording")
def test_a_recorded_voyage_shows_every_sample(name):
    recording, sample = read_archive(SAMPLES / name, sail_recording.RECORDING), raw(name)
    fleet = launch(recording.world)
    recording.seek(fleet, 0)
    recorder = sail_recording.Recorder(recording.world, fleet, recording.zoom_at(0))
    while fleet.steps < recording.last_step:
        recorder.on_fix(*recording.fixed_at(fleet.steps))
        recorder.on_step(recording.step(fleet)[0], recording.zoom_at(fleet.steps))
    assert_holds(recorder.archive(), sample)


@named("reef-recording")
def test_a_recorded_battle_shows_every_sample(name):
    recording, sample = read_archive(SAMPLES / name, reef_recording.RECORDING), raw(name)
    for stored in sample.arrays["samples"]:
        recording.restore(int(stored["step"]))
        written = reef_recording.Recorder(recording.battle).archive()
        (again,) = written.arrays["samples"]
        for column in set(stored.dtype.names) - {"bodies"}:
            assert again[column] == pytest.approx(stored[column], abs=1e-6), column
        assert abs(again["bodies"] - stored["bodies"]).max() <= 2  # each is rounded twice
    assert_holds(written, sample, but={"samples"})


@pytest.mark.parametrize("name", ["aeolus-recording-1.npz", "aeolus-recording-midfight-1.npz"])
def test_a_match_recorded_in_version_1_shows_every_state(name):
    recording = read_archive(SAMPLES / name, aeolus_recording.RECORDING)
    states = [state for chapter in chapters_in(raw(name)) for state in chapter]
    assert recording.last_step == len(states) - 1
    for step, state in enumerate(states):
        events = recording.restore(step)
        shown = json.loads(
            msgspec.json.encode(store_state(recording.match, events), enc_hook=pair_of_point)
        )
        assert what_is_drawn(shown) == what_is_drawn(state)
    assert_holds(aeolus_save.dump(recording.match), raw(name), but={"chapters", "ends"})


def what_is_drawn(state):
    def without(record, *keys):
        return {key: value for key, value in record.items() if key not in keys}

    def vessel(each):
        rest = without(each, "pace", "until", "island", "mark")
        return {**rest, "route": each.get("route", [])[-1:], "ready_at": "ready_at" in each}

    unseen = ("draws", "stock", "refunds", "hauler_at", "priest_at", "mind")
    his_own = ("hand", "explored", "deliveries", "seen_roads", "seen_structures")
    tide = state["tide"]
    return {
        **without(state, "serial"),
        "tide": without(tide, "ladder", "rung", "climbed_to"),
        "temper": tide["ladder"][tide["rung"]]["name"],
        "sides": [
            {**without(side, *unseen, *hidden), "vessels": [*map(vessel, side["vessels"])]}
            for side, hidden in zip(state["sides"], ((), his_own), strict=True)
        ],
    }


@pytest.mark.parametrize("name", ["aeolus-recording-2.npz", "aeolus-recording-3.npz"])
def test_a_match_recorded_as_patches_shows_every_frame(name):
    """The first is as a killed game leaves it, with increments at its end. The other is a trial."""
    recording, step = read_archive(SAMPLES / name, aeolus_recording.RECORDING), 0
    for chapter in chapters_in(raw(name)):
        frame = {}
        for patch in chapter:
            frame, events = patched(frame, patch), recording.restore(step)
            recorder = aeolus_recording.Recorder(recording.match)
            recorder.on_step(events)
            first, second = chapters_in(recorder.archive())[0]
            assert patched(first, second) == frame
            step += 1
    assert (step, recording.match.outcome.ending) == (recording.last_step + 1, "verdict")
    assert_holds(recorder.archive(), raw(name), but={"chapters", "starts"})


@named("settings")
def test_settings_open_whole(name):
    def flattened(table):
        for key, value in table.items():
            if isinstance(value, dict):
                yield from ((f"{key}.{inner}", each) for inner, each in flattened(value))
            else:
                yield key, value

    store = SettingsStore(SAMPLES / name, ACTIONS)
    typed = dict(flattened(tomlkit.parse((SAMPLES / name).read_text("utf-8")).unwrap()))
    in_force = dict(flattened(tomlkit.parse(as_toml(store.now)).unwrap()))
    assert not store.problems and {key: in_force[key] for key in typed} == typed


def records_in(document):
    """One JSON object for each set of named keys."""
    found, pending = {}, [document]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            found.setdefault(tuple(key for key in value if not key.isdigit()), value)
        pending += (
            value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        )
    return [(keys, record) for keys, record in found.items() if keys]


@pytest.mark.parametrize("name", ARCHIVES)
def test_a_renamed_key_or_array_is_refused_rather_than_read_as_empty(name, tmp_path):
    header, arrays, *_ = raw(name)
    state = state_in(raw(name)) if "state" in arrays else {}

    def assert_refused(arrays):
        encoded = {"state": np.frombuffer(json.dumps(state).encode(), np.uint8)}
        changed = {key: encoded.get(key, array) for key, array in arrays.items()}
        (path := tmp_path / name).write_bytes(pack(Archive(header, changed)))
        with pytest.raises(TidegridError, match="damaged"):
            read_archive(path, *FORMATS)

    for keys, record in records_in([header.facts, state]):
        for key in keys:
            record["renamed"] = record.pop(key)
            assert_refused(arrays)
            record[key] = record.pop("renamed")
    assert_refused({**arrays, "unknown": np.zeros(1)})


@pytest.mark.parametrize("key", ["vessels", "roads"])
def test_a_match_with_a_part_missing_is_refused(key, tmp_path):
    header, arrays, *_ = sample = raw("aeolus-save-1.npz")
    state = state_in(sample)
    for side in state["sides"]:
        del side[key]
    changed = {**arrays, "state": np.frombuffer(json.dumps(state).encode(), np.uint8)}
    (path := tmp_path / "save.npz").write_bytes(pack(Archive(header, changed)))
    with pytest.raises(TidegridError, match=f"damaged.*`{key}`"):
        read_archive(path, aeolus_save.SAVE)


def test_a_battle_saved_under_another_layout_of_ranks_opens_and_fights_on():
    archive = raw("reef-save-midfight-1.npz")
    for formation in archive.header.facts["formations"]:
        formation["half_width"] *= 1.25
    saved = reef_save.SAVE.open(archive)
    widths = [formation["half_width"] for formation in archive.header.facts["formations"]]
    assert [formation.half_width for formation in saved.battle.formations] == widths
    (game := ReefGame(saved)).run(40)
    assert game.battle.steps == archive.header.facts["steps"] + 40


def numbers_in(document, path=()):
    """The place of each number, with the names of the keys that lead to it."""
    for key, value in document.items() if isinstance(document, dict) else enumerate(document):
        name = () if str(key).isdigit() else (key,)
        if isinstance(value, dict | list):
            yield from numbers_in(value, path + name)
        elif type(value) in (int, float):
            yield path + name, (document, key)


@pytest.mark.parametrize(
    ("name", "game"),
    [("reef-save-midfight-1.npz", ReefGame), ("aeolus-save-midfight-1.npz", AeolusGame)],
)
def test_a_save_with_any_field_at_zero_is_refused_or_plays_on(name, game, tmp_path):
    header, arrays, *_ = raw(name)
    state = state_in(raw(name)) if "state" in arrays else {}
    fields, played = defaultdict(list), 0
    for path, place in numbers_in([header.facts, state]):
        fields[path].append(place)
    for places in fields.values():
        usual = [record[key] for record, key in places]
        for record, key in places:
            record[key] = 0
        encoded = {"state": np.frombuffer(json.dumps(state).encode(), np.uint8)} if state else {}
        path = tmp_path / "zero.npz"
        path.write_bytes(pack(Archive(header, {**arrays, **encoded})))
        for (record, key), value in zip(places, usual, strict=True):
            record[key] = value
        try:
            saved = read_archive(path, *FORMATS)
        except TidegridError as error:
            assert "damaged" in str(error)
        else:
            ReefGame(saved).skip(1) if game is ReefGame else game(saved).runner.skip(2)
            played += 1
    assert 30 < played < len(fields)


def test_a_poseidon_who_walls_at_no_threat_at_all_plays_on():
    header, arrays, *_ = sample = raw("aeolus-save-1.npz")
    state = state_in(sample)
    state["tide"]["ladder"][0]["wall_threshold"] = 0
    changed = {**arrays, "state": np.frombuffer(json.dumps(state).encode(), np.uint8)}
    match = aeolus_save.SAVE.open(Archive(header, changed))
    while not match.outcome and match.seconds < 400:
        play_step(match, Strategy(wall_threshold=0))
    assert all("wall" in side.powers for side in match.sides)
