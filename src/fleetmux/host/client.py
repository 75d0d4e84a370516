"""Calling operations whose services run in other processes."""

import asyncio
import io
import ssl
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

import aiohttp
import msgspec
import stamina
from msgspec import Raw, Struct, field

from fleetmux.contracts import security
from fleetmux.contracts.calls import CLIENT_IDS
from fleetmux.contracts.security import OAuthEndpoint, OAuthRequest
from fleetmux.core import correlation
from fleetmux.core.context import Caller, Context
from fleetmux.core.errors import HubError, ServiceUnavailable, SetupError, Unauthorized, relayed
from fleetmux.core.operation import Operation, Query
from fleetmux.host.breaker import Breaker
from fleetmux.host.checks import ACCOUNT_HEADER, FORWARDED_HEADER, forwarding_proof
from fleetmux.host.wire import document
from fleetmux.providers.transport import cause_of

T = TypeVar("T")

RENEW_BEFORE = timedelta(seconds=60)
RETRIES = 3
ONLY_READS = "reporting"


@dataclass(frozen=True)
class Policy:
    timeout_seconds: float = 30
    retries_queries: bool = False
    """A mutation is never sent twice: the first may have been carried out."""


POLICIES = {
    "security": Policy(retries_queries=True),
    "manager": Policy(),
    "telemetry": Policy(),
    "router": Policy(timeout_seconds=120),  # it waits for a provider, or a rebuild
    "geofencing": Policy(),
    "trips": Policy(),
    "reporting": Policy(),
}
"""The services that can be called."""


class Problem(Struct):
    message: str
    path: list[str | int] | None = None
    extensions: dict[str, Any] = field(default_factory=dict)


class Answer(Struct):
    data: dict[str, Raw] | None = None
    errors: list[Problem] = field(default_factory=list)


class TokenAnswer(Struct):
    access_token: str | None = None
    expires_in: int = 0


class Endpoint:
    def __init__(self, host: Context, service: str, tls: ssl.SSLContext) -> None:
        self.policy = POLICIES[service]
        self._host = host
        self._service = service
        self._url = getattr(host.settings, f"{service}_url")
        self._tls = tls
        self._breaker = Breaker(2 * self.policy.timeout_seconds)

    async def post(self, path: str, body: Any, headers: dict[str, str], shape: type[T]) -> T:
        if self._url is None:
            raise self.unavailable(f"FLEETMUX_{self._service.upper()}_URL is not set")
        if not self._breaker.allows():
            raise self.unavailable("many calls have just failed")
        try:
            async with self._host.runtime.http.post(
                self._url.rstrip("/") + path,
                data=body,
                headers=headers | {correlation.HEADER: correlation.correlation_id()},
                timeout=aiohttp.ClientTimeout(total=self.policy.timeout_seconds),
                allow_redirects=False,
                ssl=self._tls,
            ) as response:
                if response.status >= 500:
                    raise self.unavailable(f"HTTP {response.status}")
                answer = msgspec.json.decode(await response.read(), type=shape)
        except (
            ServiceUnavailable,
            aiohttp.ClientError,
            TimeoutError,
            msgspec.DecodeError,
        ) as error:
            self._breaker.record(failed=True)
            raise self._explained(error) from None
        self._breaker.record(failed=False)
        return answer

    async def knock(self) -> None:
        """Raises unless a hub answers there. It needs no token, and so no other service."""
        if not (await self.post("/graphql", b"{}", {}, Answer)).errors:
            raise self.unavailable("its URL does not lead to a fleetmux")

    def _explained(self, error: Exception) -> HubError:
        match error:
            case ServiceUnavailable():
                return error
            case TimeoutError():
                return self.unavailable(f"no answer within {self.policy.timeout_seconds:g} s")
            case aiohttp.ClientError():
                return self.unavailable(cause_of(error))
        return self.unavailable("its URL does not lead to a fleetmux")

    def unavailable(self, cause: str) -> ServiceUnavailable:
        return ServiceUnavailable(f"The {self._service} service is unavailable: {cause}")


