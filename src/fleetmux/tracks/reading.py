"""Positions from a GPX file, or from a table as people and spreadsheets save them."""

import csv
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from io import StringIO
from math import isfinite
from pathlib import Path
from typing import Any

import gpxpy
from gpxpy.gpx import GPXException

from fleetmux.tracks.position import Position
from fleetmux.tracks.units import KMH_PER_METRE_PER_SECOND

COLUMNS = {
    # Best name first. A bare `id` is missing on purpose: it usually numbers the rows.
    "device_id": "externalid deviceid vehicleid unitid trackerid imei vehicle device unit",
    "at": "devicedatetime fixtime timestamp datetime gpstime recordedat timeutc at time date",
    "lat": "latitude lat",
    "lon": "longitude lon lng long",
    "speed_kmh": "speedkmh speedkph speed",
    "course": "course bearing heading",
    "altitude_m": "altitudem altitude alt elevation ele",
    "ignition": "ignition",
    "odometer_km": "odometerkm",
    "engine_hours": "enginehours",
}
REQUIRED = {"at": "time", "lat": "latitude", "lon": "longitude"}
BLANKS = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none"}
FLAGS = dict.fromkeys(("1", "true", "on", "yes"), True) | dict.fromkeys(
    ("0", "false", "off", "no"), False
)
DATE_AND_TIME = re.compile(
    r"(\d{1,4})([-/.])(\d\d?)\2(\d{1,4}),?[ T]+(\d\d?)(:\d\d\S*?) ?([AP]M)? ?(?:UTC|([-+][\d:]+))?"
)


class UnreadableFile(ValueError):
    """The message is one line that says where and why."""


def read_positions(path: str | Path) -> list[Position]:
    """Every fix, in the file's order. A vehicle that the file does not name takes the file's name.

    Times without a zone are UTC, and a `speed` column is in km/h.
    """
    path = Path(path)
    try:
        data = path.read_bytes()
        text = data.decode("utf-16" if data[:2] in (BOM_UTF16_LE, BOM_UTF16_BE) else "utf-8-sig")
        read = _read_gpx if text.lstrip().startswith("<") else _read_table
        if text.strip() and (positions := list(read(text, path.stem))):
            return positions
        cause = "it holds no positions"
    except OSError as error:
        cause = error.strerror or str(error)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"line {line}: the text is not UTF-8; save the file as UTF-8"
    except (ValueError, GPXException, csv.Error) as error:
        cause = " ".join(str(error).split())
    raise UnreadableFile(f"Cannot read {path}: {cause}")


def _read_gpx(text: str, default_name: str) -> Iterator[Position]:
    tracks = gpxpy.parse(text.lstrip()).tracks
    for number, track in enumerate(tracks, 1):
        # A lone track's name is usually a date that the receiver made up.
        name = default_name if len(tracks) == 1 else track.name or f"{default_name} {number}"
        for count, point in enumerate(track.walk(only_points=True), 1):
            try:
                if point.time is None:
                    raise ValueError("it has no valid time")
                at, speed = _in_utc(point.time), point.speed
                speed_kmh = speed and speed * KMH_PER_METRE_PER_SECOND
                place = point.latitude, point.longitude
                yield _on_earth(
                    Position(name, at, *place, speed_kmh, point.course, point.elevation)
                )
            except ValueError as error:
                raise ValueError(f"track {number}, point {count}: {error}") from None


def _read_table(text: str, default_name: str) -> Iterator[Position]:
    header, rows = _table(text)
    columns = _columns(header)
    # Some tables keep the day and the time of day apart.
    day = header.index("date") if header[columns["at"]] == "time" and "date" in header else None
    times = [
        row[columns["at"]] if day is None else f"{row[day]} {row[columns['at']]}" for _, row in rows
    ]
    day_first = _day_first(times)
    decimal_comma = any("," in row[columns["lat"]] + row[columns["lon"]] for _, row in rows)
    number = partial(_number, decimal_comma=decimal_comma)
    readers: dict[str, Callable[[str], object]] = {
        "device_id": lambda cell: re.sub(r"^(\d+)[.,]0$", r"\1", cell),  # a spreadsheet's 7.0
        "at": lambda cell: _time(cell, day_first),
        "ignition": _flag,
    }
    for (line, row), time in zip(rows, times, strict=True):
        fields: dict[str, Any] = {} if "device_id" in columns else {"device_id": default_name}
        try:
            for field, column in columns.items():
                cell = time if field == "at" else row[column]
                if cell and (field == "device_id" or cell.lower() not in BLANKS):
                    fields[field] = readers.get(field, number)(cell)
                elif field in REQUIRED or field == "device_id":
                    raise ValueError(f"the {REQUIRED.get(field, 'vehicle')} is missing")
            yield _on_earth(Position(**fields))
        except (ValueError, OverflowError) as error:
            raise ValueError(f"line {line}: {error}") from None


