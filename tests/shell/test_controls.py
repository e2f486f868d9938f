from tidegrid.shell.controls import Controls

BINDINGS = {"ahead": ("W", "Up")}


def test_an_action_lasts_until_its_last_key_is_released():
    controls = Controls(BINDINGS)
    controls.press_key("W")
    controls.press_key("Up")
    controls.release("W")
    controls.end_frame()
    assert controls.held == {"ahead"}


def test_a_tap_shorter_than_a_frame_counts_for_one_frame():
    controls = Controls(BINDINGS)
    controls.press_key("W")
    controls.release("W")
    assert controls.held == {"ahead"}
    controls.end_frame()
    assert not controls.held
