"""The one path by which every provider request leaves."""

import asyncio
import json
import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from html import escape
from math import ceil
from typing import Any
from urllib.parse import quote, quote_plus

import aiohttp
from aiolimiter import AsyncLimiter
from yarl import URL

from fleetmux.providers.declaration import Quota
from fleetmux.providers.errors import (
    AccessDenied,
    BadConfiguration,
    BadReply,
    BadRequest,
    CredentialsRefused,
    ProviderError,
    RateLimited,
    TooMuch,
    Unavailable,
)

TIMEOUT_SECONDS = 30.0
REPLY_LIMIT = 64 * 2**20
PATIENCE_SECONDS = 10
"""A provider's request to wait this long is met in place; a longer one is `RateLimited`."""
ATTEMPTS = 3
LONGEST_PAUSE_SECONDS = 86_400
MESSAGE_LIMIT = 300

Consume = Callable[[bytes], bytes]
"""Reads what it can of a successful reply that is still arriving, and returns the rest."""


class AddressRefused(OSError):
    """For a client's `socket_factory` to raise, with what is wrong with the address."""


class Slot:
    """A place among those who may work at once. This one is never short; the worker's can be."""

    async def take(self) -> None:
        """The holder is about to send a request."""

    def release(self) -> None:
        """The holder is about to wait for its quota."""


SLOT = ContextVar("slot", default=Slot())  # noqa: B039 (it has no state)


def http_client(**connector: Any) -> aiohttp.ClientSession:
    """A client that many connections can share: it keeps no cookies and caps no one."""
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, resolver=aiohttp.ThreadedResolver(), **connector),
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"User-Agent": "fleetmux", "Accept": "application/json"},
        read_bufsize=2**20,
    )


@dataclass(frozen=True)
class Reply:
    provider: str
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def is_page(self) -> bool:
        return self.body[:256].lstrip().lower().startswith((b"<!doctype html", b"<html"))

    @property
    def text(self) -> str:
        """The start of the body, for an error's message."""
        return "" if self.is_page else self.body[:8192].decode(errors="replace").strip()

    def retry_after(self, default: float) -> float:
        header = self.headers.get("Retry-After", "")
        with suppress(ValueError):
            return float(header)
        with suppress(ValueError):
            return parsedate_to_datetime(header).timestamp() - time.time()
        return default

    def raise_for_status(self) -> None:
        """Raise what the HTTP status means, for a provider that gives it no other meaning."""
        if 200 <= self.status < 300:
            if self.is_page:
                raise BadReply(f"{self.provider} sent a web page, not data: check the url")
            return
        answer = f"HTTP {self.status}: {self.text}".removesuffix(": ")
        match self.status:
            case 401:
                raise CredentialsRefused(f"{self.provider} refused the credentials ({answer})")
            case 403:
                raise AccessDenied(f"{self.provider} denied access ({answer})")
            case 404 | 405:
                raise BadConfiguration(f"No {self.provider} API at this url (HTTP {self.status})")
            case 429:
                raise RateLimited(f"{self.provider} asks for fewer requests", self.retry_after(5))
            case 503 if "Retry-After" in self.headers:
                raise RateLimited(f"{self.provider} is busy ({answer})", self.retry_after(5))
            case status if status < 400:
                target = self.headers.get("Location", "").partition("?")[0]
                raise BadConfiguration(f"The url redirects to {target!r}: give the final address")
            case status if status < 500 and status != 408:
                raise BadRequest(f"{self.provider} refused the request ({answer})")
            case _:
                raise Unavailable(f"{self.provider} failed ({answer})")


