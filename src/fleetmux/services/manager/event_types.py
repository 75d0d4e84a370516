"""Every type of alert that the hub raises."""

import re

from fleetmux.contracts.manager import HISTORY_GAP
from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, query

COMMUNICATION_LOSS = "CommunicationLoss"
DELIVERY_FAILED = "NotificationDeliveryFailed"

# Each with what it says of its resource, to follow that one's name.
EVENT_TYPES = {
    "GeofenceEntered": "entered a geofence",
    "GeofenceExited": "left a geofence",
    "GeofenceDwellExceeded": "stayed too long in a geofence",
    "Overspeed": "went over its speed limit",
    "TripStarted": "started a trip",
    "TripStopArrived": "arrived at a stop",
    "TripStopDeparted": "left a stop",
    "TripCompleted": "completed a trip",
    "TripStartDue": "is due to start a trip",
    "TripDelayed": "is running late",
    "TripRouteDeviation": "left its route",
    COMMUNICATION_LOSS: "has stopped reporting",
    "DocumentExpiring": "has a document that expires soon",
    "DocumentExpired": "has a document that has expired",
    "GpsDeviceDetected": "is a new device",
    "GpsDeviceRemoved": "is no longer listed by its provider",
    "GpsDuplicateDeviceIdentifier": "has the serial number of another device",
    "GpsOperatorOffline": "cannot be reached",
    "GpsOperatorRecovered": "can be reached again",
    "GpsOperatorDeviceSyncFailed": "failed to sync its devices",
    "GpsOperatorPositionSyncFailed": "failed to sync its positions",
    HISTORY_GAP: "has a gap in its history",
    "GpsCredentialExpiring": "has a credential that expires soon",
    "WebhookFailing": "keeps failing",
    "WebhookDisabled": "was turned off by its receiver",
    "WebhookGap": "missed some changes",
    DELIVERY_FAILED: "could not deliver a notification",
}
QUOTING_PROVIDERS = "GpsOperatorDeviceSyncFailed", "GpsOperatorPositionSyncFailed", HISTORY_GAP
"""Their error may name any of the operator's devices."""


class EventTypeVm(Record):
    event_type: str
    description: str
    """To follow a name: "entered a geofence"."""


@query("alertEventTypes", needs="Alerts/Read", scope=Scope.OWN)
async def list_event_types(ctx: Context, _: None) -> list[EventTypeVm]:
    """What a notification rule can be triggered by."""
    return [EventTypeVm(*each) for each in EVENT_TYPES.items()]


def summary_of(event_type: str, name: str) -> str:
    return f"{name} {EVENT_TYPES.get(event_type, f'raised {event_type}')}"


def one_line(text: str) -> str:
    """A name from a provider can hold anything."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()[:500]
