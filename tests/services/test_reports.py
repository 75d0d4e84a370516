"""Every report, against a fleet whose distances, stops and visits are known."""
# ruff: noqa: E501 (a report's rows are clearest unbroken)

import csv
import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from fleetmux import ProviderError, trips_and_stops
from fleetmux.contracts.feeds import Units
from fleetmux.core.context import Role
from fleetmux.core.errors import HubError
from fleetmux.core.records import ListQuery
from fleetmux.services.geofencing.zones import GeofencesQuery, list_geofences
from fleetmux.services.manager import documents, drivers, groups, preferences
from fleetmux.services.manager.accounts import AccountSettings, update_settings
from fleetmux.services.manager.audit import audit_trail
from fleetmux.services.reporting.datasets import catalog, preview
from fleetmux.services.reporting.declaring import REPORTS
from fleetmux.services.reporting.requests import PeriodPreset, ReportQuery, window_of
from fleetmux.services.trips import stops
from tests.dispatch import at, plan
from tests.driving import START, Road, drive, fix, time, track
from tests.hubs import refusal
from tests.reports import exported, table
from tests.services.test_late_fixes import wander

on_sqlite = pytest.mark.parametrize("engine", [None])
DAY = "2026-03-02T"


@pytest.fixture
async def fleet(road):
    """The van drives 3 km to the market and 3 km on. The bus never moves."""
    await road.zone("Market", north=3000, alert_on_entry=True)
    await road.push([fix(-9000, 900)])
    driver = await road.call(drivers.create_driver, drivers.CreateDriver(name="Night driver"))
    await road.call(
        drivers.assign_driver,
        drivers.AssignDriver(driver.id, (await road.vehicle()).id, ends_at=time(1000)),
    )
    windows = [
        replace(at(north), planned_arrival_to=time(due), activity="UNLOAD")
        for north, due in ((3000, 1000), (6000, 1200))
    ]
    trip = await plan(road, stops=windows, driver_id=driver.id, customer_name="Grocers")
    its = {"trip_id": trip.trip_id, "stop_id": trip.stops[0].stop_id}
    await road.call(stops.create_delivery, stops.CreateDelivery(**its, reference="A"))
    await road.call(
        stops.record_proof,
        stops.RecordProofOfDelivery(
            **its, client_event_id="1", receiver_name="Goods In", captured_at=time(0)
        ),
    )
    fixes = drive("0:0 600:0 900:3000 1200:3000 1500:6000 3600:6000", every=60)
    for each in fixes:
        north = round((each.lat - 48) * 111_195.08)
        each.odometer_km, each.engine_hours = (
            100 + north / 1000,
            50 + (each.at - START) / timedelta(hours=1) / 2,
        )
        each.address = f"km {north / 1000:g}"
    await road.push(fixes + track("0:3000 3000:3000", device="bus", speed_kmh=0))
    await road.settle()
    return road


