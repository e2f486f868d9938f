"""SDL's disk driver writes out the real mix, which these tests then inspect."""

import time

import numpy as np
import pytest

from tidegrid.audio.mixer import UPDATE_SECONDS, Mixer
from tidegrid.audio.sound import GAIN, Sound
from tidegrid.audio.synthesis import FULL_SCALE, RATE, Mix, Sounds, mastered, panned, struck, tone
from tidegrid.sdl import sdl2, sdlmixer

HERTZ = 50  # a low tone changes so little from sample to sample that any click stands out


def loud_sounds():
    hum = mastered(panned(tone(HERTZ, 1)), 0.9)
    return Sounds({"a": hum, "b": hum}, {"thud": mastered(panned(tone(HERTZ, 1) * struck(1)), 0.9)})


@pytest.fixture
def record(monkeypatch, tmp_path):
    def mix_of(mixes, volume=1.0):
        while sdlmixer.Mix_QuerySpec(None, None, None):  # left open by an earlier test
            sdlmixer.Mix_CloseAudio()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))
        mixer = Mixer()
        mixer.use(loud_sounds)
        while not mixer.ready:
            time.sleep(0.01)
        for mix in mixes:
            mixer.use(mix) if callable(mix) else mixer.update(mix, volume, volume)
            time.sleep(UPDATE_SECONDS)
        mixer.close()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
        return np.fromfile(tmp_path / "mix.raw", np.int16)[::2] / FULL_SCALE

    return mix_of


def test_the_loudest_and_most_sudden_demands_neither_clip_nor_click(record):
    everything = Mix({"a": 1, "b": 1}, [("thud", 1)] * 20)
    mix = record([everything] * 30 + [Mix()] * 5 + [everything] * 10)
    assert 0.6 < abs(mix).max() < 0.99
    assert abs(np.diff(mix)).max() < 0.2  # cutting a loop off would step by 0.6
    assert mix[0] == mix[-1] == 0


def test_clips_play_with_no_name_and_a_silent_one_is_skipped(record):
    clips = [(Sound(np.zeros(9)).samples, 1), (Sound.tone(seconds=0.05).samples, 0.5)]
    mix = record([Mix(clips=clips), *[Mix()] * 3] * 2)
    assert abs(mix).max() == pytest.approx(GAIN / 2, rel=0.1)


def test_at_no_volume_there_is_silence(record):
    mix = record([Mix({"a": 1}, [("thud", 1)])] * 10, volume=0)
    assert len(mix) > RATE // 10 and not mix.any()


def test_another_games_sounds_take_over_without_a_click(record):
    def other_sounds():
        return Sounds({"c": mastered(panned(tone(2 * HERTZ, 1)), 0.5)}, {})

    mix = record([*[Mix({"a": 1})] * 30, other_sounds, *[Mix({"c": 1})] * 80])
    assert abs(np.diff(mix)).max() < 0.2
    sounding = mix[slice(*mix.nonzero()[0][[0, -1]])]
    for part, hertz in ((sounding[: RATE // 2], HERTZ), (sounding[-RATE // 2 :], 2 * HERTZ)):
        assert 2 * abs(np.fft.rfft(part)).argmax() == pytest.approx(hertz, abs=3)
