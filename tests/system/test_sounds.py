import wave
from array import array

import numpy as np
import pytest

from assets.make.sounds import FREQUENT
from tests.helpers.cases import ROOT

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
