"""Copies of a vehicle's state along its track, from which a rebuild begins."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import msgpack
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts.detection import Span
from fleetmux.core.bulk import pairs
from fleetmux.detecting.ledger import Entry, Ledger, S
from fleetmux.tracks.fixes import HOUR, NEVER, Fix

F = TypeVar("F")
Step = Callable[[int, S, range], list[F]]
"""Takes a vehicle's key and state through the fixes with these numbers, and gives its findings."""
Checkpoint = tuple[int, int, int, bytes]

CHECKPOINT_FIXES, CHECKPOINT_AGE = 256, 6 * HOUR
"""A rebuild begins no further than this before the fix that caused it."""


def walk(
    step: Step[S, F],
    key: int,
    state: S,
    fixes: Sequence[Fix],
    run: range,
    checkpoints: list[Checkpoint],
) -> list[F]:
    """Step through the run, leaving checkpoints on the way."""
    found: list[F] = []
    first, end = run.start, run.stop
    while first < end:
        at, count = fixes[first][0], state.fixes_since_checkpoint
        if count >= CHECKPOINT_FIXES or at - state.checkpoint_at > CHECKPOINT_AGE:
            state.checkpoint_at, state.fixes_since_checkpoint, count = at, 0, 0
            checkpoints.append((key, state.at, at, msgpack.encode(state)))
        if (stop := first + CHECKPOINT_FIXES - count) > end:
            stop = end
        found += step(key, state, range(first, stop))
        state.at, state.fixes_since_checkpoint = fixes[stop - 1][0], count + stop - first
        first = stop
    return found


async def widen(ledger: Ledger[S], entry: Entry[S], spans: list[Span], kept_from: int) -> None:
    """Make each run from a checkpoint that history still reaches, to the newest fix."""
    table, by_key = ledger.tables.checkpoints, {span.transporter_key: span for span in spans}
    states = await ledger.read(entry.db, entry.account_key, by_key)
    new, rewinding = list[Checkpoint](), dict[int, int]()
    for key, span in by_key.items():
        state = states.get(key) or ledger.state_type()
        span.start, span.end = max(span.start, kept_from, 1), max(span.end, state.at)
        if span.start <= state.at:
            rewinding[key] = span.start
        elif span.start <= span.end:
            new.append((key, state.at, span.start, msgpack.encode(state)))
    await entry.put(table, new)

    wanted, (after_at, next_at) = pairs(entry.db, rewinding), table.c["after_at", "next_at"]
    its = select(next_at).filter_by(account_key=entry.account_key, transporter_key=wanted.c.key)
    its = its.where(next_at >= entry.purged_until).limit(1)
    earlier = its.where(after_at < wanted.c.value).order_by(after_at.desc()).scalar_subquery()
    starts = select(wanted.c.key, earlier, its.order_by(after_at).scalar_subquery())
    for key, before, oldest in await entry.db.execute(starts):
        by_key[key].start = min(before, rewinding[key]) if before else oldest or NEVER


async def last_before(
    ledger: Ledger[S], db: AsyncConnection, account_key: int, spans: list[Span]
) -> dict[int, bytes | None]:
    """Each vehicle's state before its span, if one was kept."""
    table = ledger.tables.checkpoints
    wanted = pairs(db, {span.transporter_key: span.start for span in spans})
    its = select(table.c.content).filter_by(account_key=account_key, transporter_key=wanted.c.key)
    last = its.where(table.c.after_at < wanted.c.value).order_by(table.c.after_at.desc()).limit(1)
    return dict((await db.execute(select(wanted.c.key, last.scalar_subquery()))).all())
