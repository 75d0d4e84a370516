"""Importing a file, for the command and the route: telling what it holds, and sending it on."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import IO
from uuid import UUID, uuid5

from msgspec import field

from fleetmux.contracts import manager, router
from fleetmux.contracts.files import RefusedRow, TimeOptions
from fleetmux.contracts.manager import PUSH, NamedTransporter, TransporterFilter
from fleetmux.contracts.telemetry import PAGE_LIMIT
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid, TooLarge
from fleetmux.core.operation import Record
from fleetmux.core.records import NAME, Name
from fleetmux.services.geofencing.exchange import ZoneFile, import_geofences
from fleetmux.services.router.imports import PositionImport, import_positions
from fleetmux.services.trips import importing as trips
from fleetmux.tracks import layouts
from fleetmux.tracks.files import Form, Opener, UnreadableFile, archive_of, elements, form_of
from fleetmux.tracks.layouts import ReadingOptions, Row, Vehicle
from fleetmux.tracks.reading import BadRow, file_opener, json_records, on_sheet, read_rows
from fleetmux.tracks.tables import NoHeader, Table, columns_of

LARGEST_WHOLE = 64 * 2**20
"""Of zones or trips, which are not streamed."""
MOST_LISTED, MOST_NEW_VEHICLES = 1000, 20_000


class ImportKind(StrEnum):
    POSITIONS = "positions"
    ZONES = "zones"
    TRIPS = "trips"


class ImportOptions(TimeOptions, kw_only=True):
    kind: ImportKind | None = None
    vehicle: Name | None = None
    speed_unit: Name | None = None
    column: list[Name] = field(default_factory=list)

    def reading(self) -> ReadingOptions:
        if not all("=" in each for each in self.column):
            raise Invalid.field("column", "must be FIELD=NAME, as in latitude=Breite")
        columns = dict(each.split("=", 1) for each in self.column)
        return ReadingOptions(
            zone=self.zone,
            day_first=self.day_first,
            speed_unit=self.speed_unit,
            columns=columns,
            is_one_vehicle=bool(self.vehicle),
        )


class Imported(Record):
    kind: ImportKind
    stored: int = 0
    """New; or a zone that changed."""
    skipped: int = 0
    """Those that the hub had already."""
    spikes: int = 0
    rejected_count: int = 0
    rejected: list[RefusedRow] = field(default_factory=list)
    """The first 1,000."""
    unread_count: int = 0
    unread: list[RefusedRow] = field(default_factory=list)
    """The first 1,000 optional cells that were left out of positions that were kept."""
    new_vehicles: list[str] = field(default_factory=list)

    def refuse(self, rows: list[RefusedRow]) -> None:
        self.rejected_count += len(rows)
        self.rejected += sorted(rows, key=lambda row: row.line)[: MOST_LISTED - len(self.rejected)]

    def leave_out(self, cells: list[RefusedRow]) -> None:
        self.unread_count += len(cells)
        self.unread += cells[: MOST_LISTED - len(self.unread)]


async def import_file(
    ctx: Context,
    path: Path,
    name: str,
    options: ImportOptions,
    advance: Callable[[int], object] = int,
) -> Imported:
    """`name` is for a vehicle that has none. `advance` is told how many bytes are done."""
    outcome = Imported(ImportKind.POSITIONS)
    try:
        outcome.kind = options.kind or await asyncio.to_thread(_kind_of, file_opener(path), options)
        if outcome.kind is ImportKind.POSITIONS:
            await _positions(ctx, path, name, options, outcome, advance)
        else:
            await _whole(ctx, await asyncio.to_thread(_content, path), options, outcome)
    except UnreadableFile as error:
        so_far = f" (the {outcome.stored:,} positions before that are stored)" * bool(
            outcome.stored
        )
        raise Invalid.field("file", " ".join(f"{error}{so_far}".split())) from None
    if not (outcome.stored or outcome.skipped or outcome.spikes):
        first = next((f"line {row.line}: {row.reason}" for row in outcome.rejected), None)
        raise Invalid.field(
            "file", f"no row is good; {first}" if first else f"it holds no {outcome.kind}"
        )
    return outcome


async def finish_detection(ctx: Context) -> None:
    """Return once the account's visits and trips are up to date."""
    at_once = True
    while not await ctx.system.call(router.finish_detection, router.Haste(at_once)):
        at_once = False


