"""A million positions in from a file and out to one, and a month's summary of 1,000 vehicles.

Each is the real command, so its start is part of its time. Memory is read from /proc, so this
needs Linux.
"""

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
from benchmarks.results import Figure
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
from tests.postgres import new_database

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


def timed(case, rows, settings, *arguments):
    """The time and peak memory of a command, which must say that it handled so many rows."""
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
        said = process.stdout.read().decode()
    assert process.returncode == 0
    assert f" {rows:,} " in said, said
    return Figure(case, perf_counter() - began, "s"), Figure(
        f"{case}: memory", peaks[-1] / 1024, "MB"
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
            state = (await entry.states([one.key]))[one.key]
            await entry.replace_states(dict.fromkeys(copies, state))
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


async def run(options):
    for engine, postgres in options.engines.items():
        with TemporaryDirectory() as folder:
            async for figure in measure(Path(folder), postgres, options.quick):
                figure.case = f"{engine}: {figure.case}"
                yield figure


async def measure(folder, postgres, quick):
    async def empty(name):
        database = postgres and await new_database(postgres)
        return Settings(data=str(folder / str(name)), database=database)

    path, out = folder / "positions.csv", (*PERIOD, "-o", folder / "out.csv")
    for rows in (10_000,) if quick else (100_000, 1_000_000):
        write_positions(path, 100, rows // 100)
        settings = await empty(rows)
        for figure in (
            *timed(f"import {rows:,} fixes", rows, settings, "import", path),
            *timed(f"export {rows:,} fixes", rows, settings, "report", "positions", *out),
        ):
            yield figure
    if quick:
        return
    write_positions(path, 1, month := 30 * 8640)
    timed("", month, settings := await empty("month"), "import", path)
    await multiply(settings, 1000)
    case, summary = "a month's summary of 1,000 vehicles", (settings, "report", "summary", *out)
    for figure in (
        *timed(case, 1000, *summary),
        *timed(f"{case}, daily", 32_000, *summary, "--daily"),
    ):
        yield figure
