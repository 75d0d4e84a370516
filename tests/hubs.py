"""A hub in the test's own process, driven step by step instead of by its worker."""

from contextlib import asynccontextmanager
from datetime import timedelta
from uuid import UUID, uuid4

from sqlalchemy import insert

from fleetmux.contracts import manager, security, telemetry
from fleetmux.contracts.telemetry import (
    Activity,
    HistoryRequest,
    Origin,
    PageRequest,
    PositionBatch,
)
from fleetmux.core.context import Caller, Context
from fleetmux.host.server import address_of, listen, serving
from fleetmux.providers.records import Device
from fleetmux.services.manager.operators import Connection, connect_operator
from fleetmux.services.manager.status import operator_statuses
from fleetmux.services.router.runs import attempt
from fleetmux.services.router.sync import sync_positions
from fleetmux.services.security.tables import users

UNUSED = {"url": "http://127.0.0.1:9", "token": "never-sent"}


class Tenant:
    """One account, as its administrator and as the worker see it."""

    def __init__(self, hub, user):
        self.hub = hub
        self.user = user
        self.worker = Context(hub, Caller("worker", user.account_id, True), "worker")

    async def connect(self, protocol="traccar", credentials=UNUSED, **options):
        credentials = {"requests_per_second": "10000"} | credentials
        return await self.user.call(connect_operator, Connection(protocol, credentials, **options))

    async def run(self, operator, activity=Activity.POSITION_SYNC, work=sync_positions):
        return await attempt(self.worker, operator, activity, work)

    async def list_devices(self, operator, *devices):
        devices = [Device(each, f"Van {each}") if type(each) is str else each for each in devices]
        listing = manager.DeviceListing(operator.id, devices)
        return await self.worker.call(manager.synchronize_devices, listing)

    async def batch(self, operator, fixes, origin=Origin.LIVE, **more):
        keys = await self.worker.call(manager.assignments, operator.id)
        keys = [keys[fix.device_id] for fix in fixes]
        return PositionBatch(operator.key, origin, list(fixes), keys, **more)

    async def append(self, operator, fixes, **more):
        batch = await self.batch(operator, fixes, **more)
        return await self.worker.call(telemetry.append_positions, batch)

    async def transporters(self):
        return await self.user.call(manager.visible_transporters, manager.TransporterFilter())

    async def latest(self):
        return (await self.user.call(telemetry.latest_positions, PageRequest())).items

    async def history(self):
        """Every stored fix of the last three days."""
        end, fixes = self.hub.now() + timedelta(hours=1), []
        for transporter in await self.transporters():
            request = HistoryRequest(transporter.id, end - timedelta(days=3), end)
            page = await self.user.call(telemetry.position_history, request)
            assert page.next_cursor is None
            fixes += page.items
        return fixes

    async def status(self):
        [status] = await self.user.call(operator_statuses, None)
        return status

    async def token(self, kind=security.TokenKind.API_KEY):
        wanted = security.NewToken(UUID(self.user.caller.id), kind)
        return (await self.user.system.call(security.issue_token, wanted)).token


async def another_tenant(hub, role="Administrator", account_id=None):
    user_id, account_id = uuid4(), account_id or uuid4()
    installer = Caller("security", None, True)
    await hub.call(manager.create_account, manager.NewAccount(account_id, "Other"), installer)
    async with hub.db.write() as db:
        user = {"id": user_id, "account_id": account_id, "username": str(user_id), "role": role}
        await db.execute(insert(users), user)
    return Tenant(hub, hub.context(Caller(str(user_id), account_id)))


@asynccontextmanager
async def served(hub):
    """The address of the hub's own server."""
    with listen("127.0.0.1", 0) as listener:
        async with serving(hub, listener):
            yield address_of(listener)


def stored(positions):
    """Each stored position's device and time, sorted, with any repeat kept."""
    return sorted((each.external_id, each.device_date_time) for each in positions)


def taken(fixes):
    return sorted((fix.device_id, fix.at) for fix in fixes)
