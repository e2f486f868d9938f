"""Arrays are the scene: hills made from a grid, and 1,500 birds that all move in every frame.

Drag to look round. Given a file's name, it draws a picture there instead.
"""

import sys

import numpy as np

import tidegrid as tg

SIDE, BIRDS = 50, 1500
random = np.random.default_rng(3)
scene = tg.Scene()
scene.environment = tg.Environment(hour=16)
scene.add(tg.Water())

z, x = np.mgrid[-70 : 70 : SIDE * 1j, -70 : 70 : SIDE * 1j].reshape(2, -1)
y = 17 - np.hypot(x, z) * 0.36 + 4 * np.sin(x / 9) * np.cos(z / 7) + random.normal(0, 0.4, SIDE**2)
corners = np.arange(SIDE**2).reshape(SIDE, SIDE)[:-1, :-1].reshape(-1, 1)
quads = np.add(corners, (0, SIDE, SIDE + 1, 1))
colors = np.array(["#efd9a0", "#79b85a", "#4c9150", "#9a9590"])[np.digitize(y, (1.5, 7, 13))]
hills = tg.Mesh.from_arrays(np.stack([x, y, z], axis=1), quads, colors=colors)
scene.add(tg.Instances(hills, [(0, 0, 0)]))

dart = [(0, 0, -1), (-1, 0.3, 0.6), (0, 0, 0.3), (1, 0.3, 0.6)]  # a mesh faces -z
bird = tg.Mesh.from_arrays(dart, [(0, 1, 2), (0, 2, 3), (2, 1, 0), (3, 2, 0)])
birds = scene.add(tg.Instances(bird, np.zeros((BIRDS, 3))))
birds.tint = random.uniform((1, 0.45, 0.4), (1.1, 1, 0.8), (BIRDS, 3))
start, radius = random.uniform(0, 2 * np.pi, BIRDS), random.normal(42, 6, BIRDS)


def update(seconds: float, controls: tg.Controls) -> None:
    angle = start + scene.time * 14 / radius
    height = 22 + 5 * np.sin(2 * angle + scene.time / 2) + 2 * np.sin(radius)
    birds.positions = np.stack([radius * np.sin(angle), height, -radius * np.cos(angle)], axis=1)
    birds.yaw = np.degrees(angle) + 90
    birds.roll = 20 + 25 * np.sin(4 * scene.time + radius)


camera = tg.Orbit(corner=(60, 60), distances=(40, 150))
camera.tilt(-1)  # as low as it goes
camera.height = 10
game = tg.SceneGame(scene, camera, update, hud=lambda: f"{BIRDS:,} birds", title="Flock")
if sys.argv[1:]:
    game.play(0.1)
    game.render(quality="fine").save(sys.argv[1])
else:
    game.run()
