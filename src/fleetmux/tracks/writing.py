"""Positions as files. Each writer streams: its head, then any number of parts, then its tail."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any
from xml.sax.saxutils import escape

from msgspec import json, to_builtins

from fleetmux.tracks.position import Position
from fleetmux.tracks.view import AttributesVm, PositionView, view_of

VIEW_COLUMNS = PositionView.__struct_encode_fields__[:-1]
CSV_COLUMNS = (*VIEW_COLUMNS, *AttributesVm.__struct_encode_fields__)
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Writer:
    def head(self) -> str:
        return ""

    def part(self, fixes: Sequence[Position]) -> str:
        return json.Encoder().encode_lines(map(view_of, fixes)).decode()

    def tail(self) -> str:
        return ""


class CsvWriter(Writer):
    def head(self) -> str:
        return csv_text([CSV_COLUMNS])

    def part(self, fixes: Sequence[Position]) -> str:
        views = to_builtins([view_of(fix) for fix in fixes])
        return csv_text(
            [*map(view.get, VIEW_COLUMNS), *view["attributes"].values()] for view in views
        )


class GeoJsonWriter(Writer):
    def __init__(self) -> None:
        self._separator = "\n"

    def head(self) -> str:
        return '{"type":"FeatureCollection","features":['

    def part(self, fixes: Sequence[Position]) -> str:
        lines = []
        for fix in fixes:
            point = {"type": "Point", "coordinates": [fix.lon, fix.lat]}
            feature = {"type": "Feature", "geometry": point, "properties": view_of(fix)}
            lines.append(self._separator + json.encode(feature).decode())
            self._separator = ",\n"
        return "".join(lines)

    def tail(self) -> str:
        return "\n]}\n"


class GpxWriter(Writer):
    """A track for each run of one device's fixes."""

    def __init__(self) -> None:
        self._device: str | None = None

    def head(self) -> str:
        return (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            '<gpx version="1.1" creator="fleetmux" xmlns="http://www.topografix.com/GPX/1/1">\n'
        )

    def part(self, fixes: Sequence[Position]) -> str:
        lines = []
        for fix in sorted(fixes, key=lambda fix: fix.device_id):
            if fix.device_id != self._device:
                name = escape(NOT_IN_XML.sub("", fix.device_id))
                lines.append(f"{self._track_end()}<trk><name>{name}</name><trkseg>\n")
                self._device = fix.device_id
            elevation = "" if fix.altitude_m is None else f"<ele>{fix.altitude_m:.2f}</ele>"
            lines.append(
                f'<trkpt lat="{fix.lat:.7f}" lon="{fix.lon:.7f}">'
                f"{elevation}<time>{to_builtins(fix.at)}</time></trkpt>\n"
            )
        return "".join(lines)

    def tail(self) -> str:
        return f"{self._track_end()}</gpx>\n"

    def _track_end(self) -> str:
        return "" if self._device is None else "</trkseg></trk>\n"


WRITERS = {"jsonl": Writer, "csv": CsvWriter, "geojson": GeoJsonWriter, "gpx": GpxWriter}


def csv_text(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    if type(value) is str and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return "'" + value
    return str(value).lower() if type(value) is bool else value
