"""Turning one row of a reply into a position or device, as a file's `fields` say."""

from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from decimal import Decimal
from typing import Any

from fleetmux.providers.connector.paths import Path
from fleetmux.providers.connector.schema import File, Value
from fleetmux.providers.errors import BadConfiguration
from fleetmux.providers.quirks import LocalTimes, named_zone
from fleetmux.providers.records import Device, flag, number, whole
from fleetmux.providers.stretches import DAY
from fleetmux.tracks import units
from fleetmux.tracks.cleaning import BadFix
from fleetmux.tracks.position import Position

UNITS: dict[str, dict[str, Callable[[float], float]]] = {
    "speed": {
        "km/h": float,
        "m/s": lambda it: it * units.KMH_PER_METRE_PER_SECOND,
        "mph": lambda it: it * units.KM_PER_MILE,
        "knots": lambda it: it * units.KMH_PER_KNOT,
    },
    "altitude": {"m": float, "ft": lambda it: it * units.METRES_PER_FOOT},
    "odometer": {
        "km": float,
        "m": lambda it: it / units.METRES_PER_KM,
        "mi": lambda it: it * units.KM_PER_MILE,
    },
    "engine_hours": {
        "h": float,
        "min": lambda it: it / 60,
        "s": lambda it: it / units.SECONDS_PER_HOUR,
        "ms": lambda it: it / units.MILLISECONDS_PER_HOUR,
    },
    "temperature": {"C": float, "F": lambda it: (it - 32) / 1.8},
}
NUMBERS = "lat", "lon", "course", "satellites", *UNITS
TIMES = "time", "received"
OF_DEVICE = "id", "name", "serial", "plate", "vin", "status"
OF_POSITION = *TIMES, *NUMBERS, "ignition", "address", "extra"
ALLOWED = {"devices": OF_DEVICE, "latest": OF_DEVICE + OF_POSITION, "history": OF_POSITION}
NEEDED = {"devices": ["id"], "latest": ["id", "time", "lat", "lon"]}
NEEDED["history"] = ["time", "lat", "lon"]
TICKS_PER_SECOND = {"unix": 1, "unix_ms": 1000}

Local = Callable[["Reader", tzinfo], LocalTimes]
"""How a field's times without a zone are placed in the hour that comes twice."""


def check_time_format(file: File, key: str, format: str) -> None:
    if format not in ("iso", *TICKS_PER_SECOND) and "%" not in format:
        raise file.fault(key, "a time's format is iso, unix, unix_ms or a pattern such as %Y%m%d")


class Reader:
    """One field."""

    def __init__(self, file: File, key: str, name: str, given: object) -> None:
        self.spec = spec = file.convert(
            {"path": given} if type(given) is str else given, Value, key
        )
        self.path = Path(file, key, spec.path)
        if file.spec.format == "xml" and name in ("lat", "lon") and spec.path.startswith("//"):
            raise file.fault(key, f"it would find the first row's for all: write '.{spec.path}'")
        takes = {"unit": UNITS, "scale": NUMBERS, "format": TIMES, "zone": TIMES}
        for option, names in takes.items():
            if getattr(spec, option) is not None and name not in names:
                raise file.fault(key, f"this field takes no {option}")
        if name in UNITS and spec.unit not in UNITS[name]:
            example = f'{{ path = "{spec.path}", unit = "{next(iter(UNITS[name]))}" }}'
            raise file.fault(key, f"it needs a unit ({', '.join(UNITS[name])}), as in {example}")
        check_time_format(file, key, spec.format or "iso")
        self._convert = UNITS[name][spec.unit] if name in UNITS else float
        try:
            self._zone = named_zone(spec.zone) if spec.zone else None
        except BadConfiguration as error:
            raise file.fault(key, str(error)) from None

    def text(self, row: Any) -> str | None:
        value = self.path.value(row)
        if isinstance(value, float) and value.is_integer():  # XPath's numbers are all floats
            value = int(value)
        return None if value is None else str(value)

    def number(self, row: Any) -> float | None:
        if (value := number(self.path.value(row))) is None:
            return None
        if self.spec.scale:  # in decimals, so that microdegrees come out as they were written
            value = float(Decimal(repr(value)) * Decimal(repr(self.spec.scale)))
        return number(self._convert(value))

    def time(self, row: Any, local: Local) -> datetime | None:
        if (text := self.text(row)) is None:
            return None
        format = self.spec.format or "iso"
        try:
            if format in TICKS_PER_SECOND:
                return datetime.fromtimestamp(float(text) / TICKS_PER_SECOND[format], UTC)
            time = self._parsed(text)
        except (ValueError, OverflowError, OSError):
            raise self.path.problem(f"{text!r} is not in the format {format}") from None
        if time.tzinfo:
            return time
        if not self._zone:
            raise self.path.problem(f'{text!r} has no zone: give one, as in zone = "UTC"')
        return local(self, self._zone)(time)

    def may_repeat(self, start: datetime, end: datetime) -> bool:
        """Whether its zone's clocks change in or near the period."""
        times = start - DAY, end + DAY
        return len({time.astimezone(self._zone or UTC).utcoffset() for time in times}) > 1

    def on_the_clock(self, row: Any) -> datetime | None:
        try:
            return self._parsed(self.text(row) or "").replace(tzinfo=None)
        except ValueError:
            return None

    def _parsed(self, text: str) -> datetime:
        if self.spec.format in (None, "iso"):
            return datetime.fromisoformat(text)
        return datetime.strptime(text, self.spec.format)  # noqa: DTZ007 (its zone follows)


