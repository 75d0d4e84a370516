"""The services of one process, and the one door through which every operation is called."""

import asyncio
from datetime import datetime
from math import ceil
from typing import Any
from uuid import UUID

import aiohttp
import msgspec
from sqlalchemy.exc import IntegrityError

from fleetmux.contracts import security
from fleetmux.contracts.calls import AS_CALLER, AS_SERVICE
from fleetmux.contracts.manager import AccountState
from fleetmux.core.addresses import AddressGuard
from fleetmux.core.context import Caller, Context, Fields
from fleetmux.core.database import Database
from fleetmux.core.errors import Conflict, Forbidden, HubError, relayed
from fleetmux.core.keys import Keys
from fleetmux.core.operation import JOBS, Operation, Packed, R, Record, service_of
from fleetmux.core.records import validated
from fleetmux.core.settings import Settings
from fleetmux.host import configuration
from fleetmux.host.auditing import audit
from fleetmux.host.checks import Checks
from fleetmux.host.client import Clients
from fleetmux.providers.errors import ProviderError
from fleetmux.providers.sessions import Clock

HOST = Caller("host", None, is_service=True)


class Hub:
    def __init__(
        self,
        settings: Settings,
        db: Database,
        keys: Keys,
        guard: AddressGuard,
        http: aiohttp.ClientSession,
        guarded_http: aiohttp.ClientSession,
        now: Clock,
    ) -> None:
        self.settings = settings
        self.db = db
        self.keys = keys
        self.guard = guard
        self.http = http
        self.guarded_http = guarded_http
        self.providers = configuration.enabled_providers(settings)
        self.rate_limits = configuration.rate_limits(settings)
        self.hosted = configuration.hosted_services(settings)
        self.states: dict[type, Any] = {}
        self.checks = Checks(self.context())
        self.clients = Clients(self.context(), self.hosted)
        self._now = now

    def now(self) -> datetime:
        return self._now()

    def context(self, caller: Caller = HOST) -> Context:
        return Context(self, caller, HOST.id)

    async def account(self, account_id: UUID) -> AccountState:
        return await self.checks.account(account_id)

    async def sign_in(self, token: str | None) -> Context:
        return self.context(await self.checks.caller(f"Bearer {token or ''}"))

    async def require(self, caller: Caller, needs: str) -> None:
        await self.checks.require(caller, needs)

    async def call(
        self,
        operation: Operation[Any, R],
        argument: object,
        caller: Caller,
        consumer: str,
        fields: Fields = None,
    ) -> R:
        """Check and run an operation. The argument is its record, or an object with its fields."""
        await self.checks.admit(operation, argument, caller)
        _require_listed(operation, caller, consumer)
        argument = _validated(operation, argument, caller)
        if operation.service not in self.hosted:
            return await self.clients.call(operation, argument, caller, consumer)
        ctx = Context(self, caller, operation.service, operation, fields)
        if caller.is_service or not operation.audited:
            return await _run(ctx, operation, argument)
        try:
            result = await _run(ctx, operation, argument)
        except HubError as error:
            await audit(self.context(), operation, caller, argument, error)
            raise
        if operation.spans_accounts:  # it may have changed a status, feature or grant
            self.checks.forget()
        await audit(self.context(), operation, caller, argument, result)
        return result

    async def owner(self) -> Context:
        """For the machine's owner, who needs no token. The first call makes the account."""
        user = (await self.context().call(security.install, None)).owner
        return self.context(Caller(user.id, user.account_id, role=user.role, at_console=True))

    async def owner_token(self, kind: security.TokenKind) -> str:
        ctx = await self.owner()
        wanted = security.NewToken(ctx.caller.user_id, kind)
        return (await ctx.system.call(security.issue_token, wanted)).token

    async def run_jobs(self) -> None:
        """Run the background jobs of this process's services, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            for job in JOBS:
                if (service := service_of(job)) in self.hosted:
                    tasks.create_task(job(Context(self, Caller(service, None, True), service)))
            await configuration.watch_connectors(self)


async def _run(ctx: Context, operation: Operation[Any, R], argument: object) -> R:
    try:
        return await operation.handler(ctx, argument)
    except IntegrityError as error:
        raise Conflict("Something that this call refers to has just changed") from error
    except ProviderError as error:
        details = dict(vars(error))
        if "retry_after" in details:
            details["retryAfterSeconds"] = ceil(details.pop("retry_after"))
        raise relayed(str(error), error.code, details) from error


def _require_listed(operation: Operation[Any, Any], caller: Caller, consumer: str) -> None:
    if caller.is_service:
        consumer, listed = caller.id, operation in AS_SERVICE[caller.id]
    else:
        listed = consumer == HOST.id or operation in AS_CALLER.get(consumer, ())
    if not listed and consumer != operation.service:
        raise Forbidden(f"The {consumer} service makes no such call as {operation.name}")


def _validated(operation: Operation[Any, Any], argument: object, caller: Caller) -> Any:
    if isinstance(argument, Record) and not (caller.is_service or isinstance(argument, Packed)):
        argument = msgspec.to_builtins(argument)  # `convert` takes a ready record on trust
    return validated(argument, operation.signature[0], from_attributes=True)
