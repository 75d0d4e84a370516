"""The positions in a table, or in a GPX, KML or GeoJSON file. Each is read as rows of cells."""

import re
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Callable, Iterator
from datetime import UTC
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import ijson
from msgspec.structs import replace

from fleetmux.tracks.files import Form, Opener, UnreadableFile, elements, form_of
from fleetmux.tracks.layouts import REQUIRED, UUID, Layout, ReadingOptions, Row
from fleetmux.tracks.position import Position
from fleetmux.tracks.tables import NoHeader, Table, tables_of

Rows = Iterator[tuple[int, Callable[[list[str]], Row], list[str]]]
"""Each row's line, what reads it, and its cells."""

XML_TITLES = (
    "vehicle",
    "transporterId",
    "time",
    "lat",
    "lon",
    "ele",
    "speed",
    "course",
    "satellites",
)


class BadRow(NamedTuple):
    line: int
    reason: str
    sheet: str = ""


def read_rows(opener: Opener, unnamed: str, options: ReadingOptions) -> Iterator[Row | BadRow]:
    """In the file's order. `unnamed` is the name for a vehicle that the file gives none."""
    source = {Form.XML: _xml_rows, Form.JSON: _json_rows}.get(form_of(opener))
    parts = {"": source(opener, unnamed, options)} if source else _sheets(opener, unnamed, options)
    for sheet, rows in parts.items():
        for line, read, cells in rows:
            try:
                row = read(cells)
                row.line, row.sheet = line, sheet
                yield row
            except UnreadableFile as error:
                raise UnreadableFile(f"line {line}: {on_sheet(sheet, error)}") from None
            except (ValueError, OverflowError) as error:
                yield BadRow(line, str(error), sheet)


def on_sheet(sheet: str, problem: object) -> str:
    return f"on the sheet {sheet!r}, {problem}" if sheet else str(problem)


def read_positions(path: str | Path) -> list[Position]:
    """A whole file that has no bad row or cell, with each vehicle's name as its `device_id`.

    Times without a zone are UTC.
    """
    path, positions = Path(path), []
    try:
        for row in read_rows(file_opener(path), path.stem, ReadingOptions(zone=UTC)):
            if isinstance(row, BadRow) or row.unread:
                problem = row.reason if isinstance(row, BadRow) else row.unread[0]
                raise UnreadableFile(f"line {row.line}: {on_sheet(row.sheet, problem)}")
            positions.append(replace(row.fix, device_id=row.vehicle.name))
        if positions:
            return positions
        cause = "it holds no positions"
    except OSError as error:
        cause = error.strerror or str(error)
    except UnreadableFile as error:
        cause = " ".join(str(error).split())
    raise UnreadableFile(f"Cannot read {path}: {cause}")


def file_opener(path: Path) -> Opener:
    return lambda: path.open("rb")


def _sheets(opener: Opener, unnamed: str, options: ReadingOptions) -> dict[str, Rows]:
    """Of several tables, one that names no vehicle goes by its sheet's name."""
    try:
        tables = tables_of(opener, options.names(), REQUIRED)
    except NoHeader as error:
        remedy = "name it, as in --column time=Zeit or, in the API, column"
        raise NoHeader(f"{error}: {remedy}") from None
    sheets = {table.sheet * (len(tables) > 1): table for table in tables}
    return {name: _table_rows(table, name, unnamed, options) for name, table in sheets.items()}


def _table_rows(table: Table, sheet: str, unnamed: str, options: ReadingOptions) -> Rows:
    unnamed = unnamed if options.is_one_vehicle else sheet or unnamed
    try:
        layout = Layout(table.titles, options, unnamed, lambda: (cells for _, cells in table))
    except ValueError as error:
        raise UnreadableFile(on_sheet(sheet, error)) from None

    def read(cells: list[str]) -> Row:
        table.check(cells)
        return layout(cells)

    return ((line, read, cells) for line, cells in table)


