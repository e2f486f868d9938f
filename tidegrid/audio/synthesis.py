"""Sound synthesis with numpy: noise, tones and envelopes, and the records that the mixer takes."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tidegrid.core.arrays import Floats

RATE = 32_000  # samples a second. During synthesis, a stereo sound is [channel, sample].
FADE_SECONDS = 0.004
FULL_SCALE = 32767

Samples: TypeAlias = NDArray[np.int16]  # [sample, channel]


class Sounds(NamedTuple):
    """A game's sounds by name: ambient loops and one-shot cues."""

    loops: Mapping[str, Samples]  # each ends where it began
    cues: Mapping[str, Samples]  # each starts and ends in silence


class Mix(NamedTuple):
    """What a game wants heard now: the level of each loop, and the cues to start."""

    levels: Mapping[str, float] = {}  # of loops, from 0 to 1; the mixer ramps to them
    cues: Sequence[tuple[str, float]] = ()  # to start now, each with its level
    clips: Sequence[tuple[Samples, float]] = ()  # likewise, but not among the game's `Sounds`


def times(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def band_noise(
    random: np.random.Generator, seconds: float, centre_hz: float, octaves: float
) -> Floats:
    """Band-limited stereo noise with unit deviation. Whole cycles make it loop seamlessly."""
    count = round(seconds * RATE)
    hertz = np.arange(1, count // 2 + 1, dtype=np.float32) / np.float32(seconds)
    gain = np.exp(-0.5 * (np.log2(hertz / centre_hz) / octaves) ** 2) / np.sqrt(hertz)
    spectrum = np.zeros((2, count // 2 + 1), np.complex64)
    white = random.standard_normal((2, 2 * len(gain)), np.float32).view(np.complex64)
    spectrum[:, 1:] = white * gain
    noise = np.fft.irfft(spectrum, count)
    return noise / noise.std()


def wander(random: np.random.Generator, seconds: float, per_second: float) -> Floats:
    """A smooth random curve between 0 and 1, which loops."""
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
    """A percussive envelope: a quick attack, then a decay to exactly zero."""
    time = times(seconds)
    rise = np.sin(np.minimum(time / attack, 1) * (math.pi / 2)) ** 2
    return rise * np.exp(-4 * time / seconds) * (1 - time / time[-1])


def arch(seconds: float) -> Floats:
    """A Hann envelope."""
    return np.hanning(round(seconds * RATE)).astype(np.float32)


def panned(mono: Floats, pan: float = 0.0) -> Floats:
    """A mono sound in stereo, by constant-power panning from -1 (left) to 1 (right)."""
    angle = (pan + 1) * math.pi / 4
    return np.stack([mono * math.cos(angle), mono * math.sin(angle)])


def add_at(loop: Floats, sound: Floats, seconds: float) -> None:
    """Mixes a sound into a loop at a time, wrapping around the loop's end."""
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
    """A melody whose notes overlap, with a long last note. `partials` sets the timbre."""
    played = panned(0 * times(seconds))
    for index, hertz in enumerate(notes):
        start = index * seconds / (2 * len(notes))
        length = (seconds - start - 0.01) * (1 if index == len(notes) - 1 else 0.5)
        voice = sum(tone(hertz * partial, length) * level for partial, level in partials.items())
        add_at(played, panned(voice * struck(length, attack)), start)
    return played


def mastered(sound: Floats, peak: float) -> Samples:
    """A sound as 16-bit samples for the mixer, normalized to `peak`, a fraction of full scale."""
    scaled = sound.T * np.float32(peak * FULL_SCALE / abs(sound).max())
    return np.ascontiguousarray(np.rint(scaled, out=scaled), np.int16)
