"""Redraws Reef's pictures in the docs. Run it from the project root."""

import cmath
import math
from collections.abc import Callable

from PIL import Image

from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.presenter import Presenter
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.sim.army.kinds import FAST, Kind
from tidegrid.games.reef.sim.army.muster import COURT, PRESETS, Entry, Muster
from tidegrid.games.reef.sim.battle import STEP_SECONDS
from tidegrid.games.reef.sim.orders import Attack, Move, give
from tidegrid.render import Camera
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.quality import FINE
from tidegrid.ui import Display
from tidegrid.ui.hud import Hud

battle = ReefGame.mustered(PRESETS["classic"], "the reef pass")
give(battle.battle, COURT, Move([4, 5], 49 + 47j))
battle.skip(19)
give(battle.battle, COURT, Attack([4, 5], 10))
while not battle.view.state.floats:
    battle.skip(0.05)
battle.skip(0.3)
battle.view.state.orbit.look_at(4 - 5j, 100)
battle.started, battle.pace.paused = True, False
play = OffscreenRenderer(battle).picture(Display((1280, 720)), "fine", False).convert("RGB")
play.save("docs/images/reef.jpg", quality=90, subsampling=0, optimize=True)


def watch(game: ReefGame, done: Callable[[], object]) -> None:
    """Updates a scene at every step, since bodies ease into their stances as they are drawn."""
    scene = game.view.scene(FINE, False)
    while not done():
        game.skip(STEP_SECONDS)
        scene.update((1280, 720), 1.0)


def photograph(game: ReefGame, camera: Camera, name: str) -> None:
    """As photo mode does, at 2560×1440. The docs have it at half that size."""
    game.view.state.orbit.look_at(complex(*camera.target[::2]), 14)
    game.view.state.settle_camera()
    camera.field_of_view = game.view.state.orbit.lens.field_of_view  # it follows from the zoom
    game.view.show_marks(False)
    with headless_gpu() as gpu:
        presenter = Presenter(gpu, Hud(Display((2560, 1440))))
        presenter.set_view(game.view, "fine")
        presenter.free_camera = camera
        frame = presenter.picture(1.0).convert("RGB").reduce(2)
    frame.save(f"docs/images/reef-{name}.jpg", quality=88, subsampling=0, optimize=True)


# Two shoals of Rays meet over the reef, with the sun beyond them.
charge = ReefGame.mustered(Muster(((Entry(Kind.RAYS, 1, 280),),) * 2, new_field=True), "256")
ours, theirs = charge.battle.formations
charge.skip(3)
give(charge.battle, COURT, Attack([ours.id], theirs.id))
while abs(ours.anchor - theirs.anchor) > 34:
    charge.skip(0.25)
impacts = charge.view.state.impacts
watch(charge, lambda: impacts.rams and charge.battle.seconds - impacts.rams[0].born > 0.28)
(x, y, z), way = impacts.clashes[0].centre, impacts.rams[0].way.conjugate()
target = complex(x, z)
eye = target + way * cmath.rect(10.0, math.radians(88))
camera = Camera((eye.real, y - 2.2, eye.imag), (target.real, y + 0.25, target.imag))
photograph(charge, camera, "charge")

storm = ReefGame.mustered(PRESETS["shoalstorm"], "the reef pass", demo=True)
storm.skip(23.5)
watch(storm, lambda: storm.battle.seconds > 26.04)  # the lines have just met
floor = storm.view.state.terrain.height(142)
photograph(storm, Camera((149.2, floor + 5.9, 1.7), (141.8, floor + 7.4, 0.9)), "shoalstorm")

types = Image.new("RGB", (6 * 210, 2 * 150))
for column, kind in enumerate(Kind):
    battle = ReefGame.mustered(Muster(((Entry(kind),),) * 2), "types")
    for row, formation in enumerate(battle.battle.formations):
        battle.view.state.orbit.look_at(formation.anchor.conjugate(), 40)
        battle.view.state.orbit.heading = 180.0 * (1 - row) + 25
        battle.view.state.settle_camera()
        battle.view.state.orbit.height += 3.2 if kind in FAST else 1.2
        frame = OffscreenRenderer(battle).picture(Display((1280, 720)), "fine", None, hud=False)
        types.paste(frame.crop((535, 275, 745, 425)), (column * 210, row * 150))
types.save("docs/images/reef-types.png", optimize=True)
