"""A view from above, in which a world unit is a pixel and the origin is at pixel (32, 32)."""

import numpy as np

import tidegrid as tg


def from_above(scene, quality="fast"):
    """As [row, column, channel]."""
    return np.asarray(scene.render(tg.Camera.top_down((0, 0), 64), (64, 64), quality)).astype(int)


def slab(material=None, height=0.0, side=20, color="white"):
    return tg.Instances(tg.Mesh.box((side, 1, side), color), [(0, height, 0)], material)
