"""Job 5: the trips and stops of 100 vehicle-days. MovingPandas gets only a few, being slow."""

import warnings
from datetime import timedelta
from time import perf_counter

import fleetmux
from benchmarks.results import Result, race
from benchmarks.visits import tracks
from fleetmux.tracks.fixes import moment

FIXES_A_DAY = 8640


async def run(options):
    days = [
        [fleetmux.Position("1", moment(at), lat, lon, speed) for at, lat, lon, speed, *_ in track]
        for track in tracks(10 if options.quick else 100, FIXES_A_DAY)
    ]

    async def ours():
        return [sum(each.is_trip for each in fleetmux.trips_and_stops(day)) for day in days]

    [seconds], [counts] = await race(ours, rounds=1 if options.quick else 3)
    sample = days[: 1 if options.quick else 4]
    their_seconds, their_counts = zip(*map(stop_splitter, sample), strict=True)
    # The two may differ on a trip that the day's start or end cuts short.
    assert all(abs(a - b) <= 2 for a, b in zip(counts, their_counts, strict=False))
    rates = len(days) * FIXES_A_DAY / seconds, len(sample) * FIXES_A_DAY / sum(their_seconds)
    yield Result(
        5, f"{sum(counts):,} trips in {len(days)} vehicle-days", "MovingPandas", *rates, 100
    )


def stop_splitter(day):
    with warnings.catch_warnings(action="ignore"):
        import movingpandas
        import pandas

        rows = [(each.at.replace(tzinfo=None), each.lon, each.lat) for each in day]
        frame = pandas.DataFrame(rows, columns=["t", "x", "y"])
        track = movingpandas.Trajectory(frame, 1, t="t", x="x", y="y", crs="epsg:4326")
        began = perf_counter()
        trips = movingpandas.StopSplitter(track).split(
            max_diameter=200, min_duration=timedelta(seconds=180), min_length=200
        )
        return perf_counter() - began, len(trips)
