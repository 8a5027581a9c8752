import sys
import time

import pytest

from game.modes.mode import local_date


@pytest.mark.skipif(sys.platform == "win32", reason="its zones are not set by TZ")
def test_the_date_follows_a_change_of_time_zone(monkeypatch):
    dates = []
    with monkeypatch.context() as patch:
        for zone in ("WEST+12", "EAST-14"):
            patch.setenv("TZ", zone)
            dates.append(local_date())
    time.tzset()
    assert dates[0] < dates[1]
