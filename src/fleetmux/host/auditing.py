"""The audit event of a user's or client's call. It is made here, so no operation can forget it."""

from enum import Enum
from typing import Any
from uuid import UUID

import structlog
from msgspec import Struct, json, structs

from fleetmux.contracts import manager
from fleetmux.core.context import Caller, Context
from fleetmux.core.errors import HubError
from fleetmux.core.operation import Operation

SAFE_TEXTS = "client_id", "feature_key", "grants"
"""Any other text may hold a secret. Ids, choices and switches cannot."""


async def audit(
    host: Context, operation: Operation[Any, Any], caller: Caller, argument: object, outcome: object
) -> None:
    """The outcome is the call's result or error. Each account that it concerns gets the event."""
    details, failed = _details(argument), isinstance(outcome, HubError)
    resource, made = str(operation.needs).partition("/")[0], _details(outcome)
    its_id = f"{resource.lower().removesuffix('s')}Id"
    ids = details.get("id"), made.get("id"), made.get(its_id), *details.values()
    event = manager.AuditEvent(
        actor_type=caller.kind,
        actor_id=caller.id,
        action=operation.name,
        resource_type=resource,
        resource_id=next((str(id) for id in ids if _is_key(id) or type(id) is str), None),
        result=outcome.code if isinstance(outcome, HubError) else "SUCCEEDED",
        details_json=json.encode(details).decode(),
    )
    concerned = (
        [] if failed else [getattr(each, "account_id", None) for each in (argument, outcome)]
    )
    try:
        for account_id in {caller.account_id, *concerned} - {None}:
            await host.as_service_in(account_id).call(manager.record_audit, event)
    except Exception:  # the change has been made, and its caller must be told so
        structlog.get_logger().exception("An audit event was not stored", **structs.asdict(event))


def _is_key(value: object) -> bool:
    return isinstance(value, UUID) or type(value) is int


def _details(value: object) -> dict[str, Any]:
    if not isinstance(value, Struct):
        return {"id": value} if _is_key(value) else {}
    return {
        field.encode_name: each
        for field in structs.fields(value)
        if isinstance(each := getattr(value, field.name), UUID | Enum | bool)
        or field.name in SAFE_TEXTS
        or (type(each) is int and field.name in ("id", "group_id"))
    }
