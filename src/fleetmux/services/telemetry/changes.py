"""The change log: each account's new fixes in commit order, one compact entry a batch."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from uuid import UUID

from msgspec import msgpack
from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.telemetry import Origin, PositionBatch, TransporterPosition
from fleetmux.core.bulk import Columns
from fleetmux.core.context import Context
from fleetmux.core.errors import CursorExpired
from fleetmux.core.operation import Record, Scope, query
from fleetmux.services.telemetry.paging import cursor_number
from fleetmux.services.telemetry.rows import as_rows, to_positions
from fleetmux.services.telemetry.tables import change_heads, changes

WAIT_SECONDS = 1
ENTRIES_PER_READ = 200
BYTES_PER_READ = 2**20


class ChangesRequest(Record):
    cursor: str | None = None


class PositionChanges(Record):
    items: list[TransporterPosition]
    next_cursor: str


class Wakers:
    """Wakes this process's readers at once. Others find the entry when their wait ends."""

    def __init__(self) -> None:
        self.events: defaultdict[UUID, asyncio.Event] = defaultdict(asyncio.Event)

    def wake(self, account_id: UUID) -> None:
        if event := self.events.pop(account_id, None):
            event.set()


async def log_change(
    ctx: Context, db: AsyncConnection, batch: PositionBatch, fixes: Columns
) -> None:
    account_key, payload = await ctx.account_key(), msgpack.encode(fixes)
    take_number = (
        ctx.db.upsert(change_heads)
        .values(account_key=account_key, number=1, bytes_written=len(payload))
        .on_conflict_do_update(
            index_elements=[change_heads.c.account_key],
            set_={
                "number": change_heads.c.number + 1,
                "bytes_written": change_heads.c.bytes_written + len(payload),
            },
        )
        .returning(change_heads)
    )
    head = (await db.execute(take_number)).mappings().one()
    entry = {
        "written_at": ctx.now(),
        "operator_key": batch.operator_key,
        "origin": batch.origin,
        "payload": payload,
    }
    await db.execute(insert(changes), {**head, **entry})


@query("positionChanges", needs="Positions/Read", scope=Scope.OWN)
async def position_changes(ctx: Context, request: ChangesRequest) -> PositionChanges:
    """The new fixes after a cursor, waiting a second for any. Without one: where the log ends."""
    account_key = await ctx.account_key()
    written = ctx.state(Wakers).events[ctx.account_id]
    head = await _head(ctx, account_key)
    if request.cursor is None:
        return PositionChanges([], str(head))
    after = cursor_number(request.cursor)
    if after == head:
        with suppress(TimeoutError):
            await asyncio.wait_for(written.wait(), WAIT_SECONDS)
        if (head := await _head(ctx, account_key)) == after:
            return PositionChanges([], str(after))

    last, entries = await _entries_after(ctx, account_key, after)
    keys = [key for entry in entries for key in entry["transporter_key"]]
    if not keys:
        return PositionChanges([], str(last))
    concerned = manager.TransporterFilter(first_key=min(keys), last_key=max(keys))
    visible = {each.key: each for each in await ctx.call(manager.visible_transporters, concerned)}
    items = [position for entry in entries for position in to_positions(as_rows(entry), visible)]
    return PositionChanges(items, str(last))


async def _head(ctx: Context, account_key: int) -> int:
    async with ctx.db.read() as db:
        return (
            await db.scalar(select(change_heads.c.number).filter_by(account_key=account_key)) or 0
        )


async def _entries_after(ctx: Context, account_key: int, after: int) -> tuple[int, list[Columns]]:
    """The number of the last entry read, and the entries that are news."""
    following = changes.c.account_key == account_key, changes.c.number > after
    async with ctx.db.read() as db:
        outline = select(*changes.c["number", "bytes_written"]).where(*following)
        sizes = (await db.execute(outline.order_by("number").limit(ENTRIES_PER_READ))).all()
        if not sizes or sizes[0].number != after + 1:
            raise CursorExpired("The change log does not reach this cursor: read history instead")
        budget = sizes[0].bytes_written + BYTES_PER_READ
        last = max(entry.number for entry in sizes if entry.bytes_written <= budget)
        payloads = await db.scalars(
            select(changes.c.payload)
            .where(*following, changes.c.number <= last, changes.c.origin != Origin.BACKFILL)
            .order_by(changes.c.number)
        )
        return last, [msgpack.decode(payload) for payload in payloads]
