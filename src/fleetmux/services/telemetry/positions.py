"""Reading latest positions and history."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.contracts.telemetry import PAGE_LIMIT, HistoryRequest, PageRequest, PositionPage
from fleetmux.core.bulk import Columns, among, numbers
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.paging import cursor_number
from fleetmux.services.telemetry.tables import SLICE_MICROSECONDS, history, latest
from fleetmux.services.telemetry.views import columns_for, to_positions
from fleetmux.tracks.fixes import microseconds

SLICES_PER_QUERY = 1500


@implements(telemetry.latest_positions)
async def latest_positions(ctx: Context, page: PageRequest) -> PositionPage:
    first_key = cursor_number(page.cursor, bits=31) if page.cursor else None
    wanted = TransporterFilter(
        page.transporter_id, page.operator_ids, first_key, take=PAGE_LIMIT + 1
    )
    transporters = await ctx.call(manager.visible_transporters, wanted)
    next_cursor = str(transporters.pop().key) if len(transporters) > PAGE_LIMIT else None
    if not transporters:
        return PositionPage([], None)
    visible, key = {each.key: each for each in transporters}, latest.c.transporter_key
    first, last = transporters[0].key, transporters[-1].key
    is_dense = last - first < 2 * len(visible)  # a scan is then quicker than a seek for each
    theirs = (
        key.between(first, last) if is_dense else key.in_(select(numbers(ctx.db.engine, visible)))
    )
    newest = select(*latest.c[names := columns_for(ctx.fields)])
    newest = newest.where(theirs, latest.c.account_key == await ctx.account_key()).order_by(key)
    async with ctx.db.read() as db:
        rows = (await db.execute(newest)).all()
    return PositionPage(to_positions(_transposed(names, rows), visible), next_cursor)


@implements(telemetry.position_history)
async def position_history(ctx: Context, request: HistoryRequest) -> PositionPage:
    request.check()
    only_it = TransporterFilter(id=request.transporter_id)
    [transporter] = await ctx.call(manager.visible_transporters, only_it)
    start, end = microseconds(request.start), microseconds(request.end)
    if request.cursor:
        start = max(start, cursor_number(request.cursor))
    its = await ctx.account_key(), transporter.key, start, end
    names = columns_for(ctx.fields)
    async with ctx.db.read() as db:
        rows = await read_track(db, history.c[names], *its, most=PAGE_LIMIT + 1)
    next_cursor = str(rows.pop().at) if len(rows) > PAGE_LIMIT else None
    positions = to_positions(_transposed(names, rows), {transporter.key: transporter})
    return PositionPage(positions, next_cursor)


def _transposed(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> Columns:
    return dict(zip(names, zip(*rows, strict=True), strict=False))


async def read_track(
    db: AsyncConnection, columns: Any, account_key: int, key: int, start: int, end: int, most: int
) -> list[Any]:
    """A transporter's first so many fixes from `start` to `end`."""
    slice_, rows = history.c.slice, list[Any]()
    first, last = start // SLICE_MICROSECONDS, end // SLICE_MICROSECONDS
    while first is not None and first <= last:
        # Naming each slice makes the query one seek per slice, past the other vehicles' rows.
        some = range(first, min(first + SLICES_PER_QUERY, last + 1))
        track = select(*columns).filter_by(transporter_key=key, account_key=account_key)
        track = track.where(among(db, slice_, some), history.c.at.between(start, end))
        rows += (
            await db.execute(track.order_by(slice_, history.c.at).limit(most - len(rows)))
        ).all()
        if len(rows) == most or some.stop > last:
            break
        first = await db.scalar(select(func.min(slice_)).where(slice_ >= some.stop))
    return rows
