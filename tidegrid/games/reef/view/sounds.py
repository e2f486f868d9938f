"""Every sound of a battle, synthesised. All are muffled, as they would be under water."""

import numpy as np
from numpy.random import Generator

from tidegrid.audio import synthesis
from tidegrid.audio.synthesis import Sounds, add_at, band_noise, panned, struck, times, tone, wander
from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream


def synthesise() -> Sounds:
    random = stream("", "reef sounds")
    wash = band_noise(random, 5, 420, 0.8) * (0.6 + 0.4 * wander(random, 5, 2))
    loops = {"deep": (_deep(random), 0.2), "melee": (_melee(random), 0.3), "wash": (wash, 0.14)}
    cues = {
        "order": (panned(_bubble(420)), 0.1),
        "charge": (_thump(random, 70, 0.6), 0.2),
        "flank": (_thump(random, 90, 0.7) + _call((392, 523), 0.7) * 0.6, 0.2),
        "rear": (_thump(random, 60, 0.9) + _call((392, 523, 659), 0.9) * 0.6, 0.24),
        "their break": (_call((196, 262, 330, 392), 1.5), 0.22),
        "our break": (_call((220, 208, 165), 1.5), 0.22),
        "rally": (_call((262, 262, 349), 1.0), 0.12),
        "victory": (_call((262, 330, 392, 523, 659, 784), 3.0), 0.22),
        "defeat": (_call((262, 233, 208, 156, 131), 3.0), 0.22),
    }
    return Sounds(
        {name: synthesis.mastered(*each) for name, each in loops.items()},
        {name: synthesis.mastered(*each) for name, each in cues.items()},
    )


def _bubble(hertz: float) -> Floats:
    return tone(hertz * (1 + 8 * times(0.12)), 0.12) * struck(0.12)


def _deep(random: Generator) -> Floats:
    """The hum of the sea, with bubbles and a far whale."""
    loop = np.tile(band_noise(random, 4, 110, 0.9), 4) * (0.6 + 0.4 * wander(random, 16, 0.4))
    for _ in range(18):
        bubble = _bubble(random.uniform(250, 700)) * random.uniform(0.3, 1.1)
        add_at(loop, panned(bubble, random.uniform(-1, 1)), random.uniform(0, 16))
    pitch = 190 + 70 * np.sin(times(3.5) * 1.1)
    whale = (tone(pitch, 3.5) + 0.3 * tone(pitch * 2, 3.5)) * synthesis.arch(3.5) * 0.8
    add_at(loop, panned(whale, -0.5), 7)
    return loop


def _melee(random: Generator) -> Floats:
    """A loop of shells knocking together."""
    loop = band_noise(random, 7, 260, 0.9) * 0.25 * (0.5 + wander(random, 7, 5))
    for _ in range(130):
        hertz = random.uniform(380, 1300)
        knock = (tone(hertz, 0.09) + 0.5 * tone(hertz * 1.63, 0.09)) * struck(0.09) ** 2
        loudness, side = random.uniform(0.4, 1.6), random.uniform(-0.9, 0.9)
        add_at(loop, panned(knock * loudness, side), random.uniform(0, 7))
    return loop


def _thump(random: Generator, hertz: float, seconds: float) -> Floats:
    envelope = struck(seconds)
    body = tone(hertz * (1 + np.exp(-times(seconds) * 14)), seconds) * envelope
    return panned(body) + 0.25 * band_noise(random, seconds, 500, 0.9) * envelope


def _call(notes: tuple[float, ...], seconds: float) -> Floats:
    """A phrase blown on a conch."""
    partials: dict[float, float] = {partial: partial**-1.5 for partial in (1, 2, 3)}
    return synthesis.phrase(notes, seconds, partials, attack=0.04)
