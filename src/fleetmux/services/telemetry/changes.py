"""The change log: each account's new fixes and events in commit order, an entry a batch."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import msgpack
from sqlalchemy import Row, bindparam, func, insert, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import detection, manager, telemetry
from fleetmux.contracts.detection import Event, Events
from fleetmux.contracts.manager import Transporter
from fleetmux.contracts.telemetry import (
    LATEST,
    POSITION,
    Change,
    ChangePage,
    ChangesRequest,
    Origin,
)
from fleetmux.core.bulk import Columns
from fleetmux.core.context import Context
from fleetmux.core.errors import CursorExpired
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.paging import cursor_number
from fleetmux.services.telemetry.tables import change_heads, changes, event_sources
from fleetmux.services.telemetry.views import to_positions

ENTRIES_PER_READ = 1000
BYTES_PER_READ = 2**20
NO_FIXES: Columns = {"transporter_key": [], "at": []}
PAST = Origin.BACKFILL, Origin.IMPORT
REVISED = "REVISED"
"""In place of an origin: stored fixes whose readings changed. Only detectors read these."""

TAKE_NUMBER = text("""
    INSERT INTO telemetry_change_heads AS head (account_key, number, bytes_written, kept_from)
    VALUES (:account_key, 1, :size, 0)
    ON CONFLICT (account_key) DO UPDATE
    SET number = head.number + 1, bytes_written = head.bytes_written + excluded.bytes_written
    RETURNING account_key, number, bytes_written
