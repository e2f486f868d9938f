import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import SAMPLES, no_locks, not_on_windows
from tidegrid.app.settings.options import OPTIONS
from tidegrid.app.settings.store import SettingsStore
from tidegrid.app.settings.text import as_toml, parse, settings_from
from tidegrid.catalog import ACTIONS
from tidegrid.core.errors import TidegridError
from tidegrid.input.names import bindable

CLEAN = (SAMPLES / "settings-1.toml").read_text("utf-8")
DEFAULTS = settings_from({}, ACTIONS)
WAYS_TO_SAVE = {
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "Notepad": lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip(),
    "blank lines and indents": lambda text: "\n" + text.replace("\n", "  \n\n\t"),
    "lower case": str.lower,
    "upper case": lambda text: re.sub("TRUE|FALSE", lambda word: word[0].lower(), text.upper()),
    "hyphens": lambda text: text.replace("_", "-").replace("Left Shift", "left_shift"),
    "one key, no list": lambda text: text.replace('["D-pad up"]', "'dpad up'"),
    "dotted": lambda text: text.replace("[sail.gamepad]\n", "[sail]\ngamepad."),
    "no version": lambda text: text.replace("version = 1", ""),
}


def store_of(folder, content, **overrides):
    path = folder / "settings.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return SettingsStore(path, ACTIONS, overrides)


def test_a_version_1_file_opens_whole(tmp_path):
    store = store_of(tmp_path, CLEAN)
    assert not store.problems
    since = [0.35, "auto", "auto", "offer"]
    values = ["fine", 0.5, False, 30, True, 1.25, True, 40, 1, 2, 3, 0.5, 0.25, 0, False]
    assert [getattr(store.now, name) for name in OPTIONS] == [*values, *since]
    assert store.now.bindings["sail"]["keys"]["ahead"] == ("I", "Keypad 8")
    assert store.now.bindings["sail"]["keys"]["left"] == ("A", "Left")


@pytest.mark.parametrize("save", WAYS_TO_SAVE.values(), ids=WAYS_TO_SAVE)
def test_however_it_was_saved_it_reads_and_changes_like_a_clean_file(save, tmp_path):
    results = []
    for text in (CLEAN, save(CLEAN)):
        store = store_of(tmp_path, text)
        before = store.now
        store.set("render_scale", 2.0)
        store.bind("sail", "gamepad", "left", 0, "X")
        store.bind("replay", "keys", "pause", 1, "P")
        again = SettingsStore(store.path, ACTIONS)
        results.append((before, again.now, again.problems))
    assert results[0] == results[1]
    assert (again.now.render_scale, again.problems) == (2, [])


