"""Trips and stops summed by the database, for a report of many vehicles and days."""

from typing import Any

from sqlalchemy import Select, case, func, select, true, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import feeds
from fleetmux.contracts.feeds import FleetPeriods, FleetTotals, Sums, visible_among
from fleetmux.core.bulk import numbers
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.services.trips.detected import LEDGER, read_segment
from fleetmux.services.trips.tables import segments
from fleetmux.tracks.fixes import SECOND, microseconds
from fleetmux.tracks.segments import TRIP

KEY, START, END = segments.c["transporter_key", "start_at", "end_at"]


@implements(feeds.totals)
async def totals_feed(ctx: Context, asked: FleetPeriods) -> FleetTotals:
    keys, account_key = (
        list(await visible_among(ctx, asked.transporter_keys)),
        await ctx.account_key(),
    )
    limits = sorted(set(map(microseconds, (asked.start, *asked.breaks, asked.end))))
    own = select(segments).filter_by(account_key=account_key)
    async with ctx.db.read() as db:
        vehicles = await LEDGER.read(db, account_key, keys)
        groups = (await db.execute(_grouped(db, own, keys, limits))).all()
        wanted = numbers(db, keys)
        after = own.with_only_columns(func.min(END)).where(wanted.c.value == KEY, limits[-1] < END)
        edges = {(it.key, end) for it in groups for end in (it.first, it.last)}
        edges |= {
            (key, end)
            for key, end in await db.execute(select(wanted.c.value, after.scalar_subquery()))
            if end
        }
        rows = own.where(
            KEY.in_(keys), END.in_({end for _, end in edges}), tuple_(KEY, END).in_(edges)
        )
        found = {
            (row.transporter_key, row.end_at): read_segment(row).it
            for row in await db.execute(rows.order_by(END))
        }

    totals = FleetTotals({key: [] for key in keys}, [])
    for (key, _), it in found.items():
        totals.edges[key].append(it)
    for key, its in totals.edges.items():
        pending = vehicles[key].pending(key, microseconds(ctx.now())) if key in vehicles else []
        its += [each.it for each in pending if not its or each.it.start >= its[-1].end]
    for group in groups:
        sums = Sums(
            group.key, limits.index(group.since), round(group.km * 1000), group.trips,
            int(group.driving) / SECOND, int(group.lasting - group.driving) / SECOND, group.top,
        )  # fmt: skip
        for end in {group.first, group.last}:
            if edge := found.get((group.key, end)):
                sums.leave_out(edge)
        totals.sums.append(sums)
    return totals


def _grouped(db: AsyncConnection, own: Select[Any], keys: list[int], limits: list[int]) -> Any:
    """By vehicle, and by the period in which a segment ends."""
    vehicles, limit = numbers(db, keys), numbers(db, limits).c.value
    periods = select(limit.label("since"), func.lead(limit).over(order_by=limit).label("until"))
    pairs = select(vehicles.c.value.label("key"), (every := periods.subquery())).join_from(
        vehicles, every, true()
    )
    pair = pairs.cte().prefix_with("MATERIALIZED").c
    is_trip = segments.c.type == TRIP
    return (
        own.with_only_columns(
            pair["key"],
            pair.since,
            func.min(END).label("first"),
            func.max(END).label("last"),
            func.sum(segments.c.distance_km).label("km"),
            func.count(case((is_trip, 1))).label("trips"),
            func.sum(case((is_trip, END - START), else_=0)).label("driving"),
            func.sum(END - START).label("lasting"),
            func.max(segments.c.top_speed_kmh).label("top"),
        )
        .where(pair["key"] == KEY, pair.since < END, pair.until >= END)
        .group_by(pair["key"], pair.since)
    )
