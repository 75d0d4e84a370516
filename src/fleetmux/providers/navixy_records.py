"""What Navixy's replies hold, and how it becomes ours."""

import csv
from datetime import datetime
from io import StringIO
from typing import Any

from msgspec import Raw, Struct, json

from fleetmux.providers.errors import (
    AccessDenied,
    BadReply,
    BadRequest,
    CredentialsRefused,
    DeviceRefused,
    ProviderError,
    RateLimited,
    SessionExpired,
    TooMuch,
    Unavailable,
)
from fleetmux.providers.quirks import LocalTimes, loose_time
from fleetmux.providers.records import NULL, Device, number, whole
from fleetmux.tracks.cleaning import BadFix
from fleetmux.tracks.position import Position

RAW_COLUMNS = ("lat", "lng", "speed", "alt", "heading", "satellites", "gps_fix_type", "server_time")


class Status(Struct):
    code: int
    description: str = ""


class Outcome(Struct):
    success: bool = False
    status: Status | int | None = None
    """A bare number is the raw data API's repeat of the HTTP status."""


class Login(Struct):
    hash: str = ""
    type: str = "authenticated"


class Settings(Struct):
    time_zone: str = "UTC"


class SettingsReply(Struct):
    settings: Settings


class Listing(Struct):
    list: Raw = NULL
    limit_exceeded: bool | None = None


class Source(Struct):
    device_id: str | int | None = None
    blocked: bool | None = None


class Tracker(Struct):
    id: int
    label: str | None = None
    source: Source | None = None


class Location(Struct, gc=False):
    lat: float
    lng: float


class Point(Struct, gc=False):
    """What a state's `gps` and a track's point have in common."""

    speed: float | None = None
    heading: float | None = None
    alt: float | None = None
    precision: float | None = None
    gsm_lbs: bool | None = None


class Gps(Point):
    updated: str | None = None
    location: Location | None = None


class TrackPoint(Point, kw_only=True):
    get_time: str
    lat: float
    lng: float
    satellites: int | None = None
    address: str | None = None


class State(Struct):
    gps: Gps | None = None
    ignition: bool | None = None
    last_update: str | None = None
    battery_level: float | None = None
    inputs: list[bool] | None = None


class States(Struct):
    states: dict[str, Raw] | None = None


class Counter(Struct):
    type: str
    value: Any = None


class Counters(Struct):
    counters: list[Counter] | None = None


class Readings(Struct):
    result: dict[str, Raw] | None = None


def keyed(rows: dict[str, Raw] | None) -> bytes:
    """An object by tracker id as an array of pairs, so that one bad row spoils no other."""
    return json.encode(list((rows or {}).items()))


def to_device(row: Tracker) -> Device:
    source = row.source or Source()
    serial = str(source.device_id) if source.device_id else None
    return Device(str(row.id), row.label, serial, status="blocked" if source.blocked else None)


def state_to_position(device: str, local: LocalTimes, state: State) -> Position | None:
    gps = state.gps or Gps()
    if not gps.location or not (at := loose_time(gps.updated, local)):
        return None
    signals = {"battery_level": state.battery_level, "inputs": state.inputs}
    fix = _position(device, at, gps.location.lat, gps.location.lng, gps, signals)
    fix.ignition = state.ignition
    return fix


def point_to_position(device: str, local: LocalTimes, point: TrackPoint) -> Position:
    fix = _position(device, _fix_time(device, local, point.get_time), point.lat, point.lng, point)
    fix.satellites, fix.address = point.satellites, point.address or None
    return fix


def raw_to_position(device: str, local: LocalTimes, row: dict[str, str]) -> Position | None:
    lat, lon = number(row.get("lat")), number(row.get("lng"))
    if lat is None or lon is None or row.get("gps_fix_type") in ("NO_FIX", "LAST_KNOWN_POSITION"):
        return None
    return Position(
        device,
        _fix_time(device, local, row["msg_time"]),
        lat,
        lon,
        number(row.get("speed")),
        number(row.get("heading")),
        number(row.get("alt")),
        loose_time(row.get("server_time"), local),
        satellites=whole(row.get("satellites")),
    )


def raw_rows(body: bytes) -> bytes:
    """The raw data API's CSV as a JSON array of objects."""
    try:
        names, *rows = [*csv.reader(StringIO(body.decode(errors="replace")))] or [["msg_time"]]
    except csv.Error as error:
        raise BadReply(f"Navixy's raw data is not CSV: {error}") from None
    # We ask for a quoted column last, so that a last line without its line break can be judged.
    ends_well = body.endswith(b'"') and len([names, *rows][-1]) == len(RAW_COLUMNS) + 1
    if names[:1] != ["msg_time"] or (body and not body.endswith(b"\n") and not ends_well):
        raise BadReply("Navixy's raw data is cut off, or is not its CSV")
    cells = ([cell.replace("\\N", "") for cell in row] for row in rows if row)
    return json.encode([dict(zip(names, row, strict=False)) for row in cells])


def failure(status: Status) -> ProviderError:
    detail = f"code {status.code} {status.description}".strip()
    match status.code:
        case 3 | 4:
            return SessionExpired(f"Navixy refused the key or session ({detail})")
        case 11 | 102 | 103 | 275:
            return CredentialsRefused(f"Navixy refused the credentials ({detail})")
        case 104 | 105:
            return RateLimited(f"Navixy allows no more logins for now ({detail})", 900)
        case 15:
            return RateLimited(f"Navixy asks for fewer requests ({detail})", 1)
        case 201 | 204 | 208 | 217:
            return DeviceRefused(f"Navixy knows no such tracker, or has blocked it ({detail})")
        case 211:
            return TooMuch(f"Navixy limits the period of a track ({detail})")
        case 236:
            return AccessDenied(f"Navixy's plan does not include this ({detail})")
        case 5 | 7 | 9:
            return BadRequest(f"Navixy refused the request ({detail})")
        case _:
            return Unavailable(f"Navixy failed ({detail})")


def _fix_time(device: str, local: LocalTimes, text: str) -> datetime:
    if not (at := loose_time(text, local)):
        raise BadFix("the time is missing", device)
    return at


def _position(
    device: str, at: datetime, lat: float, lon: float, point: Point, more: Any = ()
) -> Position:
    signals = dict(more, precision=point.precision, gsm_lbs=point.gsm_lbs or None)
    extra = {name: value for name, value in signals.items() if value is not None}
    return Position(
        device, at, lat, lon, point.speed, point.heading, point.alt, extra=extra or None
    )
