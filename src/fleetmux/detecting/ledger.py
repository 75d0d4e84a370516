"""A detector's durable state: its place in the log, each vehicle's progress, and its outbox.

All of it commits together with the detector's results, under one lock for each account.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from itertools import chain
from typing import Any, Generic, TypeVar

from cachetools import TTLCache
from msgspec import Struct, msgpack
from sqlalchemy import Column, Delete, Row, Update, bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts.detection import Span
from fleetmux.contracts.telemetry import Origin
from fleetmux.core.bulk import BulkInsert, numbers, pairs
from fleetmux.core.context import Context
from fleetmux.detecting.outbox import Outbox
from fleetmux.detecting.tables import COUNTERS, LedgerTables
from fleetmux.tracks.fixes import NEVER, SECOND, microseconds

KEYS_PER_SHARD = 64
SETTLING = 2 * SECOND
"""A rebuild waits until its vehicle's backfill has paused for this long."""


class Progress(Struct, array_like=True):
    """What every detector keeps of a vehicle."""

    at: int = 0
    """The time of the newest fix that it has stepped through."""
    checkpoint_at: int = 0
    fixes_since_checkpoint: int = 0


S = TypeVar("S", bound=Progress)


class Remembered(TTLCache[tuple[str, int], tuple[int, dict[int, Any]]]):
    """By detector and account: a version of the ledger, and the shards as they then were."""

    def __init__(self) -> None:
        super().__init__(10_000, 600)


