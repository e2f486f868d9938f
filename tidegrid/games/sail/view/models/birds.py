"""The meshes of birds."""

from dataclasses import replace

from tidegrid.render import Mesh, MeshBuilder, Paint, Point, Sway, rgb

WHITE = (1.0, 1.0, 1.0)


def gull() -> Mesh:
    builder = MeshBuilder()

    def flap(point: Point) -> Sway:
        return Sway((0, 0.3 * max(abs(point[0]) - 0.2, 0) ** 1.4, 0), rate=5.5)

    feathers = Paint(WHITE, translucency=1.0, sway=flap)
    builder.box((0, -0.15, 0.1), (0.4, 0.35, 1.4), feathers)
    builder.sheet([(-0.12, 0.1, -0.6), (0.12, 0.1, -0.6), (0, 0.1, -1.05)], Paint(rgb("#ffb02e")))
    for side in (-1, 1):
        elbow = [(side * 1.0, 0.35, 0.1), (side * 1.0, 0.35, -0.5)]
        builder.sheet([(side * 0.2, 0.1, -0.3), (side * 0.2, 0.1, 0.35), *elbow], feathers)
        builder.sheet([*elbow, (side * 2.0, 0.2, 0.35)], replace(feathers, color=rgb("#cfd8e3")))
    return builder.build()
