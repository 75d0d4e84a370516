"""A hub in the test's own process, driven step by step instead of by its worker."""

import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from uuid import UUID, uuid4

import pytest

from fleetmux.contracts import manager, security, telemetry
from fleetmux.contracts.telemetry import (
    Activity,
    HistoryRequest,
    Origin,
    PageRequest,
    PositionBatch,
)
from fleetmux.core.context import Caller, Context, Role
from fleetmux.core.errors import HubError
from fleetmux.host.server import address_of, listen, serving
from fleetmux.providers.records import Device
from fleetmux.services.manager.accounts import CreateAccount, create_account
from fleetmux.services.manager.alerts import AlertsQuery, alert_events
from fleetmux.services.manager.credentials import Connection, connect_operator
from fleetmux.services.manager.features import SetAccountFeature, set_feature
from fleetmux.services.manager.status import operator_statuses
from fleetmux.services.router.runs import attempt
from fleetmux.services.router.sync import sync_positions
from fleetmux.services.security.users import CreateUser, create_user
from fleetmux.services.telemetry.quarantine import list_quarantine
from fleetmux.services.telemetry.runs import RunsQuery

UNUSED = {"url": "http://127.0.0.1:9", "token": "never-sent"}
PASSWORD = "Correct-horse-9"


class Tenant:
    """One account, as one of its users and as the worker see it."""

    def __init__(self, hub, user):
        self.hub = hub
        self.user = user
        self.worker = Context(hub, Caller("worker", user.account_id, True), "worker")

    async def connect(self, protocol="traccar", credentials=UNUSED, **options):
        """As from the command line, so that loopback is allowed."""
        credentials = {"requests_per_second": "10000"} | credentials
        console = self.hub.context(replace(self.user.caller, at_console=True))
        return await console.call(connect_operator, Connection(protocol, credentials, **options))

    async def run(self, operator, activity=Activity.POSITION_SYNC, work=sync_positions):
        operator = await self.user.call(manager.operator, operator.id)
        return await attempt(self.worker, operator, activity, work)

    async def list_devices(self, operator, *devices):
        devices = [Device(each, f"Van {each}") if type(each) is str else each for each in devices]
        listing = manager.DeviceListing(operator.id, devices)
        return await self.worker.call(manager.synchronize_devices, listing)

    async def batch(self, operator, fixes, origin=Origin.LIVE, **more):
        catalog = await self.worker.call(manager.catalog, operator.id)
        keys = [catalog.always[fix.device_id] for fix in fixes]
        more["top_speeds"] = catalog.top_speeds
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

    async def changes(self, cursor=None, **options):
        return await self.user.call(telemetry.changes, telemetry.ChangesRequest(cursor, **options))

    async def quarantine(self):
        return (await self.user.call(list_quarantine, RunsQuery(take=500))).items

    async def polled(self):
        """The operators that a lone worker gets."""
        claim = manager.Claim(UUID(int=1), [])
        return (await self.worker.call(manager.claim_operators, claim)).operators

    async def status(self):
        [status] = await self.user.call(operator_statuses, None)
        return status

    async def token(self, kind=security.TokenKind.API_KEY):
        wanted = security.NewToken(UUID(self.user.caller.id), kind)
        return (await self.user.system.call(security.issue_token, wanted)).token

    async def colleague(self, role=Role.USER):
        user = await self.user.call(create_user, CreateUser(**new_user(), role=role))
        return Tenant(self.hub, self.hub.context(Caller(str(user.id), user.account_id, role=role)))

    async def set_feature(self, feature, enabled=True, **more):
        wanted = SetAccountFeature(feature, self.user.account_id, enabled, **more)
        return await (await self.hub.owner()).call(set_feature, wanted)

    async def alerts(self, prefix=""):
        page = await self.user.call(alert_events, AlertsQuery(take=500))
        return [each for each in reversed(page.items) if each.event_type.startswith(prefix)]


def service(hub, name):
    """The context in which a service's background work runs."""
    return Context(hub, Caller(name, None, is_service=True), name)


def new_user():
    name = f"user{uuid4().hex[:8]}"
    return {"username": name, "email": f"{name}@example.test", "password": PASSWORD}


async def another_tenant(hub):
    """A new account, as its first Administrator."""
    first = security.NewUser(**new_user())
    await (await hub.owner()).call(create_account, CreateAccount(first, name="Other"))
    login = security.Login(first.username, PASSWORD, address=first.username)
    session = await hub.context().call(security.sign_in, login)
    return Tenant(hub, hub.context(await hub.checks.caller(f"Bearer {session.token}")))


async def until(condition):
    async with asyncio.timeout(60):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.2)


@asynccontextmanager
async def working(hub):
    """With its worker and chores running."""
    jobs = asyncio.create_task(hub.run_jobs())
    try:
        yield
    finally:
        jobs.cancel()
        with suppress(asyncio.CancelledError):
            await jobs


async def refusal(call):
    """The code of the error that a call ends in."""
    with pytest.raises(HubError) as raised:
        await call
    return raised.value.code


@asynccontextmanager
async def served(hub):
    """The address of the hub's own server."""
    with listen("127.0.0.1", 0) as listener:
        async with serving(hub, listener):
            yield address_of(listener, hub.settings)


def stored(positions):
    """Each stored position's device and time, sorted, with any repeat kept."""
    return sorted((each.external_id, each.device_date_time) for each in positions)


def announced(page):
    return stored(each.data for each in page.items)


def taken(fixes):
    return sorted((fix.device_id, fix.at) for fix in fixes)
