"""Positions as files. Each writer streams: its head, then any number of parts, then its tail."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any
from xml.sax.saxutils import escape

from msgspec import json, to_builtins

from fleetmux.tracks.cells import FORMULA
from fleetmux.tracks.view import AttributesVm, PositionView

VIEW_COLUMNS = PositionView.__struct_encode_fields__[:-1]
CSV_COLUMNS = (*VIEW_COLUMNS, *AttributesVm.__struct_encode_fields__)
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
XML = '<?xml version="1.0" encoding="UTF-8"?>\n'


class Writer:
    def head(self) -> str:
        return ""

    def part(self, fixes: Sequence[PositionView]) -> str:
        return json.Encoder().encode_lines(fixes).decode()

    def tail(self) -> str:
        return ""


class CsvWriter(Writer):
    def head(self) -> str:
        return csv_text([CSV_COLUMNS])

    def part(self, fixes: Sequence[PositionView]) -> str:
        rows = (
            [*map(it.get, VIEW_COLUMNS), *it["attributes"].values()] for it in to_builtins(fixes)
        )
        return csv_text(map(disarmed, row) for row in rows)


class GeoJsonWriter(Writer):
    def __init__(self) -> None:
        self._separator = "\n"

    def head(self) -> str:
        return '{"type":"FeatureCollection","features":['

    def part(self, fixes: Sequence[PositionView]) -> str:
        lines = []
        for fix in fixes:
            point = {"type": "Point", "coordinates": [fix.longitude, fix.latitude]}
            feature = {"type": "Feature", "geometry": point, "properties": fix}
            lines.append(self._separator + json.encode(feature).decode())
            self._separator = ",\n"
        return "".join(lines)

    def tail(self) -> str:
        return "\n]}\n"


class GpxWriter(Writer):
    """A track for each run of one vehicle's fixes."""

    def __init__(self) -> None:
        self._vehicle: tuple[str, str] | None = None

    def head(self) -> str:
        return f'{XML}<gpx version="1.1" creator="fleetmux" xmlns="http://www.topografix.com/GPX/1/1">\n'

    def part(self, fixes: Sequence[PositionView]) -> str:
        lines = []
        for vehicle, run in _by_vehicle(fixes):
            if vehicle != self._vehicle:
                name, id = vehicle
                source = f"<src>{id}</src>" * bool(id)
                lines.append(f"{self._track_end()}<trk><name>{name}</name>{source}<trkseg>\n")
                self._vehicle = vehicle
            for fix in run:
                elevation = "" if fix.altitude is None else f"<ele>{_plain(fix.altitude)}</ele>"
                lines.append(
                    f'<trkpt lat="{_plain(fix.latitude)}" lon="{_plain(fix.longitude)}">'
                    f"{elevation}<time>{to_builtins(fix.device_date_time)}</time></trkpt>\n"
                )
        return "".join(lines)

    def tail(self) -> str:
        return f"{self._track_end()}</gpx>\n"

    def _track_end(self) -> str:
        return "" if self._vehicle is None else "</trkseg></trk>\n"


class KmlWriter(Writer):
    """A placemark with a timed track for each vehicle's fixes in each part."""

    def head(self) -> str:
        spaces = (
            'xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"'
        )
        return f"{XML}<kml {spaces}><Document>\n"

    def part(self, fixes: Sequence[PositionView]) -> str:
        lines = []
        for (name, id), run in _by_vehicle(fixes):
            data = f'<Data name="transporterId"><value>{id}</value></Data>'
            lines.append(f"<Placemark><name>{name}</name><ExtendedData>{data * bool(id)}")
            lines.append("</ExtendedData><gx:Track>\n")
            lines += (f"<when>{to_builtins(fix.device_date_time)}</when>\n" for fix in run)
            for fix in run:
                place = (
                    each for each in (fix.longitude, fix.latitude, fix.altitude) if each is not None
                )
                lines.append(f"<gx:coord>{' '.join(map(_plain, place))}</gx:coord>\n")
            lines.append("</gx:Track></Placemark>\n")
        return "".join(lines)

    def tail(self) -> str:
        return "</Document></kml>\n"


WRITERS = {
    "jsonl": Writer,
    "csv": CsvWriter,
    "geojson": GeoJsonWriter,
    "gpx": GpxWriter,
    "kml": KmlWriter,
}


def csv_text(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def disarmed(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    if type(value) is str and FORMULA.match(value):
        return "'" + value
    return str(value).lower() if type(value) is bool else value


def _by_vehicle(
    fixes: Sequence[PositionView],
) -> Iterator[tuple[tuple[str, str], list[PositionView]]]:
    """By its name and id, as XML. Without a hub, a device's id stands for the name."""

    def vehicle(fix: PositionView) -> tuple[str, Any]:
        return getattr(fix, "device_name", fix.external_id), getattr(fix, "transporter_id", "")

    for (name, id), run in groupby(sorted(fixes, key=vehicle), vehicle):
        yield (escape(NOT_IN_XML.sub("", name)), str(id)), list(run)


def _plain(number: float) -> str:
    """Every digit, and no exponent."""
    text = repr(number)
    return f"{Decimal(text):f}" if "e" in text else text
