"""The models of what lives in the water."""

from functools import cache

from tidegrid.core.arrays import Floats
from tidegrid.games.sail.view.life.blocks import Joint, body, limb, pair

EYE = "#141824"


@cache
def fish(color: str, glow: float, fine: bool) -> Floats:
    """A sliver of one color. In `fast` it is a single flat block."""
    tail = Joint((0, 0, 0.6), 0.08, 0.16, (0.14, 0, 0), 1.4)
    if not fine:
        return limb(color, Joint((0, 0, -0.55), 0.42, 0), tail._replace(height=0), glow=glow)
    nose = Joint((0, 0, -0.6), 0.1, 0.1, (-0.04, 0, 0))
    return limb(color, nose, Joint((0, 0, -0.25), 0.32, 0.26), tail, glow=glow)


@cache
def turtle() -> Floats:
    skin = "#b9dc7a"
    shell = Joint((0, 0, -1.3), 1.5, 0.5), Joint((0, 0, -0.6), 2.4, 0.85)
    return body(
        limb("#5c4420", *shell, Joint((0, 0, 0.7), 2.3, 0.85), Joint((0, 0, 1.5), 1.0, 0.4)),
        limb("#a88a3c", Joint((0, 0.35, -0.7), 1.3, 0.5), Joint((0, 0.35, 0.8), 1.1, 0.5)),
        limb(skin, Joint((0, 0.15, -2.2), 0.65, 0.5), Joint((0, 0, -1.2), 0.8, 0.45)),
        pair(
            skin,
            Joint((0.9, -0.1, -0.8), 0.9, 0.2),
            Joint((2.6, -0.1, -0.5), 0.4, 0.12, (0, 0.4, 0.75)),
        ),
        pair(
            skin,
            Joint((0.6, -0.1, 1.0), 0.6, 0.15),
            Joint((1.1, -0.1, 2.0), 0.45, 0.1, (0.2, 0.1, 0), 1.5),
        ),
    )


@cache
def ray(color: str, mark: str) -> Floats:
    elbow = Joint((1.5, 0, 0.1), 1.7, 0.2, (0, 0.25, 0), 0.6)
    tip = Joint((2.8, 0, 0.6), 0.2, 0.08, (-0.2, 0.85, 0), 1.4)
    return body(
        pair(color, Joint((0, 0, 0), 3.0, 0.45), elbow),
        pair(mark, elbow, tip),
        pair(mark, Joint((0.4, 0, -2.0), 0.2, 0.2), Joint((0.4, 0.25, -0.5), 0.4, 0.2)),
        limb(color, Joint((0, 0, 1.3), 0.35, 0.2), Joint((0, 0, 3.6), 0.1, 0.1, (0.4, 0, 0), 2)),
    )


@cache
def hammerhead() -> Floats:
    grey = "#9aa9b8"
    neck = Joint((0, 0, -2.9), 0.8, 0.5, (-0.15, 0, 0))
    waist = Joint((0, 0, 2.6), 0.3, 0.35, (0.45, 0, 0), 1.2)
    return body(
        limb(grey, neck, Joint((0, 0, -0.8), 1.5, 1.2), waist),
        limb(grey, neck._replace(at=(0, 0, -3.5), width=2.3), neck._replace(width=2.5)),
        pair(grey, Joint((0.6, -0.2, -1), 1.2, 0.15), Joint((2.2, -0.4, 0.1), 0.2, 0.1)),
        limb("#66768a", Joint((0, 0.4, -0.4), 0.3, 1.5), Joint((0, 2.1, 0.5), 0.15, 0.2)),
        limb("#66768a", waist, Joint((0, 0.3, 3.9), 0.3, 1.9, (0.95, 0, 0), 2.0)),
    )


@cache
def lizard(hide: str, ridge: str, glow: float = 0.0) -> Floats:
    """A crocodile or, with a glowing ridge, a salamander."""
    neck, hips = Joint((0, 0, -1.6), 1.2, 0.7), Joint((0, 0, 1.1), 1.4, 0.7, (0.15, 0, 0))
    bend = Joint((0, 0, 2.7), 0.7, 0.5, (0.45, 0, 0), 1.2)
    crest = [joint._replace(at=(0, 0.35, joint.at[2]), width=0.4) for joint in (neck, hips, bend)]
    return body(
        limb(hide, Joint((0, 0, -3.6), 0.7, 0.45), neck, hips, bend),
        limb(hide, bend, Joint((0, 0, 4.4), 0.15, 0.3, (0.8, 0, 0), 2.4)),
        limb(ridge, *(joint._replace(height=0.4) for joint in crest), glow=glow),
        pair(
            "#ffe680",
            Joint((0.4, 0.45, -2.2), 0.3, 0.3),
            Joint((0.4, 0.45, -1.85), 0.3, 0.3),
            night_glow=1.5,
        ),
        *(
            pair(
                hide,
                Joint((0.5, -0.1, z), 0.5, 0.3),
                Joint((1.5, -0.2, z + 0.4), 0.5, 0.2, (0, 0, 0.4), z * 1.6),
            )
            for z in (-1.1, 0.8)
        ),
    )


