"""Redraws the pictures in the docs. Run it from the project root."""

import numpy as np
from PIL import Image

from tidegrid import Voyage
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.sim.kinds import Kind
from tidegrid.games.reef.sim.muster import COURT, PRESETS, Entry, Muster
from tidegrid.games.reef.sim.orders import Attack, Move, give
from tidegrid.shell.pictures import Photographer
from tidegrid.ui.display import Display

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

battle = ReefGame.mustered(PRESETS["classic"], "the reef pass")
give(battle.battle, COURT, Move([4, 5], 49 + 47j))
battle.skip(19)
give(battle.battle, COURT, Attack([4, 5], 10))
while not battle.spectacle.floats:
    battle.skip(0.05)
battle.skip(0.8)
battle.spectacle.orbit.look_at(4 - 5j, 100)
battle.started = True
Photographer(battle).picture(Display((1280, 720)), "fine", False).save("docs/images/reef.png")

types = Image.new("RGB", (6 * 210, 2 * 150))
for column, kind in enumerate(Kind):
    battle = ReefGame.mustered(Muster(((Entry(kind),),) * 2), "types")
    for row, formation in enumerate(battle.battle.formations):
        battle.spectacle.orbit.look_at(formation.anchor.conjugate(), 46)
        frame = Photographer(battle).picture(Display((640, 360)), "fine", None)
        types.paste(frame.crop((215, 95, 425, 245)), (column * 210, row * 150))
types.save("docs/images/reef-types.png", optimize=True)
