"""Sail with the arrows, and collect every pearl. Given a file's name, it draws a picture there."""

import sys
from pathlib import Path

import numpy as np

import tidegrid as tg

ASSETS, PEARLS = Path(__file__).parent / "assets", 12
scene, random = tg.Scene(), np.random.default_rng(4)
scene.environment = tg.Environment(hour=17.3)
scene.add(tg.Water())
boat = scene.add(tg.Instances(tg.load_mesh(ASSETS / "boat.obj"), [(0, 0, 0)]))
course = np.array([(22 * np.sin(n * 0.7), 2, -20 - 20 * n) for n in range(PEARLS)])
shimmer = tg.Material(ASSETS / "pearl.frag", pulse=4.0)
pearls = scene.add(tg.Instances(tg.Mesh.sphere(1.1), course, shimmer))
banks = [at + random.normal((side, -2, 0), 3) for at in course for side in (-50, -25, 25, 50)]
crag = tg.Mesh.cone(8, 20, "#b5a092", tg.Detail.ROCK, sides=5)
rocks = scene.add(tg.Instances(crag, banks, yaw=random.uniform(0, 360, len(banks))))
chime, thud = tg.Sound.tone(660, 990), tg.Sound.noise(120)
speed = clock = 0.0


def near(things: tg.Instances, reach: float) -> np.ndarray:
    return np.linalg.norm((things.positions - boat.positions)[:, ::2], axis=1) < reach


def update(seconds: float, controls: tg.Controls) -> None:
    global speed, clock
    clock += seconds if speed and len(pearls.positions) else 0
    speed += (24 * controls.axis("down", "up") - speed) * seconds
    boat.yaw += 80 * controls.axis("left", "right") * seconds
    boat.roll += (speed * 0.7 * controls.axis("right", "left") - boat.roll) * 3 * seconds
    boat.positions += boat.forward * speed * seconds
    if near(rocks, 6).any():
        thud.play()
        boat.positions -= boat.forward * speed * seconds
        speed *= -0.5
    scene.burst(boat.positions - 3 * boat.forward, random.poisson(9 * abs(speed) * seconds))
    if (taken := near(pearls, 4)).any():
        chime.play()
        scene.burst(pearls.positions[taken], 120, "gold", speed=13, size=0.6, glow=True)
        pearls.remove(taken)


def hud() -> str | tg.ui.Panel:
    if left := len(pearls.positions):
        return f"Pearls: {PEARLS - left} of {PEARLS}\nTime: {clock:.1f} s"
    return tg.ui.label(f"All {PEARLS} in {clock:.1f} s", "centre", size=40)


camera = tg.FollowCamera(boat, distance=15, height=8, ahead=14)
game = tg.SceneGame(scene, camera, update, hud, title="Pearl run")
if sys.argv[1:]:
    game.play(1.3, "up")
    game.play(0.45, "up", "right")
    game.render(quality="fine").save(sys.argv[1])
else:
    game.run()
