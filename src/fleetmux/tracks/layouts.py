"""How a row of cells becomes a position, given the names of its columns."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from msgspec import DecodeError, Struct, field, json

from fleetmux.tracks import cells
from fleetmux.tracks.files import UnreadableFile
from fleetmux.tracks.position import Position
from fleetmux.tracks.tables import columns_of, note_of, plain
from fleetmux.tracks.units import KM_PER_MILE, KMH_PER_KNOT, KMH_PER_METRE_PER_SECOND

SPEEDS = {"kmh": 1, "kph": 1, "mph": KM_PER_MILE, "mih": KM_PER_MILE}
SPEEDS |= dict.fromkeys(("knots", "kn", "kt", "kts"), KMH_PER_KNOT)
SPEEDS |= dict.fromkeys(("ms", "mps"), KMH_PER_METRE_PER_SECOND)
FAHRENHEIT = 5 / 9
UNITS: dict[str, Mapping[str, float]] = {
    "speed": SPEEDS,
    "odometer": {"km": 1, "mi": KM_PER_MILE, "miles": KM_PER_MILE, "m": 0.001, "meters": 0.001},
    "altitude": {"m": 1, "meters": 1, "metres": 1, "ft": 0.3048, "feet": 0.3048},
    "enginehours": {"h": 1, "hrs": 1, "hours": 1, "min": 1 / 60, "s": 1 / 3600},
    "temperature": {"c": 1, "celsius": 1, "f": FAHRENHEIT, "fahrenheit": FAHRENHEIT},
}

# The best name comes first. A bare `id` is missing on purpose: it usually numbers the rows.
NAMES = {
    "vehicle": "vehicle vehiclename devicename transportername unitname unit asset"
    " registration plate licenseplate licenceplate numberplate platenumber regno vehicleno"
    " vehiclenumber truck vin",
    "vehicleid": "transporterid vehicleid assetid",
    "device": "externalid deviceid unitid trackerid imei device",
    "time": "exacttime devicedatetime devicetime fixtime timestamp datetime gpstime recordedat"
    " timeutc at time timeofday hour date",
    "date": "date",
    "latitude": "latitude lat",
    "longitude": "longitude lon lng long",
    "northsouth": "ns",
    "eastwest": "ew",
    "speed": " ".join([*(f"speed{unit}" for unit in SPEEDS), "speed"]),
    "course": "course bearing heading",
    "altitude": "altitudem altitudeft altitude alt elevation ele",
    "odometer": "odometerkm odometermi odometermiles odometerm odometermeters",
    "mileage": "mileage odometer",
    "enginehours": "enginehours hourmeter",
    "servertime": "serverdatetime servertime",
    **{name: name for name in ("ignition", "satellites", "eventid", "temperature", "extra")},
    **{name: name for name in ("address", "city", "state", "country")},
}
REQUIRED = {"time": "time", "latitude": "latitude", "longitude": "longitude"}
NUMBERS = {
    "speed": "speed_kmh",
    "course": "course",
    "altitude": "altitude_m",
    "odometer": "odometer_km",
    "mileage": "mileage",
    "enginehours": "engine_hours",
    "temperature": "temperature_c",
}
SIDES = ("lat", "S", "latitude", "northsouth"), ("lon", "W", "longitude", "eastwest")
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


class ReadingOptions(Struct, kw_only=True):
    zone: tzinfo | None = None
    day_first: bool | None = None
    speed_unit: str | None = None
    is_one_vehicle: bool = False
    columns: dict[str, str] = field(default_factory=dict)
    """A column's name, for each field that does not have a usual one."""

    def names(self) -> dict[str, str]:
        given = {plain(field): plain(name) for field, name in self.columns.items()}
        if unknown := given.keys() - NAMES.keys():
            raise UnreadableFile(
                f"there is no field {min(unknown)!r}; there are {', '.join(NAMES)}"
            )
        if self.speed_unit and plain(self.speed_unit) not in SPEEDS:
            raise UnreadableFile("the speed unit must be km/h, mph, knots or m/s")
        usual = {
            f: " ".join(n for n in its.split() if n not in given.values())
            for f, its in NAMES.items()
        }
        return usual | given


