import json
from datetime import timedelta

import pytest
from sqlalchemy import event

from fleetmux import Position
from fleetmux.contracts import manager
from fleetmux.contracts.manager import FleetRules, NewAlert
from fleetmux.services.manager.alerts import AlertsQuery, alert_events, drop_old_alerts, resolve
from fleetmux.services.manager.credentials import SetCredential, credential_metadata, set_credential
from fleetmux.services.manager.expiry import CredentialExpiry, set_credential_expiry, warn_of_expiry
from fleetmux.services.manager.silence import find_silent_vehicles
from fleetmux.services.manager.transporters import (
    NO_TOP_SPEED,
    CreateTransporter,
    TripSettings,
    UpdateTransporter,
    create_transporter,
    delete_transporter,
    update_transporter,
    update_type,
)
from fleetmux.tracks.rules import TripRules
from tests.clock import NOON
from tests.hubs import refusal, service
from tests.office import add_rule, office_of, subjects


@pytest.fixture
async def office(tenant):
    return await office_of(tenant)


async def states(tenant, prefix):
    return [(each.summary, each.status) for each in await tenant.alerts(prefix)]


async def test_a_vehicles_alert_is_raised_once_and_goes_in_the_end(office, tenant, hub, clock):
    assert await office.enter("Depot", "Yard\n2", "Depot") == 2
    depot, yard = await tenant.alerts("Geofence")
    assert (depot.summary, yard.summary) == ("Van 7 entered Depot", "Van 7 entered Yard 2")
    named = {"n": 1, "transporterId": str(office.seen.id), "transporterName": "Van 7"}
    assert (depot.resource_id, json.loads(depot.payload_json)) == (office.seen.id, named)
    await tenant.user.call(resolve, depot.id)
    assert await office.enter("Depot") == 0
    clock.advance(hours=1)
    assert await office.enter("Port", van=office.hidden) == 1

    async def found(**asked):
        page = await tenant.user.call(alert_events, AlertsQuery(**asked))
        return sorted(each.summary for each in page.items)

    assert await found(start=clock()) == ["Van 8 entered Port"]
    assert await found(end=NOON, event_types=["GpsDeviceDetected"]) == [
        "Van 7 is a new device",
        "Van 8 is a new device",
    ]
    assert await found(transporter_id=office.seen.id, status="OPEN") == ["Van 7 entered Yard 2"]
    assert await refusal(found(start=clock(), end=NOON)) == "VALIDATION_ERROR"

    await tenant.user.call(delete_transporter, office.hidden.id)
    assert await office.enter("Quay", van=office.hidden) == 0
    clock.advance(days=180)
    await drop_old_alerts(service(hub, "manager"))
    assert await found() == ["Van 8 entered Port"]


async def test_a_large_batch_takes_few_statements(office, tenant, hub):
    await add_rule(tenant)
    await office.enter("first")
    statements = []
    event.listen(
        hub.db.engine.sync_engine, "before_cursor_execute", lambda *call: statements.append(call[2])
    )
    assert await office.enter(*map(str, range(2000))) == 2000
    assert len(statements) <= 8


@pytest.mark.parametrize("engine", [None])
async def test_a_recorded_alert_gets_a_summary_and_a_user_no_providers_words(office, tenant):
    def record(kind, payload="{}"):
        alert = NewAlert(kind, "HIGH", "Test", "OPERATOR", office.operator.id, kind, payload)
        return tenant.user.call(manager.record_alert, alert)

    assert await refusal(record("Odd", "[1]")) == "VALIDATION_ERROR"
    await record("Odd")
    await record("GpsHistoryGap", '{"errorMessage": "Traccar lists no device 8"}')
    summaries = ["Traccar raised Odd", "Traccar has a gap in its history"]
    assert [each.summary for each in await tenant.alerts()][2:] == summaries
    assert [each.summary for each in await office.user.alerts()] == [
        "Van 7 is a new device",
        summaries[0],
    ]


async def test_fleet_rules_name_only_what_differs(office, tenant):
    assert await manager.fleet_rules.handler(office.manager, None) == FleetRules([], {})
    plane = CreateTransporter(name="Plane", transporter_type_id=1, speed_limit=900)
    assert (await tenant.user.call(create_transporter, plane)).speed_limit == 900
    await tenant.user.call(update_transporter, UpdateTransporter(office.seen.id, "Van 7", 5, 80.5))
    await tenant.user.call(update_type, TripSettings(transporter_type_id=5, acc_based=True))
    van, key = office.seen.key, (await tenant.transporters())[-1].key
    assert await manager.fleet_rules.handler(office.manager, None) == FleetRules(
        [(TripRules(use_ignition=True), [van]), (TripRules(top_speed_kmh=NO_TOP_SPEED), [key])],
        {van: 80.5, key: 900},
    )


async def test_a_silence_is_one_alert_and_each_rule_hears_at_its_threshold(
    office, tenant, hub, clock
):
    async def after(minutes):
        clock.advance(minutes=minutes)
        await find_silent_vehicles(service(hub, "manager"))
        await office.dispatch()
        return await states(tenant, "Communication")

    async def report(*devices):
        await tenant.append(office.operator, [Position(each, clock(), 50, 4) for each in devices])

    seven, eight = "Van 7 has stopped reporting", "Van 8 has stopped reporting"
    await report("7")
    assert await after(59) == []
    assert await after(1) == await after(5) == [(seven, "OPEN")]
    await report("7", "8")
    assert await after(5) == [(seven, "RESOLVED")]

    await add_rule(tenant, "CommunicationLoss", threshold_minutes=120, dedupe_window_minutes=0)
    await add_rule(office.user, "CommunicationLoss", threshold_minutes=10, dedupe_window_minutes=0)
    assert await after(100) == [(seven, "RESOLVED"), (seven, "OPEN")]
    assert (await subjects(office.user), await subjects(tenant)) == ([seven], [])
    assert (await after(15))[1:] == [(seven, "OPEN"), (eight, "OPEN")]
    await tenant.user.call(resolve, (await tenant.alerts("Communication"))[-1].id)
    assert (await after(500))[1:] == [(seven, "OPEN"), (eight, "RESOLVED")]
    assert (await subjects(office.user), await subjects(tenant)) == ([seven], [eight, seven])


@pytest.mark.parametrize("engine", [None])
async def test_a_credential_is_warned_of_until_it_is_replaced(office, tenant, hub, clock):
    async def after(**duration):
        clock.advance(**duration)
        await warn_of_expiry(service(hub, "manager"))
        return await states(tenant, "GpsCredential")

    id, end = office.operator.id, NOON + timedelta(days=8)
    await tenant.user.call(set_credential_expiry, CredentialExpiry(id, end))
    await tenant.user.call(set_credential, SetCredential(id, {"lateness_hours": "12"}))
    assert (await tenant.user.call(credential_metadata, id)).expires_at == end
    summary = "Traccar has a credential that expires on 2026-03-10"
    assert await after(hours=23) == []
    assert await after(hours=1) == await after(hours=1) == [(summary, "OPEN")]
    await tenant.user.call(set_credential, SetCredential(id, {"token": "renewed"}))
    assert await after(hours=1) == [(summary, "RESOLVED")]
