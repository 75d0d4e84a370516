"""What every detector does with the Router's calls. Each brings its rules, and keeps results."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from operator import itemgetter
from typing import Any, Generic, TypeVar

import structlog
from msgspec import Struct, msgpack
from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts.detection import (
    Backlog,
    Carried,
    Feed,
    Processed,
    Replay,
    Span,
    Spans,
    Upkeep,
)
from fleetmux.contracts.manager import FleetRules
from fleetmux.core.context import Context
from fleetmux.core.errors import HubError
from fleetmux.core.loops import described
from fleetmux.detecting.ledger import Entry, Ledger, S, span_of
from fleetmux.tracks.fixes import HOUR, MINUTE, NEVER, Fix, microseconds
from fleetmux.tracks.rules import TripRules

F = TypeVar("F")
Step = Callable[[int, S, range], list[F]]
"""Takes a vehicle's key and state through the fixes with these numbers, and gives its findings."""
Checkpoint = tuple[int, int, int, bytes]

CHECKPOINT_FIXES, CHECKPOINT_AGE = 256, 6 * HOUR
"""A rebuild begins no further than this before the fix that caused it."""
REBUILDS_AT_ONCE = 200
NONE = range(0)


class Rebuilding(Struct, Generic[S, F]):
    """Nothing is stored until a vehicle's whole stretch is done, so its live state goes on."""

    span: Span
    after: int
    state: S
    findings: list[F]
    checkpoints: list[Checkpoint]


