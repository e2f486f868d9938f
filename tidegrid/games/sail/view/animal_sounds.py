"""Loops of animals' calls, which the hour and the weather bring in and out."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tidegrid.audio.synthesis import RATE, add_at, arch, panned, struck, times, tone
from tidegrid.core.arrays import Floats


def scatter(random: Generator, loop: Floats, count: int, make: Callable[[], Floats]) -> None:
    """Spreads calls round the loop, never two together, each at its own distance and side."""
    for slot in range(count):
        call = panned(make() * random.uniform(0.45, 1), random.uniform(-0.8, 0.8))
        add_at(loop, call, (slot + random.uniform(0, 0.8)) * loop.shape[1] / RATE / count)


def gulls(random: Generator) -> Floats:
    def gull() -> Floats:
        cries = []
        for loudness in (1, 0.8, 0.55)[: random.integers(2, 4)]:
            time = times(0.34)
            pitch = random.uniform(1150, 1300) * (1 + 0.35 * np.sin(time * 11) - 0.5 * time)
            cry = tone(pitch, 0.34) + 0.45 * tone(2 * pitch, 0.34) + 0.15 * tone(3 * pitch, 0.34)
            cries += [cry * arch(0.34) * loudness, 0 * times(0.07)]
        return np.concatenate(cries)

    return _calls(random, 15, (2, gull))


def dawn_chorus(random: Generator) -> Floats:
    def note(hertz: Floats | float, seconds: float, rest: float) -> Floats:
        return np.concatenate([tone(hertz, seconds) * arch(seconds), 0 * times(rest)])

    def warble() -> Floats:
        starts, slides = random.uniform(2100, 3700, 7), random.uniform(-3, 3.5, 7)
        pitches = starts[:, None] * (1 + slides[:, None] * times(0.1))
        return np.concatenate(
            [note(pitch, 0.1, 0.03) for pitch in pitches[: random.integers(4, 8)]]
        )

    def trill() -> Floats:
        notes = np.tile(note(random.uniform(4200, 5200) * (1 - 6 * times(0.04)), 0.04, 0.02), 14)
        return notes * arch(0.84) * 0.5

    def whistle() -> Floats:
        hertz = random.uniform(1500, 1900)
        return np.concatenate([note(hertz * 1.26, 0.28, 0.06), note(hertz, 0.4, 0.01)]) * 0.8

    def dove() -> Floats:
        coos = [note(470 * (1 + 0.1 * arch(length)), length, 0.1) for length in (0.25, 0.5, 0.3)]
        return np.concatenate(coos) * 0.7

    return _calls(random, 13, (9, warble), (5, trill), (4, whistle), (2, dove))


def crickets(random: Generator) -> Floats:
    def cricket() -> Floats:
        chirps = np.tile(np.concatenate([*[arch(0.025)] * 4, 0 * times(0.15)]), 6)
        return tone(random.uniform(4100, 4700), 1.5) * chirps * arch(1.5)

    return _calls(random, 7, (9, cricket))


def frogs(random: Generator) -> Floats:
    def frog() -> Floats:
        hertz = random.uniform(330, 520)
        pulse = (tone(hertz, 0.03) + 0.5 * tone(hertz * 2.4, 0.03)) * struck(0.03)
        croak = np.tile(pulse, 8) * arch(0.24)
        return np.concatenate([croak, 0 * times(0.12), croak])

    return _calls(random, 11, (7, frog))


def _calls(random: Generator, seconds: float, *voices: tuple[int, Callable[[], Floats]]) -> Floats:
    loop = np.zeros((2, round(seconds * RATE)), np.float32)
    for count, make in voices:
        scatter(random, loop, count, make)
    return loop
