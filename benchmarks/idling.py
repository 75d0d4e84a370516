"""The hub's CPU with 1,000 operators whose vehicles have nothing new to say."""

import asyncio
from time import monotonic

from benchmarks.commands import new_hub, platforms
from benchmarks.results import Figure


async def run(options):
    count, seconds = (10, 1) if options.quick else (1000, 20)
    parked = {"vehicles": 1, "interval": 86_400}
    for engine, cluster in options.engines.items():
        with platforms(("traccar", parked)) as [platform]:
            async with new_hub(cluster) as hub:
                for number in range(count):
                    distinct = platform.credentials | {"username": f"unused{number}"}
                    await hub.connect("traccar", distinct, name=f"Depot {number}")
                while not await all_healthy(hub):  # noqa: ASYNC110
                    await asyncio.sleep(seconds / 10)
                before, began = hub.cpu_seconds(), monotonic()
                await asyncio.sleep(seconds)
                share = (hub.cpu_seconds() - before) / (monotonic() - began)
                lags = [each["lagSeconds"] for each in (await hub.operators()).values()]
                case = f"{count:,} idle operators polled every 10 s, {engine}"
                yield Figure(f"{case}, CPU", 100 * share, "% of a core")
                yield Figure(f"{case}, longest lag", max(lags), "s")
                yield Figure(f"{case}, memory", hub.megabytes(), "MB")


async def all_healthy(hub):
    return all(
        each["health"] == "HEALTHY" and each["vehicles"] and each["lagSeconds"] is not None
        for each in (await hub.operators()).values()
    )