class Detector(ABC, Generic[S, F]):
    def __init__(self, ledger: Ledger[S], finding_type: Any) -> None:
        self.ledger = ledger
        self._carried = msgpack.Decoder(Rebuilding[ledger.state_type, finding_type])  # type: ignore[name-defined]

    @abstractmethod
    async def stepper(
        self, ctx: Context, db: AsyncConnection, fixes: Sequence[Fix], rules: FleetRules
    ) -> Step[S, F]: ...

    @abstractmethod
    async def record(
        self,
        entry: Entry[S],
        feed: Feed,
        runs: dict[int, range],
        states: dict[int, S],
        findings: dict[int, list[F]],
    ) -> Processed:
        """Store what stepping through each vehicle's run of the feed's fixes found."""

    @abstractmethod
    async def replace(self, entry: Entry[S], rebuilt: Rebuilding[S, F], former: S) -> None:
        """Put these results in the place of all that were decided after the same time."""

    @abstractmethod
    async def run_timers(self, entry: Entry[S], rules: FleetRules) -> None: ...

    async def backlog(self, ctx: Context) -> list[Backlog]:
        heads, rebuilds, now = (
            self.ledger.tables.heads,
            self.ledger.tables.rebuilds,
            microseconds(ctx.now()),
        )
        due = heads.c.account_key.in_(
            select(rebuilds.c.account_key).where(rebuilds.c.due_at <= now)
        )
        every = select(*heads.c["account_key", "place"], due | (heads.c.timers_due_at <= now))
        async with ctx.db.read() as db:
            return [Backlog(row[0], row[1], bool(row[2])) for row in await db.execute(every)]

    async def process(self, ctx: Context, feed: Feed) -> Processed:
        logged, fixes = feed.logged, feed.logged.fixes
        async with self.ledger.open(ctx) as entry:
            if entry.place != logged.after:
                return Processed(entry.place)
            entry.place = logged.through
            runs, disturbed = _runs(logged.transporter_keys), list(logged.disturbed)
            states, findings, checkpoints = (
                await entry.states(runs),
                dict[int, list[F]](),
                list[Checkpoint](),
            )
            step = await self.stepper(ctx, entry.db, fixes, feed.rules)
            for key, state in states.items():
                run = runs[key]
                if (first_at := fixes[run.start][0]) <= state.at:
                    disturbed += [Span(key, first_at, 0)] * (first_at < state.at)
                    timely = bisect_right(fixes, state.at, run.start, run.stop, key=itemgetter(0))
                    run = runs[key] = range(timely, run.stop)
                try:
                    if found := _walk(step, key, state, fixes, run, checkpoints):
                        findings[key] = found
                except Exception as error:  # the others go on, and a rebuild mends this one
                    _log_failure(key, error)
                    disturbed.append(Span(key, first_at, fixes[run.stop - 1][0]))
            await entry.put(self.ledger.tables.checkpoints, checkpoints)
            await entry.disturb(disturbed)
            processed = await self.record(entry, feed, runs, states, findings)
        processed.processed_count = sum(map(len, runs.values()))
        return processed

    async def upkeep(self, ctx: Context, asked: Upkeep) -> Spans:
        rebuilds, checkpoints = self.ledger.tables.rebuilds, self.ledger.tables.checkpoints
        async with self.ledger.open(ctx) as entry:
            db, own = entry.db, {"account_key": entry.account_key}
            if asked.at_once:
                waiting = update(rebuilds).filter_by(**own).where(rebuilds.c.due_at != NEVER)
                await db.execute(waiting.values(due_at=entry.now))
            due = select(rebuilds).filter_by(**own).where(rebuilds.c.due_at <= entry.now)
            queued = (
                await db.execute(due.order_by(rebuilds.c.due_at).limit(REBUILDS_AT_ONCE))
            ).all()
            if entry.timers_due_at <= entry.now:
                entry.timers_due_at = entry.now + MINUTE
                await self.run_timers(entry, asked.rules)
            if entry.purged_until < asked.kept_from:
                entry.purged_until = asked.kept_from
                purged = delete(checkpoints).filter_by(**own)
                await db.execute(purged.where(checkpoints.c.next_at < asked.kept_from))
            spans, keys = [], [each.transporter_key for each in queued]
            states = await self.ledger.read(db, entry.account_key, keys)
            for span in map(span_of, queued):
                state = states.get(key := span.transporter_key) or self.ledger.state_type()
                span.start, span.end = max(span.start, asked.kept_from, 1), max(span.end, state.at)
                if span.start <= span.end:
                    span.start = await self._restart(entry, key, state, span.start)
                spans += [span] * (is_needed := span.start <= span.end)
                # Whatever becomes of this attempt, the next is a minute away.
                later = entry.now + MINUTE
                wait = {
                    "start_at": span.start,
                    "not_before": later,
                    "due_at": later if is_needed else NEVER,
                }
                await db.execute(update(rebuilds).filter_by(**own, transporter_key=key), wait)
        return Spans(spans)

    async def rebuild(self, ctx: Context, replay: Replay) -> Carried:
        fixes, first = list(chain.from_iterable(track.fixes for track in replay.tracks)), 0
        finished, carried = list[Rebuilding[S, F]](), b""
        async with ctx.db.read() as db:
            step = await self.stepper(ctx, db, fixes, replay.rules)
            for track in replay.tracks:
                key, run = (
                    track.span.transporter_key,
                    range(first, first := first + len(track.fixes)),
                )
                with _sparing_others(key):
                    if replay.carried and track is replay.tracks[0]:
                        it: Rebuilding[S, F] = self._carried.decode(replay.carried)
                    else:
                        it = await self._rewound(ctx, db, track.span)
                    it.findings += _walk(step, key, it.state, fixes, run, it.checkpoints)
                    if track.is_whole:
                        finished.append(it)
                    else:
                        carried = msgpack.encode(it)
        try:
            await self._adopt_all(ctx, finished, replay.place)
        except HubError:
            raise
        except Exception:  # then one at a time, to find whose fault it is
            for it in finished:
                with _sparing_others(it.span.transporter_key):
                    await self._adopt_all(ctx, [it], replay.place)
        return Carried(carried)

    async def _adopt_all(self, ctx: Context, finished: list[Rebuilding[S, F]], place: int) -> None:
        if finished:
            async with self.ledger.open(ctx) as entry:
                # Had fixes been fed since these were read, they would have to be read again.
                for it in finished if entry.place == place else ():
                    await self._adopt(entry, it)

    async def _restart(self, entry: Entry[S], key: int, state: S, since: int) -> int:
        """The time from which to read: that of a checkpoint which history still reaches."""
        checkpoints = self.ledger.tables.checkpoints
        if since > state.at:
            await entry.put(checkpoints, [(key, state.at, since, msgpack.encode(state))])
            return since
        after_at, next_at = checkpoints.c["after_at", "next_at"]
        its = select(next_at).filter_by(account_key=entry.account_key, transporter_key=key)
        its = its.where(next_at >= entry.purged_until).limit(1)
        if before := await entry.db.scalar(its.where(after_at < since).order_by(after_at.desc())):
            return min(int(before), since)
        return await entry.db.scalar(its.order_by(after_at)) or NEVER

    async def _rewound(self, ctx: Context, db: AsyncConnection, span: Span) -> Rebuilding[S, F]:
        checkpoints, kind = self.ledger.tables.checkpoints, self.ledger.state_type
        its = select(checkpoints.c.content).where(checkpoints.c.after_at < span.start)
        its = its.filter_by(
            account_key=await ctx.account_key(), transporter_key=span.transporter_key
        )
        content = await db.scalar(its.order_by(checkpoints.c.after_at.desc()).limit(1))
        state = msgpack.decode(content, type=kind) if content else kind()
        state.checkpoint_at = 0
        return Rebuilding(span, state.at, state, [], [])

    async def _adopt(self, entry: Entry[S], it: Rebuilding[S, F]) -> None:
        tables, key = self.ledger.tables, it.span.transporter_key
        its = {"account_key": entry.account_key, "transporter_key": key}
        former = (await entry.states([key]))[key]
        done = update(tables.rebuilds).filter_by(**its).values(due_at=NEVER)
        await entry.db.execute(done.where(tables.rebuilds.c.start_at > it.after))
        outdated = delete(tables.checkpoints).filter_by(**its)
        await entry.db.execute(outdated.where(tables.checkpoints.c.after_at >= it.after))
        await entry.put(tables.checkpoints, it.checkpoints)
        await entry.replace_state(key, it.state)
        await self.replace(entry, it, former)


