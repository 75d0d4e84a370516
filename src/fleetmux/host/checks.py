"""The checks before every operation, whichever way it came in."""

from typing import Any
from uuid import UUID

from cachetools import TTLCache

from fleetmux.contracts import manager, security
from fleetmux.contracts.manager import AccountContext
from fleetmux.contracts.security import Bearer, Permission
from fleetmux.core.context import Caller, Context
from fleetmux.core.errors import AccountSuspended, FeatureDisabled, Forbidden, Unauthorized
from fleetmux.core.operation import Operation

CACHE_SIZE = 100_000


class Checks:
    def __init__(self, host: Context) -> None:
        self._host = host
        seconds = host.runtime.settings.authorization_cache_seconds
        self._decisions: TTLCache[tuple[Caller, str], bool] = TTLCache(CACHE_SIZE, seconds)
        self._accounts: TTLCache[UUID, AccountContext] = TTLCache(CACHE_SIZE, seconds)

    async def caller(self, authorization: str | None) -> Caller:
        """Who sent this Authorization header."""
        scheme, _, token = (authorization or "").partition(" ")
        if scheme.lower() != "bearer" or not (token := token.strip()):
            raise Unauthorized("Send a bearer token; `fleetmux token` prints one")
        if "." in token:  # only services hold JWTs
            return self._host.runtime.keys.service_caller(token)
        user = await self._host.call(security.authenticate, Bearer(token))
        return Caller(str(user.id), user.account_id, token=token)

    async def admit(self, operation: Operation[Any, Any], caller: Caller) -> None:
        """In order: permission, account scope, account status, feature."""
        if operation.services_only and not caller.is_service:
            raise Forbidden(f"Only the hub's own services may call {operation.name}")
        if operation.needs is None:
            return
        if not await self._holds(caller, operation.needs):
            resource, _, action = operation.needs.partition("/")
            raise Forbidden(
                f"This needs the permission {resource}.{action}",
                requiredResource=resource,
                requiredAction=action,
            )
        if operation.spans_accounts:
            return
        if caller.account_id is None:
            raise Forbidden(f"{operation.name} works within one account, and the caller has none")
        account = await self.account(caller.account_id)
        if account.suspended:
            raise AccountSuspended("The account is suspended", accountStatus="Suspended")
        if operation.feature and operation.feature not in account.features:
            raise FeatureDisabled(
                f"The account lacks the feature {operation.feature}", featureKey=operation.feature
            )

    async def account(self, account_id: UUID) -> AccountContext:
        if (account := self._accounts.get(account_id)) is None:
            account = await self._host.as_service_in(account_id).call(manager.account_context, None)
            self._accounts[account_id] = account
        return account

    async def _holds(self, caller: Caller, needs: str) -> bool:
        if (decision := self._decisions.get((caller, needs))) is None:
            judge = security.authorize_service if caller.is_service else security.authorize_user
            decision = await self._host.call(judge, Permission(caller.id, needs))
            self._decisions[caller, needs] = decision
        return decision
