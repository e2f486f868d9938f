import pytest

from tests.helpers import skip_tutorial
from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.files.save import SAVE, digest, dump
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.saves import SaveSlot

pytestmark = pytest.mark.usefixtures("few_draws")


@pytest.fixture(autouse=True)
def taught(home):
    skip_tutorial()


class Hand:
    """Plays by the mouse, or by one finger."""

    def __init__(self, player, touch):
        self.player, self.touch = player, touch
        self.press = player.tap if touch else player.click

    def find(self, what, **facts):
        return [each for each in self.player[what] if facts.items() <= each.items()]

    def poke(self, what, **facts):
        pixel = self.player.until(lambda: self.find(what, **facts))[0]["pixel"]
        if self.touch:
            self.player.finger("DOWN", 0, *pixel)
            self.player.finger("UP", 0, *pixel)
        else:
            self.player.xdotool("mousemove", "--window", self.player.window, *pixel, "click", 1)
            self.player.settle()

    def wait_for(self, condition):
        self.press("Play")
        self.player.until(condition)
        self.press("Pause")

    def check_that_all_fits(self):
        width, height = self.player.ask("hud")["size"]
        for panel in self.player.panels().values():
            x, y, wide, tall = panel["rect"]
            assert 0 <= x <= width - wide and 0 <= y <= height - tall


def play_the_opening(hand):
    player = hand.player
    hand.press("PLAY", "Pause")
    player.keys("period", "period")

    def apart(one, other):
        return abs(complex(one["x"] - other["x"], one["y"] - other["y"]))

    pairs = [(s, i) for s in player["sockets"] for i in hand.find("islands", has_ore=True)]
    socket, quarry = min(pairs, key=lambda pair: apart(*pair))
    favor = player["favor"]
    with player.dragging(socket["pixel"], quarry["pixel"], hand.touch):
        shown = player["stroke"]["price"]
        assert str(shown) in player.ask("hud")["labels"] and player["favor"] == favor
    assert favor - player["favor"] + sum(route["price"] for route in player["routes"]) == shown
    hand.wait_for(lambda: hand.find("islands", touched=True, claimed=False))

    hand.poke("islands", touched=True, claimed=False)
    hand.check_that_all_fits()
    hand.press("Temple")
    hand.wait_for(lambda: player["deliveries"] and len(hand.find("islands", claimed=True)) == 2)

    road = player["roads"][len(player["roads"]) // 2 - 1]
    hand.poke("roads", x=road["x"], y=road["y"])
    hand.press("Mast")
    hand.check_that_all_fits()
    assert "cuts off" in player.words("ghost")
    hand.press("CONFIRM", "Cancel")
    hand.poke("structures", kind="mast")
    hand.press("Salvage", "CONFIRM")
    assert hand.find("roads", supported=False) and "Rejoin" in player.words("ticker")
    hand.press("MEND")
    assert not hand.find("roads", supported=False) and "reconnected" in player.words("ticker")


@pytest.mark.parametrize(("window", "touch"), [("960x600", False), ("390x844", True)])
def test_road_delivery_temple_tower_repair_and_verdict(play, window, touch):
    hand = Hand(player := play("--window", window, command=("aeolus",)), touch)
    play_the_opening(hand)
    player.quit()

    slot = SaveSlot(saves_folder() / "aeolus")
    match = slot.load(SAVE)
    match.now, match.tide.next_at = 2995, 4000  # the rest of ten minutes is no test of input
    slot.write(dump(match))
    slot.release()
    hand = Hand(player := play("--window", window, command=("aeolus",)), touch)
    hand.press("RESUME", "Play")
    player.until(lambda: "Zeus rules for" in player.words("ending"))
    hand.check_that_all_fits()
    hand.press("PLAY AGAIN")
    assert player["seconds"] < 5 and not player["roads"]


def test_a_match_resumed_after_losing_focus_has_the_same_future(play):
    player = play("--window", "360x300", command=("aeolus",))
    player.click("PLAY")
    player.keys("period", "period")
    player.until(lambda: player["step"] > 20)
    player.xdotool("windowminimize", "--sync", player.window)
    player.until(lambda: "Resume" in player.words("menu"))
    left_at = player["step"]
    player.until(
        lambda: (saved := SaveSlot(saves_folder() / "aeolus").load(SAVE)) and saved.now == left_at
    )
    assert not player.complaints()

    player = play("--window", "360x300", command=("aeolus",))
    assert f"before the first wave, seed {DEFAULT_SEED}" in player.words("title")
    player.click("RESUME")
    unbroken = new_match(generate_map(DEFAULT_SEED), RULES, *shipped().tempers("ladder"))

    def hash_at(step):
        while unbroken.now < step:
            play_step(unbroken)
        return digest(unbroken)

    assert (player["step"], player["hash"]) == (left_at, hash_at(left_at))
    player.keys("period", "period", "space")
    later = player.until(lambda: (state := player.ask("get"))["step"] >= left_at + 300 and state)
    assert later["hash"] == hash_at(later["step"])