def test_a_change_touches_only_its_own_line(tmp_path):
    store = store_of(tmp_path, CLEAN.replace("\n", "\r\n"), vsync=True)
    store.set("quality", "fast")
    assert store.path.read_bytes().decode() == CLEAN.replace("fine", "fast").replace("\n", "\r\n")
    assert store.now.vsync


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ('quality = "ultra"', 'quality cannot be \'ultra\'. Use "auto", "fast" or "fine"'),
        ("volume = 80", "volume cannot be 80. Use a number from 0 to 1"),
        ("render_scale = nan", "from 0.25 to 2"),
        ("frame_cap = 1", "0, or a whole number from 10 to 500"),
        ("frame_cap = true", "frame_cap cannot be true"),
        ('vsync = "no"', "true or false"),
        ("qualty = 1", "qualty is not a setting. Use quality, render_scale"),
        ("vsync = true\nVSync = false", "vsync is given twice"),
        ("[sail.keys]\nvolume = 1", "above the first"),
        ('[sail.keys]\nfly = "F"', "Use ahead, astern"),
        ('[sail.keys]\nboost = ["Turbo"]', "sail.keys.boost cannot be 'Turbo'. Use a letter"),
        ('[sail.keys]\nboost = "Escape"', "but not Escape"),
        ('[sail.gamepad]\nboost = "Z"', "Use A, B, X, Y"),
        ('[sail.keys]\nboost = "K"\nleft = "k"', "has K, as boost does"),
        ("quality = fast", "not valid TOML"),
        ("a = " + "[" * 9000, "not valid TOML"),
        ("version = 2", "newer Tidegrid"),
        ("vsync = true".encode("utf-16"), "UTF-8"),
        ("#" * 40_000, "limit of 32 KiB"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_wrong_setting_is_named_and_the_file_is_left_as_typed(content, says, tmp_path):
    store = store_of(tmp_path, content)
    typed = store.path.read_bytes()
    assert store.problems[0].startswith(str(store.path)) and says in store.problems[0]
    with pytest.raises(TidegridError, match="left as you typed it"):
        store.set("fullscreen", True)
    assert store.now.fullscreen
    assert store.path.read_bytes() == typed


def test_the_right_settings_count_beside_a_wrong_one(tmp_path):
    now = store_of(tmp_path, "volume = 7\nvsync = false").now
    assert (now.volume, now.vsync) == (DEFAULTS.volume, False)


def test_a_key_given_to_one_action_leaves_the_other(tmp_path):
    store = store_of(tmp_path, '[sail.keys]\nboost = "w"')
    assert store.now.bindings["sail"]["keys"]["ahead"] == ("Up",)
    store.bind("sail", "keys", "left", 1, "W")
    keys = store.now.bindings["sail"]["keys"]
    assert (keys["left"], keys["boost"], keys["ahead"]) == (("A", "W"), (), ("Up",))
    store.reset_bindings("sail", "keys")
    assert SettingsStore(store.path, ACTIONS).now == DEFAULTS


def test_two_windows_keep_each_other_s_changes(tmp_path):
    first, second = (SettingsStore(tmp_path / "new" / "settings.toml", ACTIONS) for _ in range(2))
    first.set("volume", 0.1)
    second.set("vsync", False)
    first.reload()
    assert (first.now.volume, first.now.vsync) == (0.1, False)


def test_a_later_edit_outranks_a_change_that_could_not_be_saved(tmp_path):
    store = store_of(tmp_path, 'quality = "ultra"\nvolume = 0.3')
    with pytest.raises(TidegridError):
        store.set("volume", 0.4)
    store.path.write_text("volume = 0")
    store.set("vsync", False)
    assert SettingsStore(store.path, ACTIONS).now.volume == store.now.volume == 0


@not_on_windows("a link needs a privilege there")
def test_a_linked_file_stays_linked(tmp_path):
    real = store_of(tmp_path, CLEAN).path
    (link := tmp_path / "link.toml").symlink_to(real)
    SettingsStore(link, ACTIONS).set("quality", "fast")
    assert link.is_symlink() and '"fast"' in real.read_text()


@pytest.mark.parametrize("device", ["keys", "gamepad"])
def test_every_input_and_every_step_survives_the_file(device):
    values = {(name,): option.steps[-1] for name, option in OPTIONS.items()}
    wanted = settings_from({**values, ("sail", device, "boost"): tuple(bindable(device))}, ACTIONS)
    assert settings_from(parse(as_toml(wanted), ACTIONS).values, ACTIONS) == wanted


@given(st.lists(st.tuples(st.floats(0, 1), st.text('[]{}="., \n1a-', max_size=3)), max_size=3))
def test_any_slip_of_the_fingers_gives_usable_settings(slips):
    text = CLEAN
    for place, typed in slips:
        cut = int(place * len(text))
        text = text[:cut] + typed + text[cut + 1 :]
    settings = settings_from(parse(text, ACTIONS).values, ACTIONS)
    assert not parse(as_toml(settings), ACTIONS).problems


def test_settings_are_written_where_there_are_no_locks(tmp_path):
    with no_locks():
        SettingsStore(tmp_path / "settings.toml", ACTIONS).set("volume", 0.2)
    assert SettingsStore(tmp_path / "settings.toml", ACTIONS).now.volume == 0.2


def test_a_read_only_file_stays_and_the_change_holds_for_this_run(tmp_path):
    (path := tmp_path / "settings.toml").write_text("volume = 0.5")
    path.chmod(0o444)
    store = SettingsStore(path, ACTIONS)
    with pytest.raises(TidegridError, match="read-only"):
        store.set("volume", 0.2)
    assert (store.now.volume, path.read_text()) == (0.2, "volume = 0.5")
