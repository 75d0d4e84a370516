"""Reading latest positions and history."""

from typing import Any

from sqlalchemy import select

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.contracts.telemetry import PAGE_LIMIT, HistoryRequest, PageRequest, PositionPage
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.paging import cursor_number
from fleetmux.services.telemetry.rows import READ_COLUMNS, microseconds, to_positions
from fleetmux.services.telemetry.tables import SLICE_MICROSECONDS, history, latest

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
    newest = select(*latest.c[READ_COLUMNS]).where(
        latest.c.transporter_key.between(transporters[0].key, transporters[-1].key),
        latest.c.account_key == await ctx.account_key(),
    )
    async with ctx.db.read() as db:
        rows = (await db.execute(newest.order_by(latest.c.transporter_key))).all()
    return PositionPage(to_positions(rows, {each.key: each for each in transporters}), next_cursor)


@implements(telemetry.position_history)
async def position_history(ctx: Context, request: HistoryRequest) -> PositionPage:
    request.check()
    only_it = TransporterFilter(id=request.transporter_id)
    [transporter] = await ctx.call(manager.visible_transporters, only_it)
    start, end = microseconds(request.start), microseconds(request.end)
    if request.cursor:
        start = max(start, cursor_number(request.cursor))
    # Naming each slice makes the query one seek per slice, past the other vehicles' rows.
    slices = range(start // SLICE_MICROSECONDS, end // SLICE_MICROSECONDS + 1)
    track = (
        select(*history.c[READ_COLUMNS])
        .where(history.c.transporter_key == transporter.key, history.c.at.between(start, end))
        .where(history.c.account_key == await ctx.account_key())
        .order_by(history.c.slice, history.c.at)
    )
    rows: list[Any] = []
    async with ctx.db.read() as db:
        while slices and len(rows) <= PAGE_LIMIT:
            some, slices = slices[:SLICES_PER_QUERY], slices[SLICES_PER_QUERY:]
            part = track.where(history.c.slice.in_(list(some))).limit(PAGE_LIMIT + 1 - len(rows))
            rows += (await db.execute(part)).all()
    next_cursor = str(rows.pop().at) if len(rows) > PAGE_LIMIT else None
    return PositionPage(to_positions(rows, {transporter.key: transporter}), next_cursor)