EXPECTED = {
    "trips": f"""
        Vehicle,Start,Start address,Start odometer (km),End,End address,End odometer (km),Distance (km),Duration,Average speed (km/h),Top speed (km/h),Driver
        van,{DAY}00:10:00+00:00,km 0,100.0,{DAY}00:15:00+00:00,km 3,103.0,3.0,0:05:00,36.0,36.0,Night driver
        van,{DAY}00:20:00+00:00,km 3,103.0,{DAY}00:25:00+00:00,km 6,106.0,3.0,0:05:00,36.0,36.0,""",
    "stops": f"""
        Vehicle,Start,End,Duration,Latitude,Longitude,Address,Engine hours (h)
        bus,{DAY}00:00:00+00:00,,0:50:00,48.02698,11.0,,
        van,2026-03-01T21:30:00+00:00,{DAY}00:10:00+00:00,2:40:00,48.00809,11.0,,
        van,{DAY}00:15:00+00:00,{DAY}00:20:00+00:00,0:05:00,48.02698,11.0,km 3,0.042
        van,{DAY}00:25:00+00:00,,0:35:00,48.05396,11.0,km 6,0.292""",
    "summary": """
        Vehicle,Distance (km),Trips,Driving,Stopped,Average speed (km/h),Top speed (km/h),Start odometer (km),End odometer (km),Start engine hours (h),End engine hours (h)
        bus,0.0,0,0:00:00,0:50:00,,,,,,
        van,6.0,2,0:10:00,0:50:00,36.0,36.0,,106.0,,50.5""",
    "fleet-now": f"""
        Vehicle,Time,Age (min),Latitude,Longitude,Speed (km/h),Address
        bus,{DAY}00:50:00+00:00,10.0,48.02698,11.0,0.0,
        van,{DAY}01:00:00+00:00,0.0,48.05396,11.0,,km 6""",
    "geofence-visits": f"""
        Vehicle,Zone,In,Out,Duration,Entry latitude,Entry longitude
        bus,Market,{DAY}00:00:00+00:00,,,48.02698,11.0
        van,Market,{DAY}00:15:00+00:00,{DAY}00:21:00+00:00,0:06:00,48.02698,11.0""",
    "in-geofence": f"""
        Vehicle,Zone,Since,Duration
        bus,Market,{DAY}00:00:00+00:00,1:00:00""",
    "trip-summary": f"""
        Trip,Vehicle,Driver,Status,Planned start,Actual start,Planned end,Actual end,Planned distance (km),Actual distance (km),Loading (min),Transit (min),Total (min),Stops,On time
        T-1,van,Night driver,Completed,{DAY}00:00:00+00:00,{DAY}00:00:00+00:00,,{DAY}00:25:00+00:00,,6.0,11.0,8.0,25.0,2,1""",
    "trip-detail": f"""
        Trip,Vehicle,Number,Stop,Activity,Window from,Window to,Arrival,Departure,Dwell (min),Status,Pending,Delivered,Partially delivered,Rejected
        T-1,van,1,km 3,Unload,,{DAY}00:16:40+00:00,{DAY}00:15:00+00:00,{DAY}00:21:00+00:00,6.0,Departed,0,1,0,0
        T-1,van,2,km 6,Unload,,{DAY}00:20:00+00:00,{DAY}00:25:00+00:00,,,Arrived,0,0,0,0""",
    "trip-on-time-performance": """
        Vehicle,Driver,Customer,Stops judged,On time,Late,On time share (%),Mean delay (min),Worst delay (min)
        van,Night driver,Grocers,2,1,1,50.0,2.5,5.0""",
    "trip-pod-export": f"""
        Trip,Vehicle,Number,Stop,Receiver,Time,Latitude,Longitude,Files
        T-1,van,1,km 3,Goods In,{DAY}00:00:00+00:00,,,0""",
    "trip-stop-dwell": """
        Stop,Activity,Customer,Visits,Mean (min),Least (min),Most (min),Total (min)
        km 3,Unload,Grocers,1,6.0,6.0,6.0,6.0""",
    "devices": f"""
        Device,Identifier,Serial,Connection,Status,First seen,Last seen,Vehicle
        bus,bus,,Pushed positions,Assigned,{DAY}01:00:00+00:00,{DAY}01:00:00+00:00,bus
        van,van,,Pushed positions,Assigned,{DAY}00:00:00+00:00,{DAY}00:00:00+00:00,van""",
}  # fmt: skip
TESTED_APART = {
    "positions",
    "events",
    "provider-health",
    "sync-history",
    "document-compliance",
    "feature-matrix",
}


def rounded(text):
    """Coordinates to five decimals."""
    rows = csv.reader(line.strip() for line in text.strip().splitlines())
    return [[f"{float(it):.5f}" if it.startswith("48.0") else it for it in row] for row in rows]


async def test_the_known_fleet(fleet, monkeypatch):
    assert EXPECTED.keys() | TESTED_APART == REPORTS.keys()
    for code, text in EXPECTED.items():
        assert rounded((await exported(fleet, code)).decode()) == rounded(text), code

    events = await table(
        fleet,
        "events",
        event_types=["GeofenceEntered"],
        transporter_ids=[(await fleet.vehicle()).id],
    )
    assert events == [
        [
            f"{DAY}01:00:00+00:00",
            "van",
            "Geofence entered",
            "Info",
            "Market",
            "",
            "van entered Market",
        ]
    ]
    whole = await table(fleet, "events", columns=["type", "typeCode", "details"])
    assert whole[0] == ["Device detected", "GpsDeviceDetected", "van is a new device"]
    for module in ("reporting.happenings", "manager.feeds"):
        monkeypatch.setattr(f"fleetmux.services.{module}.ROWS_PER_CALL", 2)
    assert await table(fleet, "events", columns=["type", "typeCode", "details"]) == whole
    [market] = (await fleet.call(list_geofences, GeofencesQuery())).items
    assert len(await table(fleet, "geofence-visits", geofence_ids=[market.geofence_id])) == 2
    minute = {"start": f"{DAY}00:11", "end": f"{DAY}00:13", "columns": ["deviceTime", "odometer"]}
    assert await table(fleet, "positions", **minute) == [
        [f"{DAY}00:11:00+00:00", "100.6"],
        [f"{DAY}00:12:00+00:00", "101.2"],
    ]
    assert [row[3] for row in await table(fleet, "stops", least_minutes=36)] == [
        "0:50:00",
        "2:40:00",
    ]
    await fleet.call(documents.require_categories, documents.RequiredCategories(["Permit"]))
    assert await table(fleet, "document-compliance") == [
        [name, "false", "", "Permit"] for name in ("bus", "van")
    ]
    await fleet.tenant.set_feature("documents", enabled=False)
    matrix = await table(fleet, "feature-matrix", columns=["feature", "enabled"])
    assert (len(matrix), [feature for feature, on in matrix if on == "false"]) == (8, ["documents"])


