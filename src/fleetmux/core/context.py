"""What a handler is given: who is calling, and the means to call others."""

from collections import defaultdict, deque
from dataclasses import dataclass, field, replace
from datetime import datetime
from math import ceil
from typing import TYPE_CHECKING, Any, Protocol, TypeVar
from uuid import UUID

from fleetmux.core.database import Database
from fleetmux.core.errors import Forbidden, TooManyRequests
from fleetmux.core.operation import A, Operation, R
from fleetmux.core.settings import Settings
from fleetmux.providers.base import Provider

if TYPE_CHECKING:
    import aiohttp

    from fleetmux.core.keys import Keys

S = TypeVar("S")


@dataclass(frozen=True)
class Caller:
    id: str
    """A user's UUID, or a service's name."""
    account_id: UUID | None
    is_service: bool = False
    token: str | None = field(default=None, repr=False, compare=False)
    """A user's bearer token, forwarded to services in other processes."""


class Runtime(Protocol):
    """The process that a service runs in."""

    settings: Settings
    db: Database
    keys: "Keys"
    http: "aiohttp.ClientSession"
    providers: dict[str, type[Provider]]
    """The enabled ones."""
    states: dict[type, Any]

    def now(self) -> datetime: ...

    async def account_key(self, account_id: UUID) -> int: ...

    async def call(self, operation: Operation[Any, R], argument: object, caller: Caller) -> R: ...


@dataclass(frozen=True)
class Context:
    runtime: Runtime
    caller: Caller
    service: str
    operation: Operation[Any, Any] | None = None

    async def call(self, operation: Operation[A, R], argument: A) -> R:
        """Call an operation as this context's caller, wherever its service runs."""
        return await self.runtime.call(operation, argument, self.caller)

    @property
    def system(self) -> "Context":
        """The service's own identity, confined to the caller's account."""
        return self.as_service_in(self.caller.account_id)

    def as_service_in(self, account_id: UUID | None) -> "Context":
        return replace(self, caller=Caller(self.service, account_id, is_service=True))

    @property
    def account_id(self) -> UUID:
        if self.caller.account_id is None:
            raise Forbidden("This operation works within one account")
        return self.caller.account_id

    async def account_key(self) -> int:
        """The small number that stands for the account in large tables."""
        return await self.runtime.account_key(self.account_id)

    @property
    def db(self) -> Database:
        return self.runtime.db

    def now(self) -> datetime:
        return self.runtime.now()

    def state(self, kind: type[S]) -> S:
        """This process's one instance of a service's in-memory state."""
        if kind not in self.runtime.states:
            self.runtime.states[kind] = kind()
        instance: S = self.runtime.states[kind]
        return instance

    def count_call(self) -> None:
        """Spend one of the caller's calls a minute. Handlers say when: stored reads are free."""
        if self.operation is None or self.operation.per_minute is None:
            raise TypeError("The operation declares no limit to count against")
        now = self.now().timestamp()
        times = self.state(RecentCalls).times[self.caller.id, self.operation.name]
        while times and times[0] <= now - 60:
            times.popleft()
        if len(times) >= self.operation.per_minute:
            wait = ceil(times[0] + 60 - now)
            raise TooManyRequests(f"Too many calls: try again in {wait} s", retryAfterSeconds=wait)
        times.append(now)


class RecentCalls:
    def __init__(self) -> None:
        self.times: defaultdict[tuple[str, str], deque[float]] = defaultdict(deque)
