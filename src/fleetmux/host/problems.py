"""Errors as clients see them."""

from http import HTTPStatus
from typing import Any

import structlog
from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException

from fleetmux.core.errors import HubError, Invalid, relayed


def public(error: BaseException) -> HubError:
    """What may be said of an error. An unexpected one is logged, and reveals nothing."""
    match error:
        case HubError():
            return error
        case ValidationException(extra=[{"key": name, "message": problem}, *_]):
            return Invalid.field(name, problem)
        case ValidationException():
            return Invalid(error.detail)
        case HTTPException(status_code=status) if status < 500:
            return relayed(error.detail, HTTPStatus(status).name, {}, status)
    structlog.get_logger().error("A request failed", exc_info=error)
    return HubError("The hub failed: see its log")


def problem_response(_: Request[Any, Any, Any], raised: Exception) -> Response[dict[str, Any]]:
    error = public(raised)
    headers = {"WWW-Authenticate": "Bearer"} if error.status == HTTPStatus.UNAUTHORIZED else {}
    if seconds := error.extensions.get("retryAfterSeconds"):
        headers["Retry-After"] = str(seconds)
    problem = {
        "type": "about:blank",
        "title": HTTPStatus(error.status).phrase,
        "status": error.status,
        "detail": str(error),
        "code": error.code,
        **error.extensions,
    }
    return Response(
        problem, status_code=error.status, headers=headers, media_type="application/problem+json"
    )
