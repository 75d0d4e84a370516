"""Vehicles, the fixes they take, and when each fix reaches the vendor. Times are Unix seconds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from math import ceil, floor, inf, nextafter
from random import Random
from typing import Self

from msgspec import Struct

from fleetmux.simulator.driving import CITIES, Drive, Round
from fleetmux.simulator.track import Fix, Recording, Track
from fleetmux.tracks.position import Position

ROUNDS = 256
"""Vehicles beyond this many share rounds, at other times, which keeps a large fleet small."""
KINDS = ("Van", "Truck", "Courier", "Pickup", "Lorry")
YEAR_SECONDS = 365 * 86_400

Clock = Callable[[], datetime]
Mark = tuple[float, int, int]
"""A place in the fleet's order of arrival: a fix's arrival, vehicle and number."""

_round = lru_cache(maxsize=ROUNDS)(Round)
"""Fleets of one seed share their rounds, which are slow to lay out."""


def real_clock() -> datetime:
    return datetime.now(UTC)


class Delay(Struct, frozen=True):
    start: float
    every: int
    seconds: float

    def arrival(self, number: int, at: float) -> float:
        return at + self.seconds if at > self.start and number % self.every == 0 else at

    def oldest_due(self, moment: float) -> float:
        """No fix taken before this is still on its way at `moment`."""
        return moment - self.seconds - 1


class Hold(Struct, frozen=True):
    start: float
    end: float
    release: float

    def arrival(self, number: int, at: float) -> float:
        return self.release if self.start < at < self.end else at

    def oldest_due(self, moment: float) -> float:
        return self.start if moment <= self.release else moment


class Vehicle(Struct):
    index: int
    name: str
    track: Track
    lateness: tuple[Delay | Hold, ...] = ()
    repeat_every: int = 0
    series: int = 0
    """Its fleet's part of its serial numbers, which keeps those of two fleets apart."""

    @property
    def serial(self) -> int:
        return self.series * 1_000_000 + self.index + 1

    def copies(self, number: int) -> int:
        return 2 if self.repeat_every and number % self.repeat_every == 0 else 1

    def arrival(self, number: int) -> float:
        at = self.track.time(number)
        return max(rule.arrival(number, at) for rule in self.lateness) if self.lateness else at

    def fix(self, number: int) -> Fix:
        return self.track.fix(self.index, number, self.arrival(number))

    def latest(self, now: float) -> Fix | None:
        """The newest fix that has arrived, which is not always the last to arrive."""
        for number in reversed(self.track.numbers(-inf, now)):
            if (arrival := self.arrival(number)) <= now:
                return self.track.fix(self.index, number, arrival)
        return None

    def last_arrival(self, now: float) -> float | None:
        """When the vendor last heard from the vehicle, be it an old fix."""
        newest = self.latest(now)
        return max(self.arrivals(newest.arrival, now))[0] if newest else None

    def history(self, start: float, end: float, now: float) -> Iterator[Fix]:
        """The fixes taken from `start` to `end` inclusive that have arrived, oldest first."""
        for number in self.track.numbers(start, min(end, now)):
            if (arrival := self.arrival(number)) <= now:
                yield from [self.track.fix(self.index, number, arrival)] * self.copies(number)

    def arrived_numbers(self, start: float, end: float, now: float) -> list[int]:
        """As `history`, without repeats, for a vendor that computes only one page's fixes."""
        numbers = self.track.numbers(start, min(end, now))
        return [number for number in numbers if not self.lateness or self.arrival(number) <= now]

    def arriving(self, start: float, end: float) -> Iterator[Fix]:
        """The fixes of `arrivals`."""
        return (self.fix(number) for *_, number in self.arrivals(start, end))

    def before(self, fix: Fix) -> Fix | None:
        """The fix taken before this one, whether or not it has arrived."""
        is_first = fix.number == self.track.numbers(-inf, fix.at).start
        return None if is_first else self.fix(fix.number - 1)

    def arrivals(self, start: float, end: float) -> list[Mark]:
        """The fixes that arrive from `start` to `end` inclusive, oldest first."""
        oldest = min(rule.oldest_due(start) for rule in self.lateness) if self.lateness else start
        return [
            (arrival, self.index, number)
            for number in self.track.numbers(min(oldest, start), end)
            if start <= (arrival := self.arrival(number)) <= end
        ]


