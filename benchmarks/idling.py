"""A hub on SQLite with 1,000 operators, polled every 10 s, whose vehicles have nothing to say."""

import asyncio
from time import monotonic

from benchmarks.commands import new_hub
from benchmarks.platforms import platforms
from benchmarks.results import Figure

SET_POLLING = """mutation ($id: UUID!, $on: Boolean!) { setAccountFeature(command:
    {accountId: $id, featureKey: "gps.integration", enabled: $on}) { enabled } }"""


async def run(options):
    count, seconds = (10, 1) if options.quick else (1000, 20)
    with platforms(("traccar", {"vehicles": 1, "interval": 86_400})) as [platform]:
        async with new_hub(None) as hub:
            account = (await hub.graphql("{ accountByUser { id } }"))["accountByUser"]
            await hub.graphql(SET_POLLING, **account, on=False)
            for number in range(count):
                distinct = platform.credentials | {"username": f"unused{number}"}
                await hub.connect("traccar", distinct, name=f"Depot {number}")
            await hub.graphql(SET_POLLING, **account, on=True)
            began = monotonic()
            await hub.until(all_healthy, pause=seconds / 10)
            yield Figure(f"Taking up {count:,} new operators", monotonic() - began, "s")

            await asyncio.sleep(0 if options.quick else 10)
            before, began = hub.cpu_seconds(), monotonic()
            await asyncio.sleep(seconds)
            share = (hub.cpu_seconds() - before) / (monotonic() - began)
            lags = [each["lagSeconds"] for each in (await hub.operators()).values()]
            case = f"{count:,} idle operators polled every 10 s"
            yield Figure(f"{case}, CPU", 100 * share, "% of a core")
            yield Figure(f"{case}, longest lag", max(lags), "s")
            yield Figure(f"{case}, memory", hub.megabytes(), "MB")


def all_healthy(operators):
    return all(
        each["health"] == "HEALTHY" and each["vehicles"] and each["lagSeconds"] is not None
        for each in operators.values()
    )
