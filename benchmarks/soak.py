"""3,000 vehicles for a long time, with 10,000 zones, trips and a subscriber.

`python -m benchmarks.soak`. Each line is of the time since the one before.
"""

import argparse
import asyncio
from collections import Counter
from contextlib import nullcontext
from time import monotonic

import asyncpg

from benchmarks.commands import new_hub
from benchmarks.platforms import platforms
from tests.postgres import cluster

LINES = 10
HEADER = "Minute", "Memory MB", "Lag s", "CPU %", "Database MB", "Fixes", "Visits", "Trips"
ROW = "{:>13}" * len(HEADER)
EVENTS = b'"type":"position"', b'"type":"geofence.entered"', b'"type":"trip.started"'


async def database_megabytes(hub):
    if not hub.database:
        return sum(each.stat().st_size for each in hub.folder.glob("fleetmux.db*")) / 2**20
    db = await asyncpg.connect(hub.database)
    size = await db.fetchval("SELECT pg_database_size(current_database())")
    await db.close()
    return size / 2**20


async def soak(hub, platform, minutes):
    seen, rest, subscribed = Counter(), b"", asyncio.Event()

    def count(piece):
        nonlocal rest
        whole, _, rest = (rest + piece).rpartition(b"\n")
        seen.update({event: whole.count(event) for event in EVENTS})

    await hub.add_zones()
    async with asyncio.TaskGroup() as tasks:
        reading = tasks.create_task(hub.events(count, subscribed))
        await subscribed.wait()
        id, start = await hub.connect("samsara", platform.credentials), monotonic()
        print(ROW.format(*HEADER))
        for line in range(1, LINES + 1):
            began, cpu, lag = monotonic(), hub.cpu_seconds(), 0
            while monotonic() < start + 60 * minutes * line / LINES:
                await asyncio.sleep(1)
                lag = max(lag, (await hub.operators())[id]["lagSeconds"] or 0)
            share = 100 * (hub.cpu_seconds() - cpu) / (monotonic() - began)
            size = await database_megabytes(hub)
            figures = (monotonic() - start) / 60, hub.megabytes(), lag, share, size
            counts = (f"{seen.pop(event, 0):,}" for event in EVENTS)
            print(ROW.format(*(f"{each:.1f}" for each in figures), *counts), flush=True)
        reading.cancel()
    status = (await hub.operators())[id]
    print(f"{status['fixesStored']:,} fixes stored, {status['failedRuns']} failed runs")


async def main(options):
    with (
        cluster(durable=True) if options.postgresql else nullcontext() as url,
        platforms(("samsara", {"vehicles": 3000})) as [platform],
    ):
        async with new_hub(url) as hub:
            await soak(hub, platform, options.minutes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--postgresql", action="store_true", help="instead of SQLite")
    options = parser.parse_args()
    if options.minutes < 1:
        parser.error("--minutes must be 1 or more")
    asyncio.run(main(options))
