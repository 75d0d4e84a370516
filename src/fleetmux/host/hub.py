"""The services of one process, and the one door through which every operation is called."""

import asyncio
import pkgutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from importlib import import_module
from math import ceil
from typing import Any, cast
from uuid import UUID

import aiohttp
import msgspec

from fleetmux import services
from fleetmux.contracts import security
from fleetmux.core.context import Caller, Context
from fleetmux.core.database import Database
from fleetmux.core.errors import Invalid, SetupError, relayed
from fleetmux.core.keys import Keys, stored_secret
from fleetmux.core.operation import JOBS, Operation, R, service_of
from fleetmux.core.settings import Settings
from fleetmux.host.checks import Checks
from fleetmux.host.client import call_remote
from fleetmux.host.migrations import migrate
from fleetmux.providers import errors as provider_errors
from fleetmux.providers.base import Provider
from fleetmux.providers.registry import provider_for, providers, registered
from fleetmux.providers.sessions import Clock
from fleetmux.providers.transport import http_client

HOST = Caller("host", None, is_service=True)
PROVIDER_STATUSES = {
    provider_errors.CapabilityNotSupported: 422,
    provider_errors.ProtocolNotSupported: 501,
}

# Importing a service declares its tables, operations and jobs.
for module in pkgutil.walk_packages(services.__path__, f"{services.__name__}."):
    import_module(module.name)


class Hub:
    def __init__(
        self,
        settings: Settings,
        db: Database,
        keys: Keys,
        http: aiohttp.ClientSession,
        providers: dict[str, type[Provider]],
        now: Clock,
        remote: Mapping[str, str],
    ) -> None:
        self.settings = settings
        self.db = db
        self.keys = keys
        self.http = http
        self.providers = providers
        self.states: dict[type, Any] = {}
        self.checks = Checks(self.context())
        self._now = now
        self._remote = remote

    def now(self) -> datetime:
        return self._now()

    def context(self, caller: Caller = HOST) -> Context:
        return Context(self, caller, HOST.id)

    async def account_key(self, account_id: UUID) -> int:
        return (await self.checks.account(account_id)).key

    async def call(self, operation: Operation[Any, R], argument: object, caller: Caller) -> R:
        """Check and run an operation. The argument may be its record, or JSON-like data for one."""
        await self.checks.admit(operation, caller)
        argument = _validated(operation, argument)
        service = service_of(operation.handler)
        if url := self._remote.get(service):
            token = self.keys.service_token(caller) if caller.is_service else caller.token
            return cast(R, await call_remote(self.http, url, operation, argument, token))
        try:
            return await operation.handler(Context(self, caller, service, operation), argument)
        except provider_errors.ProviderError as error:
            status = PROVIDER_STATUSES.get(type(error), 502)
            raise relayed(str(error), error.code, _details(error), status) from error

    async def administrator(self) -> Context:
        """For the machine's owner, who needs no token. The first call makes the account."""
        user = (await self.context().call(security.install, None)).administrator
        return self.context(Caller(str(user.id), user.account_id))

    async def administrator_token(self, kind: security.TokenKind) -> str:
        ctx = await self.administrator()
        wanted = security.NewToken(UUID(ctx.caller.id), kind)
        return (await ctx.system.call(security.issue_token, wanted)).token

    async def run_jobs(self) -> None:
        """Run the background jobs of this process's services, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            for job in JOBS:
                if (service := service_of(job)) not in self._remote:
                    tasks.create_task(job(Context(self, Caller(service, None, True), service)))


@asynccontextmanager
async def open_hub(
    settings: Settings,
    *,
    now: Clock = partial(datetime.now, UTC),  # noqa: B008
    remote: Mapping[str, str] | None = None,
) -> AsyncIterator[Hub]:
    """Open the data, migrating it. `remote` has the URL of each service that runs elsewhere."""
    enabled = enabled_providers(settings)
    try:
        if not (settings.database and settings.secret):
            settings.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        keys = Keys(settings.secret or stored_secret(settings.folder))
        db = Database(settings)
    except OSError as error:
        cause = (
            "it is a file" if isinstance(error, FileExistsError) else str(error.strerror).lower()
        )
        raise SetupError(f"Cannot write to the data folder {settings.folder}: {cause}") from None
    try:
        await migrate(db)
        async with http_client() as http:
            yield Hub(settings, db, keys, http, enabled, now, remote or {})
    finally:
        await db.engine.dispose()


def enabled_providers(settings: Settings) -> dict[str, type[Provider]]:
    """An unknown name, or a broken provider package, stops the start and not a poll."""
    if not (names := (settings.protocols or "").replace(",", " ").split()):
        return providers()
    try:
        return registered(set(map(provider_for, names)))
    except provider_errors.ProtocolNotSupported as error:
        raise SetupError(f"FLEETMUX_PROTOCOLS: {error}") from None


def _validated(operation: Operation[Any, Any], argument: object) -> Any:
    try:
        return msgspec.convert(argument, operation.signature[0], from_attributes=True)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
        raise Invalid.field(path.rstrip("`") or "input", problem) from None


def _details(error: provider_errors.ProviderError) -> dict[str, Any]:
    details = dict(vars(error))
    if "retry_after" in details:
        details["retryAfterSeconds"] = ceil(details.pop("retry_after"))
    return details
