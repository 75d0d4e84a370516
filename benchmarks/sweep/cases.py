"""Each case is a name and the work to time. Reads come from the declarations, so none is missed."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial
from subprocess import DEVNULL, PIPE
from time import perf_counter
from uuid import uuid4

import aiohttp
import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer
from msgspec.structs import fields, replace

from benchmarks.sweep import fleet
from benchmarks.sweep.meter import Cost
from fleetmux.contracts import manager, paperwork
from fleetmux.contracts.calls import AS_SERVICE
from fleetmux.contracts.manager import Severity, VehicleAlert
from fleetmux.core.context import Caller, Role
from fleetmux.core.errors import Forbidden
from fleetmux.core.operation import JOBS, OPERATIONS, Query, service_of
from fleetmux.host.app import create_app
from fleetmux.host.wire import document
from fleetmux.providers.records import Device
from fleetmux.services.manager import deliveries, phones, webhooks
from fleetmux.services.reporting.declaring import REPORTS
from fleetmux.services.reporting.requests import Filter
from fleetmux.services.trips.estimates import check_due
from fleetmux.services.trips.sharing import share_trip
from tests.clock import NOON
from tests.hubs import Tenant, served, service
from tests.world import Arguments

TODAY = {"start": NOON - timedelta(hours=12), "end": NOON + timedelta(hours=12)}
PERIOD = {"from": TODAY["start"].isoformat(), "to": TODAY["end"].isoformat()}
NEEDS_A_KEY = {"operatorHealthSummary", "reverseGeocode"}
UNTIMED_ROUTES = {"/oauth/authorize", "/assets/{file_path:path}", "/api/{path:str}"}
"""A sign-in form, the portal's files, and what answers for an unknown path."""


class Refused(Exception):
    pass