def _table(text: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The header, which is the first row to name the required columns, and the rows below it."""
    for delimiter in ",;\t|":
        reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        for row in reader:
            if reader.line_num > 50:
                break
            if REQUIRED.keys() <= _columns(header := _names(row)).keys():
                rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
                rows = [(line, row) for line, row in rows if any(row) and _names(row) != header]
                for line, row in rows:
                    if any(row[len(header) :]):
                        raise ValueError(f"line {line}: there are more cells than columns")
                    row += [""] * (len(header) - len(row))
                return header, rows
    raise ValueError("no line names the columns for time, latitude and longitude")


def _names(row: list[str]) -> list[str]:
    return [re.sub(r"[\W_]", "", cell).lower() for cell in row]


def _columns(header: list[str]) -> dict[str, int]:
    present = {field: [n for n in names.split() if n in header] for field, names in COLUMNS.items()}
    return {field: header.index(names[0]) for field, names in present.items() if names}


def _day_first(times: list[str]) -> bool | None:
    """Whether 01/02 is in February, as far as any of the file's dates shows."""
    for match in filter(None, map(DATE_AND_TIME.fullmatch, map(str.upper, times))):
        first, separator, second = int(match[1]), match[2], int(match[3])
        if first <= 31 and (separator == "." or first > 12 or second > 12):
            return second <= 12
    return None


def _time(cell: str, day_first: bool | None) -> datetime:
    if re.fullmatch(r"\d{9,10}(\.\d+)?|\d{12,13}", cell):  # Unix seconds, or milliseconds
        seconds = float(cell)
        return datetime.fromtimestamp(seconds if seconds < 1e10 else seconds / 1000, UTC)
    text = cell.upper()
    if match := DATE_AND_TIME.fullmatch(text):
        year, _, month, day, hour, rest, half, offset = match.groups()
        if len(year) < 4:
            if len(day) < 4 or (day_first is None and int(year) != int(month)):
                raise ValueError(f"the date in {cell!r} is ambiguous; write it as YYYY-MM-DD")
            year, month, day = (day, month, year) if day_first else (day, year, month)
        hours = int(hour) % 12 + 12 * (half == "PM") if half else int(hour)
        text = f"{year}-{month:0>2}-{day:0>2}T{hours:02}{rest}{offset or ''}"
    try:
        if "T" in text:  # a date alone would pass as midnight
            return _in_utc(datetime.fromisoformat(text))
    except ValueError:
        pass
    raise ValueError(f"{cell!r} is not a date and time such as 2026-03-01 10:00:00")


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _number(cell: str, decimal_comma: bool) -> float:
    grouping = r"\." if decimal_comma else ","
    if re.fullmatch(rf"-?[1-9]\d?\d?{grouping}\d{{3}}", cell):
        raise ValueError(f"{cell!r} is ambiguous; write numbers without thousands separators")
    try:
        if isfinite(number := float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))):
            return number
    except ValueError:
        pass
    raise ValueError(f"{cell!r} is not a number")


def _flag(cell: str) -> bool:
    if cell.lower() not in FLAGS:
        raise ValueError(f"{cell!r} is neither on nor off")
    return FLAGS[cell.lower()]


def _on_earth(fix: Position) -> Position:
    if not (-90 <= fix.lat <= 90 and -180 <= fix.lon <= 180):
        raise ValueError(f"latitude {fix.lat} and longitude {fix.lon} are out of range")
    return fix