def _xml_rows(opener: Opener, unnamed: str, options: ReadingOptions) -> Rows:
    """By the standards, times are UTC and speeds m/s."""
    own = ReadingOptions(zone=options.zone or UTC, speed_unit=options.speed_unit or "m/s")
    layout = Layout(XML_TITLES, own, unnamed)
    # Another program's lone track is usually named with a date that the receiver made up.
    is_named = _has_named_tracks(opener)
    number, track, about, times = 0, 1, dict[str, str](), deque[str]()
    for path, element in elements(opener, kept_within=("trkpt",)):
        name, text = path[-1], (element.text or "").strip()
        if name == "trkpt":
            inner = {
                each.tag.rpartition("}")[2]: (each.text or "").strip() for each in element.iter()
            }
            readings = (inner.get(each, "") for each in ("ele", "speed", "course", "sat"))
            cells = [
                inner.get("time", ""),
                element.get("lat", ""),
                element.get("lon", ""),
                *readings,
            ]
        elif name == "coord":
            lon, lat, height, *_ = (*text.split(), "", "", "")
            cells = [times.popleft() if times else "", lat, lon, height, "", "", ""]
        else:
            if path[-2:] == ["Track", "when"]:
                times.append(text)
            elif name in ("name", "src", "value") and (
                "trk" in path[-2:] or "Placemark" in path[-4:]
            ):
                about.setdefault(name, text)
            elif name in ("trk", "Placemark"):
                track, about, times = track + 1, {}, deque()
            continue
        vehicle = (about.get("name") or f"{unnamed} {track}") if is_named else unnamed
        id = about.get("src", about.get("value", ""))
        yield (number := number + 1), layout, [vehicle, id if UUID.fullmatch(id) else "", *cells]


def _has_named_tracks(opener: Opener) -> bool:
    with opener() as file:
        if b'creator="fleetmux"' in (start := file.read(4096)) or b"<kml" in start:
            return True
    ended = False
    for path, _ in elements(opener):
        if ended and "trk" in path:
            return True
        ended |= path[-1] == "trk"
    return False


def _json_rows(opener: Opener, unnamed: str, options: ReadingOptions) -> Rows:
    layout_of = lru_cache(256)(partial(Layout, options=options, unnamed=unnamed))

    def read(titles: tuple[str, ...], cells: list[str]) -> Row:
        return layout_of(titles)(cells)

    for number, record in enumerate(json_records(opener), 1):
        cells = [
            "" if isinstance(value, dict | list | None) else str(value).strip()
            for value in record.values()
        ]
        yield number, partial(read, tuple(record)), cells


def json_records(opener: Opener) -> Iterator[dict[str, Any]]:
    """Flat records, of GeoJSON points and timed lines, or of positions as the API gives them."""
    for given in _json_items(opener):
        if not isinstance(given, dict):
            yield {}
            continue
        flat = given["properties"] if isinstance(given.get("properties"), dict) else given
        flat |= flat["attributes"] if isinstance(flat.get("attributes"), dict) else {}
        flat |= inner if isinstance(inner := flat.get("coordinateProperties"), dict) else {}
        match given.get("geometry"), flat.pop("coordTimes", None) or flat.pop("times", None):
            case {"type": "Point", "coordinates": list(corner)}, _:
                yield _place(corner) | flat | _place(corner[:2])
            case {"type": "LineString", "coordinates": list(line)}, list(times) if len(
                times
            ) == len(line):
                flat = {"vehicle": flat["name"]} | flat if flat.get("name") else flat
                yield from (
                    flat | _place(at) | {"time": time} for at, time in zip(line, times, strict=True)
                )
            case _:
                yield flat


def _place(corner: object) -> dict[str, Any]:
    return dict(
        zip(
            ("longitude", "latitude", "altitude"),
            corner if isinstance(corner, list) else (),
            strict=False,
        )
    )


def _json_items(opener: Opener) -> Iterator[Any]:
    with opener() as file:
        start = file.read(65_536)
        file.seek(len(BOM_UTF8) * start.startswith(BOM_UTF8))
        where = "features.item" if b'"features"' in start else ""
        if listed := re.match(rb'\s*(\{\s*"items"\s*:\s*)?\[', start.removeprefix(BOM_UTF8)):
            where = "items.item" if listed[1] else "item"
        try:
            yield from ijson.items(file, where, use_float=True, multiple_values=True)
        except (ijson.JSONError, UnicodeError) as error:
            cause = (
                error.args[0].decode(errors="replace")
                if type(error.args[0]) is bytes
                else str(error)
            )
            raise UnreadableFile(f"it is not JSON in UTF-8: {cause.splitlines()[0]}") from None
