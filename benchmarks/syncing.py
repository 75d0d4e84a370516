"""Jobs 2 and 3: from a provider's replies to durable history, visits and trips.

A poll brings one new fix for each of 10,000 vehicles. That is the hardest case: every fix also
rewrites its vehicle's latest position, and its state in both detectors.
"""

import asyncio
from functools import partial
from statistics import median
from time import perf_counter

from sqlalchemy import select

from benchmarks.recording import REPORT_SECONDS, START, recording
from benchmarks.results import Result
from benchmarks.stores import bare_insert_rate, empty_hub
from benchmarks.zones import add_zones, postgis
from fleetmux.detecting.outbox import send_waiting
from fleetmux.services.geofencing import records
from fleetmux.services.router.feeding import DETECTORS, sweep
from fleetmux.services.telemetry.tables import SLICE_MICROSECONDS, history, latest
from fleetmux.services.trips import detected
from fleetmux.tracks.fixes import microseconds
from tests.hubs import service

VEHICLES = 10_000
VENDORS = "samsara", "traccar"
BASELINE_SAMPLE = 1000


async def run(options):
    vehicles, polls, repeats = (1000, 4, 1) if options.quick else (VEHICLES, 12, 3)
    for vendor in VENDORS if "2" in options.jobs and not options.quick else VENDORS[:1]:
        with recording(vendor, vehicles) as tape:
            names, batches = await rehearse(tape, vendor, polls)
            for engine, cluster in options.engines.items():
                case = f"{vendor.title()} to {engine}"
                sync = partial(sync_rate, tape, vendor, cluster, polls)
                bare = partial(bare_insert_rate, cluster, tape.now, names)
                singly = [[row] for row in batches[0][:BASELINE_SAMPLE]]
                rates = [(await sync(), await bare(batches)) for _ in range(repeats)]
                ours, floor = map(median, zip(*rates, strict=True))
                if "2" in options.jobs:
                    yield Result(2, case, "bare bulk insert", ours, floor, 0.25)
                    zones = await postgis_seconds(options.cluster, vehicles, names, singly)
                    yield Result(
                        2, case, "fix by fix", ours, 1 / (1 / await bare(singly) + zones), 20
                    )
                if "3" in options.jobs and vendor == VENDORS[0]:
                    stored = 200_000 if options.quick else 20_000_000
                    case = f"{stored:,} stored, {engine}"
                    yield Result(3, case, "empty database", await sync(stored), ours, 0.8)


async def begin(tenant, tape, vendor):
    """The first poll makes the vehicles, and is not timed. There are as many zones."""
    tape.seconds.value = 0
    operator = await tenant.connect(vendor, tape.credentials, poll_seconds=3600)
    await add_zones(tenant, tape.vehicles)
    await tenant.run(operator)
    await detect(tenant)
    return operator


async def detect(tenant):
    """As the Router's background work does."""
    router = service(tenant.hub, "router")
    await asyncio.gather(*[task for calls in DETECTORS for task in await sweep(router, calls)])
    for ledger in (records.LEDGER, detected.LEDGER):
        await send_waiting(service(tenant.hub, ledger.service), ledger.tables)


async def postgis_seconds(cluster, zones, names, singly):
    """For one fix's zones."""
    its = "SELECT id FROM zones WHERE ST_Intersects(shape, ST_Point($1, $2, 4326))"
    async with postgis(cluster, zones) as db:
        began = perf_counter()
        for [row] in singly:
            await db.fetch(its, row[names.index("lon")], row[names.index("lat")])
        return (perf_counter() - began) / len(singly)


async def follow(tenant, tape, operator, rounds):
    """As in the hub, a poll's fixes are detected while the next poll runs."""
    added = 0
    for _ in range(rounds):
        tape.seconds.value += REPORT_SECONDS
        run, _ = await asyncio.gather(tenant.run(operator), detect(tenant))
        added += run.positions_accepted
    await detect(tenant)
    assert added == rounds * tape.vehicles
    return added


async def rehearse(tape, vendor, polls):
    """Record the provider's replies. Return the columns and rows stored, in batches."""
    async with empty_hub(None, tape.now) as tenant:
        await follow(tenant, tape, await begin(tenant, tape, vendor), polls)
        async with tenant.hub.db.read() as db:
            rows = (await db.execute(select(history).order_by("at", "transporter_key"))).all()
    names = [name for name in history.c.keys() if any(getattr(r, name) is not None for r in rows)]  # noqa: SIM118
    size = tape.vehicles
    rows = [tuple(getattr(row, name) for name in names) for row in rows[size:]]
    return names, [rows[first : first + size] for first in range(0, len(rows), size)]


async def sync_rate(tape, vendor, cluster, polls, stored=0):
    async with empty_hub(cluster, tape.now) as tenant:
        operator = await begin(tenant, tape, vendor)
        await fill(tenant.hub.db, stored, tape.vehicles)
        with tape.replaying():
            began = perf_counter()
            added = await follow(tenant, tape, operator, polls)
            return added / (perf_counter() - began)


async def fill(database, fixes, vehicles=VEHICLES):
    """Store this many earlier fixes, by repeating each vehicle's latest every 10 seconds."""
    step = REPORT_SECONDS * 1_000_000
    first = microseconds(START) // SLICE_MICROSECONDS - 2 - fixes // vehicles // 6
    per_slice = " UNION ALL ".join(f"SELECT {n * step} AS past" for n in range(6))
    others = ", ".join(each.name for each in history.c if each.name not in ("slice", "at"))
    for slice in range(first, first + -(-fixes // vehicles // 6)):
        async with database.write() as db:
            await db.exec_driver_sql(
                f"INSERT INTO {history.name} (slice, at, {others})"
                f" SELECT {slice}, {slice * SLICE_MICROSECONDS} + past, {others}"
                f" FROM {latest.name} CROSS JOIN ({per_slice}) AS steps"
            )
    if fixes and not database.is_sqlite:  # or the filling's own aftermath would be timed
        async with database.read() as db:
            await db.execution_options(isolation_level="AUTOCOMMIT")
            await db.exec_driver_sql(f"VACUUM ANALYZE {history.name}")
            await db.exec_driver_sql("CHECKPOINT")
