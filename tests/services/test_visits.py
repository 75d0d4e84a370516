import pytest
from msgspec.structs import asdict

from fleetmux.contracts.detection import GEOFENCING
from fleetmux.contracts.telemetry import Origin
from fleetmux.core.context import Role
from fleetmux.services.geofencing.shapes import Coordinate, UpdateGeofence
from fleetmux.services.geofencing.visits import (
    GeofenceEventsQuery,
    OccupantsQuery,
    RebuildGeofenceEvents,
    list_occupants,
    list_visits,
    occupant_ids,
    rebuild_visits,
)
from fleetmux.services.geofencing.zones import (
    GeofencesQuery,
    delete_geofence,
    geofence_outlines,
    list_geofences,
    update_geofence,
)
from fleetmux.services.manager.alerts import resolve
from fleetmux.services.manager.transporters import UpdateTransporter, update_transporter
from fleetmux.services.telemetry.retention import prune_change_log, purge_history
from fleetmux.tracks.visits import Presence
from tests.driving import drive, fix, place, second, time, track
from tests.hubs import refusal, service

ALERTING = {"alert_on_entry": True, "alert_on_exit": True}
on_sqlite = pytest.mark.parametrize("engine", [None])


async def change(road, zone, **changes):
    given = asdict(zone) | {"geometry": None} | changes
    del given["account_id"]
    return await road.call(update_geofence, UpdateGeofence(**given))


async def told(road):
    return [
        (it.type.removeprefix("geofence."), it.origin, it.data["datetimeIn"][11:19])
        for it in await road.events("geofence")
    ]


async def test_the_worked_example_fix_by_fix(road):
    zone = await road.zone(**ALERTING)
    seen = []
    for each in track("0:300 10:90 40:110 70:95 100:140 110:120 200:150 230:400"):
        await road.push([each, each])
        seen.append(await road.stays())
    assert seen == [[]] * 3 + [[(10, None)]] * 4 + [[(10, 200)]]
    [visit], van = await road.visits(), await road.vehicle()
    expected = {
        "geofenceEventId": str(visit.geofence_event_id),
        "geofenceId": str(zone.geofence_id),
        "geofenceName": "Depot",
        "transporterId": van.id,
        "transporterName": "van",
        "datetimeIn": "2026-03-02T00:00:10Z",
        "datetimeOut": "2026-03-02T00:03:20Z",
        "dwellSeconds": 190,
        "latitude": place(90)[0],
        "longitude": 11.0,
        "closeReason": "EXITED",
    }
    still_open = dict.fromkeys(("datetimeOut", "dwellSeconds", "closeReason"))
    assert [(it.type, it.data) for it in await road.events("geofence")] == [
        ("geofence.entered", expected | still_open),
        ("geofence.exited", expected),
    ]
    assert {each.summary for each in await road.tenant.alerts("Geo")} == {
        "van entered Depot",
        "van left Depot",
    }


async def test_late_fixes_give_the_visit_and_alert_nobody(road):
    await road.zone(**ALERTING)
    await road.push([fix(3600, 5000)])
    await road.push(drive("0:0 1800:0", every=300)[::-1])
    assert await road.stays() == []
    assert await told(road) == [("entered", "LATE", "00:00:00"), ("exited", "LATE", "00:00:00")]
    assert (await road.stays(), await road.alerts("Geo")) == ([(0, 3600)], [])
    assert second((await road.tenant.latest())[0].device_date_time) == 3600


async def test_a_rebuilt_visit_keeps_its_id_and_rebuilds_are_a_minute_apart(road):
    await road.zone(**ALERTING)
    await road.push(track("0:900 300:0 360:0 500:0 560:0"))
    await road.settle()
    [first], [alert] = await road.visits(), await road.tenant.alerts("Geo")
    await road.call(resolve, alert.id)
    await road.push(track("250:0"))
    await road.settle()
    await road.push(track("400:900"))
    await road.settle(seconds=59)
    assert await road.stays() == [(250, None)]
    await road.settle(seconds=1)
    assert await road.stays() == [(250, 400), (500, None)]
    assert (await road.visits())[0].geofence_event_id == first.geofence_event_id
    assert await told(road) == [
        ("entered", "LIVE", "00:05:00"),
        ("corrected", "LATE", "00:04:10"),
        ("exited", "LATE", "00:04:10"),
        ("entered", "LATE", "00:08:20"),
    ]
    assert await road.alerts("Geo") == ["GeofenceEntered", "GeofenceEntered", "GeofenceExited"]


@on_sqlite
async def test_a_late_fix_can_take_a_visit_back(road):
    await road.zone()
    await road.push(track("0:0 60:0 100:900"))
    await road.push(track("30:200"))
    assert (await told(road))[2:] == [("removed", "LATE", "00:00:00")]
    assert await road.stays() == []


