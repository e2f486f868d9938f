"""The sounds of the voyage, synthesised. Loops differ in length, so they never repeat together."""

import numpy as np
from numpy.random import Generator

from tidegrid.audio import synthesis
from tidegrid.audio.synthesis import arch, band_noise, mastered, panned, struck, times, tone, wander
from tidegrid.core.arrays import Floats
from tidegrid.core.streams import stream
from tidegrid.games.sail.view import animal_sounds
from tidegrid.games.sail.view.animal_sounds import scatter

AMBIENCES = ("ocean", "coral", "mangrove", "volcanic")  # by biome
PENTATONIC_HZ = (392.0, 440.0, 493.9, 587.3, 659.3, 784.0)
NOTES = tuple(f"note {number}" for number in range(len(PENTATONIC_HZ)))
SPLASHES = {"splash 0": 1500.0, "splash 1": 2100.0, "splash 2": 1200.0}  # and the pitch of each
FINALE_HZ = (392.0, 493.9, 587.3, 784.0, 659.3, 784.0, 987.8, 784.0)
AMBIENCE_SECONDS, BED_SECONDS = 16, 4


def synthesise() -> synthesis.Sounds:
    random = stream("", "sounds")
    loops = {
        "lapping": mastered(_lapping(random), 0.17),
        "rush": mastered(_rush(random), 0.29),
        "wind": mastered(_wind(random), 0.13),
        "ocean": mastered(_ocean(random), 0.2),
        "coral": mastered(_coral(random), 0.21),
        "mangrove": mastered(_mangrove(random), 0.13),
        "volcanic": mastered(_volcanic(random), 0.21),
        "rain": mastered(_rain(random), 0.24),
        "mist": mastered(_mist(random), 0.13),
        "falls": mastered(_falls(random), 0.4),
        "gulls": mastered(animal_sounds.gulls(random), 0.07),
        "chorus": mastered(animal_sounds.dawn_chorus(random), 0.09),
        "crickets": mastered(animal_sounds.crickets(random), 0.045),
        "frogs": mastered(animal_sounds.frogs(random), 0.16),
    }
    notes = zip(NOTES, PENTATONIC_HZ, strict=True)
    cues = {name: mastered(panned(_chime(hertz, 1.1)), 0.11) for name, hertz in notes}
    cues["bump"] = mastered(_bump(random), 0.28)
    cues |= {name: mastered(_splash(random, hertz, 0.6), 0.1) for name, hertz in SPLASHES.items()}
    cues["plunge"] = mastered(_splash(random, 520, 1.9), 0.2)
    cues["blow"] = mastered(_blow(random), 0.15)
    cues["finale"] = mastered(_finale(), 0.16)
    return synthesis.Sounds(loops, cues)


