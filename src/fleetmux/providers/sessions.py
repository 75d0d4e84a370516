"""One provider session per credential, with one login in flight at a time."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import TypeVar

from msgspec import Struct

from fleetmux.providers.errors import ProviderError, SessionExpired

T = TypeVar("T")
Clock = Callable[[], datetime]

RENEW_EARLY = timedelta(seconds=60)


class Session(Struct, frozen=True):
    token: str
    expires_at: datetime | None = None
    """A fixed end that use does not move. The hub saves such a session across restarts."""

    @classmethod
    def lasting(cls, token: str, now: datetime, seconds: float | None) -> "Session":
        """A life that is unknown, absurd or too short to renew early lasts until it is refused."""
        if seconds and 2 * RENEW_EARLY.total_seconds() < seconds < 1e9:
            return cls(token, now + timedelta(seconds=seconds))
        return cls(token)

    def __repr__(self) -> str:
        return f"Session(expires_at={self.expires_at})"


class Sessions:
    def __init__(
        self, login: Callable[[], Awaitable[Session]], now: Clock, idle_seconds: float | None
    ) -> None:
        self.current: Session | None = None
        self._login = login
        self._now = now
        self._idle = timedelta(seconds=idle_seconds) if idle_seconds else timedelta.max
        self._used_at = now()
        self._lock = asyncio.Lock()
        self._failure: ProviderError | None = None

    async def run(self, call: Callable[[str], Awaitable[T]]) -> T:
        """Make a call with the session's token; if that has expired, log in and call once more."""
        session = await self._session(refused=None)
        try:
            return await call(session.token)
        except SessionExpired:
            return await call((await self._session(refused=session)).token)

    async def renew(self) -> None:
        """Log in now, however good the session still is."""
        await self._session(refused=self.current)

    async def _session(self, refused: Session | None) -> Session:
        failure_before = self._failure
        async with self._lock:
            # Callers that queued behind a failed login share its error instead of repeating it.
            if self._failure is not failure_before and self._failure:
                raise self._failure
            if self.current is None or self.current is refused or self._is_stale(self.current):
                try:
                    self.current = await self._login()
                except ProviderError as error:
                    self._failure = error
                    raise
            self._used_at = self._now()
            return self.current

    def _is_stale(self, session: Session) -> bool:
        if session.expires_at:
            return self._now() >= session.expires_at - RENEW_EARLY
        return self._now() - self._used_at >= self._idle
