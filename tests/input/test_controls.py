from tidegrid.input.bindings import Action
from tidegrid.input.controls import Controls

ACTIONS = {"ahead": Action("Ahead", ("W", "Up"), ("RT",))}


def press(controls, key):
    controls.set_input(key, "keys", key, 1.0, tap=True)


def test_an_action_lasts_until_its_last_key_is_released():
    controls = Controls(ACTIONS)
    press(controls, "W")
    press(controls, "Up")
    controls.release("W")
    controls.end_frame()
    assert (controls.held, controls.tapped) == ({"ahead": 1}, set())


def test_a_tap_shorter_than_a_frame_counts_for_one_frame():
    controls = Controls(ACTIONS)
    press(controls, "W")
    controls.release("W")
    assert (controls.held, controls.tapped) == ({"ahead": 1}, {"ahead"})
    controls.end_frame()
    assert not controls.held


def test_the_strongest_input_counts():
    controls = Controls(ACTIONS)
    controls.set_input("pad", "gamepad", "RT", 0.4, tap=False)
    press(controls, "W")
    assert controls.held == {"ahead": 1}
    controls.release("W")
    controls.end_frame()
    assert controls.held == {"ahead": 0.4}