class Vehicle(NamedTuple):
    """As a file knows it."""

    name: str
    id: str = ""
    """A hub's, in a file that one exported."""
    is_device: bool = False
    """Whether the name is only a tracker's id."""


class Row(Struct, gc=False):
    vehicle: Vehicle
    fix: Position
    unread: tuple[str, ...] = ()
    """What was wrong with each optional cell that was left out."""
    line: int = 0
    """Or, in a file that has no rows, the position's number."""
    sheet: str = ""
    """In a workbook of several tables."""


class Layout:
    def __init__(
        self,
        titles: Sequence[str],
        options: ReadingOptions,
        unnamed: str,
        rows: Callable[[], Iterable[list[str]]] = list,
    ) -> None:
        self._titles = titles
        self._columns = columns = columns_of(titles, options.names())
        for name in {*REQUIRED, *map(plain, options.columns)} - columns.keys():
            raise ValueError(f"there is no column for the {name}")
        # Some tables keep the day and the time of day apart.
        self._day = columns.get("date") if columns.get("date") != columns["time"] else None
        if columns.get("date") == columns["time"] and _are_days(map(self._time_cell, rows())):
            raise ValueError("the dates have no time of day: name its column, as in time=Zeit")
        zones = (_zone_in(titles[columns[name]]) for name in ("time", "date") if name in columns)
        zone = next(filter(None, zones), options.zone)

        def times(zone: tzinfo | None) -> cells.Times:
            return cells.Times(zone, options.day_first, lambda: map(self._time_cell, rows()))

        self._times = times(zone)
        server_zone = _zone_in(titles[columns["servertime"]]) if "servertime" in columns else None
        self._sides = [
            (attribute, letter, columns.get(side))
            for attribute, letter, name, side in SIDES
            if side in columns or note_of(titles[columns[name]]).upper() == letter
        ]
        self._unnamed, self._recent = (
            cells.identifier(unnamed),
            dict[Vehicle, tuple[datetime, bool]](),
        )
        self._labels = [columns.get(name) for name in ("vehicle", "vehicleid", "device")]
        self._needs_label = self._labels != [None] * 3 and not options.is_one_vehicle
        named_in = [n for n in self._labels if n is not None]
        self._labels_in = itemgetter(*named_in) if named_in else lambda _: ()
        self._place_in = itemgetter(columns["latitude"], columns["longitude"])
        self._vehicles = dict[object, tuple[Vehicle, str]]()
        self._numbered = dict[str, str]()
        self._numbers = [
            (attribute, index, _factor(name, titles[index], options))
            for name, attribute in NUMBERS.items()
            if (index := columns.get(name)) is not None
        ]
        readers: dict[str, tuple[str, Callable[[str], Any]]] = {
            "ignition": ("ignition", cells.flag),
            "satellites": ("satellites", _whole),
            "eventid": ("event_id", _whole),
            "servertime": ("received_at", times(server_zone or zone)),
            "extra": ("extra", _signals),
            **{name: (name, cells.words) for name in ("address", "city", "state", "country")},
        }
        self._others = [
            (*readers[name], index) for name, index in columns.items() if name in readers
        ]

    def __call__(self, row: list[str]) -> Row:
        if not (known := self._vehicles.get(labels := self._labels_in(row))):
            known = self._vehicles[labels] = self._vehicle(row)
        (vehicle, device), (lat, lon), time = known, self._place_in(row), self._time_cell(row)
        try:
            at = self._moment(time, vehicle)
            fix = Position(device, at, cells.degrees(lat), cells.degrees(lon))
        except ValueError:
            for name, cell in (("time", time), ("latitude", lat), ("longitude", lon)):
                if cell.lower() in cells.BLANKS:
                    raise ValueError(f"the {name} is missing") from None
            raise
        if not (-90.0 <= fix.lat <= 90.0 and -180.0 <= fix.lon <= 180.0):
            raise ValueError(f"latitude {fix.lat} and longitude {fix.lon} are out of range")
        for attribute, letter, side in self._sides:
            if side is None or row[side][:1].upper() == letter:
                setattr(fix, attribute, -abs(getattr(fix, attribute)))
        mark = "," if "," in lat or "," in lon else "." * ("." in lat or "." in lon)
        read = Row(vehicle, fix)
        for attribute, index, factor in self._numbers:
            if cell := row[index]:
                try:
                    value = cells.number(cell, decimal_mark=mark)
                    if factor != 1:
                        value = round((value - 32 * (factor == FAHRENHEIT)) * factor, 6)
                    setattr(fix, attribute, value)
                except ValueError as error:
                    read.unread += self._problem(index, cell, error)
        for attribute, parse, index in self._others:
            if (cell := row[index]) and cell.lower() not in cells.BLANKS:
                try:
                    setattr(fix, attribute, parse(cell))
                except (ValueError, OverflowError) as error:
                    read.unread += self._problem(index, cell, error)
        return read

    def _problem(self, index: int, cell: str, error: Exception) -> tuple[str, ...]:
        """A reading that cannot be read does not cost its position, unless an option would help."""
        if isinstance(error, UnreadableFile):
            raise error
        return () if cell.lower() in cells.BLANKS else (f"{error}, in {self._titles[index]!r}",)

    def _vehicle(self, row: list[str]) -> tuple[Vehicle, str]:
        """And its device's id."""
        labels = ("" if n is None else row[n] for n in self._labels)
        name, id, device = (" ".join(cells.identifier(label).split()) for label in labels)
        id, number = (id.lower(), "") if UUID.fullmatch(id) else ("", id)
        if not (shown := name or number or device or id) and self._needs_label:
            raise ValueError("the vehicle is missing")
        if number and self._needs_label and self._numbered.setdefault(shown, number) != number:
            raise ValueError(f"{shown!r} is also the name of vehicle {self._numbered[shown]}")
        vehicle = Vehicle(shown or self._unnamed, id, is_device=not name)
        return vehicle, device or number or vehicle.name

    def _time_cell(self, row: list[str]) -> str:
        time = row[self._columns["time"]]
        if self._day is None or not re.match(r"\d\d?:", time):
            return time
        return f"{row[self._day].removesuffix(' 00:00:00')} {time}"

    def _moment(self, cell: str, vehicle: Vehicle) -> datetime:
        """When clocks go back an hour comes twice. The order of a vehicle's rows settles which."""
        if (time := self._times.as_written(cell)).tzinfo:
            return time.astimezone(UTC)
        zone = self._times.zone(cell)
        first = time.replace(tzinfo=zone).astimezone(UTC)
        second = time.replace(tzinfo=zone, fold=1).astimezone(UTC)
        before, is_falling = self._recent.get(vehicle, (None, False))
        moment = first
        if first < second:
            if before is None:
                raise ValueError(f"the local time {cell!r} came twice: give it an offset")
            is_falling = is_falling or before > second
            moment = second if (second < before if is_falling else first < before) else first
        self._recent[vehicle] = (
            moment,
            is_falling if before in (None, moment) else moment < (before or moment),
        )
        return moment


