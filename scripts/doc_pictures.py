"""Redraws the pictures in the docs, all but Reef's. Run it from the project root."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageDraw

from tidegrid import Voyage
from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.game import Game
from tidegrid.games.aeolus import DEFAULT_SEED, SHOWCASE_SEED
from tidegrid.games.aeolus.demonstration import Demonstration
from tidegrid.games.aeolus.film import film
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, SPECS
from tidegrid.games.aeolus.sim.state import Structure
from tidegrid.games.aeolus.sim.systems.verdict import temple_health
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.words import NAMES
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

siege = Demonstration(generate_map(SHOWCASE_SEED), builder=True)
his = siege.match.sides[POSEIDON]
while temple_health(siege.match, his) > 0.45 or siege.demonstrator.busy or siege.match.now % 2:
    siege.pass_time(0.05)
siege.view.orbit_input.used = True
temple = siege.match.tilemap.points[siege.match.tilemap.centres[POSEIDON]]
siege.view.state.orbit.look_at((temple + 4.5 + 2.2j) * TILE, 21 * TILE)
OffscreenRenderer(siege).picture(Display((1280, 720)), "fine", None).save("docs/images/aeolus.png")

things = Image.new("RGB", (7 * 180, 2 * 190))
for number, kind in enumerate([*SPECS, "hydrogen ship", "trader"]):
    match = new_match(generate_map(DEFAULT_SEED))
    tilemap, at_sea = match.tilemap, kind in (*CRAFT, "trader")
    side = match.sides[POSEIDON if at_sea else AEOLUS]
    side.vessels.clear()
    tile = tilemap.centres[AEOLUS]
    if number < 7:
        match.sides[AEOLUS].structures = {tile: Structure(kind, tile, SPECS[kind].health, facing=1)}
    else:
        tile += 9 - 5 * tilemap.frame.stride
        match.launch(side, kind if kind in SPECS else "hauler", tile)
        side.hydrogen = kind == "hydrogen ship"
    match.rebuild()
    model = Game(AeolusView(match, fogless=True))
    model.view.orbit_input.used = True
    model.view.state.orbit.look_at(
        (tilemap.points[tile] + (0.3 - 0.45j) * (1.5 - at_sea)) * TILE, 0
    )
    model.view.state.orbit.heading = 35
    frame = (
        OffscreenRenderer(model)
        .picture(Display((640, 400)), "fine", None)
        .crop((230, 105, 410, 295))
    )
    name = NAMES.get(kind, kind).title()
    ImageDraw.Draw(frame).text(
        (90, 184), name, "white", font("Semibold", 16), "md", stroke_width=2, stroke_fill="#0a1420"
    )
    things.paste(frame, (number % 7 * 180, number // 7 * 190))
things.save("docs/images/aeolus-things.png", optimize=True)

with TemporaryDirectory() as folder:
    _, *portraits = film(generate_map(SHOWCASE_SEED), Path(folder, "watch.gif"), 1, (90, 160))
    sides = Image.new("RGBA", (800, 844))
    for number, portrait in enumerate(portraits):
        sides.paste(Image.open(portrait), (410 * number, 0))
sides.save("docs/images/aeolus-sides.png", optimize=True)
