"""An operation is declared once. Its checks, GraphQL field and client all come from that."""

from collections.abc import Callable, Coroutine
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypedDict, TypeVar, Unpack, get_args, get_type_hints

from msgspec import Struct

if TYPE_CHECKING:
    from fleetmux.core.context import Context

A = TypeVar("A")
R = TypeVar("R")
Handler = Callable[["Context", A], Coroutine[Any, Any, R]]
Job = Callable[["Context"], Coroutine[Any, Any, None]]

OPERATIONS: dict[str, "Operation[Any, Any]"] = {}
JOBS: list[Job] = []


class Record(Struct, rename="camel"):
    """An operation's argument or result."""


class Packed(Record):
    """A record that crosses GraphQL as one JSON scalar: a hundred times quicker for bulk data."""


class Scope(Enum):
    """How an operation keeps accounts apart."""

    OWN = auto()
    """It takes no entity's key, and works in the caller's account."""
    NAMED = auto()
    """Its argument has an `account_id`, which must be the caller's."""
    IN_HANDLER = auto()
    """It takes a key, and its handler looks for that in the caller's account alone."""
    PLATFORM = auto()
    """It concerns no account."""
    CROSS_ACCOUNT = auto()


FOR_SERVICES: dict[str, Any] = {"services_only": True, "scope": Scope.IN_HANDLER}


class Rules(TypedDict, total=False):
    reason: str
    services_only: bool
    while_suspended: bool
    feature: str
    per_minute: int
    audited: bool


@dataclass(eq=False)
class Operation(Generic[A, R]):
    """Declare one as `Query[Argument, Result](...)` or `Mutation[Argument, Result](...)`."""

    name: str
    _: KW_ONLY
    needs: str | None
    """The permission, as "Resource/Action". None for the reads that the checks themselves make,
    which any service may call, so that checking does not recurse."""
    scope: Scope
    reason: str = ""
    """Why the scope is wider than one account."""
    services_only: bool = False
    while_suspended: bool = False
    feature: str | None = None
    per_minute: int | None = None
    """Each user's limit on the calls that the handler counts with `Context.count_call`."""
    audited: bool | None = None
    """Whether a call by a user or client leaves an audit event. By default, a mutation does."""

    def __post_init__(self) -> None:
        if self.name in OPERATIONS:
            raise TypeError(f"Operation {self.name} is declared twice")
        if self.spans_accounts != bool(self.reason):
            raise TypeError(f"Operation {self.name} needs a reason exactly if it spans accounts")
        self.services_only |= self.needs is None
        if self.audited is None:
            self.audited = isinstance(self, Mutation)
        self.handler: Handler[A, R]
        OPERATIONS[self.name] = self

    @property
    def spans_accounts(self) -> bool:
        return self.scope in (Scope.PLATFORM, Scope.CROSS_ACCOUNT)

    @cached_property
    def service(self) -> str:
        return service_of(self.handler)

    @cached_property
    def signature(self) -> tuple[Any, ...]:
        """The types of the argument and the result."""
        return get_args(self.__orig_class__)  # type: ignore[attr-defined]


class Query(Operation[A, R]):
    pass


class Mutation(Operation[A, R]):
    pass


def implements(operation: Operation[A, R]) -> Callable[[Handler[A, R]], Handler[A, R]]:
    """Attach the handler to an operation that is declared in `contracts`."""

    def attach(handler: Handler[A, R]) -> Handler[A, R]:
        operation.handler = handler
        return handler

    return attach


@dataclass
class _Declarer:
    """Declares an operation that no other service calls, on its handler."""

    kind: type[Operation[Any, Any]]

    def __call__(
        self, name: str, *, needs: str, scope: Scope, **rules: Unpack[Rules]
    ) -> Callable[[Handler[A, R]], Operation[A, R]]:
        def declare(handler: Handler[A, R]) -> Operation[A, R]:
            operation = self.kind(name, needs=needs, scope=scope, **rules)
            operation.signature = tuple(get_type_hints(handler, include_extras=True).values())[1:]
            operation.handler = handler
            return operation

        return declare


query = _Declarer(Query)
mutation = _Declarer(Mutation)


def background(job: Job) -> Job:
    """Run a job, as its service, for as long as the hub serves."""
    JOBS.append(job)
    return job


def service_of(function: Callable[..., Any]) -> str:
    """A handler or job belongs to the service whose package it is written in."""
    return function.__module__.removeprefix("fleetmux.services.").partition(".")[0]
