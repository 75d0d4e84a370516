"""POST /graphql."""

from hmac import compare_digest
from typing import Any

from graphql import GraphQLError
from litestar import Request, Response, post
from msgspec import Struct, json
from strawberry.exceptions import MissingQueryError
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError

from fleetmux.core.errors import HubError, Invalid
from fleetmux.host.bridge import schema
from fleetmux.host.checks import FORWARDED_HEADER, forwarding_proof
from fleetmux.host.problems import public
from fleetmux.host.query_limits import check_limits
from fleetmux.host.web import BODY_LIMIT, authenticate, body_of

SERVICE_BODY_LIMIT = 128 * 2**20
"""Room for a batch of 10,000 fixes, or a file, from another of the hub's processes."""


class GraphQLRequest(Struct, rename="camel"):
    query: str
    variables: dict[str, Any] | None = None
    operation_name: str | None = None


@post("/graphql", status_code=200, include_in_schema=False)
async def graphql(request: Request[Any, Any, Any]) -> Response[bytes]:
    try:
        ctx = await authenticate(request)
        proof = request.headers.get(FORWARDED_HEADER, "").encode()
        is_ours = proof and compare_digest(proof, forwarding_proof(ctx.runtime.keys).encode())
        limit = SERVICE_BODY_LIMIT if is_ours or ctx.caller.is_service else BODY_LIMIT
        asked = await body_of(request, GraphQLRequest, limit)
        check_limits(asked.query)
        try:
            result = await schema().execute(
                asked.query, asked.variables, ctx, operation_name=asked.operation_name
            )
        except (MissingQueryError, CannotGetOperationTypeError, InvalidOperationTypeError):
            raise Invalid.field(
                "query", "holds no query or mutation; a subscription needs a WebSocket"
            ) from None
    except HubError as error:
        return _answer({"errors": [entry_of(error)]}, error.status)
    if result.errors:
        return _answer({"data": result.data, "errors": list(map(formatted, result.errors))})
    return _answer({"data": result.data})


def formatted(error: GraphQLError) -> dict[str, Any]:
    cause = error.original_error
    if isinstance(cause, HubError) or (
        cause and error.path and not isinstance(cause, GraphQLError)
    ):
        return {**error.formatted, **entry_of(public(cause))}
    return {**error.formatted, "extensions": {"code": Invalid.code}}


def entry_of(error: HubError) -> dict[str, Any]:
    """In a reply's `errors`."""
    return {"message": str(error), "extensions": {"code": error.code, **error.extensions}}


def _answer(body: dict[str, Any], status: int = 200) -> Response[bytes]:
    return Response(json.encode(body), status_code=status, media_type="application/json")