class Transport:
    """One credential's requests: paced within its quota, bounded, and failing in typed errors."""

    def __init__(
        self, provider: str, http: aiohttp.ClientSession, quota: Quota, secrets: Iterable[str]
    ) -> None:
        self.timeout = TIMEOUT_SECONDS
        self.patience = PATIENCE_SECONDS
        self._provider = provider
        self._http = http
        # A leaky bucket lets a burst through on top of its rate, so the two share the quota.
        burst = max(quota.requests / 5, 1)
        self._limiter = AsyncLimiter(burst, burst * quota.seconds / (quota.requests * 0.8))
        self._paused_until = 0.0
        self._secrets = list(secrets)
        # A request in flight may still carry a session that a newer login has replaced.
        self._session_secrets = deque[str](maxlen=16)

    def conceal(self, secret: str) -> None:
        """Keep one more text, such as a session id, out of error messages."""
        if secret:
            self._session_secrets.append(secret)

    async def request(
        self,
        method: str,
        url: str | URL,
        check: Callable[[Reply], None],
        cost: int = 1,
        consume: Consume | None = None,
        **options: Any,
    ) -> bytes:
        """Send what counts as `cost` requests, and return the body that `check` accepts."""
        attempts_left = ATTEMPTS
        while True:
            await self._turn(cost)
            await SLOT.get().take()
            try:
                reply = await self._send(method, URL(url), options, consume)
                check(reply)
                return reply.body
            except ProviderError as error:
                error.args = (self._fit_to_show(str(error)),)
                if not isinstance(error, RateLimited):
                    raise
                error.retry_after = min(LONGEST_PAUSE_SECONDS, max(0, error.retry_after))
                self._paused_until = max(self._paused_until, time.monotonic() + error.retry_after)
                attempts_left -= 1
                if not attempts_left or error.retry_after > self.patience:
                    raise

    async def _turn(self, cost: int) -> None:
        await self._sit_out_pause()
        if not self._limiter.has_capacity(amount := min(cost, self._limiter.max_rate)):
            SLOT.get().release()
        await self._limiter.acquire(amount)
        await self._sit_out_pause()  # one may have begun while this request stood in line

    async def _sit_out_pause(self) -> None:
        while (pause := self._paused_until - time.monotonic()) > 0:
            if pause > self.patience:
                raise RateLimited(f"{self._provider} asked for a pause of {ceil(pause)} s", pause)
            SLOT.get().release()
            await asyncio.sleep(pause)

    async def _send(
        self, method: str, url: URL, options: dict[str, Any], consume: Consume | None
    ) -> Reply:
        # aiohttp's errors quote the whole URL, tokens included, so none is chained.
        where = f"{self._provider} at {url.host_port_subcomponent}"
        timeout = aiohttp.ClientTimeout(total=self.timeout)
        try:
            async with self._http.request(
                method, url, allow_redirects=False, timeout=timeout, **options
            ) as response:
                body = await _body(response, where, consume if response.status == 200 else None)
                return Reply(self._provider, response.status, response.headers, body)
        except TimeoutError:
            raise Unavailable(f"{where} did not answer within {self.timeout:g} s") from None
        except aiohttp.ClientPayloadError:
            raise BadReply(f"{where} sent a reply that was cut off") from None
        except aiohttp.ClientError as error:
            refused = isinstance(getattr(error, "os_error", None), AddressRefused)
            kind = BadConfiguration if refused else Unavailable
            raise kind(f"Cannot reach {where}: {cause_of(error)}") from None

    def masked(self, message: str) -> str:
        """The text without any secret, however it is escaped."""
        for secret in sorted([*self._secrets, *self._session_secrets], key=len, reverse=True):
            in_json, in_xml = json.dumps(secret)[1:-1], (escape(secret), escape(secret, False))
            as_sent = URL.build(query={"": secret}).raw_query_string[1:]
            in_url = quote(secret, safe=""), quote_plus(secret), as_sent
            for spelling in (secret, *in_url, in_json, in_json.replace("/", "\\/"), *in_xml):
                message = message.replace(spelling, "***")
        return message

    def _fit_to_show(self, message: str) -> str:
        message = self.masked(message)
        message = " ".join("".join(c if c.isprintable() else " " for c in message).split())
        return message if len(message) <= MESSAGE_LIMIT else message[:MESSAGE_LIMIT] + "…"


async def _body(response: aiohttp.ClientResponse, where: str, consume: Consume | None) -> bytes:
    pieces, size, next_try = [], 0, 0
    async for piece in response.content.iter_any():
        pieces.append(piece)
        if (size := size + len(piece)) > REPLY_LIMIT:
            raise TooMuch(f"{where} sent a reply of over {REPLY_LIMIT >> 20} MiB")
        if consume and size > next_try:
            pieces = [consume(b"".join(pieces))]
            next_try = size + len(pieces[0])  # what it cannot read is not tried over and over
    return b"".join(pieces)


def cause_of(error: aiohttp.ClientError) -> str:
    match error:
        case aiohttp.ClientConnectorCertificateError():
            return "its TLS certificate is not trusted"
        case aiohttp.ClientSSLError():
            return "the TLS handshake failed (does it speak plain http?)"
        case aiohttp.ClientConnectorDNSError():
            return "the host name is not known"
        case aiohttp.ClientConnectorError(os_error=AddressRefused() as refusal):
            return f"it {refusal}"
        case aiohttp.ClientOSError(errno=int(errno)):
            return os.strerror(errno).lower()
        case aiohttp.ClientConnectionError():
            return "it closed the connection"
        case _:
            return "it does not speak HTTP"
