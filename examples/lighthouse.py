"""A scene with a HUD. It opens a window or, given a file's name, draws a picture there."""

import sys

import tidegrid as tg

DAY, DUSK = tg.Environment(hour=10), tg.Environment(hour=18.6)


def lighthouse() -> tg.Mesh:
    builder, red, white = tg.MeshBuilder(), tg.Paint("#e0503c"), tg.Paint("#fff8e6")
    builder.box((0, -9, 0), (56, 11, 52), tg.Paint("#efcf8e", tg.Detail.SAND), taper=0.3)
    for floor, paint in enumerate((red, white, red, white)):
        profile = [(4 - floor / 3, 0), (3.67 - floor / 3, 3)]  # radii and heights
        builder.lathe((0, 2 + 3 * floor, 0), profile, 8, paint)
    builder.lathe((0, 14, 0), [(3.3, 0), (0, 0.5)], 8, red)
    builder.box((0, 14, 0), (2.6, 3, 2.6), tg.Paint("#ffd977", emissive=1, night_emissive=1))
    builder.lathe((0, 17, 0), [(2.4, 0), (0, 2)], 8, red)
    return builder.build()


scene = tg.Scene()
scene.add(tg.Instances(lighthouse(), [(0, 0, 0)]))
scene.add(tg.Lights([(0, 12, 0)], radius=40))
scene.add(tg.Water())


def update(seconds: float, controls: tg.Controls) -> None:
    if "dusk" in controls.tapped:
        scene.environment = DUSK if scene.environment == DAY else DAY


def hud() -> list[tg.ui.Panel]:
    label = "Dusk" if scene.environment == DAY else "Day"
    button = tg.ui.push_button(label, "dusk", 120, tg.ui.style.PRIMARY)
    card = tg.ui.dialog(tg.ui.heading("Lighthouse", tg.ui.style.TITLE), button)
    return [tg.ui.Panel("title", (tg.ui.START, tg.ui.START), card)]


camera = tg.Orbit(corner=(10, 10), distances=(50, 75))
actions = {"dusk": tg.Action("Day or dusk", keys=("Space",))}
game = tg.SceneGame(scene, camera, update, hud, actions, title="Lighthouse")

if len(sys.argv) > 1:
    game.render(quality="fine").save(sys.argv[1])
else:
    game.run()
