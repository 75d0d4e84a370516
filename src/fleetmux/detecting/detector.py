"""What every detector does with the Router's calls. Each brings its rules, and keeps results."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from operator import itemgetter
from typing import Any, Generic

import structlog
from msgspec import Struct, msgpack
from sqlalchemy import bindparam, delete, select, update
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
from fleetmux.detecting.checkpoints import Checkpoint, F, Step, last_before, walk, widen
from fleetmux.detecting.ledger import Entry, Ledger, S, span_of
from fleetmux.tracks.fixes import MINUTE, NEVER, Fix, microseconds
from fleetmux.tracks.rules import TripRules

REBUILDS_AT_ONCE = 200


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
    async def replace(
        self, entry: Entry[S], rebuilt: dict[int, Rebuilding[S, F]], former: dict[int, S]
    ) -> None:
        """Put each one's results in the place of all that were decided after the same time."""

    @abstractmethod
    async def run_timers(self, entry: Entry[S], rules: FleetRules) -> None: ...

    async def backlog(self, ctx: Context) -> list[Backlog]:
        heads, rebuilds = self.ledger.tables.heads, self.ledger.tables.rebuilds
        now = microseconds(ctx.now())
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
            states = await entry.states(runs)
            findings, checkpoints = dict[int, list[F]](), list[Checkpoint]()
            step = await self.stepper(ctx, entry.db, fixes, feed.rules)
            for key, state in states.items():
                run = runs[key]
                if (first_at := fixes[run.start][0]) <= state.at:
                    disturbed += [Span(key, first_at, 0)] * (first_at < state.at)
                    timely = bisect_right(fixes, state.at, run.start, run.stop, key=itemgetter(0))
                    run = runs[key] = range(timely, run.stop)
                try:
                    if found := walk(step, key, state, fixes, run, checkpoints):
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
            queued = await db.execute(due.order_by(rebuilds.c.due_at).limit(REBUILDS_AT_ONCE))
            if entry.timers_due_at <= entry.now:
                entry.timers_due_at = entry.now + MINUTE
                await self.run_timers(entry, asked.rules)
            if entry.purged_until < asked.kept_from:
                entry.purged_until = asked.kept_from
                purged = delete(checkpoints).filter_by(**own)
                await db.execute(purged.where(checkpoints.c.next_at < asked.kept_from))
            spans, later = list(map(span_of, queued)), entry.now + MINUTE
            await widen(self.ledger, entry, spans, asked.kept_from)
            # Whatever becomes of this attempt, the next is a minute away.
            waits = [
                {
                    "key": span.transporter_key,
                    "start_at": span.start,
                    "due_at": later if span.start <= span.end else NEVER,
                }
                for span in spans
            ]
            await entry.for_each(update(rebuilds).values(not_before=later), waits)
        return Spans([span for span in spans if span.start <= span.end])

    async def rebuild(self, ctx: Context, replay: Replay) -> Carried:
        fixes, first = list(chain.from_iterable(track.fixes for track in replay.tracks)), 0
        finished, carried = list[Rebuilding[S, F]](), b""
        account_key, spans = await ctx.account_key(), [track.span for track in replay.tracks]
        async with ctx.db.read() as db:
            step = await self.stepper(ctx, db, fixes, replay.rules)
            saved = await last_before(self.ledger, db, account_key, spans)
            for track in replay.tracks:
                key = track.span.transporter_key
                run = range(first, first := first + len(track.fixes))
                with _sparing_others(key):
                    if replay.carried and track is replay.tracks[0]:
                        it: Rebuilding[S, F] = self._carried.decode(replay.carried)
                    else:
                        it = self._rewound(track.span, saved[key])
                    it.findings += walk(step, key, it.state, fixes, run, it.checkpoints)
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
                if entry.place == place:
                    await self._adopt(entry, {it.span.transporter_key: it for it in finished})

    def _rewound(self, span: Span, checkpoint: bytes | None) -> Rebuilding[S, F]:
        kind = self.ledger.state_type
        state = msgpack.decode(checkpoint, type=kind) if checkpoint else kind()
        state.checkpoint_at = 0
        return Rebuilding(span, state.at, state, [], [])

    async def _adopt(self, entry: Entry[S], rebuilt: dict[int, Rebuilding[S, F]]) -> None:
        rebuilds, checkpoints = self.ledger.tables.rebuilds, self.ledger.tables.checkpoints
        each = [{"key": key, "after": it.after} for key, it in rebuilt.items()]
        is_done = rebuilds.c.start_at > bindparam("after")
        await entry.for_each(update(rebuilds).where(is_done).values(due_at=NEVER), each)
        is_outdated = checkpoints.c.after_at >= bindparam("after")
        await entry.for_each(delete(checkpoints).where(is_outdated), each)
        await entry.put(checkpoints, (row for it in rebuilt.values() for row in it.checkpoints))
        former = await entry.replace_states({key: it.state for key, it in rebuilt.items()})
        await self.replace(entry, rebuilt, former)


def rules_by_key(rules: FleetRules) -> dict[int, TripRules]:
    return {key: its for its, keys in rules.trips for key in keys}


def _runs(keys: list[int]) -> dict[int, range]:
    ends = dict(zip(keys, range(1, len(keys) + 1), strict=True))
    return dict(zip(ends, map(range, (0, *ends.values()), ends.values()), strict=True))


@contextmanager
def _sparing_others(key: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        _log_failure(key, error)


def _log_failure(key: int, error: Exception) -> None:
    structlog.get_logger().error("Detection failed for a vehicle", key=key, **described(error))