class Clients:
    """The one maker of clients: each has a timeout and a breaker, and carries an identity."""

    def __init__(self, host: Context, hosted: frozenset[str]) -> None:
        try:
            tls = (
                ssl.create_default_context(cafile=host.settings.tls_ca)
                if POLICIES.keys() - hosted
                else None
            )
        except OSError:
            raise SetupError(
                "FLEETMUX_TLS_CA must be a readable PEM file of certificates"
            ) from None
        self.endpoints = {
            service: Endpoint(host, service, tls) for service in POLICIES.keys() - hosted if tls
        }
        self._host = host
        self._tokens: dict[str, tuple[str, datetime]] = {}
        self._renewing = defaultdict[str, asyncio.Lock](asyncio.Lock)

    async def call(
        self, operation: Operation[Any, T], argument: object, caller: Caller, consumer: str = ""
    ) -> T:
        """An error keeps its code and extensions."""
        endpoint = self.endpoints[operation.service]
        retries = endpoint.policy.retries_queries or consumer == ONLY_READS
        if not (retries and isinstance(operation, Query)):
            return await self._send(endpoint, operation, argument, caller)
        seconds = RETRIES * endpoint.policy.timeout_seconds
        tries = stamina.retry_context(ServiceUnavailable, attempts=1 + RETRIES, timeout=None)
        try:
            async with asyncio.timeout(seconds):
                async for attempt in tries:
                    with attempt:
                        result: T = await self._send(endpoint, operation, argument, caller)
        except TimeoutError:
            raise endpoint.unavailable(f"no answer within {seconds:g} s") from None
        return result

    async def _send(
        self, endpoint: Endpoint, operation: Operation[Any, T], argument: object, caller: Caller
    ) -> T:
        token = await self._token_of(caller.id) if caller.is_service else caller.token
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        headers[FORWARDED_HEADER] = forwarding_proof(self._host.runtime.keys)
        if caller.is_service and caller.account_id:
            headers[ACCOUNT_HEADER] = str(caller.account_id)
        request = {"query": document(operation), "variables": {"argument": argument}}
        body = io.BytesIO(msgspec.json.encode(request))
        answer = await endpoint.post("/graphql", body, headers, Answer)
        if answer.data is None and not answer.errors:
            raise ServiceUnavailable(f"The {operation.service} service's URL leads elsewhere")
        if caller.is_service and any(map(_is_refusal_of_token, answer.errors)):
            self._tokens.pop(caller.id, None)
            raise _other_secret(operation.service)
        for problem in answer.errors:
            code = problem.extensions.pop("code", HubError.code)
            raise relayed(problem.message, code, problem.extensions)
        result: T = msgspec.json.decode(
            (answer.data or {})[operation.name], type=operation.signature[1]
        )
        return result

    async def _token_of(self, service: str) -> str:
        async with self._renewing[service]:
            now = self._host.now()
            if service not in self._tokens or self._tokens[service][1] - RENEW_BEFORE <= now:
                answer = await self._ask_for_token(CLIENT_IDS[service])
                if answer.access_token is None:
                    raise _other_secret("security")
                expires_at = now + timedelta(seconds=answer.expires_in)
                self._tokens[service] = answer.access_token, expires_at
            return self._tokens[service][0]

    async def _ask_for_token(self, client_id: str) -> TokenAnswer:
        secret = self._host.runtime.keys.client_secrets(client_id)[0]
        form = {"grant_type": "client_credentials", "client_id": client_id, "client_secret": secret}
        if endpoint := self.endpoints.get("security"):
            return await endpoint.post("/oauth/token", form, {}, TokenAnswer)
        reply = await self._host.call(security.oauth, OAuthRequest(OAuthEndpoint.TOKEN, form))
        return msgspec.convert(reply.body, TokenAnswer)


def _is_refusal_of_token(problem: Problem) -> bool:
    """An operation's own errors have a path."""
    return problem.path is None and problem.extensions.get("code") == Unauthorized.code


def _other_secret(service: str) -> ServiceUnavailable:
    return ServiceUnavailable(f"The {service} service refused this one: check FLEETMUX_SECRET")
