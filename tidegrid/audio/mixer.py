"""The audio mixer: plays loops and one-shot cues through SDL, free of clicks and clipping."""

import ctypes
import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tidegrid.audio.synthesis import FULL_SCALE, RATE, Mix, Samples, Sounds
from tidegrid.sdl import sdl2, sdlmixer

BUFFER_SAMPLES = 1024
UPDATE_SECONDS = BUFFER_SAMPLES / RATE  # SDL reads volumes once a buffer
MAX_VOLUME = sdlmixer.MIX_MAX_VOLUME
MAX_VOLUME_STEP = 4  # per update: a larger jump is heard as a click
CUE_CHANNELS = 12
# The peaks of all that plays at once never add up to more than these, so nothing can clip.
LOOP_HEADROOM, CUE_HEADROOM = 0.64, 0.32


@dataclass
class Chunk:
    """A sound loaded into SDL_mixer, with its peak amplitude and its present volume."""

    samples: Samples  # SDL reads them in place, so they must outlive it
    handle: Any
    peak: float
    volume: int = 0

    @classmethod
    def of(cls, samples: Samples) -> "Chunk":
        memory = samples.ctypes.data_as(ctypes.POINTER(ctypes.c_uint8))
        handle = sdlmixer.Mix_QuickLoad_RAW(memory, samples.nbytes)
        return cls(samples, handle, max(int(samples.max()), -int(samples.min())) / FULL_SCALE)


class Mixer:
    """The audio output, with a channel for each loop and a pool for cues. Silent with no device."""

    def __init__(self) -> None:
        self._synthesise: Callable[[], Sounds] | None = None
        self._thread = ThreadPoolExecutor(1)  # so that the launch does not wait for synthesis
        self._next: Future[Sounds] | None = None
        self._loaded: object = None  # the function that made the loaded sounds
        self._loops: dict[str, Chunk] = {}  # in the order of their channels, after the cues'
        self._cues: dict[str, Chunk] = {}
        self._cue_peaks = [0.0] * CUE_CHANNELS
        self._clips: dict[int, Chunk] = {}  # the last that each channel played
        with _stderr_silenced():
            wanted = (RATE, sdl2.AUDIO_S16SYS, 2, BUFFER_SAMPLES)
            self.playing: bool = sdlmixer.Mix_OpenAudioDevice(*wanted, None, 0) == 0

    def use(self, synthesise: Callable[[], Sounds] | None) -> None:
        """Switches to another game's sounds, once the present ones have faded out."""
        if synthesise != self._synthesise:
            self._synthesise, self._next = synthesise, None

    @property
    def ready(self) -> bool:
        """Whether the sounds are loaded. The first call starts their synthesis, on a thread."""
        if self.playing and self._synthesise and self._loaded != self._synthesise:
            if self._next is None:
                self._next = self._thread.submit(self._synthesise)
            elif self._next.done() and self._is_quiet():
                self._start(self._next.result())
                self._loaded, self._next = self._synthesise, None
        return bool(self._loaded) and self._loaded == self._synthesise

    def update(self, mix: Mix, ambience: float, effects: float) -> None:
        """Applies a game's mix at the player's volumes. Call it about every UPDATE_SECONDS."""
        mix = mix if self.ready else Mix()
        self._ramp_loops(mix, ambience)
        for name, level in mix.cues:
            self._play_cue(self._cues[name], level * effects)
        for samples, level in mix.clips:
            self._play_clip(Chunk.of(samples), level * effects)

    def preview(self, level: float) -> None:
        """Plays the first cue, as a preview of a volume setting."""
        if self.ready:
            self._play_cue(next(iter(self._cues.values())), level)

    def close(self) -> None:
        if self.playing:
            self._fade_out()
            self._free()
            sdlmixer.Mix_CloseAudio()
            self.playing, self._loaded = False, None

    def _is_quiet(self) -> bool:
        cues = map(sdlmixer.Mix_Playing, range(CUE_CHANNELS)) if self._cues else ()
        return not any(cues) and not any(loop.volume for loop in self._loops.values())

    def _free(self) -> None:
        for chunk in (*self._loops.values(), *self._cues.values(), *self._clips.values()):
            sdlmixer.Mix_FreeChunk(chunk.handle)  # which stops any channel that plays it
        self._loops, self._cues, self._clips = {}, {}, {}

    def _start(self, sounds: Sounds) -> None:
        self._free()
        self._loops = {name: Chunk.of(samples) for name, samples in sounds.loops.items()}
        self._cues = {name: Chunk.of(samples) for name, samples in sounds.cues.items()}
        sdlmixer.Mix_AllocateChannels(CUE_CHANNELS + len(self._loops))
        sdlmixer.Mix_Volume(-1, 0)
        for channel, loop in enumerate(self._loops.values(), CUE_CHANNELS):
            sdlmixer.Mix_PlayChannel(channel, loop.handle, -1)

    def _ramp_loops(self, mix: Mix, volume: float) -> None:
        loops, levels = self._loops, mix.levels
        peak = sum([loops[name].peak * level for name, level in levels.items()])
        gain = MAX_VOLUME * volume * (LOOP_HEADROOM / peak if peak > LOOP_HEADROOM else 1)
        for channel, (name, loop) in enumerate(loops.items(), CUE_CHANNELS):
            if change := int(levels.get(name, 0) * gain) - loop.volume:
                loop.volume += min(max(change, -MAX_VOLUME_STEP), MAX_VOLUME_STEP)
                sdlmixer.Mix_Volume(channel, loop.volume)

    def _play_clip(self, clip: Chunk, level: float) -> None:
        spent: Chunk | None = clip
        if clip.peak and (channel := self._play_cue(clip, level)) is not None:
            spent, self._clips[channel] = self._clips.get(channel), clip
        if spent:
            sdlmixer.Mix_FreeChunk(spent.handle)

    def _play_cue(self, cue: Chunk, level: float) -> int | None:
        """Returns its channel. Cutting another short would click, so it is softer, or left out."""
        peaks = self._cue_peaks = [
            peak if peak and sdlmixer.Mix_Playing(channel) else 0.0
            for channel, peak in enumerate(self._cue_peaks)
        ]
        volume = int(MAX_VOLUME * min(level, (CUE_HEADROOM - sum(peaks)) / cue.peak))
        if volume > 0 and 0.0 in peaks:
            channel = peaks.index(0.0)
            peaks[channel] = cue.peak * volume / MAX_VOLUME
            sdlmixer.Mix_Volume(channel, volume)
            sdlmixer.Mix_PlayChannel(channel, cue.handle, 0)
            return channel
        return None

    def _fade_out(self) -> None:
        if any(self._cue_peaks) or any(loop.volume for loop in self._loops.values()):
            sdlmixer.Mix_FadeOutChannel(-1, 280)
            time.sleep(0.34)


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Silences standard error, where ALSA prints a page of errors if there is no sound card."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    original = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)
