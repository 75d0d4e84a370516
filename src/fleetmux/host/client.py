"""Calling an operation whose service runs in another process."""

import io
from typing import Any

import aiohttp
import msgspec
from msgspec import Raw, Struct, field

from fleetmux.core.errors import HubError, ServiceUnavailable, relayed
from fleetmux.core.operation import Operation, service_of
from fleetmux.host.wire import document

TIMEOUT = aiohttp.ClientTimeout(total=30)


class Problem(Struct):
    message: str
    extensions: dict[str, Any] = field(default_factory=dict)


class Answer(Struct):
    data: dict[str, Raw] | None = None
    errors: list[Problem] = field(default_factory=list)


async def call_remote(
    http: aiohttp.ClientSession,
    url: str,
    operation: Operation[Any, Any],
    argument: object,
    token: str | None,
) -> object:
    """Sent once, since repeating it may repeat a mutation. An error keeps its code."""
    request = {"query": document(operation), "variables": {"argument": argument}}
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    try:
        async with http.post(
            f"{url}/graphql",
            data=io.BytesIO(msgspec.json.encode(request)),
            headers=headers,
            timeout=TIMEOUT,
            allow_redirects=False,
        ) as response:
            answer = msgspec.json.decode(await response.read(), type=Answer)
        for problem in answer.errors:
            code = problem.extensions.pop("code", HubError.code)
            raise relayed(problem.message, code, problem.extensions)
        result = (answer.data or {})[operation.name]
        return msgspec.json.decode(result, type=operation.signature[1])
    except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError, KeyError) as error:
        service = service_of(operation.handler)
        raise ServiceUnavailable(f"The {service} service did not answer") from error
