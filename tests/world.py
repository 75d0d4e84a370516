"""An account with one of everything, and an argument for any operation that names those things.

No worker or sender runs beside it, so its URLs are never connected to.
"""

from datetime import timedelta
from uuid import UUID

import msgspec
from msgspec import inspect

from fleetmux.core.records import ListQuery
from fleetmux.host.wire import unwrapped
from fleetmux.services.manager.assignments import AssignmentsQuery, list_assignments
from fleetmux.services.manager.groups import list_groups
from fleetmux.services.manager.webhooks import WebhookSettings, create_webhook
from fleetmux.services.security.tokens import NewApiKey, create_api_key
from tests.clock import NOON
from tests.hubs import PASSWORD, new_user

KEY_FIELDS = {"operator_key", "transporter_keys", "transporter_key", "resource_id", "operator_ids"}

# What a bare `id` names: by the operation, or else by the resource of its permission.
IDS = {
    "acknowledgeAlertEvent": "alert_id",
    "resolveAlertEvent": "alert_id",
    "endDeviceTransporterAssignment": "assignment_id",
    "forgetUser": "user_id",
    "operatorByTransporter": "transporter_id",
    "revokeApiKey": "api_key_id",
    "setSynchronizedDeviceIgnored": "device_id",
    "Groups": "group_id",
    "Transporters": "transporter_id",
    "Users": "user_id",
    "Webhooks": "webhook_id",
}
VALUES = {
    "start": NOON - timedelta(minutes=1),
    "end": NOON,
    "password": PASSWORD,
    "feature_key": "geofencing",
    "protocol": "traccar",
    "protocol_type_id": 2,
    "fields": {"lateness_hours": "12"},
    "credentials": {"url": "https://gps.example.test", "token": "never-sent"},
    "url": "https://receiver.example.test",
    "resource_type": "OPERATOR",
}


async def keys_of(tenant, operator):
    """The operator must have been polled."""
    assignment = (await tenant.user.call(list_assignments, AssignmentsQuery())).items[0]
    return {
        "account_id": tenant.user.account_id,
        "operator_id": operator.id,
        "operator_key": operator.key,
        "operator_ids": [operator.id],
        "resource_id": operator.id,
        "assignment_id": assignment.id,
        "device_id": assignment.device_id,
        "transporter_id": assignment.transporter_id,
        "group_id": (await tenant.user.call(list_groups, ListQuery())).items[0].id,
        "user_id": (await tenant.colleague()).user.caller.user_id,
        "alert_id": (await tenant.alerts())[0].id,
        "webhook_id": (
            await tenant.user.call(create_webhook, WebhookSettings(url=VALUES["url"]))
        ).id,
        "api_key_id": (await tenant.user.call(create_api_key, NewApiKey("key"))).id,
    }


def takes_a_key(shape, name="id"):
    match unwrapped(shape)[0]:
        case inspect.StructType(fields=fields):
            return any(takes_a_key(each.type, each.name) for each in fields)
        case inspect.ListType(item_type=item):
            return takes_a_key(item, name)
        case inspect.UUIDType():
            return True
        case inspect.IntType():
            return name in KEY_FIELDS or name in ("id", "group_id")
    return False


class Arguments:
    """Fills every key that it has, and the other fields only where they are required."""

    def __init__(self, operation, keys):
        resource = str(operation.needs).partition("/")[0]
        self._id = IDS.get(operation.name) or IDS.get(resource, "operator_id")
        self._values = VALUES | new_user() | keys
        self._keys = keys
        self.used = set()
        shape = operation.signature[0]
        self.value = msgspec.convert(self._fill(inspect.type_info(shape), "id"), shape)

    def _fill(self, shape, name):
        name, shape = self._id if name == "id" else name, unwrapped(shape)[0]
        match shape:
            case inspect.NoneType():
                return None
            case inspect.StructType(fields=fields):
                return {
                    each.encode_name: self._fill(each.type, each.name)
                    for each in fields
                    if each.required or each.name in self._keys or each.name == "id"
                }
        if name in self._values:
            self.used |= {name} & self._keys.keys()
            value = self._values[name]
            return str(value) if isinstance(shape, inspect.StrType) else value
        if isinstance(shape, inspect.EnumType):
            return next(iter(shape.cls))
        return {
            inspect.BoolType: True,
            inspect.IntType: 1,
            inspect.FloatType: 1.0,
            inspect.StrType: "text",
            inspect.UUIDType: UUID(int=1),
            inspect.DateTimeType: NOON,
            inspect.ListType: [],
            inspect.DictType: {},
        }[type(shape)]
