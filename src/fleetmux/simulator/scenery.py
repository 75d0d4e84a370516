"""Zones and planned trips that suit generated fleets, in the hub's own JSON."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import groupby
from math import cos, radians
from typing import Any, NamedTuple

from fleetmux.simulator.driving import Drive
from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.track import Fix

Json = dict[str, Any]

ROUNDS_WITH_ZONES = 4
SITES = ("Market", 12), ("Hospital", 6), ("Works", 2), ("Hotel", 7), ("Offices", 8)
QUARTERS = "North", "East", "South", "West"
ERRAND_SECONDS = 240
"""One trip is this short, so that it can be watched from start to end."""


class Scenery(NamedTuple):
    zones: list[Json]
    """GeoJSON features."""
    trips: list[Json]
    """Each has its vehicle's name, what `createTrip` takes, and what `planTripRoute` takes."""


def scenery_of(fleets: Iterable[Fleet]) -> Scenery:
    scenery, errands = Scenery([], []), list[Json]()
    for fleet in fleets:
        driven = [each for each in fleet.vehicles if isinstance(each.track, Drive)]
        names = dict(_sites(driven[:ROUNDS_WITH_ZONES], scenery.zones))
        for vehicle in driven[:ROUNDS_WITH_ZONES]:
            numbers = vehicle.track.numbers(fleet.time() + 30, fleet.time() + 3 * 3600)
            ahead = list(map(vehicle.fix, numbers))
            soon = [fix for fix in ahead if fix.at <= ahead[0].at + ERRAND_SECONDS]
            if not errands and all(fix.ignition for fix in soon):
                stop = {"name": "Parcel locker", "radiusMeters": 450}
                errands.append(_trip(vehicle, soon, [(soon[len(soon) // 2], stop)]))
            elif vehicle.index % 2 == 0:
                halts = [
                    next(run) for on, run in groupby(ahead, lambda fix: fix.ignition) if not on
                ]
                stops = [
                    (fix, {"name": names[fix.lat, fix.lon]}) for fix in halts if fix is not ahead[0]
                ][:3]
                scenery.trips.append(
                    _trip(vehicle, ahead[: stops[-1][0].number - numbers[0] + 1], stops)
                )
    scenery.trips[:0] = errands
    for number, trip in enumerate(scenery.trips, 101):
        trip["trip"]["code"] = f"T-{number}"
    return scenery


def _sites(vehicles: list[Vehicle], zones: list[Json]) -> Iterator[tuple[tuple[float, float], str]]:
    """Add a zone for each place at which these vehicles halt. Yield each place and its name."""
    for quarter, vehicle in zip(QUARTERS, vehicles, strict=False):
        assert isinstance(vehicle.track, Drive)
        city, legs = vehicle.track.round.city.name, vehicle.track.round.plan[1]
        *customers, depot = [
            (round(leg.lat, 6), round(leg.lon, 6)) for leg in legs if not leg.metres
        ]
        if quarter == QUARTERS[0]:
            yard = {"type": "Polygon", "coordinates": [_yard(*depot)]}
            alerts = {"alertOnEntry": True, "alertOnExit": True}
            zones.append(_feature(yard, name=f"{city} depot", type=14, **alerts))
            yield depot, f"{city} depot"
        for (lat, lon), (kind, type) in zip(customers, SITES, strict=False):
            point, name = {"type": "Point", "coordinates": [lon, lat]}, f"{city} {quarter} {kind}"
            zones.append(_feature(point, name=name, type=type, circleRadiusMeters=200))
            yield (lat, lon), name


def _yard(lat: float, lon: float) -> list[list[float]]:
    corners = (-2.2, -1.4), (1.6, -2), (2.4, 0.8), (0.6, 2), (-1.8, 1.6)
    return [
        [round(lon + x / 1000 / cos(radians(lat)), 6), round(lat + y / 1000, 6)] for x, y in corners
    ]


def _feature(geometry: Json, **properties: object) -> Json:
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def _trip(vehicle: Vehicle, way: list[Fix], stops: list[tuple[Fix, Json]]) -> Json:
    assert isinstance(vehicle.track, Drive)
    city, driving = vehicle.track.round.city.name, sum(bool(fix.ignition) for fix in way)
    trip = {
        "origin": {"name": "Pick-up", "city": city, "radiusMeters": 100} | _place(way[0]),
        "plannedStartAt": _time(way[0].at),
        "plannedEndAt": _time(way[-1].at + 600),
        "customerName": stops[-1][1]["name"],
        "stops": [
            given | _place(fix) | {"city": city, "activity": "UNLOAD"}
            | {"plannedArrivalFrom": _time(fix.at - 600), "plannedArrivalTo": _time(fix.at + 600)}
            for fix, given in stops
        ],
    }  # fmt: skip
    line = {"type": "LineString", "coordinates": [[fix.lon, fix.lat] for fix in way]}
    route = {"line": line, "durationSeconds": driving * vehicle.track.interval}
    return {"vehicle": vehicle.name, "trip": trip, "route": route}


def _place(fix: Fix) -> Json:
    return {"latitude": fix.lat, "longitude": fix.lon}


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
