"""Generated tracks: delivery rounds through an invented street grid, repeated for ever."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from math import ceil, cos, degrees, radians, sin, tau
from random import Random
from typing import NamedTuple

from msgspec import Struct

from fleetmux.simulator.track import Fix
from fleetmux.tracks.distance import EARTH_RADIUS_M, bearing, distance_m
from fleetmux.tracks.units import KMH_PER_METRE_PER_SECOND, METRES_PER_KM, SECONDS_PER_HOUR

BLOCK_M = 250
REACH_BLOCKS = 30
SHORTEST_DRIVE_BLOCKS = 28
SHORTEST_STOP_SECONDS = 360
CORNERING = 0.5
"""How far speed falls below a street's average at its corners, and rises above it midway."""
COUNTERS_START = 1_735_689_600
"""When odometers and hour meters read zero: the start of 2025."""

Junction = tuple[int, int]


class City(NamedTuple):
    name: str
    lat: float
    lon: float
    altitude_m: int


CITIES = (
    City("Madrid", 40.4168, -3.7038, 650),
    City("Leeds", 53.7997, -1.5492, 60),
    City("Lyon", 45.7640, 4.8357, 175),
    City("Munich", 48.1372, 11.5756, 520),
    City("Milan", 45.4642, 9.1900, 120),
    City("Warsaw", 52.2297, 21.0122, 105),
    City("Prague", 50.0755, 14.4378, 240),
    City("Brussels", 50.8467, 4.3525, 40),
    City("Vienna", 48.2082, 16.3738, 180),
    City("Toulouse", 43.6045, 1.4440, 145),
    City("Vilnius", 54.6872, 25.2797, 115),
    City("Zagreb", 45.8050, 15.9819, 125),
)


class Leg(Struct, gc=False):
    """One street driven, or a stop if it has no length."""

    seconds: int
    metres: float
    course: int
    lat: float
    lon: float
    north: float
    east: float
    metres_before: float
    engine_seconds_before: int


class Round:
    """From the depot to a few customers and back. It is laid out when first driven."""

    def __init__(self, city: City, seed: str) -> None:
        self.city = city
        self._seed = seed

    @cached_property
    def plan(self) -> tuple[list[int], list[Leg]]:
        """When each leg starts, and the legs. The last is the stop at the depot."""
        random = Random(self._seed)
        starts, legs = [0], []
        metres, engine_seconds = 0.0, 0
        for origin, destination in pairwise(_calls(random)):
            set_off = engine_seconds
            for here, there in pairwise(map(self._place, _turns(random, origin, destination))):
                length, course = distance_m(*here, *there), round(bearing(*here, *there)) % 360
                seconds = ceil(length * KMH_PER_METRE_PER_SECOND / random.uniform(22, 44))
                step = there[0] - here[0], there[1] - here[1]
                legs.append(Leg(seconds, length, course, *here, *step, metres, engine_seconds))
                metres += length
                engine_seconds += seconds
            seconds = max(SHORTEST_STOP_SECONDS, (engine_seconds - set_off) // 3)
            legs.append(Leg(seconds, 0, course, *there, 0, 0, metres, engine_seconds))
        for leg in legs:
            starts.append(starts[-1] + leg.seconds)
        return starts, legs

    def _place(self, junction: Junction) -> tuple[float, float]:
        # Bending the grid keeps streets from looking ruled; all of a city's rounds share them.
        x, y = junction
        north = degrees(BLOCK_M * (y + 0.3 * x + 1.5 * sin(x / 5)) / EARTH_RADIUS_M)
        east = degrees(BLOCK_M * (x - 0.3 * y + 1.5 * sin(y / 6)) / EARTH_RADIUS_M)
        return self.city.lat + north, self.city.lon + east / cos(radians(self.city.lat))


def _calls(random: Random) -> list[Junction]:
    """The depot, customers that are each a fair drive from it and from the last, the depot."""
    calls, customers = [(0, 0)], random.randint(3, 5)
    while len(calls) <= customers:
        x, y = (random.randint(-REACH_BLOCKS, REACH_BLOCKS) for _ in "xy")
        last_x, last_y = calls[-1]
        if min(abs(x) + abs(y), abs(x - last_x) + abs(y - last_y)) >= SHORTEST_DRIVE_BLOCKS:
            calls.append((x, y))
    return [*calls, (0, 0)]


def _turns(random: Random, origin: Junction, destination: Junction) -> Iterator[Junction]:
    here = list(origin)
    yield origin
    while gaps := [(axis, gap) for axis in (0, 1) if (gap := destination[axis] - here[axis])]:
        axis, gap = random.choice(gaps)
        blocks = random.randint(2, 6)
        here[axis] += max(-blocks, min(blocks, gap))
        yield here[0], here[1]


class Drive(Struct):
    """A vehicle on a round, `lead` seconds into it, reporting every `interval` from `since`."""

    round: Round
    lead: int
    interval: int
    since: float

    def numbers(self, start: float, end: float) -> range:
        stagger = self.lead % self.interval
        first = ceil((max(start, self.since) - stagger) / self.interval)
        return range(first, int((end - stagger) // self.interval) + 1)

    def time(self, number: int) -> int:
        return number * self.interval + self.lead % self.interval

    def fix(self, vehicle: int, number: int, arrival: float) -> Fix:
        at = self.time(number)
        starts, legs = self.round.plan
        laps, into_round = divmod(at - COUNTERS_START + self.lead, starts[-1])
        index = bisect_right(starts, into_round) - 1
        leg, depot = legs[index], legs[-1]
        metres = laps * depot.metres_before + leg.metres_before
        engine_seconds = laps * depot.engine_seconds_before + leg.engine_seconds_before
        lat, lon, speed = leg.lat, leg.lon, 0.0
        if driving := leg.metres > 0:
            into_leg = into_round - starts[index]
            angle = tau * into_leg / leg.seconds
            covered = (angle - CORNERING * sin(angle)) / tau
            speed = leg.metres / leg.seconds * (1 - CORNERING * cos(angle))
            lat += covered * leg.north
            lon += covered * leg.east
            metres += covered * leg.metres
            engine_seconds += into_leg
        # Readings are as coarse as the coarsest vendor's, so that all can serve them exactly.
        return Fix(
            vehicle,
            number,
            at,
            arrival,
            round(lat * 1e6) / 1e6,
            round(lon * 1e6) / 1e6,
            round(speed * KMH_PER_METRE_PER_SECOND),
            leg.course,
            self.round.city.altitude_m + round(15 * sin(60 * (lat + lon))),
            driving,
            7 + (at // 97 + self.lead) % 8,
            int(metres) / METRES_PER_KM if laps >= 0 else None,
            engine_seconds / SECONDS_PER_HOUR if laps >= 0 else None,
        )
