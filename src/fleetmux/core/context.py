"""What a handler is given: who is calling, and the means to call others."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Protocol, TypeVar
from uuid import UUID

from fleetmux.core.addresses import AddressGuard
from fleetmux.core.database import Database
from fleetmux.core.errors import Forbidden
from fleetmux.core.keys import Keys
from fleetmux.core.limits import RecentCalls
from fleetmux.core.operation import A, Operation, R
from fleetmux.core.settings import Settings
from fleetmux.providers.base import Provider

if TYPE_CHECKING:
    import aiohttp

S = TypeVar("S")
Fields = frozenset[str] | None
"""The wire names that a caller will read, at any depth of a result. None is all of them."""


class Role(StrEnum):
    """Each holds all that those before it hold."""

    USER = "USER"
    MANAGER = "MANAGER"
    ADMINISTRATOR = "ADMINISTRATOR"
    OWNER = "OWNER"


@dataclass(frozen=True)
class Caller:
    """A user, an integrator's client, or one of the hub's own services."""

    id: str
    """A user's UUID, a client's id, or a service's name."""
    account_id: UUID | None
    is_service: bool = False
    role: Role | None = None
    """Only a user has one."""
    token: str | None = field(default=None, repr=False, compare=False)
    """The bearer token, forwarded to services in other processes."""
    at_console: bool = field(default=False, compare=False)
    """Whether this is the machine's owner, at the command line. It crosses no network."""

    @property
    def kind(self) -> str:
        """As the audit trail names it."""
        return "Console" if self.at_console else "User" if self.role else "ServiceClient"

    @property
    def user_id(self) -> UUID:
        if self.role is None:
            raise Forbidden("This operation is for users, not clients")
        return UUID(self.id)


class Account(Protocol):
    key: int
    suspended: bool
    features: list[str]


class Runtime(Protocol):
    """The process that a service runs in."""

    settings: Settings
    db: Database
    keys: Keys
    guard: AddressGuard
    http: "aiohttp.ClientSession"
    """For URLs that the machine's owner gave."""
    guarded_http: "aiohttp.ClientSession"
    """For URLs that a tenant gave."""
    providers: dict[str, type[Provider]]
    """The enabled ones."""
    rate_limits: dict[str, int]
    states: dict[type, Any]

    def now(self) -> datetime: ...

    async def account(self, account_id: UUID) -> Account: ...

    async def sign_in(self, token: str | None) -> "Context": ...

    async def require(self, caller: Caller, needs: str) -> None: ...

    async def call(
        self,
        operation: Operation[Any, R],
        argument: object,
        caller: Caller,
        consumer: str,
        fields: Fields,
    ) -> R: ...


@dataclass(frozen=True)
class Context:
    runtime: Runtime
    caller: Caller
    service: str
    operation: Operation[Any, Any] | None = None
    fields: Fields = None
    """The handler may leave any other null, if it can be."""

    async def call(self, operation: Operation[A, R], argument: A, fields: Fields = None) -> R:
        """Call an operation as this context's caller, wherever its service runs."""
        return await self.runtime.call(operation, argument, self.caller, self.service, fields)

    @property
    def system(self) -> "Context":
        """The service's own identity, confined to the caller's account."""
        return self.as_service_in(self.caller.account_id)

    def as_service_in(self, account_id: UUID | None) -> "Context":
        return replace(self, caller=Caller(self.service, account_id, is_service=True))

    async def require(self, needs: str) -> None:
        """A further permission, for an argument that asks more than its operation usually does."""
        await self.runtime.require(self.caller, needs)

    @property
    def account_id(self) -> UUID:
        if self.caller.account_id is None:
            raise Forbidden("This operation works within one account")
        return self.caller.account_id

    async def account_key(self) -> int:
        """The small number that stands for the account in large tables."""
        return (await self.runtime.account(self.account_id)).key

    async def has_feature(self, feature: str) -> bool:
        return feature in (await self.runtime.account(self.account_id)).features

    @property
    def db(self) -> Database:
        return self.runtime.db

    @property
    def settings(self) -> Settings:
        return self.runtime.settings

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
        if self.operation is None:
            raise TypeError("Only an operation has a limit to count against")
        name = self.operation.name
        limit = self.runtime.rate_limits[name]
        self.state(RecentCalls).count(self.caller.id, name, limit, self.now())
