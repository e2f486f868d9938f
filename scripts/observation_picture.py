"""Redraws the picture of pixel observations in the docs. Run it from the project root."""

import gymnasium
import numpy as np
from PIL import Image

boats = gymnasium.make_vec("tidegrid.gym:Tidegrid-v0", 16, observation="pixels")
boats.reset(seed=2)
actions = np.random.default_rng(0).uniform((0.3, -0.3, -1), (1, 0.3, 1), (16, 3))
for _ in range(150):
    views = boats.step(actions)[0]
framed = np.pad(views, ((0, 0), (1, 1), (1, 1), (0, 0)), constant_values=255)
sheet = Image.fromarray(framed.reshape(2, 8, 66, 66, 3).swapaxes(1, 2).reshape(132, -1, 3))
sheet.resize((1056, 264), Image.Resampling.NEAREST).save(
    "docs/images/observations.png", optimize=True
)
