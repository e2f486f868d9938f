"""A graphics setting that the driver refuses. A window test runs out of memory for real."""

import moderngl
import pytest

from tidegrid.render.gl.targets import offscreen


@pytest.fixture
def small_driver(monkeypatch):
    """It has no room for a surface wider than 800 pixels."""
    framebuffer = moderngl.Context.framebuffer

    def limited(context, colors=(), depth_attachment=None):
        if colors and depth_attachment and depth_attachment.width > 800:
            raise moderngl.Error("the framebuffer is not complete (UNSUPPORTED)")
        return framebuffer(context, colors, depth_attachment)

    monkeypatch.setattr(moderngl.Context, "framebuffer", limited)


def draw(seat):
    seat.session.draw(offscreen(seat.session.presenter.gpu, (64, 64)).framebuffer)


def test_a_step_that_fails_is_never_written(sit, small_driver, tmp_path):
    (path := tmp_path / "settings.toml").write_text("render_scale = 0.75")
    seat = sit()
    seat.click("Menu", "Settings", "Graphics", "Render scale next", "Render scale next")
    assert (seat.session.store.now.render_scale, path.read_text()) == (1, "render_scale = 1.0")
    assert "back at 100%" in str(seat.panels())
    seat.click("Render scale previous")
    assert path.read_text() == "render_scale = 0.75" and "back at" not in str(seat.panels())


def test_a_typed_setting_that_fails_goes_back_to_the_last_that_worked(sit, small_driver, tmp_path):
    (path := tmp_path / "settings.toml").write_text("render_scale = 0.5")
    draw(seat := sit())
    path.write_text("render_scale = 2")
    seat.session.focus(True)
    draw(seat)
    assert (seat.session.store.now.render_scale, path.read_text()) == (0.5, "render_scale = 2")
    path.write_text("render_scale = 0.75")
    seat.session.focus(True)
    assert seat.session.store.now.render_scale == 0.75


def test_at_launch_it_steps_down_until_it_can_draw(sit, small_driver, tmp_path):
    (tmp_path / "settings.toml").write_text('render_scale = 2\nquality = "fine"')
    draw(seat := sit(size=(1280, 720)))
    now = seat.session.store.now
    assert (now.render_scale, now.quality) == (1, "fast")
    assert "back at 100%" in seat.words("notice") and "back at Fast" in seat.words("notice")


def test_a_screenshot_that_does_not_fit_in_memory_is_only_reported(sit, small_driver):
    seat = sit(size=(1280, 720))
    seat.keys("F12")
    assert "not enough memory" in seat.words("notice")
