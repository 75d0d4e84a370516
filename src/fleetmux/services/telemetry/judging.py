"""Finding the spikes among new fixes, by their neighbours in time, stored ones included."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec import json
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.core.bulk import Columns, numbers
from fleetmux.core.context import Context
from fleetmux.providers.stretches import chunks
from fleetmux.services.telemetry.tables import SLICE_MICROSECONDS, history, latest, quarantine
from fleetmux.tracks.position import Position
from fleetmux.tracks.spikes import CONVINCING, TOP_SPEED_KMH, Point, reachable, spikes

Identity = tuple[int, int]
"""A fix's transporter and time."""

NEAR_SLICES, FAR_SLICES = 1, 60
"""How far around a late fix its neighbours are sought: at first, and if that leaves a doubt."""
TRANSPORTERS_PER_LOOK = 500
SNAPSHOT_MICROSECONDS = 600_000_000
FRESH_MICROSECONDS = 120_000_000
"""After a longer pause, another process may have stored the transporter's fixes."""


@dataclass
class Verdicts:
    spikes: set[Identity] = field(default_factory=set)
    """Among the new fixes."""
    cleared: dict[Identity, Position] = field(default_factory=dict)
    """Among those in quarantine."""


class LastSeen(dict[int, Point]):
    """The newest fix that this process has stored for each transporter, which saves a read."""


class Watched(set[int]):
    """The transporters whose next fix may be the third to agree with a spike."""