def _bed(random: Generator, centre_hz: float, octaves: float) -> Floats:
    """Background noise for an ambience: a short stretch, tiled, since its repeats are not heard."""
    noise = band_noise(random, BED_SECONDS, centre_hz, octaves)
    return np.tile(noise, AMBIENCE_SECONDS // BED_SECONDS)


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
    swell = arch(8)
    low, high = (np.tile(band_noise(random, 4, *band), 2) for band in ((170, 0.9), (1300, 1.0)))
    return low * (0.4 + 0.6 * swell) + high * 0.4 * np.roll(swell, len(swell) // 8) ** 4


def _coral(random: Generator) -> Floats:
    def bubble() -> Floats:
        return tone(random.uniform(500, 1100) * (1 + 9 * times(0.09)), 0.09) * struck(0.09) * 2.6

    loop = _bed(random, 4200, 0.7) * (0.12 + 0.3 * wander(random, AMBIENCE_SECONDS, 0.4))
    scatter(random, loop, 26, bubble)
    scatter(random, loop, 9, lambda: _chime(4 * random.choice(PENTATONIC_HZ[:5]), 1.8) * 1.5)
    return loop


def _mangrove(random: Generator) -> Floats:
    def drip() -> Floats:
        return tone(random.uniform(700, 1300) * (1 + 6 * times(0.06)), 0.06) * struck(0.06) * 2

    loop = np.tile(band_noise(random, 5, 900, 1.2), 2) * (0.15 + 0.15 * wander(random, 10, 0.5))
    scatter(random, loop, 7, drip)
    return loop


def _volcanic(random: Generator) -> Floats:
    def blub() -> Floats:
        return tone(random.uniform(110, 190) * (1 + 4 * times(0.22)), 0.22) * struck(0.22, 0.02) * 3

    loop = _bed(random, 85, 0.8) * (0.55 + 0.45 * wander(random, AMBIENCE_SECONDS, 0.7))
    loop += _bed(random, 3400, 0.6) * 0.28 * wander(random, AMBIENCE_SECONDS, 0.5) ** 4
    scatter(random, loop, 13, blub)
    return loop


def _rain(random: Generator) -> Floats:
    """A hiss on the water, a patter on the sail, and single drops."""

    def drop() -> Floats:
        return tone(random.uniform(1400, 3800) * (1 + 14 * times(0.02)), 0.02) * struck(0.02) * 7

    loop = band_noise(random, 4.5, 4600, 0.9) * (0.75 + 0.25 * wander(random, 4.5, 1.2))
    loop += band_noise(random, 4.5, 900, 0.9) * 1.1 * wander(random, 4.5, 60) ** 3
    scatter(random, loop, 60, drop)
    return loop


def _mist(random: Generator) -> Floats:
    """A low hush, and a far horn that falls by a fourth, with its echo."""
    loop = np.tile(band_noise(random, 3, 210, 0.6), 6) * 0.3
    for start, hertz, seconds in ((5.0, 146.8, 2.0), (6.8, 110.0, 2.6)):
        partials = enumerate((1, 0.8, 0.45, 0.2), 1)
        blast = sum(tone(hertz * number, seconds) * level for number, level in partials)
        blast = blast * np.minimum(3 * arch(seconds), 1) * 0.8
        synthesis.add_at(loop, panned(blast, -0.4), start)
        synthesis.add_at(loop, panned(blast * 0.25, 0.6), start + 0.9)
    return loop


def _falls(random: Generator) -> Floats:
    rumble = band_noise(random, 6, 105, 0.8) * (0.75 + 0.25 * wander(random, 6, 2.5))
    return rumble + np.tile(band_noise(random, 3, 800, 1.5), 2) * (
        0.75 + 0.15 * wander(random, 6, 1)
    )


def _chime(hertz: float, seconds: float) -> Floats:
    """A soft mallet on a wooden bar: its overtone dies first."""
    envelope = struck(seconds, attack=0.012)
    return (tone(hertz, seconds) + 0.2 * tone(hertz * 3, seconds) * envelope**2) * envelope


def _splash(random: Generator, hertz: float, seconds: float) -> Floats:
    """A slap, the gulp of the hollow that it leaves, and falling drops."""
    slap = band_noise(random, seconds, hertz, 1.0) * struck(seconds, attack=seconds / 40) ** 2
    gulp = (
        tone(hertz / 6 * (1 + 2 * times(seconds) / seconds), seconds) * struck(seconds, 0.05) ** 4
    )
    drops = band_noise(random, seconds, 3800, 0.7) * wander(random, seconds, 45) ** 2
    return slap + panned(2 * gulp) + drops * struck(seconds, attack=seconds / 2)


def _blow(random: Generator) -> Floats:
    """A hollow gust of breath, and then the hiss of its mist."""
    chest, breath, mist = (
        band_noise(random, 1.7, *band) for band in ((240, 0.3), (850, 0.6), (3400, 0.7))
    )
    gust = struck(1.7, attack=0.09)
    return 0.8 * chest * gust**2 + breath * gust + 0.14 * mist * arch(1.7)


def _finale() -> Floats:
    """A phrase in the key of the tiles' notes, over a soft chord. It waits for the last note."""
    tune = synthesis.phrase(FINALE_HZ, 3.6, {1: 1.0, 2: 0.2, 3: 0.08}, attack=0.012)
    chord = sum(tone(hertz, 3.6) for hertz in (196.0, 293.7, 493.9)) * arch(3.6) * 0.12
    return np.hstack([panned(0 * times(0.35)), tune + panned(chord)])


def _bump(random: Generator) -> Floats:
    time, envelope = times(0.7), struck(0.7)
    thud = tone(58 + 60 * np.exp(-time * 18), 0.7) * envelope**2
    knock = (tone(190, 0.7) + 0.6 * tone(317, 0.7)) * envelope**7
    splash = band_noise(random, 0.7, 1600, 1.0) * struck(0.7, attack=0.12)
    return panned(thud + 0.7 * knock) + 0.14 * splash