async def test_health_and_sync_history(road, platform, monkeypatch):
    for module in ("reporting.upkeep", "telemetry.runs"):
        monkeypatch.setattr(f"fleetmux.services.{module}.ROWS_PER_CALL", 3)
    api, operator = await platform()
    for failing in (False, True, False, False):
        road.clock.advance(seconds=10)
        api.faults.status = 500 if failing else None
        await refusal_or_run(road.tenant, operator)
    [health] = await table(road, "provider-health", operator_id=operator.id)
    assert health[:3] + health[4:7] == [
        operator.name,
        "Healthy",
        "75.0",
        "4",
        "1",
        f"{DAY}00:00:40+00:00",
    ]
    assert "HTTP 500" in health[7]
    runs = await table(
        road, "sync-history", columns=["result", "devicesAdded", "positionsAccepted"]
    )
    assert runs == [
        ["Succeeded", "3", "3"],
        ["Failed", "0", "0"],
        ["Succeeded", "0", "6"],
        ["Succeeded", "0", "3"],
    ]


async def refusal_or_run(tenant, operator):
    with suppress(ProviderError):
        await tenant.run(operator)


@pytest.mark.parametrize(
    ("day", "hours"),
    [(datetime(2026, 3, 29, tzinfo=UTC), 23), (datetime(2026, 10, 25, tzinfo=UTC), 25)],
)
@on_sqlite
async def test_daily_rows_add_up_over_a_clock_change(road, day, hours):
    """It drives at 36 km/h without a pause, with fixes that fall on no midnight."""
    begins = day - timedelta(days=2) - START
    fixes = drive("7:0 432007:4320000", every=1000)
    await road.push([replace(each, at=each.at + begins, lat=each.lat - 40) for each in fixes])
    period = {
        "start": f"{day - timedelta(days=1):%F}",
        "end": f"{day + timedelta(days=2):%F}",
        "time_zone": "Europe/Berlin",
    }
    daily = await table(
        road, "summary", daily=True, columns=["date", "distance", "trips", "driving"], **period
    )
    assert [row[1:] for row in daily] == [
        ["864.0", "1", "24:00:00"],
        [f"{36.0 * hours}", "0", f"{hours}:00:00"],
        ["864.0", "0", "24:00:00"],
    ]
    assert daily[1][0] == f"{day:%F}"
    whole = await table(road, "summary", columns=["distance", "trips", "driving"], **period)
    assert whole == [[f"{36.0 * (48 + hours)}", "1", f"{48 + hours}:00:00"]]


async def test_a_summary_agrees_with_the_lists_whatever_its_period(road):
    fixes = [
        replace(each, at=each.at + timedelta(hours=10 * seed))
        for seed in range(5)
        for each in wander(Random(seed), "van")
    ]
    await road.push(fixes)
    found = trips_and_stops(fixes, now=road.clock())
    for start, end in ((-900, 200_000), (2700, 75_600), (3600, 4500)):
        period = {
            "start": time(start).isoformat(),
            "end": time(end).isoformat(),
            "columns": ["distance", "trips"],
        }
        within = [
            it for it in found if it.is_trip and it.start < time(end) and it.end > time(start)
        ]
        km = sum(it.km_until(time(end)) - it.km_until(time(start)) for it in within)
        for daily in (False, True):
            rows = await table(road, "summary", daily=daily, time_zone="Pacific/Auckland", **period)
            sums = [sum(float(cell or 0) for cell in column) for column in zip(*rows, strict=True)]
            assert (round(sums[0], 3), sums[1]) == (round(km, 3), len(within))
    assert sum(it.is_trip for it in found) > 8


