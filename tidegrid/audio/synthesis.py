"""Sounds as arrays, the few tools that make them, and a game's wishes for the mix."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tidegrid.core.arrays import Floats

RATE = 32_000  # samples a second. While it is being made, a stereo sound is [ear, sample].
FADE_SECONDS = 0.004
FULL_SCALE = 32767

Samples: TypeAlias = NDArray[np.int16]  # [sample, ear]


class Sounds(NamedTuple):
    loops: Mapping[str, Samples]  # each ends where it began
    cues: Mapping[str, Samples]  # each starts and ends in silence


class Mix(NamedTuple):
    levels: Mapping[str, float] = {}  # of loops, from 0 to 1; the mixer glides to them
    cues: Sequence[tuple[str, float]] = ()  # to start now, each with its level


def times(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def band_noise(
    random: np.random.Generator, seconds: float, centre_hz: float, octaves: float
) -> Floats:
    """Stereo, with a deviation of 1. It is built from whole cycles, so it loops without a seam."""
    count = round(seconds * RATE)
    hertz = np.arange(1, count // 2 + 1, dtype=np.float32) / np.float32(seconds)
    gain = np.exp(-0.5 * (np.log2(hertz / centre_hz) / octaves) ** 2) / np.sqrt(hertz)
    spectrum = np.zeros((2, count // 2 + 1), np.complex64)
    spectrum[:, 1:] = (
        random.standard_normal((2, 2 * len(gain)), np.float32).view(np.complex64) * gain
    )
    noise = np.fft.irfft(spectrum, count)
    return noise / noise.std()


def wander(random: np.random.Generator, seconds: float, per_second: float) -> Floats:
    """Drifts smoothly between 0 and 1, and loops."""
    knots = random.random(max(round(seconds * per_second), 2), np.float32)
    knots = (knots - knots.min()) / np.ptp(knots)
    count = round(seconds * RATE)
    ease = (1 - np.cos(np.linspace(0, math.pi, -(-count // len(knots)), dtype=np.float32))) / 2
    curve = knots[:, None] + (np.roll(knots, -1) - knots)[:, None] * ease
    return curve.ravel()[:count]


def tone(hertz: Floats | float, seconds: float) -> Floats:
    """A sine, whose pitch may be given for each sample."""
    pitch = np.broadcast_to(np.asarray(hertz, float), round(seconds * RATE))
    return np.sin((np.cumsum(pitch) / RATE % 1 * math.tau).astype(np.float32))


def struck(seconds: float, attack: float = FADE_SECONDS) -> Floats:
    """An envelope that rises quickly, then dies away to exactly nothing."""
    time = times(seconds)
    rise = np.sin(np.minimum(time / attack, 1) * (math.pi / 2)) ** 2
    return rise * np.exp(-4 * time / seconds) * (1 - time / time[-1])


def arch(seconds: float) -> Floats:
    return np.hanning(round(seconds * RATE)).astype(np.float32)


def panned(mono: Floats, pan: float = 0.0) -> Floats:
    """`pan` runs from -1 (left) to 1 (right)."""
    angle = (pan + 1) * math.pi / 4
    return np.stack([mono * math.cos(angle), mono * math.sin(angle)])


def add_at(loop: Floats, sound: Floats, seconds: float) -> None:
    """What runs past the loop's end comes round to its start."""
    start = round(seconds * RATE) % loop.shape[1]
    head, tail = np.split(sound, [loop.shape[1] - start], axis=1)
    loop[:, start : start + head.shape[1]] += head
    loop[:, : tail.shape[1]] += tail


def phrase(
    notes: Sequence[float],
    seconds: float,
    partials: Mapping[float, float],
    attack: float = FADE_SECONDS,
) -> Floats:
    """Each note sounds over the one before, and the last rings on. `partials` gives the voice."""
    played = panned(0 * times(seconds))
    for index, hertz in enumerate(notes):
        start = index * seconds / (2 * len(notes))
        length = (seconds - start - 0.01) * (1 if index == len(notes) - 1 else 0.5)
        voice = sum(tone(hertz * partial, length) * level for partial, level in partials.items())
        add_at(played, panned(voice * struck(length, attack)), start)
    return played


def mastered(sound: Floats, peak: float) -> Samples:
    """Ready for the mixer. `peak` is a share of the loudest that a sound can be."""
    scaled = sound.T * np.float32(peak * FULL_SCALE / abs(sound).max())
    return np.ascontiguousarray(np.rint(scaled, out=scaled), np.int16)
