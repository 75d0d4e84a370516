"""The error that a reply stands for, by its status, its protocol and the file's `errors`."""

from typing import Any

from fleetmux.providers.connector.calls import Call
from fleetmux.providers.connector.plan import Plan
from fleetmux.providers.errors import (
    BadReply,
    BadRequest,
    CredentialsRefused,
    DeviceRefused,
    RateLimited,
    SessionExpired,
    Unavailable,
)
from fleetmux.providers.transport import Reply

TELLING_STATUSES = 401, 403, 404, 405, 429, 502, 503, 504
"""These say enough. With any other, the body may say more: a SOAP fault comes with 500."""


def check_status(plan: Plan, call: Call, reply: Reply) -> None:
    if call is plan.login and reply.status in (400, 403):
        raise CredentialsRefused(f"{reply.provider} refused the login (HTTP {reply.status})")
    if plan.login and call is not plan.login and reply.status == 401:
        raise SessionExpired(f"{reply.provider} refused the session (HTTP 401)")
    if call is plan.history and reply.status == 404:
        raise DeviceRefused(f"{reply.provider} has no history for the device (HTTP 404)")
    reply.raise_for_status()


def check_body(plan: Plan, call: Call, reply: Reply, document: Any) -> None:
    if reply.status in TELLING_STATUSES:
        return
    title, errors = reply.provider, plan.spec.errors
    code = plan.error_code.value(document) if plan.error_code else None
    if errors and code is not None and not _among(code, errors.ok):
        message = plan.error_message and plan.error_message.value(document)
        detail = f"code {code} {message or ''}".strip()
        if _among(code, errors.rate_limit):
            wait = reply.retry_after(plan.spec.quota.seconds)
            raise RateLimited(f"{title} asks for fewer requests ({detail})", wait)
        if _among(code, errors.busy):
            raise Unavailable(f"{title} is busy ({detail})")
        is_down = reply.status >= 500 and plan.spec.format != "xml"
        if (call is plan.login and not is_down) or _among(code, errors.credentials):
            raise CredentialsRefused(f"{title} refused the credentials ({detail})")
        if _among(code, errors.session):
            raise SessionExpired(f"{title} refused the session ({detail})")
        if _among(code, errors.device):
            raise DeviceRefused(f"{title} refused the device ({detail})")
        raise Unavailable(f"{title} failed ({detail})")
    if plan.spec.format == "xml":
        for fault in document.xpath("/Envelope/Body/Fault"):
            reason = fault.findtext("Reason/Text") or fault.findtext("faultstring")
            raise BadRequest(f"{title} sent a SOAP fault: {reason}")
    elif call.request.graphql and isinstance(document, dict) and (found := document.get("errors")):
        first = found[0] if isinstance(found, list) else found
        reason = first.get("message") if isinstance(first, dict) else first
        kind = Unavailable if reply.status >= 500 else BadRequest
        raise kind(f"{title} sent a GraphQL error: {reason}")
    if errors and errors.ok and code is None and reply.status < 300 and call is not plan.login:
        raise BadReply(f"{plan.file.where('errors.code')}: the reply has no {errors.code!r}")


def _among(code: object, codes: list[Any]) -> bool:
    return str(code).lower() in (str(each).lower() for each in codes)
