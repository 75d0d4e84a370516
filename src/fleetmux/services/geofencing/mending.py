"""Putting a vehicle's rebuilt visits in the place of those that were stored."""

from collections import defaultdict
from itertools import chain
from operator import attrgetter
from uuid import UUID, uuid4

from sqlalchemy import bindparam, delete

from fleetmux.contracts.telemetry import Origin
from fleetmux.detecting.detector import Rebuilding
from fleetmux.detecting.episodes import Episode, News, adopt_ids, differences
from fleetmux.detecting.ledger import Entry
from fleetmux.services.geofencing.atlas import NamedZone, atlas_of
from fleetmux.services.geofencing.records import (
    Vehicle,
    Visit,
    store,
    tell,
    tell_overspeed,
)
from fleetmux.services.geofencing.tables import visits
from fleetmux.tracks.fixes import MINUTE, NEVER
from fleetmux.tracks.visits import Crossing, Move, Overspeed, Presence, Stay

STILL_NEWS = 15 * MINUTE
WORDS = {
    News.BEGAN: "entered",
    News.ENDED: "exited",
    News.CORRECTED: "corrected",
    News.REMOVED: "removed",
}


Rebuilt = Rebuilding[Vehicle, Crossing | Overspeed]


async def replace_visits(
    entry: Entry[Vehicle], rebuilt: dict[int, Rebuilt], former: dict[int, Vehicle]
) -> None:
    zones, stored = (await atlas_of(entry.ctx, entry.db)).zones, defaultdict[int, list[Visit]](list)
    since = {key: it.after for key, it in rebuilt.items()}
    for row in await entry.rows_after(visits.c.decided_at, since):
        if row.zone_key in zones:  # the visits to a zone that is no longer active stay as they are
            stored[row.transporter_key].append(Visit._make(row[1:]))
    outdated = [
        {"key": key, "decided": it.decided_at, "zone": it.zone_key}
        for key, its in stored.items()
        for it in its
    ]
    remove = delete(visits).filter_by(decided_at=bindparam("decided"), zone_key=bindparam("zone"))
    await entry.for_each(remove, outdated)
    mended = (
        _mended(entry, zones, it, former[key].presence, stored[key]) for key, it in rebuilt.items()
    )
    await store(entry, list(chain.from_iterable(mended)), [])


def _mended(
    entry: Entry[Vehicle],
    zones: dict[int, NamedZone],
    rebuilt: Rebuilt,
    former: Presence,
    stored: list[Visit],
) -> list[Visit]:
    key, origin = rebuilt.span.transporter_key, rebuilt.span.origin
    presence = rebuilt.state.presence
    old, new = defaultdict[int, list[Visit]](list), defaultdict[int, list[Visit]](list)
    for visit in sorted(stored, key=attrgetter("entered_at")):
        old[visit.zone_key].append(visit)
    for each in rebuilt.findings:
        if isinstance(each, Overspeed):
            if origin is Origin.LATE and each.fix[0] > max(former.sped_at, entry.now - STILL_NEWS):
                tell_overspeed(entry, key, each, zones.get(each.zone or 0), origin)
        elif each.move is Move.EXITED and each.zone in zones:
            visit = Visit.of(key, each.zone, each.stay, uuid4())
            new[each.zone].append(visit.exited(each, zones[each.zone]))

    active, rows = (old.keys() | new.keys() | presence.stays.keys()) & zones.keys(), list[Visit]()
    for zone_key in active:
        zone, stay, found = zones[zone_key], presence.stays.get(zone_key), new[zone_key]
        was = former.stays.get(zone_key) or Stay(0, 0, 0)
        if stay and stay.confirmed:
            found.append(Visit.of(key, zone_key, stay, (not was.confirmed and was.id) or uuid4()))
        kept = (
            []
            if rebuilt.span.is_asked_for
            else [it for it in old[zone_key] if it.shape_number not in (None, zone.shape_number)]
        )
        replaced = [it for it in old[zone_key] if it not in kept]
        found = _reconciled(entry, zone, replaced, _beside(kept, replaced, found), origin)
        rows += kept + found
        if stay:
            is_past = origin is not Origin.LATE and entry.now - stay.since >= zone.dwell
            _carry_over(stay, was, found, is_past=is_past)
    return rows


def _beside(kept: list[Visit], replaced: list[Visit], found: list[Visit]) -> list[Visit]:
    """Visits to a zone's earlier shape are not judged again, so no new one may overlap them."""
    fitted, decided = [], {it.decided_at for it in kept}
    for visit in found:
        if ends := [it.left_at for it in kept if _overlap(it, visit)]:
            starts = [it.entered_at for it in replaced if _overlap(it, visit)]
            start = max(*ends, *starts[:1], visit.entered_at)
            if start >= visit.left_at or not (starts or visit.left_at == NEVER):
                continue
            visit = visit._replace(entered_at=start)
        fitted.append(visit._replace(decided_at=visit.decided_at - (visit.decided_at in decided)))
    return fitted


def _overlap(a: Visit, b: Visit) -> bool:
    return a.entered_at < b.left_at and b.entered_at < a.left_at


def _reconciled(
    entry: Entry[Vehicle], zone: NamedZone, old: list[Visit], new: list[Visit], origin: Origin
) -> list[Visit]:
    """The new visits under their lasting ids. Only a visit that was or is open raises an alert."""
    before, after = (
        [Episode(each.id, each.entered_at, each.left_at, each) for each in visits]
        for visits in (old, new)
    )
    adopt_ids(before, after)
    for each in after:
        each.it = each.it._replace(id=each.id)
    for news, now, was in differences(before, after):
        is_current = was is not None if news is News.ENDED else now.end == NEVER
        told_as = Origin.LATE if was else origin
        tell(entry, WORDS[news], now.it, zone, told_as, alert=is_current and origin is Origin.LATE)
    return [each.it for each in after]


def _carry_over(stay: Stay, was: Stay, found: list[Visit], *, is_past: bool) -> None:
    """What was told of a stay is not told again, even if its entry is pending once more."""
    id: UUID | None = None if any(it.id == was.id for it in found) else was.id
    if stay.confirmed:
        id, stay.since = found[-1].id, found[-1].entered_at
    stay.id, stay.dwelt = id, was.dwelt if id and id == was.id else is_past and stay.confirmed