@cache
def serpent(head: bool) -> Floats:
    """One link of a lava serpent."""
    scales, fire = "#38b8b0", "#ffb030"
    link = body(
        limb(scales, Joint((0, 0, -0.8), 1.3, 1.2), Joint((0, 0, 0.8), 1.15, 1.05)),
        limb(fire, Joint((0, 0.6, -0.5), 0.5, 0.3), Joint((0, 0.9, 0.6), 0.4, 0.9), glow=1.5),
    )
    if not head:
        return link
    return body(
        link,
        limb(scales, Joint((0, 0, -2.2), 0.9, 0.6), Joint((0, 0.1, -0.7), 1.7, 1.3)),
        pair(fire, Joint((0.6, 0.5, -1.4), 0.4, 0.4), Joint((1.3, 1.0, 0.3), 0.15, 0.15), glow=2),
    )


@cache
def jellyfish(color: str, fine: bool) -> Floats:
    rim = Joint((0, 0, 0), 1.7, 1.7, (0, 0.12, 0))
    crown = Joint((0, 0.55, 0), 1.4, 1.4, (0, 0.25, 0), 0.5)
    cap = (
        crown._replace(width=0.8, height=0.8),
        crown._replace(at=(0, 0.75, 0), width=0.6, height=0.6),
    )
    return body(
        limb(color, rim, crown, glow=1.25),
        *([limb("#f4f0ff", *cap, glow=1.5)] if fine else []),
        *(
            limb(
                color,
                Joint((x, 0, 0.3), 0.25, 0.25),
                Joint((x * 1.7, -1.2, 2.6 - abs(x)), 0.1, 0.1, (0.35, 0, 0.2), 1.5 + x * 3),
                glow=1.0,
            )
            for x in ((-0.5, 0.0, 0.5) if fine else (-0.4, 0.4))
        ),
    )


@cache
def dolphin(back: str, belly: str) -> Floats:
    brow, chest = Joint((0, 0.05, -2.0), 0.8, 0.75), Joint((0, 0.15, -0.9), 1.3, 1.2)
    hips = Joint((0, 0.1, 0.7), 1.05, 1.0, (0, 0.08, 0))
    waist = Joint((0, -0.25, 2.2), 0.35, 0.35, (0, 0.28, 0), 0.8)
    return body(
        limb(back, brow, chest, hips, waist),
        limb(belly, Joint((0, -0.15, -2.75), 0.3, 0.22), Joint((0, -0.15, -1.9), 0.45, 0.35)),
        limb(belly, Joint((0, -0.25, -1.7), 1.05, 0.5), Joint((0, -0.3, 0.6), 1.15, 0.45)),
        limb(back, Joint((0, 0.6, -0.1), 0.25, 1.1), Joint((0, 1.55, 0.65), 0.12, 0.2)),
        pair(back, Joint((0.5, -0.2, -1.0), 0.75, 0.15), Joint((1.5, -0.5, -0.3), 0.25, 0.1)),
        pair(
            back,
            Joint((0, -0.3, 2.35), 0.8, 0.15, (0, 0.32, 0), 1.0),
            Joint((1.1, -0.4, 2.9), 0.25, 0.1, (0, 0.5, 0), 1.5),
        ),
        pair(EYE, Joint((0.45, 0.15, -1.8), 0.16, 0.16), Joint((0.48, 0.15, -1.6), 0.16, 0.16)),
    )


@cache
def whale(back: str) -> Floats:
    pale = "#e6eef2"
    snout, head = Joint((0, 0.1, -10), 3.2, 1.6), Joint((0, 0.3, -7.5), 5.0, 3.2)
    chest, hips = Joint((0, 0.3, -2.5), 5.8, 4.2), Joint((0, 0.1, 3), 4.2, 3.4, (0, 0.15, 0))
    waist = Joint((0, 0, 8.5), 1.2, 1.1, (0, 0.6, 0), 0.8)
    fluke = Joint((2.3, 0, 10), 2.4, 0.4, (0, 0.9, 0), 1.3)
    elbow = Joint((5.2, -1.2, -2.8), 2.1, 0.45, (0, 0.4, 0), 2.0)
    spots = (
        (0.9, 1.3, -8.9),
        (-0.7, 1.55, -8.2),
        (1.5, 1.95, -6.6),
        (-1.7, 2.1, -4.6),
        (1.1, 2.1, 0.4),
    )
    return body(
        limb(back, snout, head, chest, hips, waist),
        limb(
            pale,
            Joint((0, -0.8, -10.2), 3.5, 1.0),
            Joint((0, -1.2, -7.4), 5.3, 1.9),
            Joint((0, -1.5, -2.5), 6.0, 1.9),
            Joint((0, -1.3, 2.8), 3.4, 1.0),
        ),
        limb(back, Joint((0, 1.5, 3.0), 0.7, 2.2), Joint((0, 3.0, 4.0), 0.3, 0.5)),
        pair(back, Joint((2.6, -0.9, -4.0), 2.0, 0.6), elbow),
        pair(pale, elbow, Joint((8.0, -1.4, -0.6), 0.7, 0.25, (0, 1.0, 0), 2.6)),
        pair(back, Joint((0, 0, 9.0), 1.8, 0.6, (0, 0.7, 0), 1.0), fluke),
        pair(pale, fluke, Joint((4.3, 0, 11.5), 0.4, 0.2, (0, 1.2, 0), 1.7)),
        pair(EYE, Joint((2.55, 0.3, -7.0), 0.4, 0.45), Joint((2.6, 0.3, -6.5), 0.4, 0.45)),
        limb(EYE, Joint((0, 2.05, -6.0), 0.9, 0.2), Joint((0, 2.12, -5.3), 0.9, 0.2)),
        *(
            limb(pale, Joint((x, y, z), 0.5, 0.35), Joint((x, y, z + 0.5), 0.5, 0.35))
            for x, y, z in spots
        ),
    )
