"""Empty, durable databases of either engine, and the bare inserts that the hub is held against."""

import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import chain
from tempfile import TemporaryDirectory
from time import perf_counter

import asyncpg

from fleetmux.core.database import SQLITE_PRAGMAS
from fleetmux.core.settings import Settings
from fleetmux.host.opening import open_hub
from fleetmux.services.telemetry.tables import history
from tests.hubs import Tenant
from tests.postgres import new_database

ROWS_PER_STATEMENT = 500


@asynccontextmanager
async def empty_hub(cluster, now):
    """On PostgreSQL if given a cluster, else on SQLite."""
    with TemporaryDirectory(prefix="fleetmux-benchmark-") as folder:
        settings = Settings(
            data=folder, database=cluster and await new_database(cluster), geocoder="off"
        )
        async with open_hub(settings, now=now) as hub:
            yield Tenant(hub, await hub.owner())


async def bare_insert_rate(cluster, now, names, batches):
    """Rows a second into an empty history table, one commit a batch, by the bare driver."""
    async with empty_hub(cluster, now) as tenant:
        insert = _postgresql if cluster else _sqlite
        return sum(map(len, batches)) / await insert(tenant.hub.settings, names, batches)


async def _sqlite(settings, names, batches):
    # Many rows a statement, as the hub does it: executemany would be a lower floor.
    head = f"INSERT INTO {history.name} ({', '.join(names)}) VALUES "
    row = f"({','.join('?' * len(names))})"
    with closing(sqlite3.connect(settings.folder / "fleetmux.db")) as db:
        for pragma in SQLITE_PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
        began = perf_counter()
        for batch in batches:
            for first in range(0, len(batch), ROWS_PER_STATEMENT):
                rows = batch[first : first + ROWS_PER_STATEMENT]
                db.execute(head + ",".join([row] * len(rows)), tuple(chain.from_iterable(rows)))
            db.commit()
        return perf_counter() - began


async def _postgresql(settings, names, batches):
    db = await asyncpg.connect(settings.database)
    places = ", ".join(f"${number}" for number in range(1, len(names) + 1))
    one = f"INSERT INTO {history.name} ({', '.join(names)}) VALUES ({places})"
    began = perf_counter()
    for batch in batches:
        if len(batch) == 1:
            await db.execute(one, *batch[0])
        else:
            await db.copy_records_to_table(history.name, records=batch, columns=names)
    seconds = perf_counter() - began
    await db.close()
    return seconds
