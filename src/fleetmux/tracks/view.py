"""A position as JSON. Every surface uses these names, which are TrackHub's."""

from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.json import encode

from fleetmux.tracks.position import Position


class AttributesVm(Struct, rename="camel", gc=False):
    ignition: bool | None
    satellites: int | None
    mileage: float | None
    odometer_km: float | None
    hourmeter: float | None
    temperature: float | None
    extra: str | None


class PositionView(Struct, rename="camel", gc=False):
    external_id: str
    device_date_time: datetime
    latitude: float
    longitude: float
    speed: float | None
    course: float | None
    altitude: float | None
    server_date_time: datetime | None
    event_id: int | None
    address: str | None
    city: str | None
    state: str | None
    country: str | None
    attributes: AttributesVm | None


def extra_text(signals: dict[str, Any] | None) -> str | None:
    """Untyped signals as a JSON object whose values are all strings."""
    if not signals:
        return None
    texts = {
        name: value if type(value) is str else encode(value).decode()
        for name, value in signals.items()
    }
    return encode(texts).decode()


def view_of(fix: Position) -> PositionView:
    attributes = AttributesVm(
        fix.ignition,
        fix.satellites,
        fix.mileage,
        fix.odometer_km,
        fix.engine_hours,
        fix.temperature_c,
        extra_text(fix.extra),
    )
    return PositionView(
        fix.device_id,
        fix.at,
        fix.lat,
        fix.lon,
        fix.speed_kmh,
        fix.course,
        fix.altitude_m,
        fix.received_at,
        fix.event_id,
        fix.address,
        fix.city,
        fix.state,
        fix.country,
        attributes,
    )
