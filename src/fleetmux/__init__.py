"""Every fix from every GPS platform, in one shape, once."""

from fleetmux.providers.base import Provider
from fleetmux.providers.errors import (
    AccessDenied,
    BadConfiguration,
    BadReply,
    BadRequest,
    CapabilityNotSupported,
    CredentialsRefused,
    ProtocolNotSupported,
    ProviderError,
    RateLimited,
    Unavailable,
)
from fleetmux.providers.records import Batch, Device
from fleetmux.providers.registry import connect
from fleetmux.tracks.position import Position, Rejected
from fleetmux.tracks.rules import TripRules
from fleetmux.tracks.segments import Segment, trips_and_stops

__all__ = [
    "AccessDenied",
    "BadConfiguration",
    "BadReply",
    "BadRequest",
    "Batch",
    "CapabilityNotSupported",
    "CredentialsRefused",
    "Device",
    "Position",
    "ProtocolNotSupported",
    "Provider",
    "ProviderError",
    "RateLimited",
    "Rejected",
    "Segment",
    "TripRules",
    "Unavailable",
    "connect",
    "trips_and_stops",
]
