"""The models of birds, and of the firefly."""

from functools import cache

from tidegrid.core.arrays import Floats
from tidegrid.games.sail.view.life.blocks import Joint, body, limb, pair

BEAK = "#ffb02e"


@cache
def gull(feathers: str = "#ffffff", tips: str = "#b4c0d0", glow: float = 0.0) -> Floats:
    """With `glow` it is as bright by night as by day."""
    elbow = Joint((1.0, 0.25, -0.25), 0.9, 0.08, (0, 0.25, 0))
    tip = Joint((2.1, 0.15, 0.3), 0.25, 0.06, (-0.1, 0.75, 0), 0.7)
    return body(
        limb(feathers, Joint((0, 0, -0.7), 0.45, 0.42), Joint((0, 0, 1.0), 0.3, 0.1), glow=glow),
        limb(BEAK, Joint((0, 0, -1.1), 0.08, 0.08), Joint((0, 0, -0.7), 0.22, 0.2), glow=glow),
        pair(feathers, Joint((0.15, 0.1, 0), 0.8, 0.1), elbow, glow=glow),
        pair(tips, elbow, tip, glow=glow),
    )


@cache
def heron(feathers: str, tips: str, fine: bool) -> Floats:
    """It stands with its feet at the origin, and flies with its legs trailing.

    Its neck is an S, which it draws in to fly.
    """
    breast = Joint((0, 2.6, -0.8), 1.15, 1.0, perched=(0, 2.8, -0.7))
    neck = (
        Joint((0, 2.5, -0.7), 0.55, 0.55, perched=(0, 2.8, -0.6)),
        Joint((0, 2.2, -1.6), 0.42, 0.42, perched=(0, 3.6, -1.35)),
        Joint((0, 3.0, -1.3), 0.36, 0.36, perched=(0, 4.7, -0.5)),
    )
    face = Joint((0, 3.1, -2.1), 0.5, 0.5, perched=(0, 5.1, -1.4))
    shoulder = Joint((0.3, 2.8, -0.1), 1.3, 0.14, perched=(0.42, 3.3, -0.5))
    elbow = Joint((1.7, 3.0, -0.4), 1.5, 0.12, (0, 0.6, 0), perched=(0.4, 2.95, 0.5))
    tip = Joint((3.3, 2.9, 0.4), 0.5, 0.08, (-0.25, 1.6, 0), 0.7, perched=(0.08, 2.2, 1.7))
    hip = Joint((0.2, 2.4, 0.6), 0.18, 0.18, perched=(0.2, 2.3, 0.1))
    foot = Joint((0.12, 2.4, 3.0), 0.16, 0.16, perched=(0.25, -0.5, 0.1))
    return body(
        limb(feathers, breast, Joint((0, 2.6, 1.2), 0.55, 0.35, perched=(0, 2.2, 1.1))),
        limb(feathers, *neck, face, night_glow=0.2),
        limb(
            BEAK,
            face._replace(width=0.32, height=0.3),
            Joint((0, 3.0, -3.2), 0.08, 0.08, perched=(0, 4.8, -2.6)),
        ),
        pair(tips, shoulder, elbow, tip) if fine else pair(tips, shoulder._replace(width=1.9), tip),
        (pair if fine else limb)("#d08a3c", hip, foot),
    )


@cache
def duck(feathers: str, head: str) -> Floats:
    tail = Joint((0, 0.5, 1.0), 0.5, 0.3, (0.15, 0, 0))
    return body(
        limb(feathers, Joint((0, 0.2, -0.8), 1.2, 0.8), tail),
        limb(head, Joint((0, 0.5, -0.7), 0.65, 0.65), Joint((0, 1.35, -0.8), 0.7, 0.7)),
        limb("#ff8a24", Joint((0, 1.0, -1.6), 0.42, 0.14), Joint((0, 1.0, -1.1), 0.42, 0.2)),
    )


@cache
def firefly() -> Floats:
    return limb("#e4ff6a", Joint((0, -0.2, 0), 0.4, 0.4), Joint((0, 0.2, 0), 0.4, 0.4), glow=2.6)
