"""The models of birds, and of the other things that fly."""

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
def heron(feathers: str, tips: str) -> Floats:
    """It stands with its feet at the origin, and flies with its legs trailing."""
    breast = Joint((0, 2.6, -0.8), 0.85, 0.85, perched=(0, 2.8, -0.6))
    nape = Joint((0, 2.8, -1.9), 0.34, 0.34, perched=(0, 4.5, -0.9))
    face = Joint((0, 2.85, -2.4), 0.42, 0.42, perched=(0, 4.6, -1.4))
    shoulder = Joint((0.3, 2.8, -0.1), 1.3, 0.14, perched=(0.42, 2.8, -0.5))
    elbow = Joint((1.9, 3.0, -0.3), 1.5, 0.12, (0, 0.6, 0), perched=(0.45, 2.6, 0.4))
    tip = Joint((3.6, 2.9, 0.3), 0.7, 0.08, (-0.25, 1.6, 0), 0.7, perched=(0.2, 2.2, 1.3))
    return body(
        limb(feathers, breast, Joint((0, 2.6, 1.2), 0.5, 0.3, perched=(0, 2.2, 1.1))),
        limb(feathers, breast._replace(width=0.42, height=0.42), nape, night_glow=0.2),
        limb(feathers, Joint((0, 2.85, -1.8), 0.5, 0.5, perched=(0, 4.6, -0.7)), face),
        limb(
            BEAK,
            face._replace(width=0.28, height=0.26),
            Joint((0, 2.8, -3.4), 0.08, 0.08, perched=(0, 4.4, -2.4)),
        ),
        pair(feathers, shoulder, elbow),
        pair(tips, elbow, tip),
        pair(
            "#d08a3c",
            Joint((0.2, 2.4, 0.6), 0.16, 0.16, perched=(0.2, 2.3, 0.1)),
            Joint((0.12, 2.4, 3.0), 0.14, 0.14, perched=(0.25, -0.5, 0.1)),
        ),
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


@cache
def lantern(paper: str) -> Floats:
    mouth, belly = Joint((0, 0, 0), 0.9, 0.9), Joint((0, 0.9, 0), 1.6, 1.6)
    shoulder, crown = Joint((0, 1.7, 0), 1.7, 1.7), Joint((0, 2.2, 0), 1.1, 1.1)
    return body(
        limb("#fff0a8", mouth, belly, glow=1.2, night_glow=0.8),
        limb("#ffd468", belly, shoulder, glow=1.1, night_glow=0.6),
        limb(paper, shoulder, crown, glow=1.0, night_glow=0.5),
        limb(
            "#fff4c0",
            Joint(crown.at, 0.7, 0.7),
            Joint((0, 2.3, 0), 0.6, 0.6),
            glow=1.4,
            night_glow=1,
        ),
    )