class Fleet:
    def __init__(self, vehicles: list[Vehicle], now: Clock = real_clock) -> None:
        self.vehicles = vehicles
        self.now = now

    @classmethod
    def generated(
        cls,
        vehicles: int = 10,
        seed: int = 1,
        interval: float = 10.0,
        history: timedelta = timedelta(days=1),
        now: Clock = real_clock,
        silent: int = 0,
    ) -> Self:
        """Vehicles that report every `interval` seconds, but for the last `silent`: never."""
        if interval < 1 or interval % 1:
            raise ValueError("The interval must be a whole number of seconds, 1 or more")
        if not 0 <= silent <= vehicles:
            raise ValueError(f"A fleet cannot have {vehicles} vehicles, {silent} of them silent")
        city, kind = CITIES[seed % len(CITIES)], KINDS[seed // len(CITIES) % len(KINDS)]
        rounds = [_round(city, f"{seed}/{number}") for number in range(min(vehicles, ROUNDS))]
        random, since = Random(seed), (now() - history).timestamp()
        tracks: list[Track] = [
            Drive(rounds[index % ROUNDS], random.randrange(YEAR_SECONDS), int(interval), since)
            for index in range(vehicles - silent)
        ]
        tracks += [Recording()] * silent
        name = f"{city.name} {kind} {{:02}}".format
        series = (seed - 1) % 1_000_000
        return cls([Vehicle(i, name(i + 1), it, series=series) for i, it in enumerate(tracks)], now)

    @classmethod
    def replayed(
        cls, positions: Iterable[Position], live: bool = False, now: Clock = real_clock
    ) -> Self:
        """A vehicle for each `device_id`, moved in time to end now or, if `live`, to start now."""
        tracks = defaultdict[str, list[Position]](list)
        for position in positions:
            tracks[position.device_id].append(position)
        times = [position.at.timestamp() for track in tracks.values() for position in track]
        if not times:
            raise ValueError("There are no positions to replay")
        moment = now().timestamp()
        shift = ceil(moment - min(times)) if live else floor(moment - max(times))
        names = enumerate(sorted(tracks))
        return cls([Vehicle(i, name, Recording(tracks[name], shift)) for i, name in names], now)

    def time(self) -> float:
        return self.now().timestamp()

    def delay(self, every: int, seconds: float) -> None:
        """From now on, one in `every` of each vehicle's fixes arrives `seconds` late."""
        if every < 1 or seconds < 0:
            raise ValueError("A delay needs `every` of 1 or more and `seconds` of 0 or more")
        rule = Delay(self.time(), every, seconds)
        for vehicle in self.vehicles:
            vehicle.lateness += (rule,)

    def repeat(self, every: int) -> None:
        """Feeds and history give one in `every` of each vehicle's fixes twice; with 0, none."""
        for vehicle in self.vehicles:
            vehicle.repeat_every = every

    def hold(self, vehicle: int, seconds: float, lag: float = 1) -> None:
        """Silence the vehicle at this index for `seconds` from now.

        What it buffered arrives `lag` seconds after its first live fix.
        """
        if not 0 <= vehicle < len(self.vehicles) or min(seconds, lag) < 0:
            raise ValueError("A hold needs a vehicle's index, and times of 0 or more")
        held, start = self.vehicles[vehicle], self.time()
        end = start + seconds
        live = held.track.numbers(end, end + YEAR_SECONDS)
        held.lateness += (Hold(start, end, (held.track.time(live[0]) if live else end) + lag),)

    def mark(self, moment: float) -> Mark:
        """The place after everything that has arrived by `moment`."""
        return moment, len(self.vehicles), 0

    def feed(
        self, after: Mark, now: float, vehicles: Iterable[Vehicle] | None = None, late: bool = True
    ) -> Iterator[Fix]:
        """The fixes in order of arrival; without `late`, only those that were news on arrival."""
        chosen = self.vehicles if vehicles is None else list(vehicles)
        start, stride = after[0], 4.0
        # In slices, so that the first page of a long backlog costs no more than a short one's.
        while start <= now:
            end = min(start + stride, now)
            marks = sorted(mark for vehicle in chosen for mark in vehicle.arrivals(start, end))
            for mark in marks:
                if mark > after:
                    arrival, index, number = mark
                    fix = self.vehicles[index].track.fix(index, number, arrival)
                    if late or not self._overtaken(fix):
                        yield from [fix] * self.vehicles[index].copies(number)
            start = nextafter(end, inf)
            if len(marks) < max(len(chosen), 500):
                stride *= 2

    def _overtaken(self, fix: Fix) -> bool:
        newest = self.vehicles[fix.vehicle].latest(fix.arrival)
        return newest is not None and newest.at > fix.at
