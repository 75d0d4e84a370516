"""However fixes arrive, the results are those of one pass in order."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import asdict

from fleetmux import trips_and_stops
from fleetmux.tracks.segments import Segment
from tests.driving import fix, second
from tests.tracks.test_areas import circle, judged, told

ZONES = {"Yard": 100, "Town": 700}


def wander(random, device):
    at, north, fixes = 0, 0, []
    for _ in range(random.randint(8, 25)):
        speed = random.choice([0, 0, 0.5, 3, 12]) * (-1 if north > random.uniform(-300, 900) else 1)
        every = random.choice([5, 10, 10, 40])
        for _ in range(random.randint(1, 60)):
            at, north = at + every, north + speed * every + random.uniform(-12, 12)
            fixes.append(fix(at, north, device=device))
        at += random.choice([0, 0, 0, 200, 4000])
    return fixes


def deliveries(random, fixes):
    """Batches of any size, some of them late and some twice."""
    fixes.sort(key=lambda each: each.at)
    delays = {id(each): random.uniform(0, 3000) * (random.random() < 0.03) for each in fixes}
    fixes.sort(key=lambda each: second(each.at) + delays[id(each)])
    cuts = [0, *sorted(random.sample(range(1, len(fixes)), 11)), len(fixes)]
    batches = [fixes[a:b] for a, b in pairwise(cuts)]
    batches.insert(random.randrange(12), batches.pop(random.randrange(12)))
    batches.insert(random.randrange(12), random.choice(batches))
    return batches


def mirrored(events, id_field):
    """What a consumer of the change log ends up knowing."""
    known = {}
    for event in events:
        verb, id = event.type.partition(".")[2], event.data[id_field]
        assert (id in known) == (verb not in ("entered", "started"))
        known[id] = event.data
        if verb == "removed":
            del known[id]
    return known


@pytest.mark.parametrize(
    ("engine", "seed"), [*((None, n) for n in range(4)), ("postgresql", 4)], indirect=["engine"]
)
async def test_any_batching_repetition_delay_or_restart(road, seed):
    random = Random(seed)
    tracks = {name: wander(random, name) for name in (f"van {n}" for n in range(8))}
    for name, radius in ZONES.items():
        await road.zone(
            name, radius=radius, alert_on_entry=True, alert_on_exit=True, dwell_threshold_minutes=5
        )
    for batch in deliveries(random, [each for fixes in tracks.values() for each in fixes]):
        await road.push(batch)
        if random.random() < 0.5:
            await road.settle(seconds=random.choice([0, 61]))
        if random.random() < 0.3:
            road.hub.states.clear()  # all that a restart loses
    await road.settle(minutes=2)

    visits, trips = await road.visits(), {}
    for name, fixes in tracks.items():
        for zone, radius in ZONES.items():
            its = [it for it in visits if (it.transporter_name, it.geofence_name) == (name, zone)]
            times = [
                (word, second(at))
                for it in its
                for word, at in (("entered", it.datetime_in), ("exited", it.datetime_out))
                if at
            ]
            assert ", ".join(f"{word} {at}" for word, at in times) == told(
                judged(fixes, circle(radius))
            )
        found = await road.trips(name=name)
        bare = [
            Segment(**{key: asdict(it)[key] for key in Segment.__struct_fields__}) for it in found
        ]
        assert bare == trips_and_stops(fixes, now=road.clock())
        trips |= {str(it.trip_id): it for it in found if it.is_trip}

    known = mirrored(await road.events("geofence"), "geofenceEventId")
    assert {id: it["dwellSeconds"] for id, it in known.items()} == {
        str(it.geofence_event_id): it.dwell_seconds for it in visits
    }
    known = mirrored(await road.events("trip"), "tripId")
    assert {id: (it["open"], it["open"] or it["totalDistance"]) for id, it in known.items()} == {
        id: (it.open, it.open or it.distance_km) for id, it in trips.items()
    }
    raised = Counter(each.deduplication_key for each in await road.tenant.alerts("Geofence"))
    assert set(raised.values()) == {1}
    assert len(visits) > 10 < len(trips)