class Ledger(Generic[S]):
    def __init__(self, service: str, state_type: type[S]) -> None:
        self.service = service
        self.state_type = state_type
        self.tables = LedgerTables(service)
        self.shards = msgpack.Decoder(dict[int, state_type])  # type: ignore[valid-type]
        heads = self.tables.heads
        self.update_head = update(heads).where(heads.c.account_key == bindparam("its"))
        self._lock = self.update_head.values(version=heads.c.version + 1).returning(heads)

    @asynccontextmanager
    async def open(self, ctx: Context) -> AsyncIterator["Entry[S]"]:
        account_key = await ctx.account_key()
        remembered, it = ctx.state(Remembered), (self.service, account_key)
        async with ctx.db.write() as db:
            while not (head := (await db.execute(self._lock, {"its": account_key})).first()):
                first = ctx.db.upsert(self.tables.heads).on_conflict_do_nothing()
                owner = {"account_key": account_key, "account_id": ctx.account_id}
                await db.execute(first, owner | dict.fromkeys(COUNTERS, 0))
            # They are changed in place, so they are put back only if the changes commit.
            version, shards = remembered.pop(it, (None, {}))
            entry = Entry(ctx, db, self, head, shards if version == head.version - 1 else {})
            yield entry
            await entry.save()
        remembered[it] = head.version, entry.shards
        entry.outbox.wake_sender(ctx)

    async def read(
        self, db: AsyncConnection, account_key: int, keys: Iterable[int]
    ) -> dict[int, S]:
        """The states of at least these vehicles."""
        shards = await self.read_shards(db, account_key, {key // KEYS_PER_SHARD for key in keys})
        return {key: state for shard in shards.values() for key, state in shard.items()}

    async def read_shards(
        self, db: AsyncConnection, account_key: int, wanted: set[int]
    ) -> dict[int, dict[int, S]]:
        states = self.tables.states
        rows = select(*states.c["shard", "content"]).filter_by(account_key=account_key)
        rows = rows.where(states.c.shard.in_(select(numbers(db, wanted))))
        return {shard: self.shards.decode(content) for shard, content in await db.execute(rows)}


class Entry(Generic[S]):
    """One transaction in an account's ledger."""

    def __init__(
        self,
        ctx: Context,
        db: AsyncConnection,
        ledger: Ledger[S],
        head: Any,
        shards: dict[int, dict[int, S]],
    ) -> None:
        self.ctx = ctx
        self.db = db
        self.now = microseconds(ctx.now())
        self.account_key: int = head.account_key
        self.version: int = head.version
        self.place: int = head.place
        self.timers_due_at: int = head.timers_due_at
        self.purged_until: int = head.purged_until
        self.shards = shards
        self.outbox = Outbox(ledger.service, head.messages)
        self._ledger = ledger
        self._changed: set[int] = set()

    async def states(self, keys: Iterable[int]) -> dict[int, S]:
        """Whatever is done to them is saved."""
        keys, shards = list(keys), self.shards
        await self._load(wanted := {key // KEYS_PER_SHARD for key in keys})
        self._changed |= wanted
        new = self._ledger.state_type
        return {
            key: (shard := shards[key // KEYS_PER_SHARD]).get(key) or shard.setdefault(key, new())
            for key in keys
        }

    async def every_state(self) -> Iterator[tuple[int, S]]:
        """Only to look at."""
        stored = select(self._ledger.tables.states.c.shard).filter_by(account_key=self.account_key)
        await self._load(set(await self.db.scalars(stored)))
        return chain.from_iterable(shard.items() for shard in self.shards.values())

    async def _load(self, wanted: set[int]) -> None:
        if missing := wanted - self.shards.keys():
            stored = await self._ledger.read_shards(self.db, self.account_key, missing)
            self.shards |= {shard: stored.get(shard, {}) for shard in missing}

    async def replace_states(self, states: dict[int, S]) -> dict[int, S]:
        """Return the former ones."""
        former = await self.states(states)
        for key, state in states.items():
            self.shards[key // KEYS_PER_SHARD][key] = state
        return former

    async def disturb(self, spans: Iterable[Span]) -> None:
        """Queue rebuilds. A span's end counts only if it is after the vehicle's newest fix."""
        by_key = defaultdict[int, list[Span]](list)
        for span in spans:
            by_key[span.transporter_key].append(span)
        if not by_key:
            return
        rebuilds = self._ledger.tables.rebuilds
        queued = select(rebuilds).filter_by(account_key=self.account_key)
        queued = queued.where(rebuilds.c.transporter_key.in_(select(numbers(self.db, by_key))))
        not_before = {}
        for row in await self.db.execute(queued):
            not_before[row.transporter_key] = row.not_before
            by_key[row.transporter_key] += [span_of(row)] * (row.due_at != NEVER)
        rows = []
        for key, its in by_key.items():
            is_late = any(span.origin is Origin.LATE for span in its)
            due_at = max(self.now + SETTLING * (not is_late), not_before.get(key, 0))
            ends = min(span.start for span in its), max(span.end for span in its)
            is_asked_for = any(span.is_asked_for for span in its)
            origin = Origin.LATE if is_late else its[0].origin
            rows.append((key, *ends, due_at, not_before.get(key, 0), str(origin), is_asked_for))
        await self.put(rebuilds, rows)

    async def put(self, table: Any, rows: Iterable[tuple[Any, ...]]) -> None:
        """Insert or replace rows, which hold every column after the account's key."""
        names = table.c.keys()[1:]
        if columns := dict(zip(names, zip(*rows, strict=True), strict=False)):
            key = table.primary_key.columns.keys()
            updates = ", ".join(f"{name} = excluded.{name}" for name in names if name not in key)
            replace = f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {updates}"
            await BulkInsert(
                self.db, table, {"account_key": self.account_key}, columns, replace
            ).run()

    async def rows_after(self, time: Column[int], times: dict[int, int]) -> Iterable[Row[Any]]:
        """Of the column's table: each of these vehicles' rows after its time, in that order."""
        wanted, table = pairs(self.db, times), time.table
        later = (table.c.transporter_key == wanted.c.key) & (time > wanted.c.value)
        # An outer join, so that SQLite seeks each vehicle and does not walk the account's rows.
        its = wanted.outerjoin(table, later & (table.c.account_key == self.account_key))
        rows = await self.db.execute(select(table).select_from(its).order_by(time))
        return (row for row in rows.all() if row.account_key is not None)

    async def for_each(self, change: Update | Delete, rows: list[dict[str, Any]]) -> None:
        """Make it for each vehicle. A row has its `key`, and the change's other parameters."""
        if rows:
            its = change.filter_by(account_key=self.account_key, transporter_key=bindparam("key"))
            await self.db.execute(its, rows)

    async def save(self) -> None:
        tables = self._ledger.tables
        await self.put(tables.states, ((n, msgpack.encode(self.shards[n])) for n in self._changed))
        await self.put(tables.outbox, self.outbox.rows())
        head = {
            "its": self.account_key,
            "place": self.place,
            "timers_due_at": self.timers_due_at,
            "purged_until": self.purged_until,
            "messages": self.outbox.count,
        }
        await self.db.execute(self._ledger.update_head, head)


def span_of(queued: Any) -> Span:
    origin = Origin(queued.origin)
    return Span(queued.transporter_key, queued.start_at, queued.end_at, origin, queued.is_asked_for)
