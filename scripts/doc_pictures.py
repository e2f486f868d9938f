"""Redraws the pictures in the docs. Run it from the project root."""

import numpy as np
from PIL import Image

from tidegrid import Voyage

voyage = Voyage()
voyage.set_game_state({"x": -4, "z": 14, "heading": 356, "speed": 13})
voyage.sail(throttle=1, seconds=1.55)
voyage.render((1280, 720), "fine").save("docs/images/sail.png", optimize=True)

views = Image.new("RGBA", (1300, 640))
views.paste(voyage.render((360, 640), "fine", touch=True), (0, 0))
voyage.sail(throttle=1, steer=-0.45, seconds=1.5)
views.paste(voyage.render((924, 640), "fine", zoom=-1), (376, 0))
views.save("docs/images/views.png", optimize=True)

# One palette for the whole animation, and few colours in it, keep the file small.
voyage = Voyage()
voyage.set_game_state({"x": -10, "z": 0, "heading": 350, "speed": 13})
voyage.sail(throttle=1, seconds=0.6)
frames = []
for frame in range(45):
    voyage.sail(throttle=1, steer=0.42 * (8 < frame < 32), boost=True, seconds=1 / 15)
    frames.append(voyage.render((1280, 720), "fine", zoom=-0.45).crop((160, 120, 1120, 600)))
frames = [frame.resize((480, 240), Image.Resampling.NEAREST) for frame in frames]
palette = Image.fromarray(np.concatenate(frames[::4])).quantize(56, Image.Quantize.FASTOCTREE)
first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
first.save("docs/images/sailing.gif", save_all=True, append_images=rest, duration=70, loop=0)
