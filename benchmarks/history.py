"""Job 8: one vehicle's day over HTTP, from a full database and from one with only that day.

In the full one, over 2,000 other vehicles reported through the same day. So no two of the
vehicle's fixes were written together, which is the hardest case. Also the bytes of a stored fix.
"""

from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta

import aiohttp
from sqlalchemy import text

from benchmarks.recording import REPORT_SECONDS, START, recording
from benchmarks.results import Figure, Result, race
from benchmarks.stores import empty_hub
from fleetmux.services.telemetry.tables import history
from tests.hubs import served

DAY = timedelta(days=1)
FIXES = DAY // timedelta(seconds=REPORT_SECONDS)
STORED = 20_000_000
SLICES_PER_COMMIT = 20


async def run(options):
    stored, rounds = (100_000, 1) if options.quick else (STORED, 9)
    with recording("traccar", 1) as tape:
        for engine, cluster in options.engines.items():
            async with AsyncExitStack() as stack:
                readers = [
                    await stack.enter_async_context(reader(tape, cluster, vehicles))
                    for vehicles in (-(-stored // FIXES), 1)
                ]
                seconds, (full, alone) = await race(*readers, rounds=rounds)
            assert full == alone
            assert full.count(b'"deviceDateTime"') == FIXES
            rates = (FIXES / each for each in seconds)
            yield Result(8, f"{engine}, {stored:,} stored", "only that day", *rates, 0.5)

    vehicles, rounds = (100, 6) if options.quick else (1000, 30)
    for vendor in ("samsara",) if options.quick else ("samsara", "traccar"):
        with recording(vendor, vehicles) as tape:
            for engine, cluster in options.engines.items():
                size = await bytes_per_fix(tape, vendor, cluster, rounds)
                yield Figure(f"Bytes per stored fix, {vendor.title()} to {engine}", size, "B", 100)


async def poll(tenant, tape, vendor, seconds):
    operator = None
    for tape.seconds.value in seconds:
        operator = operator or await tenant.connect(vendor, tape.credentials, poll_seconds=3600)
        await tenant.run(operator)


@asynccontextmanager
async def reader(tape, cluster, vehicles):
    """A function that fetches the day from a hub with so many vehicles' days."""
    async with empty_hub(cluster, tape.now) as tenant:
        await poll(tenant, tape, "traccar", (0, DAY.total_seconds()))
        [it] = await tenant.transporters()
        await multiply(tenant.hub.db, vehicles)
        headers = {"Authorization": f"Bearer {await tenant.token()}"}
        period = {"from": (START + timedelta(seconds=1)).isoformat(), "to": tape.now().isoformat()}
        async with served(tenant.hub) as url, aiohttp.ClientSession(url, headers=headers) as client:

            async def read():
                path = f"/api/v1/transporters/{it.id}/positions"
                async with client.get(path, params=period, raise_for_status=True) as response:
                    return (await response.read()).replace(str(it.id).encode(), b"")

            yield read


async def multiply(database, vehicles):
    """Store the one vehicle's fixes again under so many keys, in the order that polls would."""
    table, others = (
        history.name,
        ", ".join(c.name for c in history.c if c.name != "transporter_key"),
    )
    async with database.write() as db:
        await db.execute(text(f"CREATE TABLE day AS SELECT * FROM {table}"))
        first, last = (await db.execute(text("SELECT min(slice), max(slice) FROM day"))).one()
        await db.execute(text(f"{'DELETE FROM' if database.is_sqlite else 'TRUNCATE'} {table}"))
    for start in range(first, last + 1, SLICES_PER_COMMIT):
        copies = f"""
            WITH RECURSIVE fleet(n) AS (
                SELECT 0 UNION ALL SELECT n + 1 FROM fleet WHERE n + 1 < {vehicles}
            )
            INSERT INTO {table} (transporter_key, {others})
            SELECT transporter_key + n, {others} FROM day CROSS JOIN fleet
            WHERE slice >= {start} AND slice < {start + SLICES_PER_COMMIT} ORDER BY at, n"""
        async with database.write() as db:
            await db.execute(text(copies))
    if not database.is_sqlite:  # or the filling's own aftermath would be timed
        async with database.read() as db:
            await db.execute(text(f"VACUUM ANALYZE {table}"))
            await db.execute(text("CHECKPOINT"))


async def bytes_per_fix(tape, vendor, cluster, rounds):
    """History's pages and those of its indexes, as real polls leave them."""
    size = f"SELECT pg_total_relation_size('{history.name}')"
    if not cluster:
        its = f"SELECT name FROM sqlite_schema WHERE tbl_name = '{history.name}'"
        size = f"SELECT sum(pgsize) FROM dbstat WHERE name IN ({its})"
    async with empty_hub(cluster, tape.now) as tenant:
        await poll(tenant, tape, vendor, range(0, rounds * REPORT_SECONDS, REPORT_SECONDS))
        async with tenant.hub.db.read() as db:
            fixes = await db.scalar(text(f"SELECT count(*) FROM {history.name}"))
            return await db.scalar(text(size)) / fixes
