"""Each adapter keeps to its declared limit, even when a fleet needs more than that allows."""

import asyncio
from datetime import timedelta

import pytest

from benchmarks.requests import SkippingLoop, measure
from fleetmux.providers.base import advance
from fleetmux.providers.registry import provider_for
from fleetmux.providers.transport import http_client
from fleetmux.simulator import Fleet, Simulator
from tests.clock import NOON

FULL_PASS = {"samsara": 1, "flespi": 1, "traccar": 2, "wialon": 2, "geotab": 2, "navixy": 102}
FULL_PASS |= {"protrack": 101, "gpsgate": 101, "commandtrack": 101, "motive": 101, "mettax": 101}


@pytest.mark.parametrize("name", FULL_PASS)
def test_following_stays_within_the_limit(name):
    count = measure(name, vehicles=100, seconds=30)
    assert count.busiest <= count.limit
    assert count.refused == 0
    assert count.full_pass == FULL_PASS[name]


async def two_hours(name, vehicles, switches):
    """The worker's three loops at their own intervals, with the vendor's limits on."""
    clock, refused, shown = asyncio.get_running_loop().time, [], []

    def now():
        return NOON + timedelta(seconds=clock())

    fleet = Fleet.generated(vehicles, interval=300, history=timedelta(hours=1), now=now)
    async with Simulator({name: fleet}) as simulator, http_client() as http:
        vars(api := simulator[name]).update(switches)
        too_many = api.too_many
        api.too_many = lambda wait: refused.append(clock()) or too_many(wait)
        provider, cursor = provider_for(name)(api.credentials, http, now=now), {}
        declared = provider.declaration

        async def poll():
            async for batch in provider.poll(dict(cursor), declared.min_poll_seconds):
                advance(cursor, batch.cursor)
                shown.extend(batch.positions + batch.snapshots)

        async def repeat(seconds, work):
            while (began := clock()) < 7200:
                await work()
                await asyncio.sleep(began + seconds - clock())

        loops = {declared.min_poll_seconds: poll, 3600: provider.devices}
        pings = repeat(declared.ping_seconds, provider.ping)
        await asyncio.gather(pings, *(repeat(*each) for each in loops.items()))
    fresh = NOON + timedelta(seconds=7200 - 300 - 2 * declared.min_poll_seconds)
    return refused, len({fix.device_id for fix in shown if fix.at > fresh})


@pytest.mark.parametrize(
    ("name", "vehicles", "switches"),
    [
        ("iso15143", 210, {"has_history": False}),
        ("iso15143", 110, {"has_history": False, "sign_in": "basic"}),
        ("iso15143", 60, {}),
        ("rfms", 210, {"holds_back_second": True}),
        ("webfleet", 2, {}),
    ],
    ids=str,
)
def test_polls_device_lists_and_health_checks_together_fit_a_tight_quota(name, vehicles, switches):
    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        assert runner.run(two_hours(name, vehicles, switches)) == ([], vehicles)