""")
ADD_ENTRY = insert(changes)
HEAD = select(change_heads.c.number).filter_by(account_key=bindparam("account_key"))
_FOLLOWING = (
    select(changes)
    .filter_by(account_key=bindparam("account_key"))
    .where(changes.c.number > bindparam("after"))
    .order_by(changes.c.number)
)
_SIZES = (
    _FOLLOWING.with_only_columns(*changes.c["number", "bytes_written"])
    .limit(ENTRIES_PER_READ)
    .cte()
)
_BUDGET = select(func.min(_SIZES.c.bytes_written) + BYTES_PER_READ).correlate(None)
_LAST = select(func.max(_SIZES.c.number)).where(_SIZES.c.bytes_written <= _BUDGET.scalar_subquery())
NEXT_ENTRIES = _FOLLOWING.where(changes.c.number <= _LAST.scalar_subquery())


class Place(NamedTuple):
    """After this entry, and after so many changes of the next."""

    entry: int
    further: int = 0

    @classmethod
    def of(cls, cursor: str) -> "Place":
        return cls(*map(cursor_number, cursor.split(".", 1)))

    def __str__(self) -> str:
        return f"{self.entry}.{self.further}" if self.further else str(self.entry)


async def log_change(
    ctx: Context, db: AsyncConnection, account_key: int, origin: str, columns: Columns
) -> None:
    payload = msgpack.encode(columns)
    wanted = {"account_key": account_key, "size": len(payload)}
    head = (await db.execute(TAKE_NUMBER, wanted)).mappings().one()
    entry = {
        "follows": head["number"] - 1,
        "written_at": ctx.now(),
        "origin": origin,
        "earliest_at": None if "type" in columns else min(columns["at"]),
        "payload": payload,
    }
    await db.execute(ADD_ENTRY, {**head, **entry})


@implements(detection.log_events)
async def log_events(ctx: Context, batch: Events) -> bool:
    account_key = await ctx.account_key()
    note = ctx.db.upsert(event_sources).values(
        account_key=account_key, source=batch.source, number=batch.number
    )
    is_newer = event_sources.c.number < batch.number
    note = note.on_conflict_do_update(
        event_sources.primary_key, set_={"number": batch.number}, where=is_newer
    )
    columns = {name: [getattr(e, name) for e in batch.events] for name in Event.__struct_fields__}
    async with ctx.db.write() as db:
        if not (batch.events and await db.scalar(note.returning(event_sources.c.number))):
            return False
        await log_change(ctx, db, account_key, batch.origin, columns)
        await ctx.db.signals.send_on_commit(db, str(account_key))
    ctx.db.signals.wake(str(account_key))
    return True


async def skip_ahead(db: AsyncConnection, now: datetime) -> None:
    """After a restore. A cursor from after the backup must expire, and not meet other changes."""
    nothing = {"origin": Origin.LIVE, "payload": msgpack.encode(NO_FIXES)}
    for head in (
        (await db.execute(select(*change_heads.c["account_key", "number", "bytes_written"])))
        .mappings()
        .all()
    ):
        number = max(head["number"] + 1, int(now.timestamp() * 1e6))
        leap = {"number": number, "follows": head["number"], "written_at": now}
        await db.execute(ADD_ENTRY, {**head, **nothing, **leap})
        its = update(change_heads).filter_by(account_key=head["account_key"])
        await db.execute(its.values(number=number))


@implements(telemetry.changes)
async def read_changes(ctx: Context, request: ChangesRequest) -> ChangePage:
    """The changes after a cursor, in the order in which they were stored."""
    account_key = await ctx.account_key()
    news = await ctx.db.signals.next(str(account_key)) if request.wait_seconds else None
    head = await head_of(ctx, account_key)
    if request.cursor == LATEST:
        return ChangePage([], str(head), has_more=False)
    place = Place.of(request.cursor) if request.cursor else await start_of(ctx, account_key, head)
    if news and place == head:
        with suppress(TimeoutError):
            await asyncio.wait_for(news.wait(), request.wait_seconds)
        head = await head_of(ctx, account_key)
    if place == head:
        return ChangePage([], str(place), has_more=False)

    end = Place.of(request.until) if request.until else head
    parts, room = list[tuple[Origin, Columns]](), request.take
    for entry in await entries_after(ctx, account_key, place.entry):
        if not room or place >= end:
            break
        first, place = place.further, Place(entry.number)
        if entry.origin == REVISED or (entry.origin in PAST and not request.with_backfill):
            continue
        fixes = msgpack.decode(entry.payload)
        size = len(fixes["at"])
        last = min(size, first + room, end.further if place > end else size)
        if last < size:
            place = Place(entry.follows, last)
        parts.append((Origin(entry.origin), {name: of[first:last] for name, of in fixes.items()}))
        room -= max(0, last - first)
    return ChangePage(await _visible(ctx, parts), str(place), has_more=place < head)


async def _visible(ctx: Context, parts: list[tuple[Origin, Columns]]) -> list[Change]:
    if not (keys := {key for _, fixes in parts for key in fixes["transporter_key"]}):
        return []
    concerned = manager.TransporterFilter(first_key=min(keys), last_key=max(keys))
    visible = {each.key: each for each in await ctx.call(manager.visible_transporters, concerned)}
    return [change for origin, columns in parts for change in _changes(origin, columns, visible)]


def _changes(origin: Origin, columns: Columns, visible: dict[int, Transporter]) -> list[Change]:
    if "type" not in columns:
        return [Change(POSITION, each, origin) for each in to_positions(columns, visible)]
    return [
        Change(type, data | {"transporterId": it.id, "transporterName": it.name}, origin)
        for type, key, data in zip(
            columns["type"], columns["transporter_key"], columns["data"], strict=True
        )
        if (it := visible.get(key))
    ]


async def head_of(ctx: Context, account_key: int) -> Place:
    async with ctx.db.read() as db:
        return Place(await db.scalar(HEAD, {"account_key": account_key}) or 0)


async def start_of(ctx: Context, account_key: int, head: Place) -> Place:
    oldest = select(func.min(changes.c.follows)).filter_by(account_key=account_key)
    async with ctx.db.read() as db:
        number = await db.scalar(oldest)
    return head if number is None else min(Place(number), head)


async def entries_after(ctx: Context, account_key: int, after: int) -> Sequence[Row[Any]]:
    async with ctx.db.read() as db:
        found = await db.execute(NEXT_ENTRIES, {"account_key": account_key, "after": after})
    if (entries := found.all()) and entries[0].follows == after:
        return entries
    raise CursorExpired("The change log does not reach this cursor: read history instead")
