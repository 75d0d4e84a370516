"""Pushing a million fixes to a running hub and reading them back, while it follows a fleet.

`python -m benchmarks.large_read`. It reads memory from /proc, so it needs Linux.
"""

import asyncio
import re
import shlex
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp
from msgspec import json

from tests.postgres import cluster, new_database, postgres_programs
from tests.processes import fleetmux, running

FIXES, PAGE, VEHICLES, POLL_SECONDS = 1_000_000, 10_000, 1000, 5


async def phase(name, client, hub, work):
    """Print its rate, with the hub's memory and the followed fleet's lag meanwhile."""
    megabytes, lags = [], []

    async def watch():
        while True:
            status = await asyncio.to_thread(Path(f"/proc/{hub.process.pid}/status").read_text)
            megabytes.append(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) // 1024)
            lags.append((await get(client, "/api/v1/operators"))["items"][0]["lagSeconds"])
            await asyncio.sleep(0.25)

    watching, began = asyncio.create_task(watch()), perf_counter()
    count = await work
    rate = count / (perf_counter() - began)
    watching.cancel()
    half = len(megabytes) // 2
    memory = f"{max(megabytes[:half])} then {max(megabytes[half:])} MB"
    print(f"  {name:8}{count:>10,} fixes{rate:>9,.0f} a second   {memory}   lag to {max(lags)} s")


async def get(client, path, **query):
    async with client.get(path, params=query) as response:
        return json.decode(await response.read())


async def push(client, start):
    for first in range(0, FIXES, PAGE):
        times = (start + timedelta(seconds=2 * n) for n in range(first, first + PAGE))
        same = {"externalId": "big", "latitude": 50.1, "longitude": 4.1, "speed": 1.5}
        body = BytesIO(json.encode([same | {"deviceDateTime": at} for at in times]))
        async with client.post("/api/v1/positions", data=body) as response:
            assert (await response.json())["stored"] == PAGE
    return FIXES


async def read(client, path, **query):
    count, newest = 0, ""
    while True:
        page = await get(client, path, **query)
        times = [newest, *(each["deviceDateTime"] for each in page["items"])]
        assert times == sorted(set(times))
        count, newest, query["cursor"] = count + len(times) - 1, times[-1], page["nextCursor"]
        if not page["nextCursor"]:
            assert count == FIXES
            return count


async def idle():
    await asyncio.sleep(3 * POLL_SECONDS)
    return 0


async def measure(*storage):
    with running("simulate", "samsara", "--port", 0, "--vehicles", VEHICLES) as simulator:
        connect = shlex.split(simulator.printed(r"fleetmux (connect .*)\n"))
        fleetmux(*connect, "--interval", POLL_SECONDS, *storage)
        headers = {"Authorization": f"Bearer {fleetmux('token', *storage).stdout.strip()}"}
        with running("serve", "--port", 0, *storage) as hub:
            address = hub.printed(r"running at (\S+)")
            async with aiohttp.ClientSession(address, headers=headers) as client:
                await asyncio.sleep(POLL_SECONDS)
                start = datetime.now(UTC).replace(microsecond=0) - timedelta(days=30)
                await phase("idle", client, hub, idle())
                await phase("pushing", client, hub, push(client, start))
                id = (await get(client, "/api/v1/positions"))["items"][-1]["transporterId"]
                period = {"from": start.isoformat()}
                path = f"/api/v1/transporters/{id}/positions"
                await phase("reading", client, hub, read(client, path, **period))


async def main():
    with TemporaryDirectory() as folder:
        print("SQLite")
        await measure("--data", folder)
        if postgres_programs():
            print("PostgreSQL")
            with cluster(durable=True) as url:
                await measure("--data", folder, "--database", await new_database(url))


if __name__ == "__main__":
    asyncio.run(main())
