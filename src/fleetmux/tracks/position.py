"""The one shape that every provider's fixes are translated into."""

from datetime import datetime
from typing import Any

from msgspec import Struct


class Position(Struct, gc=False):
    """One GPS fix. Unknown is `None`; times are aware UTC; angles are degrees."""

    device_id: str
    """The provider's own id for the device."""
    at: datetime
    """When the device took the fix."""
    lat: float
    lon: float
    speed_kmh: float | None = None
    course: float | None = None
    altitude_m: float | None = None
    received_at: datetime | None = None
    """When the fix reached the provider."""
    ignition: bool | None = None
    satellites: int | None = None
    mileage: float | None = None
    """The odometer in the provider's own unit, for TrackHub clients. Prefer `odometer_km`."""
    odometer_km: float | None = None
    engine_hours: float | None = None
    temperature_c: float | None = None
    event_id: int | None = None
    address: str | None = None
    city: str | None = None
    state: str | None = None
    country: str | None = None
    extra: dict[str, Any] | None = None
    """Every other signal, under the provider's name for it."""


class Rejected(Struct, frozen=True):
    """A record that could not become a position, kept so that nothing is dropped silently."""

    reason: str
    raw: str
    device_id: str | None = None
