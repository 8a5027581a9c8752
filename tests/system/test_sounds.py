import wave
from array import array

import numpy as np
import pygame
import pytest

from assets.make.sounds import FREQUENT
from tests.helpers.cases import FAIR, ROOT
from tests.helpers.desktop import wait_for

SOUNDS = sorted((ROOT / "assets" / "sounds").glob("*.wav"))


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.stem)
def test_short_and_quiet_with_no_click_at_either_end(path):
    with wave.open(str(path)) as sound:
        samples = array("h", sound.readframes(sound.getnframes()))
        assert sound.getnframes() / sound.getframerate() < 2
    assert 0.02 < max(map(abs, samples)) / 2**15 < 0.7
    assert max(abs(samples[0]), abs(samples[-1])) < 30


@pytest.mark.parametrize("name", FREQUENT)
def test_a_frequent_sound_has_variants_that_a_laptop_can_play(name):
    variants = [path for path in SOUNDS if path.name.partition(".")[0] == name]
    assert len({path.read_bytes() for path in variants}) == 3
    for path in variants:
        with wave.open(str(path)) as sound:
            samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2")
            hertz = np.fft.rfftfreq(len(samples), 1 / sound.getframerate())
        energy = np.abs(np.fft.rfft(samples)) ** 2
        assert energy[hertz > 500].sum() > 0.25 * energy.sum(), path.name


def wait_for_the_mixer(player):
    wait_for(lambda: player.wait(1) or pygame.mixer.get_init(), "a sound device", seconds=20)


def test_a_device_that_comes_later_is_taken(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    player = launch(molecule=FAIR)
    player.wait(1)
    opened, open_the_mixer = [], pygame.mixer.init
    monkeypatch.setattr(pygame.mixer, "init", lambda **how: opened.append(open_the_mixer(**how)))
    player.wait(12)
    assert not opened  # which would hold up a frame
    player.context.speaker._end_search()  # the environment must not change under a thread
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    wait_for_the_mixer(player)
    assert len(opened) == 1


def test_a_device_that_has_gone_is_replaced_unless_the_sound_is_off(launch):
    player = launch(molecule=FAIR)
    wait_for_the_mixer(player)
    player.post(pygame.AUDIODEVICEREMOVED)
    player.frame()
    assert not pygame.mixer.get_init()
    wait_for_the_mixer(player)
    player.keys("m")
    player.wait(12)
    assert not pygame.mixer.get_init()
