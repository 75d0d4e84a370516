"""Job 4: the visits of 1,000 vehicles with 100 fixes each, in 10,000 zones."""

from statistics import median
from time import perf_counter

from benchmarks.recording import REPORT_SECONDS, START
from benchmarks.results import Result, race
from benchmarks.stores import empty_hub
from benchmarks.zones import MIN_STAY, ZONES, add_zones, polygons, postgis
from fleetmux.contracts import detection
from fleetmux.contracts.detection import Feed, LoggedFixes
from fleetmux.contracts.manager import FleetRules
from fleetmux.simulator import Fleet
from fleetmux.tracks.areas import Area, AreaIndex
from fleetmux.tracks.fixes import SECOND
from fleetmux.tracks.rules import USUAL_RULES
from fleetmux.tracks.visits import Move, Presence, Zone
from tests.hubs import service

VEHICLES, FIXES_EACH, BATCHES = 1000, 100, 10
JOIN = """
SELECT number - 1, id
FROM unnest($1::float8[], $2::float8[]) WITH ORDINALITY AS fix (lat, lon, number)
JOIN zones ON ST_Intersects(shape, ST_Point(lon, lat, 4326))
"""


def tracks(vehicles, fixes_each):
    fleets = [Fleet.generated(vehicles // 10, seed, now=lambda: START) for seed in range(10)]
    end = START.timestamp()
    return [
        [
            (int(it.at) * SECOND, it.lat, it.lon, it.speed_kmh, it.ignition, it.odometer_km,
             it.engine_hours, None)
            for it in vehicle.history(end - fixes_each * REPORT_SECONDS + 1, end, end)
        ]
        for fleet in fleets
        for vehicle in fleet.vehicles
    ]  # fmt: skip


async def run(options):
    vehicles, count = (VEHICLES // 5, ZONES // 5) if options.quick else (VEHICLES, ZONES)
    every = tracks(vehicles, FIXES_EACH)
    fixes = [fix for track in every for fix in track]
    zones = {
        number: Zone(Area(it, 0, 30), MIN_STAY * SECOND)
        for number, it in enumerate(polygons(count))
    }
    index = AreaIndex({number: zone.area for number, zone in zones.items()})

    async def ours():
        located = index.locate([fix[1] for fix in fixes], [fix[2] for fix in fixes])
        runs = (range(first, first + FIXES_EACH) for first in range(0, len(fixes), FIXES_EACH))
        found = [Presence().advance(fixes, run, located, zones, USUAL_RULES) for run in runs]
        return located, sum(each.move is Move.ENTERED for its in found for each in its)

    async with postgis(options.cluster, count) as db:

        async def theirs():
            return await db.fetch(JOIN, [fix[1] for fix in fixes], [fix[2] for fix in fixes])

        seconds, ((located, visits), pairs) = await race(
            ours, theirs, rounds=2 if options.quick else 5
        )
    inside = {(n, zone) for n, here in located.items() for zone, is_in in here.items() if is_in}
    assert inside == set(map(tuple, pairs))
    our_rate, their_rate = (len(fixes) / each for each in seconds)
    yield Result(4, f"{visits:,} visits, in memory", "PostGIS join", our_rate, their_rate, 5)
    for engine, cluster in options.engines.items():
        rates = [
            await stored_rate(cluster, every, count, visits)
            for _ in range(1 if options.quick else 3)
        ]
        yield Result(4, f"Committed to {engine}", "PostGIS join", median(rates), their_rate, 5)


async def stored_rate(cluster, every, zones, expected):
    """Through `processPositions`, with the visits, states and events committed after each batch."""
    size = FIXES_EACH // BATCHES
    keys = [key for key in range(1, len(every) + 1) for _ in range(size)]
    feeds = [
        LoggedFixes(n, n + 1, keys, [fix for track in every for fix in track[n * size :][:size]])
        for n in range(BATCHES)
    ]
    async with empty_hub(cluster, lambda: START) as tenant:
        await add_zones(tenant, zones)
        router = service(tenant.hub, "router").as_service_in(tenant.user.account_id)

        async def process(logged):
            done = await router.call(detection.geofencing.process, Feed(logged, FleetRules([], {})))
            return done.events_created

        await process(LoggedFixes(0, 0))  # which indexes the zones
        began = perf_counter()
        assert sum([await process(each) for each in feeds]) == expected
        return len(every) * FIXES_EACH / (perf_counter() - began)
