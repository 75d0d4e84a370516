"""A million positions in from a file and out to one, and a month's summary of 1,000 vehicles.

`python -m benchmarks.files`. Each is the real command, so its start is part of its time. It
reads memory from /proc, so it needs Linux.
"""

import asyncio
import os
import re
import subprocess
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from uuid import uuid4

from sqlalchemy import delete, insert, select

from benchmarks.recording import START
from fleetmux.contracts import manager
from fleetmux.core.bulk import numbers
from fleetmux.core.settings import Settings
from fleetmux.host.opening import open_hub
from fleetmux.services.telemetry.tables import history
from fleetmux.services.trips.detected import LEDGER
from fleetmux.services.trips.tables import segments
from fleetmux.simulator import Fleet
from fleetmux.tracks.fixes import moment
from tests.hubs import service
from tests.postgres import cluster, new_database

PERIOD = "--from", f"{START - timedelta(days=31):%F}", "--to", f"{START + timedelta(days=1):%F}"


def write_positions(path, vehicles, each):
    end = START.timestamp()
    fleet = Fleet.generated(vehicles, history=timedelta(days=31), now=lambda: START)
    with path.open("w") as file:
        print("vehicle,time,latitude,longitude,speed,ignition,odometer km", file=file)
        for vehicle in fleet.vehicles:
            for it in vehicle.history(end - 10 * each + 1, end, end):
                readings = it.lat, it.lon, it.speed_kmh, it.ignition, it.odometer_km
                print(
                    vehicle.name, moment(it.at * 10**6).isoformat(), *readings, sep=",", file=file
                )


def timed(name, settings, *arguments):
    storage = (
        "--data",
        settings.data,
        *(("--database", settings.database) * bool(settings.database)),
    )
    command, began = [sys.executable, "-m", "fleetmux", *arguments, *storage], perf_counter()
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, env=os.environ | {"FLEETMUX_GEOCODER": "off"}
    )
    peaks = []
    with process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peaks += map(int, re.findall(r"VmHWM:\s*(\d+)", status))
            sleep(0.05)
        said = process.stdout.read().decode().partition("\n")[0].split(" to /")[0]
    assert process.returncode == 0
    print(
        f"  {name:10}{perf_counter() - began:6.1f} s{peaks[-1] // 1024:6} MB   {said}", flush=True
    )


async def multiply(settings, vehicles):
    """Give so many vehicles the one's trips and stops. Its positions go, to show them unread."""
    async with open_hub(settings) as hub:
        owner = await hub.owner()
        [one] = await owner.call(manager.visible_transporters, manager.TransporterFilter())
        named = manager.NamedTransporters(
            [manager.NamedTransporter(uuid4(), f"Van {n}") for n in range(1, vehicles)]
        )
        router = service(hub, "router").as_service_in(owner.account_id)
        copies = [each.key for each in await router.call(manager.ensure_transporters, named)]
        async with LEDGER.open(router) as entry:
            for key in copies:
                await entry.replace_state(key, (await entry.states([one.key]))[one.key])
            keys = numbers(entry.db, copies).c.value
            columns = (keys if it.name == "transporter_key" else it for it in segments.c)
            rows = select(*columns).join_from(
                keys.table, segments, segments.c.transporter_key == one.key
            )
            await entry.db.execute(
                insert(segments).from_select(segments.c.keys(), rows.order_by(keys))
            )
        async with hub.db.write() as db:
            await db.execute(delete(history))
            if not hub.db.is_sqlite:  # as its autovacuum soon would
                await db.exec_driver_sql(f"ANALYZE {segments.name}")


async def measure(folder, postgres):
    async def empty(name):
        return Settings(
            data=str(folder / f"{name}{bool(postgres)}"),
            database=postgres and await new_database(postgres),
        )

    path, out = folder / "positions.csv", folder / "out.csv"
    for each in (2000, 10_000):
        write_positions(path, 100, each)
        timed("import", settings := await empty(each), "import", path)
        timed("export", settings, "report", "positions", *PERIOD, "-o", out)
    write_positions(path, 1, 30 * 8640)
    timed("import", settings := await empty("month"), "import", path)
    await multiply(settings, 1000)
    timed("summary", settings, "report", "summary", *PERIOD, "-o", out)
    timed("daily", settings, "report", "summary", "--daily", *PERIOD, "-o", out)


async def main():
    with TemporaryDirectory() as folder, cluster(durable=True) as postgres:
        for engine, url in (("SQLite", None), ("PostgreSQL", postgres)):
            print(engine)
            await measure(Path(folder), url)


if __name__ == "__main__":
    asyncio.run(main())
