from PIL import Image


def test_a_photo_is_framed_with_the_mouse_and_saved_from_the_keys(play, home):
    player = play("--quality", "fast")
    player.keys("p")
    state, first = player.ask("get"), player.screen()
    drag = "mousedown", 1, "mousemove_relative", 80, 30, "mouseup", 1
    player.xdotool("mousemove", "--window", player.window, 100, 100, *drag)
    player.until(lambda: player.screen() != first)
    player.keys("v", "t")
    player.keys("v")
    player.keys("v")
    player.keys("space")
    player.until(lambda: "Saved" in player.words("notice"))
    (path,) = home.glob("pictures/Tidegrid/*.png")
    assert Image.open(path).size == (1280, 720) and player.ask("get") == state
    player.keys("p")
    assert "biome" in player.panels()
