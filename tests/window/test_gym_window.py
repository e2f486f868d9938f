"""The Gymnasium environment beside pygame, which has an OpenGL context of its own."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import gymnasium, numpy, pygame
env = gymnasium.make("tidegrid.gym:Tidegrid-v0", render_mode="human", size=8, render_size=(160, 90))
env.reset(seed=0)
for _ in range(3):
    env.step([1, 0, 1])
shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
assert numpy.array_equal(shown, env.unwrapped.render()) and shown.std() > 20
"""


@pytest.mark.parametrize("egl", ["0", "1"])
def test_the_human_render_mode_shows_the_frames(display, egl):
    variables = {**os.environ, "DISPLAY": display, "SDL_VIDEO_X11_FORCE_EGL": egl}
    variables |= {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "opengl"}
    done = subprocess.run([sys.executable, "-c", PROGRAM], env=variables, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
