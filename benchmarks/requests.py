"""The requests that following 1,000 vehicles takes, at each adapter's own pace.

Adapter and simulator talk real HTTP on one event loop whose clock skips every wait, so minutes
of following take seconds, and each request takes no time.
"""

import asyncio
import json
from bisect import bisect_left
from dataclasses import asdict, dataclass
from datetime import timedelta
from math import inf
from selectors import DefaultSelector

from benchmarks.recording import REPORT_SECONDS, START
from fleetmux.cli.sandbox import brisk_vendors
from fleetmux.providers.base import DEFAULT_POLL_SECONDS, advance
from fleetmux.providers.registry import provider_for
from fleetmux.providers.transport import http_client
from fleetmux.simulator import VENDORS, Fleet, Simulator

VEHICLES = 1000
ROW = "{:<14}{:>10}{:>11}{:>9}{:>9}  {:<13}{:>8}{:>11}"


@dataclass
class Count:
    provider: str
    full_pass: int
    """Requests for the new fixes of every vehicle, however long the quota makes that take."""
    per_cycle: float
    """Requests in ten seconds of following, the search for late fixes included."""
    busiest: int
    """The most requests in any period as long as the limit's."""
    limit: float
    limit_seconds: float
    refused: int
    lag_seconds: float
    """How far the quota left history behind, at the worst."""
    yields_per_fix: float


class Impatient(DefaultSelector):
    time = 0.0

    def select(self, timeout=None):
        if not (events := super().select(0 if timeout is not None else None)):
            self.time += timeout + 1e-6  # a limiter that is a rounding error short must get on
        return events


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = Impatient()
        super().__init__(self._clock)

    def time(self):
        return self._clock.time


async def count(name, vehicles, seconds):
    clock, sent, refused = asyncio.get_running_loop().time, [], []

    def now():
        return START + timedelta(seconds=clock())

    class Counting(VENDORS[name]):
        async def serve(self, path, handler, request):
            sent.append(clock())
            return await super().serve(path, handler, request)

        def too_many(self, retry_after):
            refused.append(clock())
            return super().too_many(retry_after)

    simulator = Simulator({})
    fleet = Fleet.generated(vehicles, 1, REPORT_SECONDS, timedelta(minutes=5), now)
    simulator.apis[name] = api = Counting(fleet)
    async with simulator, http_client() as http:
        provider, cursor = provider_for(name)(api.credentials, http, now=now), {}
        cursor["started"], followed = now().isoformat(), []

        async def take(batches):
            lag = 0
            async for batch in batches:
                advance(cursor, batch.cursor)
                followed.extend((fix.device_id, fix.at) for fix in batch.positions)
                if batch.behind_since:
                    lag = (now() - batch.behind_since).total_seconds()
            return lag

        async def full_pass():
            await asyncio.sleep(DEFAULT_POLL_SECONDS + provider.history_pause.total_seconds())
            await provider.devices()  # so that its refresh, every five minutes, falls elsewhere
            before = len(sent)
            await take(provider.new_fixes(dict(cursor), inf))
            return len(sent) - before

        passes = [await full_pass() for _ in range(4)]  # the first ones sign in and find their way
        await asyncio.sleep(DEFAULT_POLL_SECONDS)
        began, before, lag = clock(), len(sent), 0
        while clock() < began + seconds:
            next_round = clock() + DEFAULT_POLL_SECONDS
            lag = max(lag, await take(provider.poll(dict(cursor))))
            await asyncio.sleep(next_round - clock())
        per_cycle = (len(sent) - before) * DEFAULT_POLL_SECONDS / (clock() - began)

        end = now() - timedelta(seconds=1)
        await full_pass()
        produced = api.produced(START + timedelta(seconds=1), end)
        assert set(followed) >= {(fix.device_id, fix.at) for fix in produced}, "fixes were lost"
    quota = provider.declaration.quota
    busiest = max(bisect_left(sent, at + quota.seconds) - n for n, at in enumerate(sent))
    limit, repeats = (quota.requests, quota.seconds), len(followed) / len(set(followed))
    return Count(name, passes[-1], per_cycle, busiest, *limit, len(refused), lag, repeats)


def measure(name, vehicles=VEHICLES, seconds=600):
    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        return runner.run(count(name, vehicles, seconds))


def report(names, quick, as_json):
    counts = (measure(name, seconds=60 if quick else 600) for name in names or brisk_vendors())
    if as_json:
        print(json.dumps([asdict(each) for each in counts], indent=1))
        return
    titles = "Provider", "Full pass", "Per cycle", "Lag, s", "Busiest", "Limit", "Refused"
    print(ROW.format(*titles, "Yields/fix"))
    for each in counts:
        pace = f"{each.per_cycle:.1f}", f"{each.lag_seconds:.0f}", each.busiest
        limit = f"{each.limit:g} in {each.limit_seconds:g} s"
        rest = limit, each.refused, f"{each.yields_per_fix:.2f}"
        print(ROW.format(each.provider, each.full_pass, *pace, *rest), flush=True)