@on_sqlite
async def test_the_requests_zone_and_units_count_then_the_users_then_the_accounts(fleet):
    async def first_trip(**asked):
        query = ReportQuery(
            code="trips", start="2026-03-01", columns=["start", "distance"], **asked
        )
        shown = await fleet.call(preview, query)
        return shown.columns[1].title, *shown.rows[0]

    await fleet.call(update_settings, AccountSettings(time_zone="Asia/Kathmandu"))
    assert await first_trip() == ("Distance (km)", f"{DAY}05:55:00+05:45", 3)
    await fleet.call(
        preferences.update_user_settings,
        preferences.UserSettings("America/New_York", Units.IMPERIAL),
    )
    assert await first_trip() == ("Distance (mi)", "2026-03-01T19:10:00-05:00", 1.864)
    assert await first_trip(time_zone="UTC", units=Units.METRIC) == (
        "Distance (km)",
        f"{DAY}00:10:00+00:00",
        3,
    )


@pytest.mark.parametrize(
    ("preset", "days"),
    [("TODAY", "03-04 03-05"), ("YESTERDAY", "03-03 03-04"), ("THIS_WEEK", "03-02 03-09"), ("LAST_WEEK", "02-23 03-02"), ("THIS_MONTH", "03-01 04-01"), ("LAST_MONTH", "02-01 03-01")],
)  # fmt: skip
def test_presets_break_at_local_midnight(preset, days):
    zone = ZoneInfo("Pacific/Auckland")
    window = window_of(
        ReportQuery(code="", preset=PeriodPreset(preset)),
        zone,
        datetime(2026, 3, 3, 12, tzinfo=UTC),
    )
    assert [f"{it.astimezone(zone):%m-%d %H:%M}" for it in (window.start, window.end)] == [
        f"{day} 00:00" for day in days.split()
    ]


@on_sqlite
async def test_a_user_gets_their_groups_rows_and_each_export_is_audited(fleet):
    user, van = await fleet.tenant.colleague(Role.USER), await fleet.vehicle()
    group = await fleet.call(groups.create_group, groups.CreateGroup(name="Vans"))
    await fleet.call(groups.add_user, groups.UserGroup(group.id, user.user.caller.user_id))
    await fleet.call(groups.add_transporter, groups.TransporterGroup(group.id, van.id))
    theirs = Road(user, fleet.clock)
    offered = {each.code for each in await theirs.call(catalog, None)}
    assert REPORTS.keys() - offered == {"provider-health", "sync-history", "feature-matrix"}
    for code in offered:
        assert b"bus" not in await exported(theirs, code), code
    assert [row[-1] for row in await table(theirs, "trips")] == ["", ""]
    assert [row[0] for row in await table(fleet, "summary", group_ids=[group.id])] == ["van"]
    event = (await fleet.call(audit_trail, ListQuery())).items[0]
    details = json.loads(event.details_json)
    assert (event.action, event.resource_id, details["format"], details["rows"]) == (
        "exportReport",
        "summary",
        "csv",
        1,
    )
    assert details["filters"] == {"code": "summary", "groupIds": [group.id]}

    bus = await fleet.vehicle("bus")
    for code, asked, error in [
        ("sync-history", {}, "REPORT_ACCESS_DENIED"),
        ("trips", {"transporter_ids": [bus.id]}, "REPORT_ACCESS_DENIED"),
        ("fuel", {}, "REPORT_NOT_FOUND"),
        ("trips", {"format": "gpx"}, "UNSUPPORTED_REPORT_FORMAT"),
        ("trips", {"start": "soon"}, "VALIDATION_ERROR"),
        ("trips", {"daily": True}, "VALIDATION_ERROR"),
        ("trips", {"columns": ["fuel"]}, "VALIDATION_ERROR"),
        ("trips", {"time_zone": "Mars"}, "VALIDATION_ERROR"),
    ]:
        assert await refusal(exported(theirs, code, **asked)) == error
    unknown = uuid4()
    for code, name, value, said in [
        ("in-geofence", "geofence_ids", [unknown], f"No such zone: {unknown}"),
        ("trips", "transporter_ids", [van.id, unknown], f"that you may see: {unknown}"),
        ("trips", "group_ids", [group.id, 99], "No such group: 99"),
        ("trip-summary", "driver_id", unknown, f"No such driver: {unknown}"),
        ("devices", "operator_id", unknown, f"No such operator: {unknown}"),
        ("events", "event_types", ["Crash"], "'Crash' is none of GeofenceEntered"),
    ]:
        with pytest.raises(HubError, match=said):
            await exported(fleet, code, **{name: value})
    await fleet.tenant.set_feature("geofencing", enabled=False)
    assert await refusal(exported(fleet, "geofence-visits")) == "FEATURE_DISABLED"
    assert (await exported(fleet, "trips", preset="LAST_WEEK")).count(b"\n") == 1
