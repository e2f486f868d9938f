import pytest

pytestmark = pytest.mark.usefixtures("few_draws")


def follow_the_hand(player, touch):
    """Knows nothing of the game: it touches whatever the drawn hand points at."""
    lessons, buttons = [], set()
    while (hud := player.until(lambda: _with_hand_at_rest(player))) != "done":
        x, y, width, _ = hud["marks"]["hand"]
        x, y = round(x + 0.36 * width), y - 2
        for panel in hud["panels"]:
            if panel["name"] == "lesson" and panel["text"][0] not in lessons:
                lessons.append(panel["text"][0])
            for button in panel["buttons"]:
                left, top, wide, tall = button["rect"]
                if left <= x < left + wide and top <= y < top + tall:
                    buttons.add(button["label"])
        if "drag to" in (marks := hud["marks"]):
            rings = marks["drag from"], marks["drag to"]
            with player.dragging(*((x + w // 2, y + h // 2) for x, y, w, h in rings), touch):
                assert player["stroke"]["pieces"]
        elif touch:
            player.finger("DOWN", 0, x, y)
            player.finger("UP", 0, x, y)
        else:
            player.xdotool("mousemove", "--window", player.window, x, y, "click", 1)
            player.settle()
    return lessons, buttons


def _with_hand_at_rest(player):
    before = player.ask("get")
    if not before["lesson"]:
        return "done"
    hud = player.ask("hud")
    return player["camera"] == before["camera"] and "hand" in hud.get("marks", {}) and hud


@pytest.mark.parametrize(("window", "touch"), [("960x600", False), ("390x844", True)])
def test_following_the_hand_completes_the_tutorial_and_it_never_returns(play, window, touch):
    player = play("--window", window, command=("aeolus",))
    (player.tap if touch else player.click)("PLAY", "Faster", "Faster")
    lessons, buttons = follow_the_hand(player, touch)
    assert {"CONFIRM", "Hauler", "Temple", "MEND", "Battery", "Wall", "BEGIN"} <= buttons
    assert {"DRAW A ROAD", "BUY A HAULER", "MEND A CUT", "RAISE BATTERIES"} <= set(lessons)
    state = player.ask("get")
    assert (
        state["deliveries"] and state["wave"] == 0 and all(r["supported"] for r in state["roads"])
    )
    assert "Wave 1 in" in player.words("wave") and "ticker" not in player.panels()
    player.quit()

    player = play("--window", window, command=("aeolus",))
    player.click("PLAY", "Give it up, and start anew")
    assert player["lesson"] == 0 and "lesson" not in player.panels()
