"""Aeolus's synthesised sounds, and the event that plays each."""

import numpy as np
from numpy.random import Generator

from tidegrid.audio.synthesis import (
    Sounds,
    arch,
    band_noise,
    mastered,
    panned,
    phrase,
    struck,
    times,
    tone,
    wander,
)
from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.view.palette import Guise

OWN_CUES = {
    **{"delivery": "ching", "bounty": "ching", "laid": "bind", "reconnected": "relight"},
    **{"frayed": "fray", "consecrated": "consecration", "built": "built", "born": "built"},
}
NEARBY_CUES = {
    **{"wrecked": "explosion", "sunk": "sinking"},
    **dict.fromkeys(("unbound", "broken", "salvaged"), "unbind"),
}


def cue_for(event: Event) -> tuple[str, bool]:
    """The name of an event's sound, or "", and whether its volume ignores distance."""
    ours = event.role == AEOLUS
    match event.happening:
        case "shot" | "power":
            return event.what, event.what == "alarm" or (ours and event.happening == "power")
        case "warning":
            return "horn", True
        case "over":
            return ("verdict" if event.what == "verdict" else "victory" if ours else "defeat"), True
        case happening if ours and happening in OWN_CUES:
            return OWN_CUES[happening], True
    return NEARBY_CUES.get(event.happening, ""), False


def synthesise(guise: Guise) -> Sounds:
    random = stream("", "aeolus sounds")
    breeze = band_noise(random, 12, 520, 0.7) * (0.25 + wander(random, 12, 0.5))
    whistle = band_noise(random, 12, 1150, 0.06) * wander(random, 12, 0.35) ** 3 * 0.6
    swash = band_noise(random, 12, 1500, 1.3) * (0.15 + np.sin(times(12) * np.pi / 4) ** 4)
    surf = swash + band_noise(random, 12, 180, 0.8) * 0.5
    cues = {
        "click": (_lyre((880,), 0.09), 0.06),
        "refused": (_lyre((196, 185), 0.3), 0.1),
        "vane": (_boom(random, 330, 2200, 0.13), 0.07),
        "battery": (_boom(random, 75, 700, 0.55), 0.17),
        "great temple": (_boom(random, 620, 3600, 0.3), 0.1),
        "skiff": (_boom(random, 520, 4200, 0.08), 0.05),
        "trireme": (_boom(random, 170, 1300, 0.25), 0.1),
        "barge": (_boom(random, 48, 330, 0.8), 0.2),
        "explosion": (_boom(random, 42, 420, 1.4, noise=1.2), 0.24),
        "sinking": (_boom(random, 110, 1000, 0.7, noise=1.0), 0.13),
        "ching": (_bells((1976, 2637), 0.5), 0.07),
        "built": (_lyre((392, 523), 0.5), 0.08),
        "bind": (_lyre((440, 554, 659), 0.6) + _gust(random, 0.6, 1500) * 0.1, 0.1),
        "relight": (_lyre((523, 659, 784, 1047), 0.9), 0.13),
        "fray": (_lyre((622, 587, 622, 587, 440), 0.9) + _gust(random, 0.9, 3000) * 0.15, 0.18),
        "unbind": (_gust(random, 0.35, 2600), 0.06),
        "consecration": (_bells((523, 659, 784, 1047), 2.4), 0.16),
        "tailwind": (_gust(random, 1.5, 900), 0.14),
        "wall": (_gust(random, 1.4, 300) + _bells((220, 330), 1.4), 0.16),
        "bless": (_bells((659, 988, 1319), 1.4), 0.14),
        "repair": (_lyre((330, 392, 330, 494), 0.7), 0.09),
        "alarm": (_horn((147, 147, 147, 196), 1.4), 0.2),
        "horn": (_horn((98, 147), 2.6), 0.22),
        "verdict": (_horn((131, 196, 131), 3.2) + _boom(random, 40, 200, 3.2, noise=1.5), 0.24),
        "victory": (_horn((196, 262, 330, 392), 3.2) + _bells((784, 1047, 1319), 3.2), 0.24),
        "defeat": (_horn((196, 185, 147, 98), 3.2), 0.24),
    }
    if guise == "sea":  # the player's own sounds are lower, and the enemy's horn is higher
        cues |= {
            "ching": (_bells((784, 988), 0.6), 0.08),
            "bind": (_horn((165, 220), 0.6) + _gust(random, 0.6, 500) * 0.3, 0.1),
            "consecration": (_horn((131, 165, 196, 262), 2.4), 0.16),
            "tailwind": (_gust(random, 1.5, 260), 0.14),
            "horn": (_horn((392, 523, 659), 2.2), 0.16),
        }
    loops = {"wind": mastered(breeze + whistle, 0.16), "surf": mastered(surf, 0.13)}
    return Sounds(loops, {name: mastered(*cue) for name, cue in cues.items()})


def _boom(
    random: Generator, hertz: float, crack: float, seconds: float, noise: float = 0.4
) -> Floats:
    body = tone(hertz * (1 + 1.5 * np.exp(-times(seconds) * 30)), seconds)
    return (panned(body) + noise * band_noise(random, seconds, crack, 1.0)) * struck(seconds) ** 1.5


def _gust(random: Generator, seconds: float, hertz: float) -> Floats:
    return band_noise(random, seconds, hertz, 0.6) * arch(seconds)


def _lyre(notes: tuple[float, ...], seconds: float) -> Floats:
    return phrase(notes, seconds, {1: 1, 2: 0.45, 3: 0.2, 4: 0.1})


def _bells(notes: tuple[float, ...], seconds: float) -> Floats:
    return phrase(notes, seconds, {1: 1, 2.76: 0.3, 5.4: 0.08})


def _horn(notes: tuple[float, ...], seconds: float) -> Floats:
    return phrase(notes, seconds, {n: 1 / n for n in range(1, 7)}, attack=0.12)
