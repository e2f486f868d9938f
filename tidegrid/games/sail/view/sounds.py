"""Every sound of the voyage, synthesised. Loops differ in length, so they never repeat together."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tidegrid.audio import synthesis
from tidegrid.audio.synthesis import arch, band_noise, mastered, panned, struck, times, tone, wander
from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream

AMBIENCES = ("ocean", "coral", "mangrove", "volcanic")  # by biome
PENTATONIC_HZ = (392.0, 440.0, 493.9, 587.3, 659.3, 784.0)
NOTES = tuple(f"note {number}" for number in range(len(PENTATONIC_HZ)))
AMBIENCE_SECONDS, BED_SECONDS = 16, 4


def synthesise() -> synthesis.Sounds:
    random = stream("", "sounds")
    loops = {
        "lapping": mastered(_lapping(random), 0.17),
        "rush": mastered(_rush(random), 0.29),
        "wind": mastered(_wind(random), 0.13),
    }
    for name, make in zip(AMBIENCES, (_ocean, _coral, _mangrove, _volcanic), strict=True):
        loops[name] = mastered(make(random), 0.21)
    notes = zip(NOTES, PENTATONIC_HZ, strict=True)
    cues = {name: mastered(panned(_chime(hertz, 1.1)), 0.11) for name, hertz in notes}
    return synthesis.Sounds(loops, {**cues, "bump": mastered(_bump(random), 0.28)})


def _bed(random: Generator, centre_hz: float, octaves: float) -> Floats:
    """Background noise for an ambience: a short stretch, tiled, since its repeats are not heard."""
    noise = band_noise(random, BED_SECONDS, centre_hz, octaves)
    return np.tile(noise, AMBIENCE_SECONDS // BED_SECONDS)


def _scatter(random: Generator, loop: Floats, count: int, make: Callable[[], Floats]) -> None:
    """Spreads calls round the loop, never two together, each at its own distance and side."""
    for slot in range(count):
        call = panned(make() * random.uniform(0.45, 1), random.uniform(-0.8, 0.8))
        synthesis.add_at(loop, call, (slot + random.uniform(0, 0.8)) * AMBIENCE_SECONDS / count)


def _lapping(random: Generator) -> Floats:
    slaps = wander(random, 9, 2.2) ** 2
    low, high = band_noise(random, 9, 380, 0.8), band_noise(random, 9, 1500, 0.7)
    return low * (0.3 + 0.7 * slaps) + high * 0.3 * slaps * wander(random, 9, 14)


def _rush(random: Generator) -> Floats:
    body, spray = band_noise(random, 5, 650, 1.0), band_noise(random, 5, 2800, 0.8)
    body = body * (0.75 + 0.25 * wander(random, 5, 1.6))
    return body + spray * (0.2 + 0.3 * wander(random, 5, 9))


def _wind(random: Generator) -> Floats:
    """A loop of wind, whose gusts rise in both loudness and pitch."""
    gust = 2 * wander(random, 12, 0.5)
    bands = [np.tile(band_noise(random, 4, hertz, 0.22), 3) for hertz in (310, 470, 700)]
    weights = [np.maximum(1 - abs(gust - place) / 1.4, 0) * (1 + place) for place in range(3)]
    return np.sum([band * weight for band, weight in zip(bands, weights, strict=True)], axis=0)


def _ocean(random: Generator) -> Floats:
    def gull() -> Floats:
        cries = []
        for loudness in (1, 0.8, 0.55)[: random.integers(2, 4)]:
            time = times(0.34)
            pitch = random.uniform(1150, 1300) * (1 + 0.35 * np.sin(time * 11) - 0.5 * time)
            cry = tone(pitch, 0.34) + 0.45 * tone(2 * pitch, 0.34) + 0.15 * tone(3 * pitch, 0.34)
            cries += [cry * arch(0.34) * loudness, 0 * times(0.07)]
        return np.concatenate(cries) * 1.1

    swell = np.tile(arch(AMBIENCE_SECONDS / 2), 2)
    loop = _bed(random, 170, 0.9) * (0.4 + 0.6 * swell)
    loop += _bed(random, 1300, 1.0) * 0.4 * np.roll(swell, len(swell) // 16) ** 4
    _scatter(random, loop, 2, gull)
    return loop


def _coral(random: Generator) -> Floats:
    def bubble() -> Floats:
        return tone(random.uniform(500, 1100) * (1 + 9 * times(0.09)), 0.09) * struck(0.09) * 2.6

    loop = _bed(random, 4200, 0.7) * (0.12 + 0.3 * wander(random, AMBIENCE_SECONDS, 0.4))
    _scatter(random, loop, 26, bubble)
    _scatter(random, loop, 9, lambda: _chime(4 * random.choice(PENTATONIC_HZ[:5]), 1.8) * 1.5)
    return loop


def _mangrove(random: Generator) -> Floats:
    def cricket() -> Floats:
        chirps = np.tile(np.concatenate([*[arch(0.025)] * 4, 0 * times(0.15)]), 6)
        return tone(random.uniform(4100, 4700), 1.5) * chirps * arch(1.5) * 0.8

    def frog() -> Floats:
        hertz = random.uniform(330, 520)
        pulse = (tone(hertz, 0.03) + 0.5 * tone(hertz * 2.4, 0.03)) * struck(0.03)
        croak = np.tile(pulse, 8) * arch(0.24)
        return np.concatenate([croak, 0 * times(0.12), croak]) * 4.5

    loop = _bed(random, 900, 1.2) * (0.15 + 0.15 * wander(random, AMBIENCE_SECONDS, 0.5))
    _scatter(random, loop, 14, cricket)
    _scatter(random, loop, 7, frog)
    return loop


def _volcanic(random: Generator) -> Floats:
    def blub() -> Floats:
        return tone(random.uniform(110, 190) * (1 + 4 * times(0.22)), 0.22) * struck(0.22, 0.02) * 3

    loop = _bed(random, 85, 0.8) * (0.55 + 0.45 * wander(random, AMBIENCE_SECONDS, 0.7))
    loop += _bed(random, 3400, 0.6) * 0.28 * wander(random, AMBIENCE_SECONDS, 0.5) ** 4
    _scatter(random, loop, 13, blub)
    return loop


def _chime(hertz: float, seconds: float) -> Floats:
    """A soft mallet on a wooden bar: its overtone dies first."""
    envelope = struck(seconds, attack=0.012)
    return (tone(hertz, seconds) + 0.2 * tone(hertz * 3, seconds) * envelope**2) * envelope


def _bump(random: Generator) -> Floats:
    time, envelope = times(0.7), struck(0.7)
    thud = tone(58 + 60 * np.exp(-time * 18), 0.7) * envelope**2
    knock = (tone(190, 0.7) + 0.6 * tone(317, 0.7)) * envelope**7
    splash = band_noise(random, 0.7, 1600, 1.0) * struck(0.7, attack=0.12)
    return panned(thud + 0.7 * knock) + 0.14 * splash
