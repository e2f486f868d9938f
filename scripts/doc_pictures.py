"""Redraws the pictures in the docs, all but Reef's. Run it from the project root."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageDraw

from tidegrid import Voyage
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.film import film
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, SPECS
from tidegrid.games.aeolus.sim.state import Outcome
from tidegrid.games.aeolus.view.models.catalog import model
from tidegrid.games.aeolus.view.palette import GUISES, TILE, environment
from tidegrid.games.aeolus.view.words import NAMES
from tidegrid.render import Camera, Instances, Mesh, Scene, instance_records
from tidegrid.ui import Display
from tidegrid.ui.atlas import font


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


def save_small(picture: Image.Image, name: str) -> None:
    """With six bits a channel, which packs far smaller."""
    coarse = picture.convert("RGB").point(lambda level: level & ~3 | 2)
    coarse.save(f"docs/images/{name}.png", optimize=True)


for seed in count():  # the first that the bot wins by a siege
    match = new_match(generate_map(str(seed)))
    while not match.outcome:
        play_step(match, TRIAL)
    if match.outcome == Outcome(AEOLUS, "temple"):
        break
siege = AeolusGame(new_match(match.tilemap))
siege.runner.strategy = TRIAL
siege.runner.skip(match.seconds - 18)
gunfire, ours = siege.view.state.gunfire, siege.match.sides[AEOLUS].structures
while not siege.match.outcome:  # until two of its shells are in the air, and nothing is falling
    siege.pass_time(0.05, 0.05)
    is_whole = not gunfire.wrecks and all(each.awake for each in siege.view.state.standing)
    if (
        is_whole
        and sum(t in ours and abs(each.push) > 0.1 for t, each in gunfire.jolts.items()) > 1
    ):
        break
siege.pass_time(0.25, 0.25)
temple = match.tilemap.points[match.tilemap.centres[POSEIDON]]
guns = [match.tilemap.points[each.tile] for each in siege.view.state.standing]
guns = [at for at in guns if abs(at - temple) < 7]
siege.view.state.orbit.look_at(((temple + sum(guns) / len(guns)) / 2 + 0.2j) * TILE, 20 * TILE)
save_small(OffscreenRenderer(siege).picture(Display((1280, 720)), "fine", None), "aeolus")

CELL = 140
things = Image.new("RGB", (7 * CELL, 4 * CELL))
for number, kind in enumerate([*SPECS, "refitted", "cottage"]):
    for row, guise in enumerate(GUISES):
        scene, size = Scene(), 1.3 if kind == "great temple" else 0.85 if number < 7 else 0.65
        scene.environment = environment(0)
        scene.add(Instances(Mesh.box((200, 0.2, 200), "#2f7fc0"), [(0, 0, 0)]))
        turn = 2.1 if kind == "battery" or 7 <= number < 13 else 0.35
        scene.add(Instances(model(kind, guise))).set(instance_records(np.zeros((1, 3)), turn, TILE))
        middle = (0.75 if number < 7 else 0.25) * size * TILE
        camera = Camera((0, middle + 24 * size, 30 * size), (0, middle * 0.9, 0), 36)
        frame = scene.render(camera, (CELL, CELL), "fine").convert("RGB")
        name = (NAMES | {"refitted": "refitted hauler"}).get(kind, kind).title()
        ImageDraw.Draw(frame).text((CELL / 2, CELL - 2), name, "white", font("Semibold", 14), "md")
        things.paste(frame, (number % 7 * CELL, (number // 7 * 2 + row) * CELL))
save_small(things, "aeolus-things")

with TemporaryDirectory() as folder:
    _, *portraits = film(generate_map(DEFAULT_SEED), Path(folder, "watch.gif"), 1, (90, 160))
    sides = Image.new("RGB", (800, 844), "white")
    for number, portrait in enumerate(portraits):
        sides.paste(Image.open(portrait), (410 * number, 0))
save_small(sides, "aeolus-sides")
