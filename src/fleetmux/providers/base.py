"""What every provider offers, built on the few calls that its adapter writes."""

from asyncio import get_running_loop, sleep
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, ClassVar

import aiohttp

from fleetmux.providers.declaration import Capability, Declaration, Quota
from fleetmux.providers.errors import CapabilityNotSupported
from fleetmux.providers.lateness import RESCAN_AGES, LateFixes
from fleetmux.providers.once import OnlyOnce
from fleetmux.providers.records import Batch, Cursor, Device, Fixes, Records
from fleetmux.providers.roster import Roster
from fleetmux.providers.sessions import Clock, Session, Sessions
from fleetmux.providers.stretches import Span, read_spans
from fleetmux.providers.transport import Reply, Transport
from fleetmux.providers.watermarks import Watermarks

DEFAULT_POLL_SECONDS = 10
LATE_SHARE = 0.2
"""The part of a round that the search for late fixes may claim, however busy following is."""
READERS = {
    Capability.PING: "ping",
    Capability.DEVICES: "devices",
    Capability.LATEST: "latest",
    Capability.HISTORY: "read_history",
}


class Provider:
    """A connection to one GPS platform. It holds that credential's session and rate limiter."""

    declaration: ClassVar[Declaration]
    history_group: ClassVar[int] = 1
    """How many devices one `read_history` may name."""
    exact_history: ClassVar[bool] = False
    """Whether `read_history` takes fractions of a second, and has the very records of `latest`."""
    history_pause = timedelta(0)
    """How long a device's new fixes may wait, where history is dear. The map does not wait."""
    rescan_ages: tuple[timedelta, ...] | None = RESCAN_AGES
    """When to look for late fixes before the horizon; None if `new_fixes` never misses one."""

    def __init__(
        self,
        credentials: Mapping[str, object],
        http: aiohttp.ClientSession,
        *,
        now: Clock = partial(datetime.now, UTC),  # noqa: B008
        session: Session | None = None,
        on_login: Callable[[Session], Awaitable[None]] | None = None,
    ) -> None:
        declared = self.declaration
        self.credentials = given = declared.validated(credentials)
        self.now = now
        self.url = self.api_root(given["url"])
        rate = given.get("requests_per_second")
        self.transport = Transport(
            declared.display_name,
            http,
            Quota(float(rate)) if rate else declared.quota,
            [given[each.name] for each in declared.fields if each.secret and each.name in given],
        )
        self.sessions = Sessions(self._open_session, now, declared.session_idle_seconds)
        if session:
            self.sessions.current = session
            self.transport.conceal(session.token)
        self.horizon = timedelta(hours=float(given["lateness_hours"]))
        self.roster = Roster(self)
        self._on_login = on_login
        self._watermarks = Watermarks(self)
        self._late_fixes = LateFixes(self)
        self.prepare()

    async def trial(self) -> int | None:
        """Prove the credentials, or raise. It counts the devices, if the provider lists them."""
        if Capability.PING in (able := self.declaration.capabilities):
            await self.ping()
        # Where a list may be read only rarely, that one reading is left for the hub.
        listed = Capability.DEVICES in able and self.declaration.min_poll_seconds <= 60
        return len(await self.devices()) if listed else None

    # An adapter writes these four, as far as its capabilities go.

    async def ping(self) -> None:
        """Make one real request that proves the URL and credentials, or raise."""
        raise self.lacking(Capability.PING)

    async def devices(self) -> Records[Device]:
        """Every device that the credentials can see."""
        raise self.lacking(Capability.DEVICES)

    async def latest(self) -> Fixes:
        """The newest position of each device that has one."""
        raise self.lacking(Capability.LATEST)

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        """At least the fixes from `start` to `end`, both included, in any order.

        The bounds are at most a day apart, and whole seconds unless `exact_history` is set.
        `TooMuch` asks for a shorter stretch.
        """
        raise self.lacking(Capability.HISTORY)

    # An adapter overrides these where its vendor differs from the usual.

    def prepare(self) -> None:
        """Set up the adapter's own state. Nothing is sent yet."""

    def api_root(self, url: str) -> str:
        """The base of every request, from the URL as a user gives it."""
        return url

    def check(self, reply: Reply) -> None:
        """Raise the error that a reply stands for, if any."""
        reply.raise_for_status()

    async def login(self) -> Session:
        """The session that `self.sessions.run` hands to each call."""
        return Session(self.credentials["token"])

    def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        """Everything since the cursor. By default, history for each device that has moved on."""
        return self._watermarks.new_fixes(cursor, deadline)

    async def queued_fixes(self) -> Fixes | None:
        """Every fix since the previous call, from a queue that has no cursor; else None."""
        return None

    async def last_heard(self) -> Mapping[str, datetime]:
        """Each device's newest time, so that rescans can skip the long silent."""
        return self._watermarks.newest or {fix.device_id: fix.at for fix in await self.latest()}

    # The rest is the same for all.

    async def history(self, device_id: str, start: datetime, end: datetime) -> AsyncIterator[Batch]:
        """One device's fixes from `start` to `end`, both included, oldest first."""
        if start.tzinfo is None or end.tzinfo is None:
            raise ValueError("start and end need a time zone")
        if start > end:
            raise ValueError("start is after end")
        span = Span(str(device_id), start, end)
        async for batch, _ in read_spans(self, [span], skip_refused=False):
            if batch.positions or batch.rejected:
                yield batch

    async def poll(
        self, cursor: Cursor, seconds: float = DEFAULT_POLL_SECONDS
    ) -> AsyncGenerator[Batch]:
        """One round of following, which aims to end within `seconds`.

        Fixes may repeat. A batch's cursor holds only the entries that changed, "" for a
        removed one.
        """
        began = get_running_loop().time()
        if "started" not in cursor:
            started = {"started": self.now().isoformat()}
            cursor = {**cursor, **started}
            yield Batch(cursor=started)
        reserved = seconds * LATE_SHARE if self._late_fixes.unfinished else 0
        behind_since = None
        async for batch in self.new_fixes(cursor, began + seconds - reserved):
            behind_since = batch.behind_since or behind_since
            batch.cursor |= self._late_fixes.note_silences(batch.positions)
            yield batch
        deadline = max(began + seconds / 2, get_running_loop().time() + reserved)
        async for batch in self._late_fixes.search(cursor, behind_since or self.now(), deadline):
            batch.late = True
            yield batch

    async def follow(
        self, cursor: Cursor | None = None, *, interval: float = DEFAULT_POLL_SECONDS
    ) -> AsyncGenerator[Batch]:
        """Every fix, once, without end: from each device's latest, or from a saved cursor.

        Each batch carries the whole cursor. Resuming from one may repeat fixes, and loses none.
        """
        interval = max(interval, self.declaration.min_poll_seconds)
        position = dict(cursor or {})
        once = OnlyOnce(self.now, self.horizon)
        clock = get_running_loop().time
        while True:
            next_round = clock() + interval
            async with aclosing(self.poll(dict(position), interval)) as batches:
                async for batch in batches:
                    advance(position, batch.cursor)
                    once.drop_repeats(batch)
                    batch.cursor = dict(position)
                    yield batch
            await sleep(next_round - clock())

    async def request(
        self, method: str, path: str, check: Callable[[Reply], None] | None = None, **options: Any
    ) -> bytes:
        """Call the API below its root. `options` are aiohttp's: `params`, `json`, `headers`..."""
        return await self.transport.request(method, self.url + path, check or self.check, **options)

    def lacking(self, capability: Capability) -> CapabilityNotSupported:
        return CapabilityNotSupported(self.declaration.protocol, capability)

    async def _open_session(self) -> Session:
        session = await self.login()
        self.transport.conceal(session.token)
        if self._on_login:
            await self._on_login(session)
        return session


def advance(cursor: dict[str, str], changes: Cursor) -> None:
    """Apply one batch of `Provider.poll` to a whole cursor."""
    for name, value in changes.items():
        if value:
            cursor[name] = value
        else:
            cursor.pop(name, None)
