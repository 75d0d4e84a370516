from datetime import timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from fleetmux import TripRules, trips_and_stops
from fleetmux.tracks.distance import distance_m
from fleetmux.tracks.fixes import fixes_of
from fleetmux.tracks.reading import read_positions
from fleetmux.tracks.segments import STOP, TRIP, Motion
from tests.driving import drive, fix, spans, time, track


def minutes(text, **rules):
    found = trips_and_stops(track(text, unit=60), TripRules(**rules))
    words = {STOP: "stop", TRIP: "trip"}
    return ", ".join(f"{words[type]} {a // 60}-{b // 60}" for type, a, b in spans(found))


def test_the_worked_example():
    found = trips_and_stops(track("0:0 1:10 2:400 3:1200 4:1500 5:1510 6:1505 7:1510", unit=60))
    assert spans(found) == [(STOP, 0, 60), (TRIP, 60, 240), (STOP, 240, 420)]
    trip = found[1]
    assert (trip.distance_km, trip.average_speed_kmh, trip.top_speed_kmh) == (1.49, 29.8, 48.0)
    assert [each.open for each in found] == [False, False, True]


@pytest.mark.parametrize(
    ("text", "segments"),
    [
        ("0:0", ""),
        ("0:0 1:50 2:0 3:150 4:0", "stop 0-4"),
        ("0:0 1:500 2:1000", "trip 0-2"),
        # The start steps back over fast legs, but no further than three minutes.
        ("0:0 1:0 2:90 3:180 4:900", "stop 0-1, trip 1-4"),
        ("0:0 1:90 2:0 3:90 4:0 5:90 6:900", "stop 0-3, trip 3-6"),
        # A standing leg ends a trip at its first fix, and starts one at its last.
        ("0:0 1:500 30:520 31:1500", "trip 0-1, stop 1-30, trip 30-31"),
        ("0:0 30:400 31:900", "stop 0-30, trip 30-31"),
        ("0:0 30:400 60:400", "stop 0-60"),
        # Creeping away is no trip.
        ("0:0 1:60 2:120 3:180 4:240 5:240 6:240 7:240", "stop 0-7"),
        # Waiting at the lights is no stop.
        ("0:0 1:500 2:500 3:500 4:1000", "trip 0-4"),
        # Circling to park has no slow leg.
        ("0:0 1:900 2:1000 3:900 4:1000 5:1000", "trip 0-4, stop 4-5"),
        ("0:0 1:500 121:90000 122:90500", "trip 0-1, trip 1-121, trip 121-122"),
        ("0:0 1:500 51:40000 52:40500", "trip 0-52"),
        # A jump that the vehicle's later fixes bore out.
        ("0:0 1:0 2:90000 3:90000 4:90000 5:90000 6:90000", "stop 0-6"),
    ],
)
def test_tracks(text, segments):
    assert minutes(text) == segments


def test_a_long_fast_silence_is_an_estimated_trip():
    found = trips_and_stops(track("0:0 1:500 121:90500 130:90500", unit=60))
    assert [(each.estimated, each.distance_km) for each in found] == [
        (False, 0.5),
        (True, 90),
        (False, 0),
    ]
    assert (found[1].average_speed_kmh, found[1].km_until(time(61 * 60))) == (45, 45)


def test_silence_closes_a_trip_at_its_last_fix():
    fixes = drive("0:0 600:6000")
    assert [each.open for each in trips_and_stops(fixes, now=time(4200))] == [True]
    assert [each.open for each in trips_and_stops(fixes, now=time(4201))] == [False]
    fixes += drive("33000:6050 33600:12050")
    assert spans(trips_and_stops(fixes)) == [
        (TRIP, 0, 600),
        (STOP, 600, 33000),
        (TRIP, 33000, 33600),
    ]


def test_the_ignition_ends_a_trip_only_if_asked():
    fixes = [fix(0, 0), fix(60, 500, ignition=False), fix(90, 500, ignition=True), fix(150, 1000)]
    assert spans(trips_and_stops(fixes)) == [(TRIP, 0, 150)]
    found = trips_and_stops(fixes, TripRules(use_ignition=True))
    assert spans(found) == [(TRIP, 0, 60), (STOP, 60, 90), (TRIP, 90, 150)]


@pytest.mark.parametrize(
    ("last_reading", "expected"),
    [
        (1026.5, (26.5, "ODOMETER")),
        (3, (25, "GPS")),
        (1000, (25, "GPS")),
        (41_025, (25, "GPS")),
        (None, (25, "GPS")),
    ],
)
def test_the_odometer_counts_only_if_it_agrees(last_reading, expected):
    fixes = drive("0:0 1800:25000", odometer_km=1000)
    fixes[-1].odometer_km = last_reading
    [trip] = trips_and_stops(fixes)
    assert (trip.distance_km, trip.distance_source) == expected


def test_distance_is_shared_by_time_at_each_quarter_of_an_hour():
    [trip] = trips_and_stops(track("600:0 840:1000 960:4000 1800:5000 1900:6000"))
    assert [trip.km_until(time(at)) for at in (0, 900, 1800, 2700)] == [0, 2.5, 5, 6]


STEPS = st.lists(
    st.tuples(
        st.sampled_from([1, 10, 60, 179, 180, 4000]),
        st.sampled_from([0, 5, 70, -90, 250, 900, 9000]),
    ),
    min_size=2,
    max_size=60,
)


def walk(steps):
    at = north = 0
    return [fix(at := at + seconds, north := north + metres) for seconds, metres in steps]


@given(STEPS)
def test_segments_cover_the_track_and_no_trip_is_short(steps):
    found = trips_and_stops(fixes := walk(steps))
    assert [fixes[0].at] + [each.end for each in found] == [each.start for each in found] + [
        fixes[-1].at
    ]
    assert all(
        each.start < each.end and (each.type == STOP or each.distance_km >= 0.2) for each in found
    )
    assert not any(a.type == b.type == STOP for a, b in pairwise(found))


@given(STEPS)
def test_a_state_that_is_saved_after_each_fix_gives_the_same(steps):
    fixes, rules, found = list(fixes_of(walk(steps))), TripRules(), []
    motion = Motion.at_rest(fixes[0])
    for each in fixes:
        found += motion.advance([each, each], rules)
        motion = msgpack.decode(msgpack.encode(motion), type=Motion)
    assert found + motion.pending(rules) == trips_and_stops(walk(steps)[::-1])


def test_the_real_car_makes_one_trip(samples):
    fixes = read_positions(samples / "tracks/visnjan-car.gpx")
    stop, trip = trips_and_stops(fixes)
    driven = [each for each in fixes if each.at >= trip.start]
    legs = sum(distance_m(a.lat, a.lon, b.lat, b.lon) for a, b in pairwise(driven))
    assert (stop.type, trip.type, trip.open, round(trip.distance_km, 1)) == (STOP, TRIP, True, 2.7)
    assert (trip.distance_km, stop.end - stop.start < timedelta(minutes=1)) == (
        round(legs / 1000, 3),
        True,
    )
