"""What making a release's dumps and opening them have in common.

Dumps that are released depend on these names, times and tracks, so they must not change.
"""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import aiohttp
import asyncpg

from fleetmux.core.settings import Settings
from fleetmux.host.opening import SQLITE_FILE, open_hub
from fleetmux.services.router.links import link_to
from fleetmux.simulator import Fleet, Simulator
from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.track import Recording
from tests.driving import drive
from tests.hubs import served
from tests.postgres import new_database

RELEASES = Path(__file__).parent
SECRET = "only for the dumps in fleetmux's tests"
LOGIN = {"username": "dispatch", "password": "Only-for-tests-1"}
VAN = drive("50000:0 50600:0 51200:6000 51800:6000 52400:12000 53400:12000", every=50)
DUMPED_AT = 52100
"""The van is on its second trip, and in the middle of a zone."""


@asynccontextmanager
async def opened(release, cluster, data, clock):
    """A hub on the release's dump: PostgreSQL's if given a cluster, else SQLite's."""
    database = cluster and await new_database(cluster)
    if database:
        db = await asyncpg.connect(database)
        await db.execute((release / "postgresql.sql").read_text())
        await db.close()
    else:
        with closing(sqlite3.connect(Path(data, SQLITE_FILE))) as db:
            db.executescript((release / "sqlite.sql").read_text())
    async with open_hub(settings_of(data, database), now=clock) as hub:
        yield hub


def settings_of(data, database=None):
    off = {"geocoder": "off", "street_tiles": "off"}
    return Settings(
        data=str(data), database=database, secret=SECRET, allowed_networks="127.0.0.1", **off
    )


@asynccontextmanager
async def van_platform(clock):
    fleet = Fleet([Vehicle(0, "van", Recording(VAN))], clock)
    async with Simulator({"traccar": fleet}, rate_limits=False) as simulator:
        yield simulator["traccar"]


async def poll(tenant, operator, api):
    """With the stored token and cursor. Only the port is today's."""
    provider = (await link_to(tenant.worker, operator)).provider
    provider.url = provider.api_root(api.url)
    return await tenant.run(operator)


@asynccontextmanager
async def asking(hub):
    """`await ask(key, path, body)` gives the reply: JSON, or else its text."""
    async with served(hub) as address, aiohttp.ClientSession(address) as client:

        async def ask(key, path, body=None):
            headers, method = {"Authorization": f"Bearer {key}"}, "POST" if body else "GET"
            async with client.request(method, path, json=body, headers=headers) as response:
                assert response.ok, (path, await response.text())
                is_json = response.content_type.endswith("json")
                return await (response.json() if is_json else response.text())

        yield ask
