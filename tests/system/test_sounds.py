import wave
from array import array

import pytest

from tests.helpers.cases import ROOT

SOUNDS = sorted((ROOT / "assets" / "sounds").glob("*.wav"))


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.stem)
def test_short_and_quiet_with_no_click_at_either_end(path):
    with wave.open(str(path)) as sound:
        samples = array("h", sound.readframes(sound.getnframes()))
        assert sound.getnframes() / sound.getframerate() < 2
    assert 0.02 < max(map(abs, samples)) / 2**15 < 0.7
    assert max(abs(samples[0]), abs(samples[-1])) < 30
