"""The checks before every operation, whichever way it came in."""

from typing import Any
from uuid import UUID

from cachetools import TTLCache

from fleetmux.contracts import manager, security
from fleetmux.contracts.calls import CLIENT_IDS, SERVICES_BY_CLIENT
from fleetmux.contracts.manager import AccountState
from fleetmux.contracts.security import Bearer, Permission
from fleetmux.core.context import Caller, Context
from fleetmux.core.errors import (
    AccountSuspended,
    FeatureDisabled,
    Forbidden,
    Invalid,
    Unauthorized,
)
from fleetmux.core.keys import Keys, is_signed
from fleetmux.core.operation import Operation, Scope

ACCOUNT_HEADER = "X-Account-Id"
"""The account that one of the hub's own services is working in. It counts from nobody else."""
FORWARDED_HEADER = "X-Forwarded-By-Hub"
"""It lets a call that another process passes on for a user be as large as that user's file."""
CACHE_SIZE = 100_000


class Checks:
    def __init__(self, host: Context) -> None:
        self._host = host
        seconds = host.settings.authorization_cache_seconds
        self._decisions: TTLCache[tuple[object, ...], bool] = TTLCache(CACHE_SIZE, seconds)
        self._accounts: TTLCache[UUID, AccountState] = TTLCache(CACHE_SIZE, seconds)

    async def caller(self, authorization: str | None, account: str | None = None) -> Caller:
        """Who sent this Authorization header."""
        scheme, _, token = (authorization or "").partition(" ")
        if scheme.lower() != "bearer" or not (token := token.strip()):
            raise Unauthorized("Send a bearer token; `fleetmux token` prints one")
        if is_signed(token):
            claims = self._host.runtime.keys.verify(token, self._host.now())
            if "sid" not in claims and (service := SERVICES_BY_CLIENT.get(claims["sub"])):
                return Caller(service, _account_id(account), is_service=True)
        holder = await self._host.call(security.authenticate, Bearer(token))
        return Caller(holder.id, holder.account_id, role=holder.role, token=token)

    async def admit(self, operation: Operation[Any, Any], argument: Any, caller: Caller) -> None:
        """In order: permission, account scope, account status, feature."""
        if operation.services_only and not caller.is_service:
            raise Forbidden(f"Only the hub's own services may call {operation.name}")
        if operation.needs is None:
            return
        await self.require(caller, operation.needs)
        if operation.spans_accounts:
            return
        if caller.account_id is None:
            raise Forbidden(f"{operation.name} works within one account, and the caller has none")
        if operation.scope is Scope.NAMED and argument.account_id != caller.account_id:
            raise Forbidden("That is not your account")
        account = await self.account(caller.account_id)
        if account.suspended and not operation.while_suspended:
            raise AccountSuspended("The account is suspended", accountStatus="Suspended")
        if operation.feature and operation.feature not in account.features:
            raise FeatureDisabled(
                f"The account lacks the feature {operation.feature}", featureKey=operation.feature
            )

    async def require(self, caller: Caller, needs: str) -> None:
        inputs = caller.id, caller.is_service, caller.role, needs
        if (decision := self._decisions.get(inputs)) is None:
            judge = security.authorize_user if caller.role else security.authorize_client
            holder = CLIENT_IDS[caller.id] if caller.is_service else caller.id
            decision = await self._host.call(judge, Permission(holder, needs))
            self._decisions[inputs] = decision
        if not decision:
            resource, _, action = needs.partition("/")
            raise Forbidden(
                f"This needs the permission {resource}.{action}",
                requiredResource=resource,
                requiredAction=action,
            )

    async def account(self, account_id: UUID) -> AccountState:
        if (account := self._accounts.get(account_id)) is None:
            account = await self._host.as_service_in(account_id).call(manager.account_state, None)
            self._accounts[account_id] = account
        return account

    def forget(self) -> None:
        self._decisions.clear()
        self._accounts.clear()


def forwarding_proof(keys: Keys) -> str:
    return keys.fingerprint(FORWARDED_HEADER.encode())


def _account_id(text: str | None) -> UUID | None:
    try:
        return UUID(text) if text else None
    except ValueError:
        raise Invalid.field(ACCOUNT_HEADER, "must be a UUID") from None
