"""Makes this version's dumps, and notes what the API says of them: `python -m tests.releases.make`.

It needs PostgreSQL's server. Once a version is released, its dumps are never made again.
"""

import asyncio
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import aclosing, closing
from datetime import timedelta
from importlib.metadata import version
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from msgspec import to_builtins
from sqlalchemy import select

from fleetmux.contracts import manager, security
from fleetmux.contracts.chores import once_a_period
from fleetmux.core.database import Database, metadata
from fleetmux.core.operation import OPERATIONS, Query
from fleetmux.core.settings import Settings
from fleetmux.host.backup import copy_tables
from fleetmux.host.migrations import migrate
from fleetmux.host.opening import SQLITE_FILE, open_hub
from fleetmux.host.server import prepare_process
from fleetmux.host.wire import argument_name, document
from fleetmux.services.manager.accounts import CreateAccount, create_account
from fleetmux.services.manager.deliveries import claim_due
from fleetmux.services.manager.webhooks import WebhookSettings, create_webhook
from fleetmux.services.router.feeding import feed_now
from fleetmux.services.telemetry.retention import prune_change_log
from fleetmux.simulator import Fleet, Simulator
from tests.clock import NOON, Clock
from tests.dispatch import plan
from tests.driving import Road, fix, time
from tests.hubs import UNUSED, Tenant, service
from tests.office import add_rule
from tests.postgres import cluster, new_database, postgres_programs
from tests.releases import dumps
from tests.releases.dumps import DUMPED_AT, LOGIN, RELEASES, asking, opened, poll, van_platform
from tests.world import Arguments, keys_of

NOT_STORED = {
    "alertEventTypes", "devices", "notificationChannels", "pingOperator", "providerCapabilities",
    "providerDevicesByOperator", "reportCatalog", "reverseGeocode", "roles", "testConnection",
"profile",
    "devicePositionByTransporter", "positionsByTransporter", "tripsByTransporter", "tripsAndStops",
}  # fmt: skip
"""These ask a provider, or describe the program."""
BETWEEN_SERVICES = (
    r".*Feed|reportScope|transporterSources|operatorLink|documentsById|documentContent"
)
OF_THE_VAN = "alertEvents", "trips", "usersByAccount", "operatorSyncRuns"


async def one_of_everything(owner, clock):
    """In the Owner's account."""
    hub, road = owner.hub, Road(owner, clock)

    async def call(name, argument):
        return await owner.user.call(OPERATIONS[name], argument)

    async with (
        Simulator({"traccar": Fleet.generated(1, now=clock)}) as simulator,
        RawTestServer(accept) as receiver,
    ):
        hook = await owner.user.call(
            create_webhook, WebhookSettings(url=str(receiver.make_url("")))
        )
        operator = await owner.connect("traccar", simulator["traccar"].credentials)
        await owner.run(operator)
        for sender in await claim_due(service(hub, "manager")):
            await sender.step()
    keys = await keys_of(owner, operator) | {"webhook_id": hook.id}

    former = await owner.connect(name="Former")
    await owner.list_devices(former, "not a number")
    numbered = manager.DeviceIds(former.id, ["not a number"])
    await road.router.call(manager.device_identifiers, numbered)
    await call("createUserGroup", {"groupId": keys["group_id"], "userId": keys["user_id"]})
    await call("wipeDevices", former.id)
    await call("updateUserSettings", {"timeZone": "Europe/Oslo"})
    rules = {"accBased": True, "minDistanceM": 50, "minDurationSeconds": 40, "stopGapSeconds": 90}
    await call("updateTransporterType", {"transporterTypeId": 23, "topSpeedKmh": 120} | rules)
    client = {"clientId": "erp", "name": "ERP", "accountId": keys["account_id"]}
    await call("createServiceClient", client | {"grants": ["Trips/Read"]})
    await road.push([fix(43_210, 0, device="Trailer"), fix(43_220, 90_000, device="Trailer")])
    await road.settle()
    await owner.polled()
    return keys


async def accept(_):
    return web.Response(status=204)


async def second_account(owner, clock):
    """It is old enough that its change log has been pruned."""
    hub, first = owner.hub, security.NewUser(**LOGIN, email="dispatch@example.test")
    await owner.user.call(create_account, CreateAccount(first, name="Søndre Frakt"))
    session = await hub.context().call(security.sign_in, security.Login(**LOGIN, address="here"))
    tenant = Tenant(hub, await hub.sign_in(session.token))
    clock.time = NOON - timedelta(days=9)
    await Road(tenant, clock).push([fix(-9 * 86_400, 0, device="Trailer")])
    clock.time = NOON
    await once_a_period(service(hub, "telemetry"), prune_change_log, 300)
    return tenant


