"""Storing visits, and telling of them."""

from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple
from uuid import UUID

from msgspec import field, to_builtins
from sqlalchemy import bindparam, delete

from fleetmux.contracts.detection import Event
from fleetmux.contracts.manager import Severity, VehicleAlert
from fleetmux.contracts.telemetry import Origin
from fleetmux.core.operation import Record
from fleetmux.detecting.ledger import Entry, Ledger, Progress
from fleetmux.services.geofencing.atlas import NamedZone
from fleetmux.services.geofencing.tables import visits
from fleetmux.tracks.fixes import MINUTE, NEVER, SECOND, moment
from fleetmux.tracks.visits import Crossing, Overspeed, Presence, Stay


class Vehicle(Progress):
    presence: Presence = field(default_factory=Presence)


LEDGER = Ledger("geofencing", Vehicle)


class CloseReason(StrEnum):
    EXITED = "EXITED"
    ZONE_CHANGED = "ZONE_CHANGED"
    ZONE_DEACTIVATED = "ZONE_DEACTIVATED"
    ZONE_DELETED = "ZONE_DELETED"


class VisitView(Record, gc=False):
    geofence_event_id: UUID
    geofence_id: UUID
    geofence_name: str
    datetime_in: datetime
    datetime_out: datetime | None
    dwell_seconds: int | None
    latitude: float
    longitude: float
    close_reason: CloseReason | None


class Visit(NamedTuple):
    """A row of `visits`, after its account."""

    transporter_key: int
    decided_at: int
    zone_key: int
    id: UUID
    entered_at: int
    left_at: int
    latitude: float
    longitude: float
    close_reason: str | None = None
    shape_number: int | None = None

    @classmethod
    def of(cls, key: int, zone_key: int, stay: Stay, id: UUID) -> "Visit":
        return cls(key, NEVER, zone_key, id, stay.since, NEVER, stay.lat, stay.lon)

    def closed(self, decided_at: int, left_at: int, reason: CloseReason, shape: int) -> "Visit":
        return Visit(self[0], decided_at, *self[2:5], left_at, *self[6:8], reason.value, shape)

    def exited(self, crossing: Crossing, zone: NamedZone) -> "Visit":
        left_at = crossing.stay.leaving or 0
        return self.closed(crossing.decided_at, left_at, CloseReason.EXITED, zone.shape_number)

    def fields(self, zone_id: UUID, zone_name: str) -> tuple[Any, ...]:
        """Those of `VisitView`."""
        is_open, lasting = self.left_at == NEVER, self.left_at - self.entered_at
        ending = (None, None) if is_open else (moment(self.left_at), round(lasting / SECOND))
        reason = self.close_reason and CloseReason(self.close_reason)
        return self.id, zone_id, zone_name, moment(self.entered_at), *ending, *self[6:8], reason


VISIT_COLUMNS = visits.c[Visit._fields]


async def store(entry: Entry[Vehicle], new: list[Visit], no_longer_open: list[Visit]) -> None:
    if no_longer_open:
        its: dict[str, Any] = {
            name: bindparam(f"its_{name}") for name in ("transporter_key", "zone_key")
        }
        remove = delete(visits).filter_by(account_key=entry.account_key, decided_at=NEVER, **its)
        keys = [
            {"its_transporter_key": v.transporter_key, "its_zone_key": v.zone_key}
            for v in no_longer_open
        ]
        await entry.db.execute(remove, keys)
    await entry.put(visits, ((*each[:3], each.id.hex, *each[4:]) for each in new))


def tell(
    entry: Entry[Vehicle],
    what: str,
    visit: Visit,
    zone: NamedZone,
    origin: Origin = Origin.LIVE,
    *,
    alert: bool,
) -> None:
    view = VisitView(*visit.fields(zone.id, zone.name))
    at = {"exited": visit.left_at, "dwelled": visit.entered_at + zone.dwell}.get(
        what, visit.entered_at
    )
    entry.outbox.events[origin].append(Event(f"geofence.{what}", visit.transporter_key, at, view))
    match what if alert else None:
        case "entered" if zone.alert_on_entry:
            kind, severity, summary = "GeofenceEntered", Severity.INFO, f"entered {zone.name}"
        case "exited" if zone.alert_on_exit:
            kind, severity, summary = "GeofenceExited", Severity.INFO, f"left {zone.name}"
        case "dwelled":
            kind, severity = "GeofenceDwellExceeded", Severity.WARNING
            summary = f"has stayed in {zone.name} for {zone.dwell // MINUTE} min"
        case _:
            return
    about = visit.transporter_key, f"{kind}:{visit.id}", summary, to_builtins(view)
    entry.outbox.alerts.append(VehicleAlert(kind, severity, *about))


def tell_overspeed(
    entry: Entry[Vehicle],
    key: int,
    over: Overspeed,
    zone: NamedZone | None,
    origin: Origin = Origin.LIVE,
) -> None:
    at, lat, lon, speed, *_, address = over.fix
    facts = {
        "deviceDateTime": moment(at),
        "latitude": lat,
        "longitude": lon,
        "address": address,
        "speed": speed,
        "speedLimit": over.limit_kmh,
        "geofenceId": zone and zone.id,
        "geofenceName": zone and zone.name,
    }
    summary = (
        f"drove at {speed:.0f} km/h{f' in {zone.name}' if zone else ''}, over {over.limit_kmh:g}"
    )
    entry.outbox.events[origin].append(Event("overspeed", key, at, facts))
    entry.outbox.alerts.append(
        VehicleAlert("Overspeed", Severity.WARNING, key, f"Overspeed:{key}:{at}", summary, facts)
    )