@on_sqlite
async def test_a_silent_vehicle_dwells_once_by_a_threshold_set_later(road):
    zone = await road.zone()
    await road.push(track("0:0 60:0"))
    await change(road, zone, dwell_threshold_minutes=10)
    await road.settle(seconds=539)
    assert await road.alerts("Geo") == []
    await road.settle(seconds=60)
    await road.push(track("700:0 30:0"))
    await road.settle(minutes=5)
    assert await road.alerts("Geo") == ["GeofenceDwellExceeded"]
    assert [what for what, *_ in await told(road)] == ["entered", "dwelled"]


@on_sqlite
async def test_overspeed_is_raised_once_for_each_run(road):
    await road.push([fix(0, 0)])
    await road.call(
        update_transporter, UpdateTransporter((await road.vehicle()).id, "van", 23, speed_limit=90)
    )
    for at, kmh in enumerate((90, 91, 120, 80, 95), 1):
        await road.push([fix(at, at * 25, speed_kmh=kmh)])
    assert [it.data["speed"] for it in await road.events("overspeed")] == [91, 95]
    assert await road.alerts("Overspeed") == ["Overspeed"] * 2


async def test_changing_an_occupied_zone(road):
    zones = [await road.zone(name, **ALERTING) for name in ("grown", "moved", "off", "deleted")]
    await road.push(track("0:50 60:50"))
    road.clock.advance(seconds=40)
    await change(road, zones[0], name="renamed", circle_radius_meters=300)
    await change(road, zones[1], circle_radius_meters=19)
    await change(road, zones[2], active=False)
    assert await road.call(delete_geofence, zones[3].geofence_id) == zones[3].geofence_id
    await road.push(track("120:200 30:50"))
    await road.settle()
    outcome = {
        it.geofence_name: (second(it.datetime_out), it.close_reason) for it in await road.visits()
    }
    assert outcome == {
        "renamed": (None, None),
        "off": (100, "ZONE_DEACTIVATED"),
        "deleted": (100, "ZONE_DELETED"),
        "moved": (100, "ZONE_CHANGED"),
    }
    assert await road.alerts("GeofenceExited") == []
    listed = await road.call(list_geofences, GeofencesQuery(active=True))
    assert [each.name for each in listed.items] == ["moved", "renamed"]
    await road.call(rebuild_visits, RebuildGeofenceEvents(time(0)))
    await road.settle(minutes=1)
    assert {it.geofence_name for it in await road.visits()} == {"renamed", "off", "deleted"}


async def test_a_new_zone_learns_its_past_on_request(road):
    await road.push(drive("0:0 9000:0 9100:2000 18000:2000 18100:0 19000:0"))
    zone = await road.zone(north=2000, dwell_threshold_minutes=1, **ALERTING)
    await road.settle(minutes=1)
    assert await road.stays() == []
    assert await road.call(rebuild_visits, RebuildGeofenceEvents(time(6000))) == 1
    await road.settle(seconds=2)
    assert await road.stays(geofence_id=zone.geofence_id) == [(9100, 18010)]
    assert {origin for _, origin, _ in await told(road)} == {"BACKFILL"}
    assert await road.alerts("Geo") == []


async def test_periods_pages_and_who_sees_what(road):
    await road.zone()
    await road.zone("Works", 2000, type=2)
    await road.push(track("0:0 60:0 100:2000 200:2000") + track("50:0 150:0", device="bus"))
    assert await road.stays(start=time(100), end=time(100)) == [(0, 100), (50, None), (100, None)]
    assert await road.stays(start=time(101), end=time(9999)) == [(50, None), (100, None)]
    assert await road.stays(end=time(49)) == [(0, 100)]
    occupants = await road.call(list_occupants, OccupantsQuery(type=2))
    assert [each.transporter_name for each in occupants.items] == ["van"]
    page = await road.call(list_visits, GeofenceEventsQuery(take=2))
    await road.push(track("300:0 400:0"))
    rest = await road.call(list_visits, GeofenceEventsQuery(after=page.next_cursor))
    assert [second(it.datetime_in) for it in page.items + rest.items] == [100, 50, 0]
    user = await road.tenant.colleague(Role.USER)
    assert (await user.user.call(list_visits, GeofenceEventsQuery())).items == []
    assert await user.user.call(occupant_ids, None) == []
    inside = [(await road.vehicle(name)).id for name in ("van", "bus")]
    assert sorted(await road.call(occupant_ids, None)) == sorted(inside)
    outlines = await road.call(geofence_outlines, None)
    assert [(it.name, it.reach_meters) for it in outlines] == [("Depot", 100), ("Works", 100)]
    assert (await user.changes()).items == []
    assert (
        await refusal(road.call(list_visits, GeofenceEventsQuery(after="x"))) == "VALIDATION_ERROR"
    )