class Judge:
    def __init__(
        self, ctx: Context, db: AsyncConnection, account_key: int, top_speeds: Mapping[int, int]
    ) -> None:
        self._last_seen = ctx.state(LastSeen)
        self._watched = ctx.state(Watched)
        self._db = db
        self._account_key = account_key
        self._top_speeds = top_speeds

    def leads(self, fixes: Columns) -> list[int | None]:
        """How much later each is than the last that this process saw of its transporter."""
        lasts = map(self._last_seen.get, fixes["transporter_key"])
        return [last and at - last[0] for last, at in zip(lasts, fixes["at"], strict=True)]

    async def of_snapshots(self, snapshots: Columns) -> list[bool]:
        """Whether to show each. It is no fix, so nothing confirms a real jump: time does."""
        known, _ = await self._newest(keys := snapshots["transporter_key"])
        return [
            (before := known.get(key)) is None
            or point[0] - before[0] > SNAPSHOT_MICROSECONDS
            or reachable(before, point, self._top_speed(key))
            for key, point in zip(keys, _points(snapshots), strict=True)
        ]

    async def of_fixes(self, added: Columns) -> Verdicts:
        """They are in history already, and not yet in latest."""
        keys, points, seen = added["transporter_key"], _points(added), self._last_seen
        # Nearly every fix follows soon and plausibly on the one before it, and that settles it.
        unsure, top_speed = set(), self._top_speeds.get
        for key, point in zip(keys, points, strict=True):
            last, seen[key] = seen.get(key), point
            if not (
                last
                and 0 < point[0] - last[0] <= FRESH_MICROSECONDS
                and reachable(last, point, top_speed(key, TOP_SPEED_KMH))
            ):
                unsure.add(key)
        # What was set aside may be plausible now that its transporter has another top speed.
        doubtful = self._watched.intersection(keys) | set(
            await self._held(self._top_speeds.keys() & keys if self._top_speeds else ())
        )
        if not (unsure or doubtful):
            return Verdicts()

        tracks = defaultdict[int, list[Point]](list)
        for key, point in zip(keys, points, strict=True):
            if key in unsure or key in doubtful:
                tracks[key].append(point)
        newest, late = await self._newest(unsure)
        for key in unsure:
            track = [newest[key], *tracks[key]] if key in newest else tracks[key]
            if key in newest and newest[key][0] >= track[1][0]:
                late.add(key)
            elif not all(reachable(a, b, self._top_speed(key)) for a, b in pairwise(track)):
                doubtful.add(key)
        for key in late | doubtful:
            seen.pop(key, None)

        times = {key: {at for at, _, _ in tracks[key]} for key in late | doubtful}
        nearby = await self._stored(_around(times, late - doubtful, NEAR_SLICES))
        doubtful |= {key for key, track in nearby.items() if not self._is_unbroken(key, track)}
        verdicts = Verdicts()
        for some in chunks(sorted(doubtful), TRANSPORTERS_PER_LOOK):
            await self._look_closely({key: times[key] for key in some}, verdicts)
        return verdicts

    async def _look_closely(self, times: dict[int, set[int]], verdicts: Verdicts) -> None:
        newest, snapshots = await self._newest(times)
        places = _around(times, times, FAR_SLICES)
        held = await self._held(times)
        for key, stored in (await self._stored(places)).items():
            last = None if key in snapshots else newest.get(key)
            track = {point[0]: point for point in (*filter(None, [last]), *stored)}
            settled = track.keys() - times[key]
            reopened = {
                at: json.decode(raw, type=Position)
                for at, raw in held[key].items()
                if _place(at // SLICE_MICROSECONDS, key) in places or (last and at > last[0])
            }
            track = {at: (at, fix.lat, fix.lon) for at, fix in reopened.items()} | track
            found = spikes(sorted(track.values()), settled, self._top_speed(key))
            verdicts.spikes |= {(key, at) for at in found & times[key]}
            verdicts.cleared |= {(key, at): fix for at, fix in reopened.items() if at not in found}
            self._watched.discard(key)
            if not found.isdisjoint(sorted(track)[1 - CONVINCING :]):
                self._watched.add(key)

    def _is_unbroken(self, key: int, track: list[Point]) -> bool:
        top_speed = self._top_speed(key)
        return len(track) >= CONVINCING and all(
            b[0] - a[0] <= NEAR_SLICES * SLICE_MICROSECONDS and reachable(a, b, top_speed)
            for a, b in pairwise(track)
        )

    def _top_speed(self, key: int) -> float:
        return self._top_speeds.get(key, TOP_SPEED_KMH)

    async def _newest(self, keys: Iterable[int]) -> tuple[dict[int, Point], set[int]]:
        """Each latest position, and the transporters for which that is only a snapshot."""
        if not (distinct := set(keys)):
            return {}, set()
        wanted = numbers(self._db, distinct)
        these = select(*latest.c["transporter_key", "at", "lat", "lon", "is_snapshot"])
        these = these.join_from(wanted, latest, latest.c.transporter_key == wanted.c.value)
        rows = (await self._db.execute(these)).all()
        points = {key: (at, lat, lon) for key, at, lat, lon, _ in rows}
        return points, {row[0] for row in rows if row[4]}

    async def _stored(self, places: set[int]) -> dict[int, list[Point]]:
        tracks = defaultdict[int, list[Point]](list)
        if places:
            wanted, key = numbers(self._db, places), history.c.transporter_key
            there = (history.c.slice == wanted.c.value // 2**31) & (key == wanted.c.value % 2**31)
            fixes = select(key, *history.c["at", "lat", "lon"]).join_from(wanted, history, there)
            for transporter, at, lat, lon in (await self._db.execute(fixes)).all():
                tracks[transporter].append((at, lat, lon))
        return {key: sorted(track) for key, track in tracks.items()}

    async def _held(self, keys: Iterable[int]) -> dict[int, dict[int, str]]:
        held = defaultdict[int, dict[int, str]](dict)
        if wanted := list(keys):
            its = select(*quarantine.c["transporter_key", "at", "raw"])
            its = its.where(quarantine.c.transporter_key.in_(wanted))
            for key, at, raw in await self._db.execute(
                its.filter_by(account_key=self._account_key)
            ):
                held[key][at] = raw
        return held


def _points(fixes: Columns) -> list[Point]:
    return list(zip(fixes["at"], fixes["lat"], fixes["lon"], strict=True))


def _place(slice_: int, key: int) -> int:
    return slice_ * 2**31 + key


def _around(times: Mapping[int, set[int]], keys: Iterable[int], reach: int) -> set[int]:
    places = set[int]()
    for key in keys:
        done = 0
        for middle in sorted({at // SLICE_MICROSECONDS for at in times[key]}):
            first, done = max(done, middle - reach), middle + reach + 1
            places.update(range(_place(first, key), _place(done, key), 2**31))
    return places