def rules_by_key(rules: FleetRules) -> dict[int, TripRules]:
    return {key: its for its, keys in rules.trips for key in keys}


def _runs(keys: list[int]) -> dict[int, range]:
    ends = dict(zip(keys, range(1, len(keys) + 1), strict=True))
    return dict(zip(ends, map(range, (0, *ends.values()), ends.values()), strict=True))


def _walk(
    step: Step[S, F],
    key: int,
    state: S,
    fixes: Sequence[Fix],
    run: range,
    checkpoints: list[Checkpoint],
) -> list[F]:
    found: list[F] = []
    while run:
        at = fixes[run.start][0]
        if (
            state.fixes_since_checkpoint >= CHECKPOINT_FIXES
            or at - state.checkpoint_at > CHECKPOINT_AGE
        ):
            state.checkpoint_at, state.fixes_since_checkpoint = at, 0
            checkpoints.append((key, state.at, at, msgpack.encode(state)))
        room, part = CHECKPOINT_FIXES - state.fixes_since_checkpoint, run
        if len(run) > room:
            part, run = run[:room], run[room:]
        else:
            run = NONE
        found += step(key, state, part)
        state.at = fixes[part.stop - 1][0]
        state.fixes_since_checkpoint += len(part)
    return found


@contextmanager
def _sparing_others(key: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        _log_failure(key, error)


def _log_failure(key: int, error: Exception) -> None:
    structlog.get_logger().error("Detection failed for a vehicle", key=key, **described(error))
