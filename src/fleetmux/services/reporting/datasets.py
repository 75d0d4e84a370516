"""The catalog, and a report's dataset, which feeds its preview and each of its formats."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from time import monotonic
from typing import Any
from uuid import UUID

from sqlalchemy import select

from fleetmux.contracts import feeds
from fleetmux.contracts.feeds import Units, VehicleFilter
from fleetmux.contracts.files import zone_named
from fleetmux.contracts.geofencing import zone_projection
from fleetmux.core.context import Context
from fleetmux.core.errors import Forbidden, HubError, Invalid, NotFound
from fleetmux.core.operation import Record, Scope, query
from fleetmux.services.reporting.declaring import (
    CATEGORIES,
    REPORTS,
    Column,
    ColumnType,
    Report,
    Run,
)
from fleetmux.services.reporting.requests import FIELDS, Filter, ReportQuery, window_of

PREVIEW_ROWS = 100
COUNTING_SECONDS = 5
TABLE_FORMATS, TRACK_FORMATS = ("csv", "xlsx", "pdf"), ("gpx", "kml", "geojson")


class ReportNotFound(HubError):
    code, status = "REPORT_NOT_FOUND", 404


class ReportAccessDenied(HubError):
    code, status = "REPORT_ACCESS_DENIED", 403


class ReportColumnVm(Record):
    key: str
    title: str
    type: ColumnType
    digits: int | None
    optional: bool


class ReportVm(Record):
    code: str
    title: str
    description: str
    category: str
    filters: list[Filter]
    columns: list[ReportColumnVm]
    formats: list[str]


class ReportPreviewVm(Record):
    columns: list[ReportColumnVm]
    rows: list[list[Any | None]]
    total_rows: int
    truncated: bool
    total_is_exact: bool
    """If not, counting took too long, and there are more."""
    time_zone: str


@dataclass
class Dataset:
    report: Report
    run: Run
    columns: list[Column]
    rows: int = 0
    """How many have been read."""

    @property
    def headings(self) -> list[str]:
        return [column.heading(self.run.units) for column in self.columns]

    async def batches(self) -> AsyncGenerator[Sequence[Any]]:
        try:
            async for things in self.report.source(self.run):
                self.rows += len(things)
                if things:
                    yield things
        except Forbidden as error:
            raise ReportAccessDenied(str(error), **error.extensions) from None

    def cells(self, things: Sequence[Any]) -> list[list[Any]]:
        """Column by column, in the caller's units."""
        return [column.read(things, self.run.units) for column in self.columns]


@query("reportCatalog", needs="Reports/Read", scope=Scope.OWN)
async def catalog(ctx: Context, _: None) -> list[ReportVm]:
    """The reports that the caller can run."""
    units, found = (await ctx.call(feeds.scope, VehicleFilter())).units, []
    for it in sorted(REPORTS.values(), key=lambda it: CATEGORIES.index(it.category)):
        with suppress(Forbidden):
            await ctx.require(str(it.feed.needs))
            if it.feed.feature is None or await ctx.has_feature(it.feed.feature):
                about = it.code, it.title, it.description, it.category, list(it.filters)
                found.append(ReportVm(*about, _described(it.columns, units), formats_of(it)))
    return found


@query("reportPreview", needs="Reports/Read", scope=Scope.IN_HANDLER, per_minute=60)
async def preview(ctx: Context, asked: ReportQuery) -> ReportPreviewVm:
    """Its first 100 rows. Times are local, with their offsets, and durations are in seconds."""
    data, first = await open_dataset(ctx, asked), list[Any]()
    until, is_exact = monotonic() + COUNTING_SECONDS, True
    async with aclosing(data.batches()) as batches:
        async for things in batches:
            first += things[: PREVIEW_ROWS - len(first)]
            data.run.is_counting = data.rows > PREVIEW_ROWS
            if data.run.is_counting and monotonic() > until:
                is_exact = False
                break
    cells = [
        iso_times(values, data.run.zone) if column.type is ColumnType.TIME else values
        for column, values in zip(data.columns, data.cells(first), strict=True)
    ]
    rows = list(map(list, zip(*cells, strict=True)))
    columns = _described(data.columns, data.run.units)
    return ReportPreviewVm(
        columns, rows, data.rows, data.rows > len(rows), is_exact, str(data.run.zone)
    )


async def open_dataset(ctx: Context, asked: ReportQuery) -> Dataset:
    """Everything that can be checked beforehand is."""
    ctx = replace(ctx, service="reporting", operation=preview)
    if (report := REPORTS.get(asked.code.lower())) is None:
        raise ReportNotFound(
            f"There is no report {asked.code!r}; there are {', '.join(sorted(REPORTS))}"
        )
    try:
        only = VehicleFilter(
            asked.transporter_ids, asked.group_ids, asked.driver_id, asked.event_types
        )
        scope = await ctx.call(feeds.scope, only)
        await ctx.require(str(report.feed.needs))
    except Forbidden as error:
        raise ReportAccessDenied(str(error), **error.extensions) from None
    ctx.count_call()
    for kind, names in FIELDS.items():
        if kind not in report.filters and any(getattr(asked, name) for name in names):
            raise Invalid(
                f"The report {report.code} cannot be narrowed by {kind.lower().replace('_', ' ')}"
            )
    if asked.operator_id and asked.operator_id not in scope.operators:
        raise NotFound(f"No such operator: {asked.operator_id}")
    await _require_zones(ctx, asked.geofence_ids)
    zone = zone_named(asked.time_zone or scope.time_zone)
    run = Run(
        ctx, asked, scope, window_of(asked, zone, ctx.now()), zone, asked.units or scope.units
    )
    return Dataset(report, run, _chosen(report, asked))


def formats_of(report: Report) -> list[str]:
    return [*TABLE_FORMATS, *TRACK_FORMATS * (report.code == "positions")]


def iso_times(times: list[datetime | None], zone: tzinfo) -> list[str | None]:
    return [None if time is None else time.astimezone(zone).isoformat() for time in times]


async def _require_zones(ctx: Context, ids: list[UUID]) -> None:
    """A deleted zone counts, since its visits stay."""
    if ids:
        id, account_id = zone_projection.c["geofence_id", "account_id"]
        async with ctx.db.read() as db:
            known = await db.scalars(select(id).where(account_id == ctx.account_id, id.in_(ids)))
        if unknown := set(ids) - set(known):
            raise NotFound(f"No such zone: {min(unknown)}")


def _chosen(report: Report, asked: ReportQuery) -> list[Column]:
    by_key = {column.key.lower(): column for column in report.columns}
    if not asked.columns:
        usual = (column for column in report.columns if not column.optional)
        return [column for column in usual if asked.daily or column.type is not ColumnType.DATE]
    if not by_key.keys() >= set(wanted := list(map(str.lower, asked.columns))):
        keys = ", ".join(column.key for column in report.columns)
        raise Invalid.field("columns", f"must be among {keys}")
    return [by_key[key] for key in dict.fromkeys(wanted)]


def _described(columns: Sequence[Column], units: Units) -> list[ReportColumnVm]:
    return [
        ReportColumnVm(it.key, it.heading(units), it.type, it.digits, it.optional) for it in columns
    ]
