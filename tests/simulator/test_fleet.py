from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from fleetmux.simulator import VENDORS, Fleet
from fleetmux.tracks.distance import bearing, distance_m
from fleetmux.tracks.position import Position
from fleetmux.tracks.reading import read_positions


def produced(fleet, *period):
    return VENDORS["traccar"](fleet).produced(*period)


def test_a_fleet_built_later_produces_the_same_fixes(fleet, clock):
    start = clock()
    clock.advance(seconds=603.5)
    rebuilt = Fleet.generated(4, seed=1, now=clock, silent=1)
    assert produced(rebuilt, start) == produced(fleet, start)
    assert produced(Fleet.generated(4, seed=2, now=clock, silent=1), start) != produced(
        fleet, start
    )


def test_a_seed_means_the_same_in_every_process(fleet, clock):
    fix = produced(fleet, clock() - timedelta(seconds=9))[0]
    at = clock() - timedelta(seconds=5)
    assert (fix.at, fix.lat, fix.lon, fix.odometer_km) == (at, 53.85079, -1.597858, 264322.777)


def test_names_differ_between_seeds():
    names = [Fleet.generated(3, seed).vehicles[2].name for seed in range(1, 61)]
    assert names[:2] == ["Leeds Van 03", "Lyon Van 03"]
    assert len(set(names)) == 60


def test_serial_numbers_differ_between_seeds():
    fleets = (Fleet.generated(3, seed) for seed in range(1, 61))
    assert len({vehicle.serial for fleet in fleets for vehicle in fleet.vehicles}) == 180


def test_readings_agree_with_the_movement(clock):
    fixes = produced(Fleet.generated(1, interval=1, history=timedelta(hours=4), now=clock))
    assert len(fixes) == 4 * 3600 + 1
    for a, b in pairwise(fixes):
        step = a.lat, a.lon, b.lat, b.lon
        assert (b.odometer_km - a.odometer_km) * 1000 == pytest.approx(distance_m(*step), abs=1.2)
        assert round((b.engine_hours - a.engine_hours) * 3600) == a.ignition
        assert a.speed_kmh == pytest.approx(distance_m(*step) * 3.6, abs=5 if a.ignition else 0)
        if a.ignition:
            assert abs((bearing(*step) - a.course + 180) % 360 - 180) < 4


def test_three_quarters_of_a_large_fleet_are_moving(clock):
    fleet = Fleet.generated(10_000, now=clock)
    moving = sum(vehicle.latest(fleet.time()).speed_kmh > 0 for vehicle in fleet.vehicles)
    assert moving == pytest.approx(7500, abs=250)


def test_delayed_fixes_arrive_behind_newer_ones(fleet, clock):
    start, before = fleet.time(), produced(fleet)
    fleet.delay(every=3, seconds=25)
    assert produced(fleet) == before
    clock.advance(seconds=60)
    fixes = fleet.feed(fleet.mark(start), fleet.time(), fleet.vehicles[:1])
    assert [(fix.at - start, fix.arrival - start) for fix in fixes] == [
        (15, 15),
        (25, 25),
        (5, 30),
        (45, 45),
        (55, 55),
        (35, 60),
    ]


def test_held_fixes_arrive_after_the_first_live_one(fleet, clock):
    start, van = fleet.time(), fleet.vehicles[0]
    fleet.hold(0, seconds=30)

    def heard(after):
        clock.advance(seconds=after)
        return [fix.at - start for fix in fleet.feed(fleet.mark(start), fleet.time(), [van])]

    assert heard(after=34) == []
    assert van.latest(fleet.time()).at == start - 5
    assert heard(after=1) == [35]
    assert heard(after=1) == [35, 5, 15, 25]
    assert van.latest(fleet.time()).at == start + 35


def test_a_feed_resumes_from_any_fix(fleet, clock):
    start = fleet.time()
    fleet.delay(every=2, seconds=15)
    fleet.hold(1, seconds=100)
    clock.advance(seconds=200)
    fixes = list(fleet.feed(fleet.mark(start), fleet.time()))
    assert len(fixes) == len(produced(fleet, clock() - timedelta(seconds=199)))
    for served, fix in enumerate(fixes, 1):
        after = fix.arrival, fix.vehicle, fix.number
        assert list(fleet.feed(after, fleet.time())) == fixes[served:]


@pytest.mark.parametrize(("live", "ages"), [(False, [90.5, 0.5]), (True, [-0.5, -90.5])])
def test_replay_shifts_by_whole_seconds(clock, live, ages):
    clock.advance(seconds=0.5)
    now, then = clock(), datetime(2020, 1, 1, tzinfo=UTC)
    track = [Position("bus", then + timedelta(seconds=90), 1, 2), Position("bus", then, 3, 4)]
    fleet = Fleet.replayed(track, live=live, now=clock)
    assert len(produced(fleet)) == (0 if live else 2)
    clock.advance(days=1)
    assert [(now - fix.at).total_seconds() for fix in produced(fleet)] == ages
    assert [fix.lat for fix in produced(fleet)] == [3, 1]


async def test_real_buses_replay_whole(samples, sim, http, clock):
    buses = read_positions(samples / "tracks/liverpool-route14-buses.csv")
    sim["traccar"].fleet = Fleet.replayed(buses, now=clock)
    period = {"from": "2026-03-02T00:00:00Z", "to": "2026-03-02T10:00:00Z"}
    headers = {"Authorization": f"Bearer {sim['traccar'].credentials['token']}"}
    rows = await (await http.get("/api/reports/route", params=period, headers=headers)).json()
    assert len({(row["deviceId"], row["fixTime"]) for row in rows}) == len(rows) == 1533
    assert sorted(row["latitude"] for row in rows) == sorted(fix.lat for fix in buses)


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Fleet.generated(interval=0.5), "whole number of seconds"),
        (lambda: Fleet.generated(-1), "cannot have -1 vehicles"),
        (lambda: Fleet.replayed([]), "no positions"),
        (lambda: Fleet.generated().delay(0, 5), "`every` of 1 or more"),
        (lambda: Fleet.generated().hold(10, 5), "a vehicle's index"),
    ],
)
def test_impossible_requests(build, cause):
    with pytest.raises(ValueError, match=cause):
        build()