class Cases:
    def __init__(self, tenant, keys, clock, credentials):
        self.tenant, self.hub, self.keys = tenant, tenant.hub, keys
        self.clock, self.credentials = clock, credentials

    @asynccontextmanager
    async def serving(self):
        user = Caller(str(self.keys["user_id"]), self.keys["account_id"], role=Role.USER)
        self.user = Tenant(self.hub, self.hub.context(user))
        self.token, self.users_token = await self.tenant.token(), await self.user.token()
        issued = await self.tenant.user.call(phones.issue_phone_url, phones.IssuePhoneUrl())
        self.secret = re.search(r"/osmand/(\w+)", issued.apps[0].path)[1]
        patient = aiohttp.ClientTimeout()
        async with (
            served(self.hub) as url,
            aiohttp.ClientSession(url, timeout=patient) as self.http,
        ):
            yield self

    async def reads(self):
        """These can be repeated."""
        for kind in (self._queries, self._routes, self._reports, self._commands):
            async for case in kind():
                yield case

    async def writes(self):
        """Each changes the hub for those after it."""
        for kind in (self._chores, self._bulk, self._retention):
            async for case in kind():
                yield case

    async def _queries(self):
        """As the Owner with every filter and with none, and as a User who sees the whole fleet."""
        given = {"token": self.token, "secret": self.secret, "needs": "Positions/Read"}
        given |= TODAY | {"holder": self.user.user.caller.id}
        for name, operation in OPERATIONS.items():
            if not isinstance(operation, Query):
                continue
            narrow = Arguments(operation, self.keys | given).value
            if name == "reportPreview":  # which is timed for each report
                continue
            if operation.services_only:
                caller = next(it for it, calls in AS_SERVICE.items() if operation in calls)
                ctx = service(self.hub, caller)
                ctx = (
                    ctx if operation.spans_accounts else ctx.as_service_in(self.keys["account_id"])
                )
                yield f"query {name}, in process", partial(ctx.call, operation, narrow)
                continue
            wide = narrow if name in NEEDS_A_KEY else _unfiltered(narrow)
            yield f"query {name}", partial(self._graphql, operation, wide, self.token)
            if wide != narrow:
                yield (
                    f"query {name}, filtered",
                    partial(self._graphql, operation, narrow, self.token),
                )
            if await self._user_may(operation):
                as_user = partial(self._graphql, operation, wide, self.users_token)
                yield f"query {name}, as a User", as_user

    async def _routes(self):
        keys, vehicle = self.keys, self.keys["transporter_id"]
        new = replace(Arguments(paperwork.create_link, keys).value, scopes=["read"])
        link = await self.tenant.user.call(paperwork.create_link, new)
        share = await self.tenant.user.call(share_trip, Arguments(share_trip, keys).value)
        visit = {"accountId": link.account_id, "resourceType": link.resource_type}
        visit |= {"resourceId": link.resource_id, "token": link.token, "scope": "read"}
        report = {"id": "phone", "lat": 48, "lon": 11, "timestamp": int(NOON.timestamp())}
        inputs = {
            "/api/v1/transporters/": (vehicle, PERIOD),
            "/api/v1/documents/": (keys["document_id"], {}),
            "/api/v1/reports/": ("fleet-now", {}),
            "/api/PositionRecord": (None, PERIOD | {"TransporterId": vehicle, "Source": "Stored"}),
            "/public-links/": (link.id, visit),
            "/public-trips": (None, {"token": share.token}),
            "/osmand/": (self.secret, report),
        }
        for route in create_app(self.hub, lambda: False).routes:
            if "GET" in route.methods and route.path not in UNTIMED_ROUTES:
                its = (it for start, it in inputs.items() if route.path.startswith(start))
                key, query = next(its, (vehicle, {}))
                path = re.sub(r"\{.*?\}", str(key), route.path)
                yield f"GET {route.path}", partial(self._get, path, query)

    async def _reports(self):
        preview = OPERATIONS["reportPreview"]
        for code, report in REPORTS.items():
            asked = preview.signature[0](code=code)
            yield f"report {code}, preview", partial(self._graphql, preview, asked, self.token)
            path = f"/api/v1/reports/{code}"
            yield f"report {code}, csv", partial(self._get, path, {})
            if Filter.VEHICLES in report.filters:
                one = {"transporterIds": self.keys["transporter_id"], "format": "pdf"}
                yield f"report {code}, pdf of one vehicle", partial(self._get, path, one)
        for code in ("trips", "fleet-now"):
            path = f"/api/v1/reports/{code}"
            yield f"report {code}, xlsx", partial(self._get, path, {"format": "xlsx"})

    async def _commands(self):
        period = "--from", PERIOD["from"], "--to", PERIOD["to"]
        for words in (["status"], ["token"], ["report"], ["report", "summary", *period]):
            yield f"command {' '.join(words[:2])}", partial(command, self.hub.settings, *words)

    async def _chores(self):
        """The second time finds nothing new."""
        for again in ("", ", again"):
            for name, chore in self._periodic():
                yield f"chore {name}{again}", chore
        self.clock.advance(hours=2)
        silence = dict(self._periodic())["find_silent_vehicles"]
        yield "chore find_silent_vehicles, all silent", silence
        yield "chore find_silent_vehicles, all silent again", silence
        yield "chore check_due", partial(check_due, service(self.hub, "trips"))
        yield "chore notify, idle", partial(fleet.notify, self.tenant)
        claim_due = partial(deliveries.claim_due, service(self.hub, "manager"))
        async with _sink() as url:
            hook = webhooks.UpdateWebhook(self.keys["webhook_id"], url=url)
            await self.tenant.user.call(webhooks.update_webhook, hook)
            await self.tenant.user.call(webhooks.replay_webhook, webhooks.ReplayWebhook(hook.id))
            [sender] = await claim_due()
            yield "chore deliver a webhook's message", sender.step
        yield "chore deliver, idle", claim_due
        claim = manager.Claim(uuid4(), [])
        lease = partial(service(self.hub, "worker").call, manager.claim_operators, claim)
        yield "chore claimOperators", lease
        claim.running = [each.id for each in (await lease()).operators]
        yield "chore claimOperators, again", lease

    async def _bulk(self):
        tenant, keys = self.tenant, self.keys
        vehicles = await tenant.transporters()
        numbers = range(len(vehicles) // fleet.PER_OPERATOR * fleet.PER_OPERATOR)

        def case(name, argument, ctx=tenant.user, note=""):
            return f"mutation {name}{note}", partial(ctx.call, OPERATIONS[name], argument)

        operator = await tenant.connect("traccar", self.credentials | {"username": "large"})
        listed = [Device(f"d{n}", f"Bus {n}", serial=f"s{n}") for n in numbers]
        renamed = [replace(each, name=f"Coach {each.id}") for each in listed]
        listing = partial(manager.DeviceListing, operator.id)
        for note, it in {
            "new": listing(listed),
            "unchanged": listing(listed),
            "renamed": listing(renamed),
            "reset": listing(renamed, reset=True),
            "gone": listing([]),
        }.items():
            yield case("synchronizeOperatorDevices", it, tenant.worker, f", {note}")
        router = service(self.hub, "router").as_service_in(keys["account_id"])
        ids = manager.DeviceIds(operator.id, [each.id for each in listed])
        yield case("deviceIdentifiers", ids, router)
        named = [manager.NamedTransporter(uuid4(), f"Boat {n}") for n in numbers]
        yield case("ensureTransporters", manager.NamedTransporters(named), router)
        about = "GeofenceEntered", Severity.INFO
        raised = [VehicleAlert(*about, it.key, f"{it.key}", "entered", {}) for it in vehicles]
        zones = service(self.hub, "geofencing").as_service_in(keys["account_id"])
        yield case("recordVehicleAlerts", manager.VehicleAlerts("Geofencing", raised), zones)
        yield "chore notify, an alert for each vehicle", partial(fleet.notify, tenant)
        yield case("markAllNotificationsRead", None)
        fix = {"deviceDateTime": self.clock().isoformat(), "latitude": 48, "longitude": 11}
        pushed = {"positions": [fix | {"externalId": f"p{n}"} for n in numbers]}
        yield case("pushPositions", pushed, note=", of new devices")
        yield case("importGeofences", fleet.zones_file(n + len(numbers) for n in numbers))
        yield case("importTripsCsv", fleet.trips_file(numbers, "Q", NOON + timedelta(days=1)))
        yield case("rebuildGeofenceEvents", {"from": NOON})
        yield case("updateTransporterType", {"transporterTypeId": 1})
        yield case("resealCredentials", None)
        yield case("wipeDevices", operator.id)
        yield case("deleteOperator", operator.id)
        yield case("deleteTransporter", keys["transporter_id"])
        yield case("deleteGeofence", keys["geofence_id"])
        yield case("deleteGroup", keys["group_id"])

    async def _retention(self):
        days = '{"retentionDays": 30}'
        await self.tenant.set_feature(manager.POSITION_HISTORY, configuration_json=days)
        self.clock.advance(days=400)
        for name, chore in self._periodic():
            yield f"chore {name}, a year on", chore

    def _periodic(self):
        for job in JOBS:
            if chore := getattr(job, "__wrapped__", None):
                yield job.__name__, partial(chore, service(self.hub, service_of(job)))

    async def _user_may(self, operation):
        try:
            await self.user.user.require(operation.needs)
        except Forbidden:
            return False
        return True

    async def _graphql(self, operation, argument, token):
        asked = {"query": document(operation), "variables": {"argument": argument}}
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        sent = msgspec.json.encode(asked)
        async with self.http.post("/graphql", data=sent, headers=headers) as reply:
            body = await reply.read()
        if (at := body.find(b'"errors":[')) >= 0 or not reply.ok:
            raise Refused(body[max(at, 0) :][:200].decode())

    async def _get(self, path, query):
        headers = {"Authorization": f"Bearer {self.token}"}
        query = {name: str(value) for name, value in query.items()}
        async with self.http.get(path, params=query, headers=headers) as reply:
            if not reply.ok:
                raise Refused((await reply.text())[:200])
            async for _ in reply.content.iter_any():
                if reply.content_type == "text/event-stream":
                    break


async def command(settings, *words):
    """In a process of its own, so its start is part of its cost."""
    storage = ["--data", settings.data] + ["--database", settings.database] * bool(
        settings.database
    )
    program, began = (sys.executable, "-m", "benchmarks.sweep.meter"), perf_counter()
    process = await asyncio.create_subprocess_exec(
        *program, *words, *storage, stdout=DEVNULL, stderr=PIPE
    )
    said = (await process.communicate())[1].decode()
    if process.returncode:
        raise Refused(said[-200:])
    cpu, statements = said.split()[-2:]
    return Cost(1000 * (perf_counter() - began), 1000 * float(cpu), int(statements), None)


def _unfiltered(argument):
    if not isinstance(argument, msgspec.Struct):
        return argument
    required = {it.name: getattr(argument, it.name) for it in fields(argument) if it.required}
    return type(argument)(**required)


@asynccontextmanager
async def _sink():
    async def accept(request):
        await request.read()
        return web.Response(status=204)

    app = web.Application()
    app.router.add_post("/", accept)
    async with TestServer(app) as server:
        yield str(server.make_url("/"))
