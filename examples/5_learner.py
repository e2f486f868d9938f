"""Learns to sail by the cross-entropy method, on numpy alone. Give a PNG's name for a picture."""

import sys

import gymnasium
import numpy as np
from numpy.typing import NDArray
from PIL import ImageDraw

import tidegrid as tg

Array = NDArray[np.floating]
BOATS, STEPS, ROUNDS, TILES = 200, 200, 6, 14
envs = gymnasium.make_vec("tidegrid.gym:Tidegrid-v0", BOATS, frame_skip=10, size=TILES)
random = np.random.default_rng(0)


def features(seen: Array) -> Array:
    """What the rays meet, and how far to starboard the unexplored tiles lie."""
    rows, columns = np.mgrid[-2:3, -2:3].reshape(2, -1)
    pull = seen[:, 20:] @ (np.array([columns, rows]) / np.maximum(rows**2 + columns**2, 1)).T
    return np.column_stack([1 - seen[:, 8:20], (pull * seen[:, [3, 2]]).sum(axis=1)])


def sail(weights: Array | None, seed: int) -> tuple[Array, Array]:
    """Each boat's tiles and track, at full speed. It steers by its own weights, or at random."""
    seen, tiles, tracks = envs.reset(seed=seed)[0], np.zeros(BOATS), []
    for _ in range(STEPS):
        actions = np.ones((BOATS, 3))
        guess = random.uniform(-1, 1, BOATS)
        actions[:, 1] = guess if weights is None else (features(seen) * weights).sum(axis=1)
        seen, rewards, *_ = envs.step(actions)
        tiles += rewards
        tracks.append(seen[:, :2])
    return tiles, np.stack(tracks, axis=1)


mean, spread = np.zeros(13), np.ones(13)
for number in range(ROUNDS):
    weights = random.normal(mean, spread, (BOATS, 13))
    best = weights[np.argsort(sail(weights, number)[0])[-BOATS // 8 :]]
    mean, spread = best.mean(axis=0), best.std(axis=0)

(learned, tracks), (guessed, _) = sail(mean, ROUNDS), sail(None, ROUNDS)
print(f"Tiles from new starts: {learned.mean():.1f} learned, {guessed.mean():.1f} at random")

if sys.argv[1:]:
    camera = tg.Camera.top_down((0, 0), width=640)  # two pixels to a unit
    picture = tg.Voyage(size=TILES).render((1280, 720), hud=False, camera=camera, fog=False)
    for track in tracks[:3] * TILES * 18 + (640, 360):
        ImageDraw.Draw(picture).line(track.ravel().tolist(), "#ffe066", 4, "curve")
    picture.save(sys.argv[1])
