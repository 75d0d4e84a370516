"""Each adapter keeps to its declared limit, even when a fleet needs more than that allows."""

import pytest

from benchmarks.requests import measure
from fleetmux.providers.registry import providers

FULL_PASS = {"samsara": 1, "flespi": 1, "traccar": 2, "wialon": 2, "geotab": 2, "navixy": 102}
FULL_PASS |= {"protrack": 101, "gpsgate": 101, "commandtrack": 101}


@pytest.mark.parametrize("name", providers())
def test_following_stays_within_the_limit(name):
    count = measure(name, vehicles=100, seconds=30)
    assert count.busiest <= count.limit
    assert count.refused == 0
    assert count.full_pass == FULL_PASS[name]
