"""A dataset as a file. It is whole, or it ends in an error."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import json, to_builtins

from fleetmux.contracts import manager
from fleetmux.contracts.manager import AuditEvent
from fleetmux.core.context import Context
from fleetmux.core.errors import HubError
from fleetmux.services.reporting.datasets import Dataset, formats_of, iso_times, open_dataset
from fleetmux.services.reporting.declaring import ColumnType
from fleetmux.services.reporting.requests import Filter, ReportQuery
from fleetmux.services.reporting.sheets import clock_text, pdf, xlsx
from fleetmux.tracks.writing import WRITERS, Writer, csv_text, disarmed

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "pdf": "application/pdf",
    "gpx": "application/gpx+xml",
    "kml": "application/vnd.google-earth.kml+xml",
    "geojson": "application/geo+json",
}
WHOLE: dict[str, tuple[int, Callable[[Dataset, list[tuple[Any, ...]]], bytes]]] = {
    "xlsx": (100_000, xlsx),
    "pdf": (5000, pdf),
}
"""The formats that are made in one piece, and the most rows that each takes."""


class UnsupportedFormat(HubError):
    code, status = "UNSUPPORTED_REPORT_FORMAT", 400


class TooManyRows(HubError):
    code, status = "REPORT_ROW_LIMIT_EXCEEDED", 400


class TableWriter(Writer):
    def __init__(self, data: Dataset) -> None:
        self._data = data
        self._spell: dict[ColumnType, Callable[[list[Any]], Any]] = {
            ColumnType.TEXT: lambda texts: map({it: disarmed(it) for it in set(texts)}.get, texts),
            ColumnType.BOOLEAN: partial(map, {True: "true", False: "false"}.get),
            ColumnType.TIME: partial(iso_times, zone=data.run.zone),
            ColumnType.DURATION: partial(map, clock_text),
        }

    def head(self) -> str:
        return csv_text([self._data.headings])

    def part(self, things: Sequence[Any]) -> str:
        pairs = zip(self._data.columns, self._data.cells(things), strict=True)
        return csv_text(
            zip(*(self._spell.get(it.type, iter)(values) for it, values in pairs), strict=True)
        )


@dataclass
class Export:
    data: Dataset
    format: str

    @property
    def file_name(self) -> str:
        run, report = self.data.run, self.data.report
        day = run.window.start if Filter.PERIOD in report.filters else run.ctx.now()
        return f"{report.code}-{day.astimezone(run.zone):%Y-%m-%d}.{self.format}"

    async def chunks(self, *, for_spreadsheets: bool = True) -> AsyncGenerator[bytes]:
        """Excel reads a CSV file as UTF-8 only if it begins with a byte-order mark."""
        result = "CANCELLED"
        try:
            if self.format in WHOLE:
                yield await self._whole()
            else:
                writer = TableWriter(self.data) if self.format == "csv" else WRITERS[self.format]()
                # Nothing is given before the first rows: a failure must not look like no data.
                head = (
                    "\N{BYTE ORDER MARK}" * (for_spreadsheets and self.format == "csv")
                    + writer.head()
                )
                async for things in self.data.batches():
                    yield (head + await asyncio.to_thread(writer.part, things)).encode()
                    head = ""
                yield (head + writer.tail()).encode()
            result = "SUCCEEDED"
        except HubError as error:
            result = error.code
            raise
        finally:
            await asyncio.shield(self._audit(result))

    async def _whole(self) -> bytes:
        (most, make), rows = WHOLE[self.format], list[tuple[Any, ...]]()
        async for things in self.data.batches():
            if self.data.rows > most:
                advice = "narrow the report, or ask for CSV"
                raise TooManyRows(
                    f"{self.format.upper()} takes {most:,} rows: {advice}", maxRows=most
                )
            rows += zip(*self.data.cells(things), strict=True)
        return await asyncio.to_thread(make, self.data, rows)

    async def _audit(self, result: str) -> None:
        run = self.data.run
        filters = {name: value for name, value in to_builtins(run.asked).items() if value}
        details = {
            "filters": filters,
            "period": run.window,
            "format": self.format,
            "rows": self.data.rows,
        }
        event = AuditEvent(
            actor_type=run.ctx.caller.kind,
            actor_id=run.ctx.caller.id,
            action="exportReport",
            resource_type="Reports",
            resource_id=self.data.report.code,
            result=result,
            details_json=json.encode(details).decode(),
        )
        await run.ctx.system.call(manager.record_audit, event)


async def open_export(ctx: Context, asked: ReportQuery, format: str) -> Export:
    data = await open_dataset(ctx, asked)
    if format.lower() not in (formats := formats_of(data.report)):
        raise UnsupportedFormat(f"The report {data.report.code} comes as {', '.join(formats)}")
    if format.lower() == "pdf" and not asked.columns:  # which nobody imports again
        data.columns = [column for column in data.columns if column.key != "vehicleId"]
    if format.lower() == "xlsx" and not asked.columns:  # whose own times are local, and rounded
        data.columns += [column for column in data.report.columns if column.key == "exactTime"]
    return Export(data, format.lower())
