"""A hub in use: each operator has ten vehicles, and each vehicle a depot, a driver and a permit."""

import asyncio
from datetime import timedelta
from hashlib import sha256
from unittest.mock import patch
from uuid import uuid4

from msgspec import json
from msgspec.structs import asdict
from sqlalchemy import insert

from fleetmux.contracts import router, telemetry
from fleetmux.contracts.telemetry import Activity, SyncRun
from fleetmux.core.context import Role
from fleetmux.detecting.outbox import send_waiting
from fleetmux.providers.records import Device
from fleetmux.services.geofencing import records
from fleetmux.services.geofencing.exchange import ZoneFile, import_geofences
from fleetmux.services.manager import groups, paperwork_tables
from fleetmux.services.manager.dispatch import waiting_work
from fleetmux.services.manager.notification_rules import CreateNotificationRule, create_rule
from fleetmux.services.telemetry.tables import sync_runs
from fleetmux.services.trips import detected
from fleetmux.services.trips.importing import ImportTripsCsv, import_trips_csv
from fleetmux.tracks.position import Position, Rejected
from tests import world
from tests.clock import NOON
from tests.hubs import service

PER_OPERATOR = 10
ROUND_KM = 0, 0, 0, 0, 1, 2, 2.5, 1
"""From the depot, at each fix. A round is one trip, one stop, one visit and one alert."""
FIXES, FIX_EVERY = 40, timedelta(minutes=3)
POLL_EVERY, HOUR, DAY = timedelta(seconds=30), timedelta(hours=1), timedelta(days=1)


def name(number):
    return f"Van {number:05}"


def depot(number):
    return 40 + number // 100 * 0.1, number % 100 * 0.1


def zones_file(numbers):
    features = [
        {
            "geometry": {"type": "Point", "coordinates": depot(n)[::-1]},
            "properties": {"name": f"Depot {n}", "circleRadiusMeters": 200, "alertOnEntry": True},
        }
        for n in numbers
    ]
    return ZoneFile(json.encode(features))


def trips_file(numbers, prefix, start):
    head = "code,vehicle,start,originLat,originLon,stop,lat,lon,arrivalTo"
    rows = (
        f"{prefix}{n},{name(n)},{start.isoformat()},{lat},{lon},Shop {n},{lat + 0.02},{lon},"
        f"{(start + HOUR).isoformat()}"
        for n, (lat, lon) in zip(numbers, map(depot, numbers), strict=True)
    )
    return ImportTripsCsv(csv="\n".join([head, *rows]))


def on_loopback(credentials):
    """While it lasts, every URL that `world` makes up is the simulator's."""
    values = {"url": credentials["url"], "credentials": credentials}
    special = world.SPECIAL | {"testConnection": {"credentials": credentials}}
    return patch.multiple(world, VALUES=world.VALUES | values, SPECIAL=special)


async def fill(tenant, credentials, vehicles):
    """The keys of one thing of each kind."""
    rule = CreateNotificationRule(
        name="Arrivals", trigger_event="GeofenceEntered", channels=["IN_APP"], roles=[Role.OWNER]
    )
    await tenant.user.call(create_rule, rule)
    await tenant.user.call(import_geofences, zones_file(range(vehicles)))
    operators, keys = [], {}
    for first in range(0, vehicles, PER_OPERATOR):
        operator = await tenant.connect("traccar", credentials | {"username": f"{first}"})
        numbers = {f"{n + 1}": first + n for n in range(PER_OPERATOR)}
        await tenant.list_devices(operator, *(Device(id, name(n)) for id, n in numbers.items()))
        bad = [Rejected("no fix", f"record {first}", "1")]
        await tenant.append(operator, list(_tracks(numbers)), rejected=bad)
        await tenant.worker.call(telemetry.record_sync_run, _poll(operator, NOON))
        operators.append(operator)
        keys = keys or await world.keys_of(tenant, operator)
    await tenant.user.call(groups.add_user, groups.UserGroup(keys["group_id"], keys["user_id"]))
    await _add_paperwork(tenant)
    await _add_polls(tenant, operators)
    planned = trips_file(range(1, vehicles, 5), "P", NOON)
    assert not (await tenant.user.call(import_trips_csv, planned)).rejected
    await detect(tenant)
    await notify(tenant)
    return keys


async def detect(tenant):
    while not await tenant.user.system.call(router.finish_detection, router.Haste(at_once=True)):
        pass
    for ledger in (records.LEDGER, detected.LEDGER):
        await send_waiting(service(tenant.hub, ledger.service), ledger.tables)


async def notify(tenant):
    async def finish(step):
        while await step():
            pass

    work = await waiting_work(service(tenant.hub, "manager"))
    await asyncio.gather(*map(finish, work.values()))


def _tracks(numbers):
    for step in range(FIXES):
        at, km = NOON - (FIXES - 1 - step) * FIX_EVERY, ROUND_KM[step % len(ROUND_KM)]
        for id, number in numbers.items():
            lat, lon = depot(number)
            yield Position(id, at, lat + km / 111, lon, 20.0 * bool(km), odometer_km=step)


def _poll(operator, at, runs=1):
    return SyncRun(
        operator_id=operator.id,
        operator_key=operator.key,
        activity=Activity.POSITION_SYNC,
        started_at=at,
        finished_at=at,
        complete_through=at,
        runs=runs,
    )


async def _add_polls(tenant, operators):
    """Those of the last hour, those of an hour that is due to be rolled up, and two older days."""
    hourly = [(NOON - 2 * DAY - n * HOUR, HOUR // POLL_EVERY) for n in range(48, 0, -1)]
    starts = NOON - DAY - 2 * HOUR, NOON - HOUR
    single = [(at + n * POLL_EVERY, 1) for at in starts for n in range(HOUR // POLL_EVERY)]
    own = {"account_key": await tenant.user.account_key()}
    async with tenant.hub.db.write() as db:
        for at, runs in hourly + single:
            rows = [asdict(_poll(each, at, runs)) | {"rolled_up": runs > 1} for each in operators]
            await db.execute(insert(sync_runs).values(own), rows)


async def _add_paperwork(tenant):
    """Straight into the tables, since only one at a time can be added otherwise."""
    permit = {"owner_type": "TRANSPORTER", "category": "Permit", "file_name": "permit.txt"}
    permit |= {"content_type": "text/plain", "size_bytes": 1, "created_at": NOON}
    permit |= {"sha256_hash": sha256(b"x").hexdigest()}
    drivers, stints, documents, parts = [], [], [], []
    for number, vehicle in enumerate(await tenant.transporters()):
        it = {"id": (id := uuid4()), "transporter_id": vehicle.id}
        drivers.append({"id": id, "name": f"Driver {number}", "active": True})
        stints.append(it | {"driver_id": id, "assignment_type": "REGULAR", "starts_at": NOON - DAY})
        documents.append(it | permit | {"expires_at": NOON + number % 365 * DAY})
        parts.append({"document_id": id, "number": 0, "content": b"x"})
    async with tenant.hub.db.write() as db:
        for table, rows in (
            (paperwork_tables.drivers, drivers),
            (paperwork_tables.driver_assignments, stints),
            (paperwork_tables.documents, documents),
            (paperwork_tables.document_parts, parts),
        ):
            await db.execute(insert(table).values(account_id=tenant.user.account_id), rows)