async def test_a_backfill_gives_visits_when_it_pauses_and_no_alert(road):
    await road.zone(dwell_threshold_minutes=1, **ALERTING)
    operator = await road.tenant.connect()
    await road.tenant.list_devices(operator, "van")
    road.clock.advance(days=2)
    fixes = drive("0:0 60000:0 60100:2000 120000:2000 120100:0 120200:0")
    for part in (fixes[:6000], fixes[6000:]):
        await road.tenant.append(operator, part, origin=Origin.BACKFILL)
        await road.settle(seconds=1)
        assert await road.stays() == []
    await road.settle(seconds=2)
    await road.settle(minutes=2)
    assert (await road.stays(), await road.alerts("Geo")) == ([(0, 60010), (120100, None)], [])


async def test_a_detector_whose_place_has_left_the_log_rebuilds(road):
    await road.zone()
    await road.push(track("5000:0 5060:0"))
    await road.tenant.set_feature(GEOFENCING, enabled=False)
    await road.push(track("0:0 60:0 100:900 5100:900"))
    road.clock.advance(days=8)
    await prune_change_log(service(road.hub, "telemetry"))
    await road.tenant.set_feature(GEOFENCING)
    await road.settle()
    await road.settle(seconds=2)
    assert await road.stays() == [(0, 100), (5000, 5100)]


@on_sqlite
async def test_a_late_fix_costs_no_visit_whose_history_is_purged(road):
    await road.zone()
    await road.push(track("100:0 160:0 200:900"))
    await road.push(track("172800:0 172860:0"))
    await road.tenant.set_feature("gps.positionHistory", configuration_json='{"retentionDays": 1}')
    await purge_history(service(road.hub, "telemetry"))
    await road.push(track("0:900 172790:0"))
    await road.settle()
    assert await road.stays() == [(100, 200), (172790, None)]


@on_sqlite
async def test_one_vehicles_failure_spares_the_others_and_is_mended(road, monkeypatch):
    await road.zone()
    advance = Presence.advance

    def failing(self, fixes, numbers, *more):
        if fixes[numbers.start][3] == 13:
            raise ArithmeticError
        return advance(self, fixes, numbers, *more)

    with monkeypatch.context() as patch:
        patch.setattr(Presence, "advance", failing)
        await road.push(track("0:0 60:0", device="bus", speed_kmh=13) + track("5:0 65:0"))
        await road.settle()
        assert await road.stays() == [(5, None)]
    await road.settle(minutes=1)
    assert await road.stays() == [(0, None), (5, None)]


async def test_a_late_fix_leaves_the_visits_of_an_earlier_shape_alone(road):
    zone = await road.zone()
    await road.push(drive("0:2000 600:2000 700:0 3000:0"))
    await change(road, zone, circle_center=Coordinate(*place(2000)))
    await road.push([fix(5, 2000)])
    await road.settle()
    outcome = [
        (second(it.datetime_in), second(it.datetime_out), it.close_reason)
        for it in await road.visits()
    ]
    assert outcome == [(0, 610, "EXITED"), (700, 3000, "ZONE_CHANGED")]


@on_sqlite
async def test_a_pending_entry_ends_with_its_zones_shape(road):
    zone = await road.zone()
    await road.push(track("0:0"))
    await change(road, zone, circle_center=Coordinate(*place(50_000)))
    await road.push(track("600:0"))
    assert await road.stays() == []


@on_sqlite
async def test_a_visit_that_is_taken_back_and_confirmed_again_alerts_once(road):
    await road.zone(**ALERTING)
    for part in ("0:0 60:0", "30:200", "120:0"):
        await road.push(track(part))
        await road.settle()
    assert (await road.stays(), await road.alerts("Geo")) == ([(60, None)], ["GeofenceEntered"])


@on_sqlite
async def test_a_late_fix_that_was_too_fast_raises_one_alert(road):
    await road.zone(speed_limit=30)
    for at, kmh in ((0, 10), (30, 10), (20, 50), (10, 50)):
        await road.push([fix(at, 0, speed_kmh=kmh)])
        await road.settle(minutes=1)
    assert await road.alerts("Overspeed") == ["Overspeed"]


@on_sqlite
async def test_a_backfill_after_a_silence_longer_than_retention(road):
    await road.zone()
    await road.tenant.list_devices(operator := await road.tenant.connect(), "van")
    await road.tenant.append(operator, track("0:900"))
    await road.settle(days=3)
    await road.tenant.set_feature("gps.positionHistory", configuration_json='{"retentionDays": 1}')
    await purge_history(service(road.hub, "telemetry"))
    await road.tenant.append(operator, track("250000:0 250100:0"), origin=Origin.BACKFILL)
    await road.settle(minutes=1)
    await road.settle(seconds=2)
    assert await road.stays() == [(250_000, None)]
