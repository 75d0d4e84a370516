"""An account with one of everything, and an argument for any operation that names those things.

No worker or sender runs beside it, so only `testConnection` dials a URL: a loopback one.
"""

from datetime import timedelta
from uuid import UUID, uuid4

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from fleetmux.contracts import manager, paperwork
from fleetmux.core.records import ListQuery
from fleetmux.host.wire import unwrapped
from fleetmux.services.geofencing import zones
from fleetmux.services.manager import documents, drivers, notification_rules, notifications
from fleetmux.services.manager.assignments import AssignmentsQuery, list_assignments
from fleetmux.services.manager.groups import list_groups
from fleetmux.services.manager.webhooks import WebhookSettings, create_webhook
from fleetmux.services.router.feeding import feed_now
from fleetmux.services.security.tokens import NewApiKey, create_api_key
from fleetmux.services.trips import lifecycle, planning, sharing, stops
from fleetmux.tracks.position import Position
from tests.clock import NOON
from tests.hubs import PASSWORD, new_user, service

KEY_FIELDS = {"operator_key", "transporter_keys", "transporter_key", "resource_id", "operator_ids"}

# What a bare `id` names: by the operation, or else by the resource of its permission.
IDS = {
    "acknowledgeAlertEvent": "alert_id",
    "resolveAlertEvent": "alert_id",
    "endDeviceTransporterAssignment": "assignment_id",
    "endDriverAssignment": "driver_assignment_id",
    "forgetUser": "user_id",
    "importPositions": "transporter_id",
    "markNotificationRead": "notification_id",
    "operatorByTransporter": "transporter_id",
    "revokeApiKey": "api_key_id",
    "setSynchronizedDeviceIgnored": "device_id",
    "Documents": "document_id",
    "Drivers": "driver_id",
    "Geofences": "geofence_id",
    "Groups": "group_id",
    "Notifications": "rule_id",
    "PublicLinks": "link_id",
    "Transporters": "transporter_id",
    "Trips": "trip_id",
    "Users": "user_id",
    "Webhooks": "webhook_id",
}
VALUES = {
    "start": NOON - timedelta(minutes=1),
    "end": NOON + timedelta(days=2),
    "password": PASSWORD,
    "feature_key": "geofencing",
    "protocol": "traccar",
    "protocol_type_id": 2,
    "fields": {"lateness_hours": "12"},
    "credentials": {"url": "https://gps.example.test", "token": "never-sent"},
    "url": "https://receiver.example.test",
    "resource_type": "OPERATOR",
    "expires_at": NOON + timedelta(days=1),
    "trigger_event": "Overspeed",
    "channels": ["IN_APP"],
    "categories": ["Permit"],
    "content": b'{"type": "Feature", "properties": {"name": "Yard", "radius": 50},'
    b' "geometry": {"type": "Point", "coordinates": [1, 1]}}',
    "csv": "code,vehicle,start\nT-1,van,2026-03-02T12:00Z",
    "geometry": {"type": "Polygon", "coordinates": [[[-20, 30], [40, 30], [40, 70], [-20, 70]]]},
    "min_stay_seconds": 0,
}
SPECIAL = {
    "reportPreview": {"code": "fleet-now", "driver_id": None, "operator_id": None},
    "importPositions": {"positions": [Position("1", NOON, 48, 11)], "owners": [0]},
    "importTripsFile": {"content": VALUES["csv"].encode()},
    "testConnection": {"credentials": {"url": "http://127.0.0.1:9", "token": "never-sent"}},
}
WANTED = {"id", "geometry", "min_stay_seconds"}


async def keys_of(tenant, operator):
    """The operator must have been polled."""
    assignment = (await tenant.user.call(list_assignments, AssignmentsQuery())).items[0]
    keys = {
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
        "transporter_ids": [assignment.transporter_id],
        "about": [assignment.transporter_id, operator.id],
        "transporter_keys": [each.key for each in await tenant.transporters()],
        "user_ids": [tenant.user.caller.user_id],
        "owner_id": assignment.transporter_id,
        "default_transporter_id": assignment.transporter_id,
    }

    async def make(operation, ctx=tenant.user, **changes):
        return await ctx.call(operation, replace(Arguments(operation, keys).value, **changes))

    keys["driver_id"] = (await make(drivers.create_driver)).id
    later = NOON + timedelta(days=1)
    keys["driver_assignment_id"] = (await make(drivers.assign_driver, starts_at=later)).id
    keys["document_id"] = (await make(paperwork.store_document, tenant.user.system)).id
    await make(documents.require_categories)
    keys["link_id"] = (await make(paperwork.create_link)).id
    keys["rule_id"] = (await make(notification_rules.create_rule)).id
    [test] = await tenant.user.call(notifications.send_test, keys["rule_id"])
    vehicle = {"resource_type": "TRANSPORTER", "resource_id": assignment.transporter_id}
    await make(manager.record_alert, **vehicle, deduplication_key="of a vehicle")
    keys["geofence_id"] = (await make(zones.create_geofence)).geofence_id
    keys["trip_id"] = (await make(planning.create_trip)).trip_id
    [stop] = (await make(stops.add_stop)).stops
    keys |= {"stop_id": stop.stop_id, "stop_ids": [stop.stop_id]}
    keys["delivery_id"] = (await make(stops.create_delivery)).stops[0].deliveries[0].delivery_id
    await make(lifecycle.start_trip, occurred_at=VALUES["start"])
    keys["share_id"] = (await make(sharing.share_trip)).id
    latest = await tenant.latest()
    fixes = [
        Position(it.external_id, NOON + timedelta(seconds=1), it.latitude, it.longitude)
        for it in latest
    ]
    await tenant.append(operator, fixes)
    await feed_now(service(tenant.hub, "router").as_service_in(tenant.user.account_id))
    return keys | {"notification_id": test.id}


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
        self._values = VALUES | new_user() | {"code": uuid4().hex} | keys
        self._values |= SPECIAL.get(operation.name, {})
        self._keys = {name: key for name, key in keys.items() if self._values[name] is not None}
        self.used = set()
        shape = operation.signature[0]
        self.value = msgspec.convert(self._fill(inspect.type_info(shape), "id"), shape)

    def _fill(self, shape, name):
        name, shape = self._id if name == "id" else name, unwrapped(shape)[0]
        match shape:
            case inspect.NoneType():
                return None
            case inspect.ListType(item_type=item) if name in ("ids", "transporters"):
                return [self._fill(item, "id")]
            case inspect.StructType(fields=fields):
                return {
                    each.encode_name: self._fill(each.type, each.name)
                    for each in fields
                    if each.required or each.name in self._keys or each.name in WANTED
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
