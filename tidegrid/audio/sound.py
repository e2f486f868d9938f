"""Sounds that a user's program makes or loads, and plays."""

import wave
from collections import deque
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.audio.synthesis import FULL_SCALE, RATE, Samples, band_noise, phrase, struck
from tidegrid.core.checks import finite_number
from tidegrid.core.errors import TidegridError
from tidegrid.core.streams import stream

GAIN = 0.12  # which leaves room in the mixer for a few at once
TIMBRE = {1.0: 1.0, 2.0: 0.3, 3.0: 0.1}

# What has been played since the window last listened. With no window, the oldest drop out.
played: deque[tuple[Samples, float]] = deque(maxlen=12)


class Sound:
    """A sound, from `samples` between −1 and 1: (n,) for mono, or (n, 2) for stereo.

    `rate` is the samples a second. It is heard only in a window, at the player's volume.
    """

    def __init__(self, samples: ArrayLike, rate: int = RATE) -> None:
        given = np.asarray(samples, float)
        if not given.size or given.ndim == 0 or given.shape[1:] not in ((), (1,), (2,)):
            raise ValueError(f"samples must have the shape (n,) or (n, 2), not {given.shape}")
        if not (abs(given) <= 1).all():
            raise ValueError(f"samples must be from -1 to 1, but they reach {abs(given).max()}")
        step = finite_number("rate", rate, 1000, 400_000) / RATE
        sides = np.broadcast_to(given.reshape(len(given), -1), (len(given), 2)).T
        at, known = np.arange(0, len(given), step), np.arange(len(given))
        stereo = np.stack([np.interp(at, known, side) for side in sides], axis=1)
        self.samples: Samples = np.rint(stereo * GAIN * FULL_SCALE).astype(np.int16)
        """As the mixer plays it: 16-bit stereo, at 32,000 samples a second."""

    @classmethod
    def tone(cls, *hertz: float, seconds: float = 0.4) -> "Sound":
        """A chime of one note or of several in turn, such as `Sound.tone(660, 880)`."""
        notes = [finite_number("hertz", each, 20, 5000) for each in hertz or (440,)]
        sound = phrase(notes, finite_number("seconds", seconds, 0.05, 60), TIMBRE)
        return cls(sound.T / abs(sound).max())

    @classmethod
    def noise(cls, hertz: float = 500, seconds: float = 0.4, *, fades: bool = True) -> "Sound":
        """Noise round a pitch: a thud at 100 Hz, a splash at 1,500.

        With `fades=False` it is steady and loops with no seam, like wind or surf.
        """
        seconds = finite_number("seconds", seconds, 0.05, 60)
        pitch = finite_number("hertz", hertz, 20, 15_000)
        sound = band_noise(stream("", "noise"), seconds, pitch, octaves=1)
        if fades:
            sound *= struck(seconds)
        return cls(sound.T / abs(sound).max())

    @classmethod
    def load(cls, path: str | Path) -> "Sound":
        """Reads a WAV file of integer samples. Raises `TidegridError` if it cannot."""
        try:
            with Path(path).open("rb") as raw, wave.open(raw) as file:
                width, channels = file.getsampwidth(), file.getnchannels()
                data = np.frombuffer(file.readframes(file.getnframes()), np.uint8)
                digits = data.reshape(-1, channels, width)[:, :2]
                # The last byte has the sign, but 8-bit files have an offset instead.
                top = digits[..., -1] - 128.0 if width == 1 else digits[..., -1].view(np.int8)
                fraction = digits[..., -2] / 256 if width > 1 else 0
                return cls((top + fraction) / 128, file.getframerate())
        except OSError as error:
            raise TidegridError(f"Cannot read the sound {path}: {error.strerror}.") from None
        except (wave.Error, EOFError, ValueError) as error:
            cause = str(error) or "it ends early"
            raise TidegridError(f"{path} is not a WAV file of integer samples: {cause}.") from None

    def play(self, volume: float = 1.0) -> None:
        """Starts it, at a volume from 0 to 1. When many play at once, later ones are softer."""
        played.append((self.samples, finite_number("volume", volume, 0, 1)))