class Fields:
    def __init__(self, file: File, request: str, given: dict[str, Any]) -> None:
        key = f"{request}.fields"
        for name in given:
            if name not in ALLOWED[request]:
                known = ", ".join(ALLOWED[request])
                raise file.fault(f"{key}.{name}", f"there is no such field; there are {known}")
        if missing := [name for name in NEEDED[request] if name not in given]:
            raise file.fault(key, f"it needs {', '.join(missing)}")
        if not isinstance(extra := given.get("extra", {}), dict):
            raise file.fault(f"{key}.extra", 'it must be a table, as in { fuel = "tank.level" }')
        self._extra = {
            name: Reader(file, f"{key}.extra.{name}", "extra", each) for name, each in extra.items()
        }
        self.readers = {
            name: Reader(file, f"{key}.{name}", name, each)
            for name, each in given.items()
            if name != "extra"
        }

    def recognises(self, row: Any) -> bool:
        """Whether an object that stands in a list's place has anything of a row."""
        return any(self._text(name, row) for name in ("id", "time", "lat", "lon"))

    def device(self, row: Any) -> Device:
        return Device(self._id(row), *(self._text(name, row) for name in OF_DEVICE[1:]))

    def position(self, row: Any, local: Local, device_id: str | None = None) -> Position | None:
        """None for a row without coordinates, as of a vehicle that has never reported."""
        if self._text("lat", row) is None and self._text("lon", row) is None:
            return None
        device_id = device_id or self._id(row)
        try:
            return self._position(row, local, device_id)
        except ValueError as error:
            raise BadFix(str(error), device_id) from None

    def _position(self, row: Any, local: Local, device_id: str) -> Position:
        readers = self.readers
        found = {name: readers[name].number(row) for name in NUMBERS if name in readers}.get
        at, lat, lon = readers["time"].time(row, local), found("lat"), found("lon")
        if at is None or lat is None or lon is None:
            path = readers["time" if at is None else "lat" if lat is None else "lon"].path
            raise path.problem(f"{path.expression!r} finds {path.value(row)!r}")
        extra = {name: reader.path.value(row) for name, reader in self._extra.items()}
        return Position(
            device_id,
            at,
            lat,
            lon,
            found("speed"),
            found("course"),
            found("altitude"),
            readers["received"].time(row, local) if "received" in readers else None,
            flag(self._text("ignition", row)),
            whole(found("satellites")),
            number(self._text("odometer", row)),
            found("odometer"),
            found("engine_hours"),
            found("temperature"),
            address=self._text("address", row),
            extra={name: value for name, value in extra.items() if value is not None} or None,
        )

    def _id(self, row: Any) -> str:
        if id := self._text("id", row):
            return id
        path = self.readers["id"].path
        raise path.problem(f"{path.expression!r} finds nothing")

    def _text(self, name: str, row: Any) -> str | None:
        return self.readers[name].text(row) if name in self.readers else None
