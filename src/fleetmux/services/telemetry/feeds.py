"""What detectors are fed: the change log's fixes, and stretches of history."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any, TypedDict

import numpy as np
from msgspec import msgpack
from sqlalchemy import func, select

from fleetmux.contracts import detection
from fleetmux.contracts.detection import LoggedFixes, LogHead, LogPlace, Span, Spans, Track, Tracks
from fleetmux.contracts.telemetry import PAGE_LIMIT, Origin
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, CursorExpired
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.changes import REVISED, entries_after, head_of, start_of
from fleetmux.services.telemetry.positions import read_track
from fleetmux.services.telemetry.tables import change_heads, history, latest, pruned_changes
from fleetmux.tracks.fixes import FIX_FIELDS

Needed = TypedDict("Needed", dict.fromkeys(("transporter_key", *FIX_FIELDS), list), total=False)  # type: ignore[misc]
decode_needed = msgpack.Decoder(Needed).decode


@implements(detection.log_heads)
async def log_heads(ctx: Context, _: None) -> list[LogHead]:
    async with ctx.db.read() as db:
        heads = await db.execute(select(*change_heads.c["account_key", "number", "kept_from"]))
        return [LogHead(*head) for head in heads]


@implements(detection.logged_fixes)
async def logged_fixes(ctx: Context, place: LogPlace) -> LoggedFixes:
    account_key, logged = await ctx.account_key(), LoggedFixes(place.after, place.after)
    if (head := await head_of(ctx, account_key)).entry <= place.after:
        return logged
    try:
        entries = await entries_after(ctx, account_key, place.after)
    except CursorExpired:
        logged.through = (await start_of(ctx, account_key, head)).entry
        logged.disturbed, entries = await _lost(ctx, account_key, place.after), []
    parts = 0
    for entry in entries:
        if entry.earliest_at is not None:
            columns: Any = decode_needed(entry.payload)
            keys = columns["transporter_key"]
            if entry.origin not in (Origin.LIVE, Origin.LATE):
                origin = Origin.LATE if entry.origin == REVISED else Origin(entry.origin)
                logged.disturbed += _spans(keys, columns["at"], origin)
            elif len(logged.fixes) + len(keys) > PAGE_LIMIT and parts:
                break
            else:
                parts += 1
                logged.transporter_keys += keys
                logged.fixes += zip(
                    *(columns.get(each, repeat(None)) for each in FIX_FIELDS), strict=False
                )
        logged.through = entry.number
    if parts > 1:
        _put_in_order(logged)
    logged.is_last = logged.through >= head.entry
    return logged


@implements(detection.stored_tracks)
async def stored_tracks(ctx: Context, asked: Spans) -> Tracks:
    account_key, tracks, room = await ctx.account_key(), list[Track](), PAGE_LIMIT
    async with ctx.db.read() as db:
        for span in asked.spans:
            its = account_key, span.transporter_key, span.start, span.end
            rows = await read_track(db, history.c[FIX_FIELDS], *its, most=room + 1)
            tracks.append(Track(span, list(map(tuple, rows[:room])), len(rows) <= room))
            if (room := room - len(rows)) <= 0:
                break
        kept_from = await db.scalar(
            select(change_heads.c.kept_from).filter_by(account_key=account_key)
        )
    if any(track.span.start < (kept_from or 0) for track in tracks):
        raise Conflict("That part of history has been purged")
    return Tracks(tracks)


def _put_in_order(logged: LoggedFixes) -> None:
    keys = np.array(logged.transporter_keys)
    times = np.array([fix[0] for fix in logged.fixes], np.int64)
    order = np.lexsort((times, keys))
    # A fix that was purged and sent again is in the log twice. The later one counts.
    is_last = np.ones(len(order), bool)
    is_last[:-1] = np.diff(keys[order]) | np.diff(times[order])
    logged.transporter_keys = keys[order[is_last]].tolist()
    logged.fixes = list(map(logged.fixes.__getitem__, order[is_last].tolist()))


def _spans(keys: list[int], times: list[int], origin: Origin) -> Iterator[Span]:
    """Each vehicle's fixes are in time order."""
    firsts = dict(zip(reversed(keys), reversed(times), strict=True))
    lasts: Iterable[tuple[int, int]] = dict(zip(keys, times, strict=True)).items()
    return (Span(key, firsts[key], last, origin) for key, last in lasts)


async def _lost(ctx: Context, account_key: int, after: int) -> list[Span]:
    """Every track, from the oldest fix among the entries that were dropped unread."""
    unread = select(func.min(pruned_changes.c.earliest_at)).filter_by(account_key=account_key)
    newest = select(*latest.c["transporter_key", "at"]).filter_by(account_key=account_key)
    async with ctx.db.read() as db:
        if (since := await db.scalar(unread.where(pruned_changes.c.through > after))) is None:
            return []
        vehicles = await db.execute(newest.where(latest.c.at >= since))
        return [Span(key, since, at, Origin.BACKFILL) for key, at in vehicles]
