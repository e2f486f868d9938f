"""Redraws sailing's pictures in the docs, and the README's scene. Run it from the project root."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from tidegrid import Voyage


def under_way(x: float, z: float, heading: float, seconds: float = 2.0) -> Voyage:
    voyage = Voyage()
    voyage.set_game_state({"x": x, "z": z, "heading": heading, "speed": 13, "explored_tiles": 784})
    voyage.sail(throttle=1, seconds=seconds)
    return voyage


sunset = under_way(52, 20, 286).render((1600, 720), "fine", hud=False, hour=18.1, zoom=-1)
sunset.save("docs/images/sea.jpg", quality=92)
voyage = under_way(-8, 14, 356)
voyage.render((1280, 720), "fine").save("docs/images/sail.png", optimize=True)

views = Image.new("RGBA", (1300, 640))
views.paste(voyage.render((360, 640), "fine", touch=True), (0, 0))
views.paste(under_way(-12, 40, 350).render((924, 640), "fine", hour=23, zoom=-1), (376, 0))
views.save("docs/images/views.png", optimize=True)

# One palette for the whole animation, and few colours in it, keep the file small.
voyage, frames = under_way(-16, 24, 350, 1.0), []
for frame in range(45):
    voyage.sail(throttle=1, steer=0.42 if 8 < frame < 32 else 0, boost=True, seconds=1 / 15)
    picture = voyage.render((1280, 720), "fine", hud=False, zoom=-0.45)
    frames.append(picture.crop((160, 120, 1120, 600)).resize((480, 240), Image.Resampling.NEAREST))
palette = Image.fromarray(np.concatenate(frames[::4])).quantize(96, Image.Quantize.FASTOCTREE)
first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
first.save("docs/images/sailing.gif", save_all=True, append_images=rest, duration=70, loop=0)

root = Path.cwd()
(scene,) = re.findall(r"```python\n(.*?)```", (root / "README.md").read_text("utf-8"), re.DOTALL)
with TemporaryDirectory() as folder:
    os.chdir(folder)
    exec(scene, {})
    with Image.open("rocks.png") as rocks:
        rocks.save(root / "docs/images/rocks.jpg", quality=90)
    os.chdir(root)
