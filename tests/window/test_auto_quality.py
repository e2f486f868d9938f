def test_auto_starts_at_fine_on_what_seems_a_gpu_and_finds_it_too_slow(play, monkeypatch):
    monkeypatch.setenv("force_gl_renderer", "A slow GPU")  # Mesa then gives llvmpipe this name
    monkeypatch.setenv("MESA_DEBUG", "silent")
    player = play("--demo", "--quality", "fast")
    player.click("Menu", "Settings", "Graphics", "Quality previous")
    assert "Auto chose fine." in player.words("menu")
    player.keys("F3", "Escape", "Escape", "Escape")
    player.until(lambda: "Auto chose fast" in player.words("frame times"))