def _kind_of(opener: Opener, options: ImportOptions) -> ImportKind:
    match form_of(opener):
        case Form.XML:
            for path, _ in elements(opener):
                if path[0] == "gpx" or "Track" in path:
                    return ImportKind.POSITIONS
                if path[-1] == "coordinates":
                    break
            return ImportKind.ZONES
        case Form.JSON:
            with suppress(UnreadableFile):  # the reader of zones takes more encodings
                for record in islice(json_records(opener), 20):
                    fields = columns_of(list(record), options.reading().names())
                    is_circle = any("radius" in name.lower() for name in record)
                    if layouts.REQUIRED.keys() <= fields.keys() and not is_circle:
                        return ImportKind.POSITIONS
            return ImportKind.ZONES
        case Form.ARCHIVE:
            with archive_of(opener) as archive:
                if any(name.lower().endswith(".kml") for name in archive.namelist()):
                    return ImportKind.ZONES
    with suppress(NoHeader):
        Table(opener, trips.OF_TRIP, trips.REQUIRED)
        return ImportKind.TRIPS
    return ImportKind.POSITIONS


def _content(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_WHOLE:
        raise TooLarge(f"A file of zones or trips may have {LARGEST_WHOLE >> 20} MiB")
    return path.read_bytes()


async def _whole(ctx: Context, content: bytes, options: ImportOptions, outcome: Imported) -> None:
    if outcome.kind is ImportKind.TRIPS:
        times = TimeOptions(time_zone=options.time_zone, date_order=options.date_order)
        planned = await ctx.call(trips.import_trips_file, trips.TripsFile(content, times))
        outcome.stored, outcome.skipped = planned.created, planned.existing
        outcome.refuse(planned.rejected)
    else:
        zones = await ctx.call(import_geofences, ZoneFile(content))
        outcome.stored = zones.created + zones.updated
        outcome.skipped = len(zones.items) - outcome.stored
        outcome.refuse([RefusedRow(it.feature, it.reason) for it in zones.rejected])


async def _positions(
    ctx: Context,
    path: Path,
    name: str,
    options: ImportOptions,
    outcome: Imported,
    advance: Callable[[int], object],
) -> None:
    await ctx.require("Positions/Write")
    opened, fleet = list[IO[bytes]](), await _Fleet.of(ctx, options.vehicle)

    def opener() -> IO[bytes]:
        opened.append(path.open("rb"))
        return opened[-1]

    rows = read_rows(opener, options.vehicle or name, options.reading())
    try:
        while some := await asyncio.to_thread(_take, rows):
            batch, sent, refused = fleet.batch(some)
            done = await ctx.call(import_positions, batch)
            refused += [_at(sent.pop(it.rank), it.reason) for it in reversed(done.refused)]
            outcome.refuse(refused)
            outcome.leave_out([_at(row, problem) for row in sent for problem in row.unread])
            outcome.stored += done.stored
            outcome.spikes += done.spikes
            outcome.skipped += max(0, len(sent) - done.stored - done.spikes)
            outcome.new_vehicles = fleet.new_names
            advance(max((file.tell() for file in opened if not file.closed), default=0))
    finally:
        for file in opened:
            file.close()


def _at(row: Row | BadRow, problem: str) -> RefusedRow:
    return RefusedRow(row.line, on_sheet(row.sheet, problem))


def _take(rows: Iterator[Row | BadRow]) -> list[Row | BadRow]:
    return list(islice(rows, PAGE_LIMIT))


class _Fleet:
    """Finds the transporter that a file means. A new one's id follows from its name there."""

    def __init__(self, account_id: UUID, only: str | None) -> None:
        self._account_id, self._only = account_id, only and Vehicle(only)
        self._ids: set[UUID] = set()
        self._by_name = defaultdict[str, list[UUID]](list)
        self._by_device: dict[str, UUID] = {}
        self._found: dict[Vehicle, NamedTransporter] = {}
        self._claimed: dict[UUID, str] = {}
        """By which of a file's ids."""

    @property
    def new_names(self) -> list[str]:
        return list(
            {it.id: it.name for it in self._found.values() if it.id not in self._ids}.values()
        )

    @classmethod
    async def of(cls, ctx: Context, only: str | None) -> "_Fleet":
        fleet = cls(ctx.account_id, only)
        for each in await ctx.call(manager.visible_transporters, TransporterFilter()):
            fleet._ids.add(each.id)
            fleet._by_name[each.name.casefold()].append(each.id)
        known = await ctx.call(manager.transporter_sources, TransporterFilter())
        pushed = (it for it in known.sources if known.operators[it.operator_id].protocol == PUSH)
        fleet._by_device = {it.external_id: it.transporter.id for it in pushed}
        return fleet

    def batch(self, rows: list[Row | BadRow]) -> tuple[PositionImport, list[Row], list[RefusedRow]]:
        """With the row of each of its positions, and the rows that are left out."""
        batch, sent, refused = PositionImport([], [], []), [], []
        seen = dict[Vehicle, tuple[int, dict[datetime, Row]]]()
        for row in rows:
            try:
                if isinstance(row, BadRow):
                    raise ValueError(row.reason)
                if not (known := seen.get(vehicle := self._only or row.vehicle)):
                    batch.transporters.append(self._transporter(vehicle))
                    known = seen[vehicle] = len(seen), {}
                (rank, firsts), fix = known, row.fix
                first = firsts.setdefault(fix.at, row)
                if first is not row and (first.fix.lat, first.fix.lon) != (fix.lat, fix.lon):
                    raise ValueError(f"line {first.line} has another place for the same time")
            except UnreadableFile:
                raise
            except ValueError as error:
                refused.append(_at(row, str(error)))
                continue
            batch.positions.append(fix)
            batch.owners.append(rank)
            sent.append(row)
        return batch, sent, refused

    def _transporter(self, vehicle: Vehicle) -> NamedTransporter:
        if vehicle not in self._found:
            if not vehicle.name:
                raise UnreadableFile("it names no vehicle: give `vehicle` or `fileName`")
            if len(vehicle.name) > 200 or not re.match(NAME, vehicle.name):
                raise ValueError("the vehicle's name must be one line of up to 200 characters")
            if len(self._found) >= MOST_NEW_VEHICLES + len(self._ids):
                raise UnreadableFile(f"it has over {MOST_NEW_VEHICLES:,} new vehicles")
            self._found[vehicle] = NamedTransporter(self._id_of(vehicle), vehicle.name)
        return self._found[vehicle]

    def _id_of(self, vehicle: Vehicle) -> UUID:
        own = uuid5(self._account_id, vehicle.id or vehicle.name.casefold())
        pushed = self._by_device.get(vehicle.name) if vehicle.is_device else None
        for id in (UUID(vehicle.id), own) if vehicle.id else (pushed,):
            if id and id in self._ids:
                return id
        if len(named := self._by_name.get(vehicle.name.casefold(), [])) > 1 and not vehicle.id:
            raise ValueError(f"more than one vehicle is named {vehicle.name!r}")
        if len(named) == 1 and vehicle.id:  # of two with one name, the second is another vehicle
            named = named * (self._claimed.setdefault(named[0], vehicle.id) == vehicle.id)
        return named[0] if len(named) == 1 else own