async def a_vans_day(tenant, clock):
    """It is cut short, with a rebuild due and events not yet sent."""
    road, clock.time = Road(tenant, clock), time(50_000)
    await road.zone("Depot", alert_on_exit=True)
    await road.zone("Town", 9000, 1200)
    await add_rule(tenant, "GeofenceExited")
    async with van_platform(clock) as api:
        operator = await tenant.connect("traccar", api.credentials | {"url": UNUSED["url"]})
        await poll(tenant, operator, api)
        await plan(road, start=50_600, stops=(6000, 12_000))
        await road.push([fix(at, 0, device="Trailer") for at in (20_000, 20_400, 49_000, 49_900)])
        clock.time = time(51_500)
        await poll(tenant, operator, api)
        await road.settle()
        clock.time = time(DUMPED_AT)
        await poll(tenant, operator, api)
    await road.push([fix(at, 3000, device="Trailer") for at in (49_400, 49_500)])
    await feed_now(road.router)


async def questions(owner, keys, tenant):
    """Each has whose key it is asked with, a path, and for GraphQL a body."""
    asked = []

    def graphql(who, operation, keys):
        value = to_builtins(Arguments(operation, keys).value)
        variables = {"argument": value} if argument_name(operation) else {}
        asked.append((who, "/graphql", {"query": document(operation), "variables": variables}))

    for name, operation in sorted(OPERATIONS.items()):
        is_public = not (operation.services_only or re.fullmatch(BETWEEN_SERVICES, name))
        if isinstance(operation, Query) and is_public and name not in NOT_STORED:
            graphql("owner", operation, keys)
    graphql("owner", OPERATIONS["quarantinedRecords"], {})
    for name in OF_THE_VAN:
        graphql("dispatch", OPERATIONS[name], {})
    period = urlencode({"from": time(0).isoformat(), "to": time(86_400).isoformat()})
    paths = ["positions", "geofences", "operators", f"visits?{period}", "changes?take=3"]
    for each in await tenant.transporters():
        paths += [f"transporters/{each.id}/{what}?{period}" for what in ("positions", "trips")]
    asked += [("dispatch", f"/api/v1/{path}", None) for path in paths]
    return [*asked, ("owner", f"/api/v1/documents/{keys['document_id']}", None)]


async def dump(hub, release):
    """PostgreSQL's holds the same rows, so that one set of answers serves both."""
    with closing(sqlite3.connect(hub.settings.folder / SQLITE_FILE)) as db:
        write(release / "sqlite.sql", db.iterdump())
    with cluster(durable=False) as url:
        async with aclosing(Database(database := await new_database(url))) as copy:
            await migrate(copy)
            await copy_tables(hub.db, copy)
        command = postgres_programs() / "pg_dump", "--no-owner", "--rows-per-insert=1000", database
        printed = await asyncio.to_thread(subprocess.check_output, command, encoding="utf-8")
    # Without comments, or the commands that only psql knows.
    write(release / "postgresql.sql", (it for it in printed.split("\n") if re.match(r"[^\\-]", it)))


def write(path, lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


async def make(release, data, copy):
    async with open_hub(dumps.settings_of(data), now=(clock := Clock())) as hub:
        owner = Tenant(hub, await hub.owner())
        tenant = await second_account(owner, clock)
        keys = await one_of_everything(owner, clock)
        await a_vans_day(tenant, clock)
        asked = await questions(owner, keys, tenant)
        held = {"owner": await owner.token(), "dispatch": await tenant.token()}
        held["cursor"] = (await tenant.changes()).next_cursor
        await dump(hub, release)
        async with hub.db.read() as db:
            tables = metadata.sorted_tables
            empty = [it.name for it in tables if not (await db.execute(select(it))).first()]
    lines = [held]
    async with opened(release, None, copy, clock) as hub, asking(hub) as ask:
        for who, path, body in asked:
            reply = await ask(held[who], path, body)
            assert not (body and "errors" in reply), (body, reply)
            lines.append({"who": who, "path": path, "body": body, "reply": reply})
    write(release / "answers.jsonl", (json.dumps(it, separators=(",", ":")) for it in lines))
    if empty:
        sys.exit(f"The dumps are written, but nothing is in {', '.join(empty)}: add to make.py")


if __name__ == "__main__":
    prepare_process(Settings())
    with TemporaryDirectory() as data, TemporaryDirectory() as copy:
        asyncio.run(make(RELEASES / version("fleetmux"), data, copy))
