"""Planned trips beside drivers, documents, public links and files."""

import aiohttp
import pytest
from msgspec.structs import replace

from fleetmux.core.errors import Invalid
from fleetmux.services.manager.drivers import CreateDriver, create_driver
from fleetmux.services.trips import sharing, stops
from fleetmux.services.trips.editing import TripEvent
from fleetmux.services.trips.importing import ImportTripsCsv, import_trips_csv
from fleetmux.services.trips.lifecycle import CompleteTrip, complete_trip, pause_trip
from fleetmux.services.trips.planning import TripsQuery, list_trips
from fleetmux.services.trips.routing import PlanTripRoute, plan_route
from fleetmux.services.trips.sharing import RevokeTripShare, ShareFlags, ShareTrip
from tests.dispatch import at, line, plan
from tests.driving import fix, place, second, time, track
from tests.hubs import refusal

pytestmark = pytest.mark.parametrize("engine", [None])
HEADER = "code,vehicle,planned start,origin,stop,latitude,longitude,arrival to\n"


def proof(trip, id="1", **more):
    ids = {"trip_id": trip.trip_id, "stop_id": trip.stops[0].stop_id, "client_event_id": id}
    return stops.RecordProofOfDelivery(**ids, receiver_name="Goods In", captured_at=time(0), **more)


async def test_a_link_shows_only_the_flagged_fields(road, address):
    driver = await road.call(create_driver, CreateDriver(name="Surname, First Second"))
    stop = replace(at(3000), address="1 Secret Street", city="Leeds")
    trip = await plan(road, stops=[stop], driver_id=driver.id, notes="Private")
    await road.call(plan_route, PlanTripRoute(trip_id=trip.trip_id, line=line(0, 3000)))
    await road.push(track("0:0"))
    await road.call(stops.record_proof, proof(trip))

    async def share(**flags):
        asked = ShareTrip(
            trip_id=trip.trip_id, expires_at=time(600), field_flags=ShareFlags(**flags)
        )
        return await road.call(sharing.share_trip, asked)

    async def opened(token):
        async with aiohttp.request(
            "GET", f"{address}/public-trips", params={"token": token}
        ) as reply:
            return await reply.json() if reply.ok else reply.status

    bare = {"code": "T-1", "status": "IN_PROGRESS", "plannedStartAt": "2026-03-02T00:00:00Z"}
    times = "plannedArrivalFrom plannedArrivalTo etaAt etaSource actualArrivalAt actualDepartureAt"
    for flag, shown in {
        "include_stop_detail": {
            "stops": [
                {"sequence": 1, "city": "Leeds", "status": "PENDING"} | dict.fromkeys(times.split())
            ]
        },
        "include_route": {"route": line(0, 3000)},
        "include_vehicle": {"vehicle": "van"},
        "include_driver_name": {"driverName": "First"},
        "include_pod_summary": {"proofs": [{"stop": 1, "capturedAt": bare["plannedStartAt"]}]},
        "include_live_position": {
            "position": {"at": bare["plannedStartAt"], "latitude": 48, "longitude": 11}
        },
    }.items():
        live = await share(**{flag: True})
        assert await opened(live.token) == bare | shown
    plain = await share()
    assert await opened(plain.token) == bare
    await road.call(pause_trip, TripEvent(trip_id=trip.trip_id))
    assert await opened(live.token) == bare | {"status": "PAUSED"}
    revoked = await road.call(
        sharing.revoke_share, RevokeTripShare(trip_id=trip.trip_id, share_id=live.id)
    )
    road.clock.advance(minutes=11)
    assert [await opened(each) for each in (live.token, plain.token, "x")] == [404, 410, 404]
    assert revoked.access_count == 2
    assert [await opened("x") for _ in range(58)] == [404] * 57 + [429]  # with those three, 60
    road.clock.advance(minutes=1)
    assert await opened("x") == 404


async def test_a_proof_delivers_what_is_pending_and_a_retry_changes_nothing(road):
    trip = await plan(road)
    its = {"trip_id": trip.trip_id, "stop_id": trip.stops[0].stop_id}
    for reference in "AB":
        trip = await road.call(
            stops.create_delivery, stops.CreateDelivery(**its, reference=reference)
        )
    await road.push(track("0:0"))
    second_one = trip.stops[0].deliveries[1].delivery_id
    await road.call(
        stops.update_outcome,
        stops.UpdateDeliveryOutcome(**its, delivery_id=second_one, status="REJECTED"),
    )
    await road.call(stops.record_proof, proof(trip))
    await road.call(complete_trip, CompleteTrip(trip_id=trip.trip_id, force=True))
    stop = (await road.call(stops.record_proof, proof(trip))).stops[0]
    assert ([it.status for it in stop.deliveries], len(stop.proofs)) == (
        ["DELIVERED", "REJECTED"],
        1,
    )
    assert (
        await refusal(road.call(stops.record_proof, proof(trip, "2"))) == "TRIP_INVALID_TRANSITION"
    )


async def test_a_table_of_trips(road):
    await road.zone()
    await road.zone("Market", 3000)
    await road.push([fix(0, 900)])
    table = HEADER + (
        "T-1,VAN,2026-03-02 08:00,depot,Market,,,2026-03-02 09:30\n"
        ",,,,Shop,53.41,-2.16,\n"
        "T-2,van,2026-03-02 10:00,Depot,Market,,,\n"
        "T-2,,,,Nowhere,,,\n"
        "T-3,lorry,2026-03-02 10:00,Depot,Market,,,\n"
        "T-4,van,noon,Depot,Market,,,\n"
    )
    with pytest.raises(Invalid, match=r"line 2: the time '2026-03-02 08:00' has no zone.*timeZone"):
        await road.call(import_trips_csv, ImportTripsCsv(csv=table))
    outcome = await road.call(
        import_trips_csv, ImportTripsCsv(csv=table, time_zone="Europe/Berlin")
    )
    assert [(it.line, it.reason) for it in outcome.rejected] == [
        (4, "trip T-2 has a bad row, on line 5"),
        (5, "no zone is named 'Nowhere'"),
        (6, "no vehicle is named 'lorry'"),
        (7, "'noon' is not a date and time such as 2026-03-01 10:00:00"),
    ]
    [trip] = (await road.call(list_trips, TripsQuery())).items
    assert (second(trip.planned_start_at), second(trip.stops[0].planned_arrival_to)) == (
        25_200,
        30_600,
    )
    assert [(it.name, it.latitude) for it in (trip.origin, *trip.stops)] == [
        ("Depot", 48),
        ("Market", place(3000)[0]),
        ("Shop", 53.41),
    ]
    mended = table.replace("Nowhere", "Depot").replace(",", ";").replace(".", ",")
    again = await road.call(
        import_trips_csv, ImportTripsCsv(csv=f"Week 10\n\n{mended}", time_zone="UTC")
    )
    assert (outcome.created, again.created, again.existing, len(again.rejected)) == (1, 1, 1, 2)
