from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import ClientSession

from fleetmux.simulator import VENDORS, Fleet, Simulator


class Clock:
    def __init__(self):
        self.moment = datetime(2026, 3, 2, 10, tzinfo=UTC)

    def __call__(self):
        return self.moment

    def advance(self, **period):
        self.moment += timedelta(**period)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def fleet(clock):
    """Three vehicles with an hour of fixes, ten seconds apart, and one that never reported."""
    return Fleet.generated(4, seed=1, history=timedelta(hours=1), now=clock, silent=1)


@pytest.fixture
async def sim(fleet):
    async with Simulator(dict.fromkeys(VENDORS, fleet)) as simulator:
        yield simulator


@pytest.fixture
async def http(sim):
    async with ClientSession(sim.url, headers={"Accept": "application/json"}) as session:
        yield session