def _are_days(times: Iterable[str]) -> bool:
    """A spreadsheet gives a bare date as its midnight."""
    first_few = list(islice(times, 50))
    return bool(first_few) and all(time.endswith(" 00:00:00") for time in first_few)


def _zone_in(title: str) -> tzinfo | None:
    if plain(title).endswith("utc"):
        return UTC
    with suppress(KeyError, ValueError, OSError):
        if offset := re.fullmatch(r"(?:UTC|GMT) ?([-+])(\d\d?):?(\d\d)?", note_of(title).upper()):
            ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
            return timezone(ahead if offset[1] == "+" else -ahead)
        return ZoneInfo(note_of(title))
    return None


def _factor(name: str, title: str, options: ReadingOptions) -> float:
    """The unit in a column's name counts before an option's."""
    if name not in UNITS:
        return 1
    note = plain(note_of(title))
    unit = note or plain(title).removeprefix(name)
    if unit in UNITS[name]:
        return UNITS[name][unit]
    if name == "speed" and options.speed_unit:
        return SPEEDS[plain(options.speed_unit)]
    if note:
        raise UnreadableFile(
            f"the unit in {title!r} is unknown; it may be {', '.join(UNITS[name])}"
        )
    return 1


def _whole(cell: str) -> int:
    return round(cells.degrees(cell))


def _signals(cell: str) -> dict[str, Any] | None:
    """Another program's column of this name is none of ours."""
    try:
        return json.decode(cell, type=dict[str, str])
    except DecodeError:
        return None
