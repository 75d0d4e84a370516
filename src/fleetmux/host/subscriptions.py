"""GraphQL over a WebSocket, in the `graphql-transport-ws` protocol, which Strawberry speaks."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from datetime import timedelta
from json import loads
from typing import Any, cast

from graphql import GraphQLError
from litestar import WebSocket, websocket
from msgspec import json
from strawberry import UNSET
from strawberry.exceptions import ConnectionRejectionError
from strawberry.litestar.controller import LitestarWebSocketAdapter
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.subscriptions.protocols.graphql_transport_ws.handlers import (
    BaseGraphQLTransportWSHandler,
)
from strawberry.types.execution import ExecutionResult, PreExecutionError

from fleetmux.core.errors import HubError, Invalid
from fleetmux.host.bridge import schema
from fleetmux.host.graphql_route import entry_of, formatted
from fleetmux.host.query_limits import check_limits
from fleetmux.host.web import hub_of

MOST_OPERATIONS = 10
SIGN_IN_WITHIN = timedelta(seconds=10)


@websocket("/graphql")
async def graphql_socket(socket: WebSocket[Any, Any, Any]) -> None:
    await socket.accept(GRAPHQL_TRANSPORT_WS_PROTOCOL)
    session = cast(Any, Session(socket))
    adapter = LitestarWebSocketAdapter(session, socket, socket)
    await BaseGraphQLTransportWSHandler[Any, None](
        session, adapter, {}, None, session, SIGN_IN_WITHIN, MOST_OPERATIONS
    ).handle()


class Session:
    """What Strawberry's handler asks of a view and a schema, with the hub's checks and errors."""

    decode_json = staticmethod(loads)

    def __init__(self, socket: WebSocket[Any, Any, Any]) -> None:
        self._hub = hub_of(socket)
        self._authorization = socket.headers.get("Authorization")
        self._token: str | None = None

    def encode_json(self, message: object) -> str:
        return json.encode(message).decode()

    async def on_ws_connect(self, context: dict[str, Any]) -> Any:
        """A browser can set no header, so the token may come in the first message."""
        given = {name.lower(): str(value) for name, value in context["connection_params"].items()}
        try:
            caller = await self._hub.checks.caller(given.get("authorization", self._authorization))
        except HubError:
            raise ConnectionRejectionError from None
        self._token = caller.token
        return UNSET

    async def stream(self, query: object, **options: Any) -> AsyncGenerator[ExecutionResult]:
        return self._results(query, options)

    async def _results(self, query: object, options: dict[str, Any]) -> AsyncGenerator[Any]:
        try:
            options["context_value"] = await self._hub.sign_in(self._token)
            if not isinstance(query, str):
                raise Invalid.field("query", "must be text")
            check_limits(query)
        except HubError as error:
            yield PreExecutionError(None, [GraphQLError(**entry_of(error))])
            return
        async with aclosing(await schema().stream(query, **options)) as results:
            async for result in results:
                if errors := getattr(result, "errors", None):
                    errors[:] = [_as_error(formatted(error)) for error in errors]
                yield result


def _as_error(shown: dict[str, Any]) -> GraphQLError:
    return GraphQLError(shown["message"], path=shown.get("path"), extensions=shown["extensions"])
