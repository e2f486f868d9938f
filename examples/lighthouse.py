"""A new scene with a HUD. It opens a window or, given a file's name, draws a picture there."""

from collections.abc import Iterator
from pathlib import Path

import click
import moderngl
import numpy as np

from tidegrid.app import loop
from tidegrid.app.export import pictures
from tidegrid.app.game import Game
from tidegrid.app.play import Play
from tidegrid.app.settings.store import SettingsStore
from tidegrid.core.clock import FixedStepClock
from tidegrid.input import bindings, orbit_input
from tidegrid.input.controls import Controls
from tidegrid.render import instances, mesh, models, orbit, shadows, stage
from tidegrid.render.color import rgb
from tidegrid.render.gpu import Gpu
from tidegrid.render.materials import Material
from tidegrid.render.quality import Quality
from tidegrid.storage.folders import settings_file
from tidegrid.ui import parts, style, widgets
from tidegrid.ui.display import Display, LayoutArea

ACTIONS = {**orbit_input.ORBIT_ACTIONS, "dusk": bindings.Action("Day or dusk", ("Space",))}
SUN, GREY = (-0.6, 0.64, 0.48), (0.66, 0.68, 0.72)
DAY = stage.Lighting(rgb("#a5d8fa"), GREY, GREY, (0.5, 0.42, 0.3), SUN, 150, 400)
DUSK = DAY._replace(sky_light=(0.25, 0.27, 0.5), ground_light=(0.3, 0.2, 0.4))


def lighthouse() -> mesh.Mesh:
    made, red, white = mesh.MeshBuilder(), mesh.Paint(rgb("#e0503c")), mesh.Paint(rgb("#fff8e6"))
    made.face(mesh.rectangle((0, 0, 0), 200, 200), mesh.Paint(rgb("#2675c4"), Material.SAND))
    made.box((0, 0, 0), (20, 2, 18), mesh.Paint(rgb("#efcf8e"), Material.SAND), taper=0.85)
    for floor, paint in enumerate((red, white, red, white)):
        made.lathe((0, 2 + 3 * floor, 0), [(4 - floor / 3, 0), (3.67 - floor / 3, 3)], 8, paint)
    made.lathe((0, 14, 0), [(3.3, 0), (1.8, 0.3)], 8, red)
    made.box((0, 14, 0), (2.6, 3, 2.6), mesh.Paint(rgb("#ffd977"), glow=1))
    made.lathe((0, 17, 0), [(2.4, 0), (0, 2)], 8, red)
    return made.build()


class Coast:
    def __init__(self, gpu: Gpu, quality: Quality, game: "Lighthouse") -> None:
        self.game, self.stage = game, stage.Stage(gpu, half_extent=1e6)
        self.model = models.Model(gpu, quality, lighthouse())
        self.shadows = shadows.ShadowMap(gpu, 1024, width=64, sways=False)

    def draw(self, surface: moderngl.Framebuffer, size: tuple[int, int], _: float) -> Iterator[str]:
        light, placed = DUSK if self.game.dusk else DAY, instances.instances(np.zeros((1, 3)))
        self.stage.set(self.game.view.camera(size), 0j, 0, light, (self.shadows, self.shadows))
        self.shadows.clear()
        self.shadows.use()
        self.model.cast(placed)
        yield "shadows"
        self.stage.open(surface)
        self.model.show(placed)
        self.model.draw()
        yield "models"


class Lighthouse(Game):
    name, title = "lighthouse", "Lighthouse"
    actions = ACTIONS

    def __init__(self) -> None:
        self.clock, self.dusk = FixedStepClock(1 / 60), False
        self.view = orbit.Orbit(corner=10 + 10j, distances=(50, 75), lens=orbit.Lens())
        self.eye = orbit_input.OrbitInput(self.view, free=True)

    def advance(self, seconds: float, controls: Controls) -> None:
        self.eye.steer(seconds, controls)
        self.dusk ^= "dusk" in controls.tapped

    def scene(self, gpu: Gpu, quality: Quality, reduced_motion: bool) -> Coast:
        return Coast(gpu, quality, self)

    def panels(self, area: LayoutArea, controls: Controls | None) -> list[widgets.Panel]:
        button = parts.push_button("Day" if self.dusk else "Dusk", "dusk", 120, style.GILT)
        card = parts.dialog(parts.heading(self.title, style.TITLE), button)
        return [widgets.Panel("title", (widgets.START, widgets.START), card)]


@click.command(help=__doc__)
@click.argument("out", required=False, type=Path)
def main(out: Path | None) -> None:
    if out:
        picture = pictures.OffscreenRenderer(Lighthouse()).picture(
            Display((1280, 720)), "fine", False
        )
        pictures.save_picture(picture, out)
    else:
        store = SettingsStore(settings_file().with_name("lighthouse.toml"), {"lighthouse": ACTIONS})
        loop.MainLoop(Play(Lighthouse()), store, loop.Options()).run()


if __name__ == "__main__":
    main()
