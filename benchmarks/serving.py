"""One hub's delay, replies and memory, as its fleet grows. It has 10,000 zones, and finds trips.

It follows 3,000 vehicles, backfills a second platform, follows 10,000, and then takes a million
pushed fixes and gives them back.
"""

import asyncio
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from time import monotonic

import numpy as np
from msgspec import json

from benchmarks.commands import new_hub
from benchmarks.platforms import platforms
from benchmarks.results import Figure

FEED = "/fleet/vehicles/stats/feed"
POLL_SECONDS = 5
"""The most often that Samsara allows. Its vehicles report every 10 s."""
PAGE = 10_000
PROBES_PER_SECOND, MOST_PROBES = 10, 300


async def run(options):
    scale = 50 if options.quick else 1
    first, backfilled, rest = 3000 // scale, 1 if options.quick else 25, 7000 // scale
    for engine, cluster in options.engines.items():
        with platforms(
            ("samsara", {"vehicles": first}, FEED),
            ("traccar", {"vehicles": backfilled, "seed": 2}),
            ("samsara", {"vehicles": rest, "seed": 3}),
        ) as (followed, past, more):
            async with new_hub(cluster) as hub:
                await hub.add_zones(10_000 // scale)
                delays = await delivery(hub, followed, 0 if options.quick else 4)
                case = f"Reply to subscriber, {first:,} vehicles, {engine}"
                yield Figure(f"{case}, median", np.median(delays), "ms")
                yield Figure(f"{case}, p99", np.percentile(delays, 99), "ms", 250)

                times, rate = await during_backfill(hub, past, backfilled)
                yield Figure(f"API during a backfill, {engine}, median", np.median(times), "ms")
                yield Figure(
                    f"API during a backfill, {engine}, p99", np.percentile(times, 99), "ms", 250
                )
                yield Figure(f"That backfill, {engine}", rate, "fixes/s")

                await follow(hub, more, 0 if options.quick else 3)
                case = f"Peak memory, {first + rest:,} vehicles, {engine}"
                yield Figure(case, hub.megabytes("VmHWM"), "MB", 400)
                async for figure in round_trip(hub, PAGE if options.quick else 1_000_000):
                    figure.case += f", {engine}"
                    yield figure


async def follow(hub, platform, polls):
    """Connect it, and wait for its first poll, which makes the vehicles, and for this many more."""
    id = await hub.connect("samsara", platform.credentials, pollSeconds=POLL_SECONDS)
    await hub.until(lambda operators: operators[id]["lagSeconds"] is not None)
    polled_at = monotonic()
    await asyncio.sleep(polls * POLL_SECONDS)
    return polled_at


async def delivery(hub, platform, polls):
    """Each fix's milliseconds from the reply that held it. The first poll counts only if alone."""
    pieces, subscribed = [], asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        reading = tasks.create_task(
            hub.events(lambda piece: pieces.append((monotonic(), piece)), subscribed)
        )
        await subscribed.wait()
        polled_at = await follow(hub, platform, polls)
        replies = await asyncio.to_thread(platform.replies)
        await asyncio.sleep(2 if polls else 0.3)
        reading.cancel()
    sent = {
        (vehicle["id"], datetime.fromisoformat(gps["time"])): at
        for at, body in reversed(replies)
        if at > polled_at or not polls
        for vehicle in json.decode(body)["data"]
        for gps in vehicle["gps"]
    }
    received, rest = {}, b""
    for at, piece in pieces:
        *lines, rest = (rest + piece).split(b"\n")
        for event in (json.decode(line[6:]) for line in lines if line.startswith(b"data: ")):
            if event["type"] == "position":
                fix = event["data"]
                received[fix["externalId"], datetime.fromisoformat(fix["deviceDateTime"])] = at
    assert sent
    assert sent.keys() <= received.keys()
    return [1000 * (received[fix] - at) for fix, at in sent.items()]


async def during_backfill(hub, platform, vehicles):
    """Milliseconds for each request, sent on time whatever the last is doing; and fixes a second.

    The requests take turns: the whole map, an hour's track, its trips, visits, and connections.
    """
    vehicle = f"transporters/{(await hub.get('positions'))['items'][0]['transporterId']}"
    hour = {"from": (datetime.now(UTC) - timedelta(hours=1)).isoformat()}
    requests = [("positions", {}), ("operators", {}), ("visits", hour)]
    requests += [(f"{vehicle}/positions", hour), (f"{vehicle}/trips", hour)]
    times = []

    async def ask(path, query):
        began = monotonic()
        async with hub.client.get(f"/api/v1/{path}", params=query) as response:
            await response.read()
        times.append(1000 * (monotonic() - began))

    def is_done(operators):
        its = operators[id]
        return its["fixesStored"] >= vehicles * 8000 and not its["backfillPending"]

    since = datetime.now(UTC) - timedelta(days=1)
    id, began = await hub.connect("traccar", platform.credentials, since=since), monotonic()
    async with asyncio.TaskGroup() as tasks:
        backfill = tasks.create_task(hub.until(is_done))
        for request in islice(cycle(requests), MOST_PROBES):
            tasks.create_task(ask(*request))
            if (await asyncio.wait([backfill], timeout=1 / PROBES_PER_SECOND))[0]:
                break
    return times, (await hub.operators())[id]["fixesStored"] / (monotonic() - began)


async def round_trip(hub, fixes):
    start = datetime.now(UTC).replace(microsecond=0) - timedelta(days=30)
    async with watching_lag(hub) as lags:
        began = monotonic()
        await push(hub, start, fixes)
        yield Figure(f"Pushing {fixes:,} fixes", fixes / (monotonic() - began), "fixes/s")
        id = await pushed_vehicle(hub)
        for name, read in (("Paging through", read_pages), ("Exporting", export)):
            hub.forget_peak()
            before, began = hub.megabytes(), monotonic()
            assert await read(hub, id, start) == fixes
            yield Figure(f"{name} them", fixes / (monotonic() - began), "fixes/s")
            yield Figure(f"{name} them adds", hub.megabytes("VmHWM") - before, "MB")
            yield Figure(f"{name} them peaks at", hub.megabytes("VmHWM"), "MB", 400)
    yield Figure("The fleet's longest lag meanwhile", max(lags), "s")


@asynccontextmanager
async def watching_lag(hub):
    lags = []

    def note(operators):
        lags.extend(
            each["lagSeconds"] for each in operators.values() if each["protocol"] == "samsara"
        )

    watching = asyncio.create_task(hub.until(note))
    try:
        yield lags
    finally:
        watching.cancel()


async def push(hub, start, fixes):
    same = {"externalId": "big", "latitude": 50.1, "longitude": 4.1, "speed": 1.5}
    for first in range(0, fixes, PAGE):
        times = (start + timedelta(seconds=2 * n) for n in range(first, first + PAGE))
        page = [same | {"deviceDateTime": at} for at in times]
        assert (await hub.post("/api/v1/positions", page))["stored"] == PAGE


async def pushed_vehicle(hub):
    query = {}
    while True:
        page = await hub.get("positions", **query)
        for each in page["items"]:
            if each["externalId"] == "big":
                return each["transporterId"]
        query["cursor"] = page["nextCursor"]


async def read_pages(hub, id, start):
    count, newest, query = 0, "", {"from": start.isoformat()}
    while True:
        page = await hub.get(f"transporters/{id}/positions", **query)
        times = [newest, *(each["deviceDateTime"] for each in page["items"])]
        assert times == sorted(set(times))
        count, newest, query["cursor"] = count + len(times) - 1, times[-1], page["nextCursor"]
        if not page["nextCursor"]:
            return count


async def export(hub, id, start):
    query = {"from": start.isoformat(), "to": datetime.now(UTC).isoformat(), "transporterIds": id}
    async with hub.client.get("/api/v1/reports/positions", params=query) as response:
        return sum([piece.count(b"\n") async for piece in response.content.iter_any()]) - 1
