import pytest

from tidegrid.catalog import ACTIONS
from tidegrid.input.bindings import default_bindings
from tidegrid.input.modifiers import is_system_shortcut, makes_right_click
from tidegrid.input.names import key_at
from tidegrid.sdl import sdl2

REEF = default_bindings(ACTIONS["reef"])["keys"]


@pytest.mark.parametrize("game", ACTIONS)
def test_ctrl_makes_a_right_click_and_cmd_a_shortcut_in_every_game(game):
    bound = default_bindings(ACTIONS[game])["keys"]
    assert makes_right_click(sdl2.KMOD_RCTRL | sdl2.KMOD_NUM, bound)
    assert not makes_right_click(sdl2.KMOD_LSHIFT, bound)
    assert is_system_shortcut("M", sdl2.KMOD_LGUI, bound)
    assert not is_system_shortcut("M", sdl2.KMOD_LSHIFT | sdl2.KMOD_CAPS, bound)


def test_a_key_that_the_player_has_bound_keeps_its_meaning():
    bound = {**REEF, "add": ("Left Ctrl",), "store": ("Left GUI",)}
    assert not makes_right_click(sdl2.KMOD_LCTRL, bound)
    assert not is_system_shortcut("1", sdl2.KMOD_LGUI, bound)


def test_a_modifier_can_itself_be_pressed_to_bind_it():
    assert not is_system_shortcut("Left Alt", sdl2.KMOD_LALT, REEF)


def test_a_keys_name_is_the_same_on_every_system(monkeypatch):
    monkeypatch.setattr(sdl2, "SDL_GetScancodeName", lambda code: b"Left Option")
    assert key_at(sdl2.SDL_SCANCODE_LALT) == "Left Alt"
