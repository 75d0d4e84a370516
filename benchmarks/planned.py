"""What 1,000 planned trips under way add to a poll that has one fix for each of their vehicles."""

from statistics import median
from time import perf_counter

from sqlalchemy import Engine, event

from benchmarks.results import Figure
from benchmarks.stores import empty_hub
from benchmarks.syncing import detect
from fleetmux.contracts.plans import Place, StopPlan
from fleetmux.services.trips.estimates import check_due
from fleetmux.services.trips.planning import CreateTrip, TripsQuery, create_trip, list_trips
from tests.clock import Clock
from tests.driving import Road, fix, place, time
from tests.hubs import service

STOPS = 3000, 6000, 9000, 12_000, 15_000
POLLS = 5


async def run(options):
    trips, clock = 50 if options.quick else 1000, Clock()
    for engine, cluster in options.engines.items():
        clock.time = time(-100)
        async with empty_hub(cluster, clock) as tenant:
            for step, milliseconds, statements in await follow(Road(tenant, clock), trips):
                case = f"{trips:,} planned trips, {engine}: {step}"
                yield Figure(case, milliseconds, "ms")
                yield Figure(case, statements, "SQL statements")


async def follow(road, trips):
    async def poll(seconds, north):
        fixes = [fix(seconds, north, 400 * n, device=str(n)) for n in range(trips)]
        return await cost(road.push(fixes), detect(road.tenant))

    async def usual_poll(first, north):
        costs = [await poll(first + 10 * n, north + 100 * n) for n in range(POLLS)]
        return map(median, zip(*costs, strict=True))

    await poll(-100, -600)
    steps = [("a poll before any is planned", *await usual_poll(-90, -600))]
    for vehicle in await road.tenant.transporters():
        await road.call(create_trip, trip_of(vehicle))
    steps.append(("the poll that starts them", *await poll(0, 0)))
    steps.append(("a poll on the way", *await usual_poll(100, 1000)))
    steps.append(("their ETAs", *await cost(check_due(service(road.hub, "trips")))))

    found = await road.call(list_trips, TripsQuery(statuses=["IN_PROGRESS"], take=500))
    assert found.total_count == trips
    assert {(it.phase, it.stops[0].eta_source) for it in found.items} == {
        ("IN_TRANSIT", "UNAVAILABLE")
    }
    return steps


def trip_of(vehicle):
    def at(north, kind):
        latitude, longitude = place(north, 400 * int(vehicle.name))
        return kind(latitude=latitude, longitude=longitude)

    return CreateTrip(
        code=vehicle.name,
        transporter_id=vehicle.id,
        planned_start_at=time(0),
        origin=at(0, Place),
        stops=[at(north, StopPlan) for north in STOPS],
    )


async def cost(*steps):
    """Milliseconds, and SQL statements."""
    statements = []
    listener = Engine, "before_cursor_execute", lambda *_: statements.append(None)
    event.listen(*listener)
    began = perf_counter()
    for step in steps:
        await step
    milliseconds = (perf_counter() - began) * 1000
    event.remove(*listener)
    return milliseconds, len(statements)
