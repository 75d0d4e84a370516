"""`fleetmux serve` in its own process. Its memory and CPU come from /proc, so it needs Linux."""

import asyncio
import os
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
from msgspec import json

from benchmarks.zones import MIN_STAY, polygons
from tests.postgres import new_database
from tests.processes import started

CONNECT = """mutation ($protocol: String!, $credentials: JSON!, $name: String, $pollSeconds: Float,
    $since: DateTime) { connectOperator(command: {protocol: $protocol, credentials: $credentials,
    name: $name, pollSeconds: $pollSeconds, since: $since}) { id } }"""


@dataclass
class Hub:
    pid: int
    client: aiohttp.ClientSession
    folder: Path
    database: str | None

    def megabytes(self, field="VmRSS"):
        """Resident now; VmHWM is the peak."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024

    def forget_peak(self):
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")

    def cpu_seconds(self):
        times = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, times)) / os.sysconf("SC_CLK_TCK")

    async def get(self, path, **query):
        async with self.client.get(f"/api/v1/{path}", params=query) as response:
            return json.decode(await response.read())

    async def post(self, path, body):
        async with self.client.post(path, data=aiohttp.BytesPayload(json.encode(body))) as response:
            return json.decode(await response.read())

    async def connect(self, protocol, credentials, **more):
        variables = {"protocol": protocol, "credentials": credentials} | more
        return (await self.graphql(CONNECT, **variables))["connectOperator"]["id"]

    async def graphql(self, query, **variables):
        reply = await self.post("/graphql", {"query": query, "variables": variables})
        assert "errors" not in reply, reply
        return reply["data"]

    async def add_zones(self, count=10_000):
        features = [
            {"geometry": shape, "properties": {"name": f"{number}", "minStaySeconds": MIN_STAY}}
            for number, shape in enumerate(polygons(count))
        ]
        await self.post("/api/v1/geofences", features)

    async def operators(self):
        return {each["id"]: each for each in (await self.get("operators"))["items"]}

    async def until(self, holds, pause=0.25):
        """Wait until this is true of the operators."""
        async with asyncio.timeout(600):
            while not holds(await self.operators()):  # noqa: ASYNC110
                await asyncio.sleep(pause)

    async def events(self, take, subscribed):
        """Subscribe to the stream, and hand over each piece of it as it comes."""
        async with self.client.get("/api/v1/stream") as response:
            subscribed.set()
            async for piece in response.content.iter_any():
                take(piece)
        raise AssertionError("the stream ended")


@asynccontextmanager
async def new_hub(cluster):
    """With no data, and default settings. On PostgreSQL if given a cluster."""
    with TemporaryDirectory(prefix="fleetmux-benchmark-") as folder:
        database = cluster and await new_database(cluster)
        storage = "--data", folder, *(["--database", database] if database else [])
        with started("serve", "--port", 0, *storage, FLEETMUX_ALLOWED_NETWORKS="127.0.0.1") as hub:
            address, link = hub.printed(r"running at (\S+)"), hub.printed(r"#sign-in=(\S+)\n")
            forever = aiohttp.ClientTimeout()
            async with aiohttp.ClientSession(
                address, raise_for_status=True, timeout=forever
            ) as client:
                it = Hub(hub.process.pid, client, Path(folder), database)
                session = await it.post("/api/v1/sign-in", {"token": link})
                client.headers["Authorization"] = f"Bearer {session['token']}"
                yield it
            assert "Traceback" not in hub.output, hub.output
