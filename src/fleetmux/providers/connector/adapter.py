"""The provider that carries out a connector's plan."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from datetime import datetime
from functools import cache, partial
from itertools import pairwise
from operator import attrgetter
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from yarl import URL

from fleetmux.providers.base import READERS, Provider
from fleetmux.providers.connector.calls import Call, ListCall, Values
from fleetmux.providers.connector.envelope import is_empty_list, unread_sign_of_more
from fleetmux.providers.connector.failures import check_body, check_status
from fleetmux.providers.connector.paths import document_of, raw_text
from fleetmux.providers.connector.plan import Plan
from fleetmux.providers.errors import BadReply, CredentialsRefused, TooMuch
from fleetmux.providers.per_device import PerDevice
from fleetmux.providers.quirks import LocalTimes
from fleetmux.providers.records import Device, Fixes, Records, number, once_each
from fleetmux.providers.sessions import Session
from fleetmux.providers.standards import basic
from fleetmux.providers.transport import MESSAGE_LIMIT, Reply

R = TypeVar("R", bound=Records[Any])
Pages = AsyncGenerator[list[Any]]
Watcher = Callable[[str, object], None]

MOST_PAGES, MOST_ROWS = 10_000, 500_000
SKIPPED = "left out by `skip`"


class Connector(PerDevice):
    plan: ClassVar[Plan]
    watcher: Watcher | None = None
    """It is told each raw record, and its record, error or reason for being nothing."""

    def prepare(self) -> None:
        given, self.turned = self.credentials, set[str]()
        """The requests that have led to a second page."""
        self._values = {name: given.get(name) for name in self.plan.credentials}
        if given.keys() >= {"username", "password"}:
            self._values["basic"] = basic(given["username"], given["password"])

    async def login(self) -> Session:
        plan = self.plan
        self.transport.conceal(self._values.get("basic") or "")
        if not (plan.login and plan.token):
            return Session("")
        document = await self._send(plan.login, {})
        try:
            token = plan.token.value(document)
            seconds = number(plan.expires_in and plan.expires_in.value(document))
        except ValueError:  # not its text, which may quote the token
            token = seconds = None
        if token is None or not str(token).isprintable():
            raise CredentialsRefused(f"{plan.file.where('login.token')}: the reply has no token")
        return Session.lasting(str(token), self.now(), seconds)

    async def ping(self) -> None:
        if self.plan.ping:
            await self._call(self.plan.ping, {})
            return
        async with aclosing(self._pages(self.plan.latest, {})) as pages:
            await anext(pages)

    async def devices(self) -> Records[Device]:
        call = self.plan.devices
        assert call
        devices = await self._read(
            call, self._pages(call, {}), Records[Device](), call.fields.device
        )
        return once_each(devices, attrgetter("id"))

    async def latest(self) -> Fixes:
        call, now = self.plan.latest, self.now()
        translate = partial(
            call.fields.position, local=lambda _, zone: LocalTimes.of_latest(zone, now)
        )
        fixes = await self._read(call, self._pages(call, {}), Fixes(now), translate)
        fixes.sort(key=attrgetter("at"))
        return once_each(fixes, attrgetter("device_id"))

    async def device_history(self, device_id: str, start: datetime, end: datetime) -> Fixes:
        call = self.plan.history
        assert call
        assert self.plan.period
        start, end = self.plan.period.widened(start, end)
        period = {"start": self.plan.period.spelt(start), "end": self.plan.period.spelt(end)}
        local = cache(lambda _, zone: LocalTimes(zone, start))
        translate = partial(call.fields.position, local=local, device_id=device_id)
        pages = self._pages(call, {"device": device_id, **period})
        if call.fields.readers["time"].may_repeat(start, end):
            pages = _oldest_first(call, pages)
        return await self._read(call, pages, Fixes(self.now()), translate)

    async def _read(
        self, call: ListCall, pages: Pages, records: R, translate: Callable[[Any], object]
    ) -> R:
        masked = self.transport.masked  # a reply may repeat what was sent
        async for rows in pages:
            for row in rows:
                try:
                    outcome = SKIPPED if call.skip and call.skip.holds(row) else translate(row)
                    if outcome is not None and outcome is not SKIPPED:
                        records.admit(outcome)
                except (ValueError, OverflowError) as error:
                    error.args = (masked(str(error))[:MESSAGE_LIMIT],)
                    records.reject(masked(raw_text(row)).encode(), error)
                    outcome = error
                if self.watcher:
                    self.watcher(masked(raw_text(row)), outcome)
        return records

    async def _pages(self, call: ListCall, values: Values) -> Pages:
        cursor: Any = None
        link, seen, before = None, 0, None
        for page in range(call.first_page, call.first_page + MOST_PAGES):
            place = {"page": page, "offset": seen, "cursor": cursor}
            document = await self._call(call, {**values, **place}, link)
            try:
                rows = call.rows.rows(document, call.fields.recognises)
                total = number(call.total and call.total.value(document))
                cursor = call.cursor and (call.cursor.value(document) or None)
                link = call.next_url and (call.next_url.value(document) or None)
            except ValueError as error:
                raise BadReply(self.transport.masked(str(error))[:MESSAGE_LIMIT]) from None
            if before == (before := (cursor, link, [*map(raw_text, rows[:1] + rows[-1:])])) and (
                rows or cursor or link
            ):
                raise BadReply(f"{self.plan.file.where(call.name)}: the same page came twice")
            seen += len(rows)
            if call.cursor or call.next_url:
                more = bool(cursor or link)
            else:  # an API that counts from 1 may answer page 0 with nothing
                more = call.counts and bool(rows or (page == 0 and "page" in call.uses))
            more = more and (total is None or seen < total)
            self._check_page(call, document, rows, total, None if more else seen)
            yield rows
            if not more:
                return
            self.turned.add(call.name)
            if seen > MOST_ROWS:
                break
        raise TooMuch(f"The reply has over {MOST_PAGES:,} pages or {MOST_ROWS:,} rows")

    def _check_page(
        self, call: ListCall, document: Any, rows: list[Any], total: float | None, seen: int | None
    ) -> None:
        """Raise if the file would have rows missed. `seen` counts them all, at the last page."""

        def fault(key: str, problem: str) -> BadReply:
            return BadReply(f"{self.plan.file.where(f'{call.name}.{key}')}: {problem}")

        spec, onward = self.plan.spec, call.cursor or call.next_url
        in_doubt = spec.format == "xml" and not (
            rows or total == 0 or (spec.errors and spec.errors.ok)
        )
        if in_doubt and not is_empty_list(document, call.rows):
            said = " ".join(self.transport.masked(raw_text(document))[:MESSAGE_LIMIT].split())
            raise fault("rows", f"it finds nothing; if this is no error, set `errors.ok`: {said}")
        if call.total and total is None and rows and not onward:
            raise fault("total", "it finds nothing")
        if seen is None or (onward and call.name in self.turned):
            return
        key = "cursor" if call.cursor else "next_url"
        if total and seen < total:
            suspects = f"`{key}`" if onward else "`rows` and `first_page`"
            raise fault(
                "total", f"the pages end after {seen} of {total:.0f} rows: check {suspects}"
            )
        counted = total is not None or (call.counts and not onward)
        if not counted and (sign := unread_sign_of_more(document, rows, onward)):
            raise fault(key, f"the reply's {sign!r} announces another page, which no path leads to")

    async def _call(self, call: Call, values: Values, link: object = None) -> Any:
        return await self.sessions.run(
            lambda session: self._send(call, {**values, "session": session}, link)
        )

    async def _send(self, call: Call, values: Values, link: object = None) -> Any:
        plan, values = self.plan, {**self._values, **values}
        url, options = URL(self.url + call.path(values)), call.options(values)
        if link:
            query = options.pop("params")
            url = self._linked(url.extend_query(query), str(link))
            # An API may leave the key out of its links, and still ask for it.
            lacking = call.parameters_with(plan.secrets) - set(url.query)
            options["params"] = {name: query[name] for name in query if name in lacking}
        if not all(map(str.isprintable, options["headers"].values())):
            raise BadReply(f"{plan.file.where(call.name)}: a header would hold a line break")
        document = None

        def check(reply: Reply) -> None:
            nonlocal document
            try:
                if reply.body or call is not plan.ping:
                    document = document_of(reply, plan.spec.format)
                    check_body(plan, call, reply, document)
            except (BadReply, ValueError) as error:
                check_status(plan, call, reply)
                raise BadReply(str(error)) from None
            check_status(plan, call, reply)

        await self.transport.request(call.method, url, check, **options)
        return document

    def _linked(self, first: URL, link: str) -> URL:
        """The next page's address. On another server it would be given our credentials."""
        with suppress(ValueError):
            if (url := first.join(URL(link))).origin() == first.origin():
                return url.with_user(None)
        raise BadReply(f"{self.declaration.display_name} links to a next page on another server")


async def _oldest_first(call: ListCall, pages: Pages) -> Pages:
    """Only their order tells apart the times of the hour that comes twice."""
    rows = [row async for page in pages for row in page]
    times = filter(None, map(call.fields.readers["time"].on_the_clock, rows))
    trend = sum((one < next) - (one > next) for one, next in pairwise(times))
    yield rows[::-1] if trend < 0 else rows


def load_connector(path: Path) -> type[Connector]:
    """The provider that a file describes, or `BadConfiguration` with the line at fault."""
    plan = Plan(path)
    lacking = {
        reader: getattr(Provider, reader)
        for capability, reader in READERS.items()
        if capability not in plan.declaration.capabilities
    }
    return type(
        plan.spec.name, (Connector,), {"plan": plan, "declaration": plan.declaration, **lacking}
    )
