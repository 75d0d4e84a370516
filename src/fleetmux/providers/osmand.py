"""The OsmAnd protocol, in which phones report to the hub: a fix a request, and nothing to ask."""

import re
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl

from msgspec import json

from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Declaration, Quota
from fleetmux.providers.records import UNREADABLE, Fixes, flag, number, whole
from fleetmux.tracks.cleaning import BadFix
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import KM_PER_MILE, KMH_PER_KNOT, KMH_PER_METRE_PER_SECOND, METRES_PER_KM

Report = dict[str, Any]

SPEED_UNITS = {"kn": KMH_PER_KNOT, "mps": KMH_PER_METRE_PER_SECOND, "kmh": 1, "mph": KM_PER_MILE}
LONGEST_ID = 200
LAST_SECOND = 2**31 - 1
"""A greater timestamp is in milliseconds."""
TEMPLATES = {
    "Traccar Client": "",
    "OsmAnd": "?id=NAME&lat={0}&lon={1}&timestamp={2}&accuracy={3}&altitude={4}&speed={5}"
    "&bearing={6}&batt={11}&speedunit=mps",
    "GPSLogger": "?id=NAME&lat=%LAT&lon=%LON&timestamp=%TIMESTAMP&speed=%SPD&bearing=%DIR"
    "&altitude=%ALT&accuracy=%ACC&batt=%BATT&charge=%ISCHARGING&speedunit=mps",
}
"""What follows the secret URL in each app. `speed` is in knots unless `speedunit` says not."""


class OsmAnd(Provider):
    declaration = Declaration(
        id=14,
        protocol="OsmAnd",
        display_name="Phones",
        fields=(),
        sign_in=((),),
        quota=Quota(1),
        capabilities=frozenset(),
        receives=True,
    )


def read_report(query: str, body: str, now: datetime) -> tuple[str, Fixes]:
    """The phone's id and its fix, if any. `ValueError` if the request names no phone."""
    report: Report = dict(parse_qsl(query))
    # Apps label their bodies loosely, so the body itself decides.
    report |= flattened(body) if body.lstrip().startswith(("{", "[")) else parse_qsl(body.strip())
    report.pop("notificationToken", None)  # it would let its holder send to the phone
    raw = json.encode(report)
    device = str(report.pop("id", None) or report.pop("deviceid", None) or "").strip()
    if not 0 < len(device) <= LONGEST_ID or not device.isprintable():
        raise ValueError(f"needs an id of up to {LONGEST_ID} printable characters")
    fixes = Fixes(now)
    try:
        if fix := to_position(device, report, now):
            fixes.admit(fix)
    except (ValueError, OverflowError, OSError) as error:  # the last two: absurd times
        fixes.reject(raw, BadFix(str(error), device))
    return device, fixes


def flattened(body: str) -> Report:
    """Traccar Client 9's JSON, under the names of the query's parameters."""
    try:
        sent = json.decode(body, type=Report)
    except UNREADABLE:
        raise ValueError("is not one JSON object") from None

    def part(parent: Report, name: str) -> Report:
        return found if isinstance(found := parent.get(name), dict) else {}

    location = part(sent, "location")
    coords, battery = part(location, "coords"), part(location, "battery")
    level, metres = number(battery.get("level")), number(location.get("odometer"))
    own = {name: location.get(name) for name in ("timestamp", "alarm", "event", "mock")}
    own |= {name: coords.get(name) for name in ("speed", "heading", "altitude", "accuracy")}
    own |= {
        "id": sent.get("device_id"),
        "lat": coords.get("latitude"),
        "lon": coords.get("longitude"),
        "speedunit": "mps",
        "odometer": metres,
        "batt": round(level * 100) if level is not None and 0 <= level <= 1 else None,
        "charge": battery.get("is_charging"),
        "motion": location.get("is_moving"),
        "activity": part(location, "activity").get("type"),
    }
    pairs = *part(location, "extras").items(), *own.items()
    return {name: value for name, value in pairs if isinstance(value, str | int | float)}


def to_position(device_id: str, report: Report, now: datetime) -> Position | None:
    def take(name: str) -> Any:
        return report.pop(name, None)

    place = take("lat"), take("lon")
    if both := take("location"):
        place = str(both).partition(",")[::2]
    if place == (None, None):  # a heartbeat
        return None
    lat, lon = map(number, place)
    if lat is None or lon is None:
        raise ValueError("a coordinate is missing or unreadable")
    if (valid := take("valid")) is not None and not flag(valid):
        raise ValueError("the phone marks the fix as not valid")
    if not (factor := SPEED_UNITS.get(take("speedunit") or "kn")):
        raise ValueError(f"speedunit must be one of {', '.join(SPEED_UNITS)}")
    if number(report.get("accuracy")) == 0:  # an older client's way to say "unknown"
        take("accuracy")
    speed, metres, heading = number(take("speed")), number(take("odometer")), take("heading")
    return Position(
        device_id,
        time_of(take("timestamp"), now),
        lat,
        lon,
        speed and speed * factor,  # cleaning blanks the -1 that stands for "unknown"
        number(report.pop("bearing", heading)),
        number(take("altitude")),
        now,
        flag(take("ignition")),
        whole(take("sat")),
        metres,
        metres and metres / METRES_PER_KM,
        extra=report or None,
    )


def time_of(value: object, now: datetime) -> datetime:
    if value is None:
        return now
    if (count := number(value)) is not None:
        return datetime.fromtimestamp(count if count < LAST_SECOND else count / 1000, UTC)
    # An offset's plus sign arrives as a space unless the app escaped it.
    time = datetime.fromisoformat(re.sub(r"(:\d\d(?:\.\d+)?) (?=\d\d:?\d\d$)", r"\1+", str(value)))
    return time if time.tzinfo else time.replace(tzinfo=UTC)
