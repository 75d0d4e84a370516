"""Planned trips from a table: a row for each stop, and those with the same code are one trip."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from itertools import chain, islice
from typing import Any
from uuid import UUID

from sqlalchemy import select

from fleetmux.contracts import paperwork
from fleetmux.contracts.detection import TRIP_MANAGEMENT
from fleetmux.contracts.files import RefusedRow, TimeOptions
from fleetmux.contracts.geofencing import zone_projection
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.contracts.plans import MOST_STOPS, Place, StopPlan
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Packed, Record, Scope, mutation
from fleetmux.core.records import unless_taken, validated
from fleetmux.providers.stretches import chunks
from fleetmux.services.trips.detected import LEDGER
from fleetmux.services.trips.editing import visible
from fleetmux.services.trips.planning import TAKEN, CreateTrip, add_trips
from fleetmux.services.trips.tables import planned
from fleetmux.tracks import cells
from fleetmux.tracks.files import Opener, UnreadableFile
from fleetmux.tracks.tables import Table

MOST_ROWS = 50_000
TRIPS_PER_STEP = 100
OF_TRIP = {
    "code": "code tripcode trip",
    "externalReference": "externalreference reference",
    "vehicle": "vehicle transporter vehiclename transportername",
    "driver": "driver drivername",
    "customerName": "customername customer",
    "plannedStartAt": "plannedstartat plannedstart start",
    "plannedEndAt": "plannedendat plannedend end",
    "notes": "notes",
    "origin": "origin originzone originname",
    "originLatitude": "originlatitude originlat",
    "originLongitude": "originlongitude originlon originlng",
}
OF_STOP = {
    "stop": "stop stopzone stopname destination zone",
    "latitude": "latitude lat stoplatitude",
    "longitude": "longitude lon lng stoplongitude",
    "radiusMeters": "radiusmeters radius",
    "address": "address",
    "city": "city",
    "activity": "activity",
    "plannedArrivalFrom": "plannedarrivalfrom arrivalfrom",
    "plannedArrivalTo": "plannedarrivalto arrivalto",
    "requiresPod": "requirespod pod",
}
REQUIRED = {"code": "code", "vehicle": "vehicle", "plannedStartAt": "planned start"}
TIMES = "plannedStartAt", "plannedEndAt", "plannedArrivalFrom", "plannedArrivalTo"
NUMBERS = "originLatitude", "originLongitude", "latitude", "longitude"


class ImportTripsCsv(TimeOptions, kw_only=True):
    csv: str


class TripsFile(Packed):
    content: bytes
    options: TimeOptions


class ImportedTrips(Record):
    created: int
    existing: int
    """Trips whose code was taken. They are left as they were."""
    rejected: list[RefusedRow]


class Names:
    """Finds a thing by its name, in any letter case."""

    def __init__(self, what: str, named: Iterable[tuple[str | None, UUID]]) -> None:
        self._what, self._ids = what, defaultdict[str, set[UUID]](set)
        for name, id in named:
            self._ids[(name or "").casefold()].add(id)

    def __call__(self, name: str) -> UUID:
        if len(ids := self._ids[name.casefold()]) != 1:
            raise ValueError(f"{'more than one' if ids else 'no'} {self._what} is named {name!r}")
        return next(iter(ids))


@mutation("importTripsCsv", needs="Trips/Write", scope=Scope.OWN, feature=TRIP_MANAGEMENT)
async def import_trips_csv(ctx: Context, given: ImportTripsCsv) -> ImportedTrips:
    """A trip with a bad row is left out whole, so that the mended file can be imported again."""
    return await import_trips(ctx, partial(BytesIO, given.csv.encode(errors="replace")), given)


@mutation("importTripsFile", needs="Trips/Write", scope=Scope.OWN, feature=TRIP_MANAGEMENT)
async def import_trips_file(ctx: Context, given: TripsFile) -> ImportedTrips:
    """`{content, options}`: the same for a CSV or XLSX file, in base64."""
    return await import_trips(ctx, partial(BytesIO, given.content), given.options)


async def import_trips(ctx: Context, opener: Opener, options: TimeOptions) -> ImportedTrips:
    vehicles = await visible(ctx, TransporterFilter())
    everyone = await ctx.system.call(paperwork.drivers, paperwork.DriverFilter())
    drivers = [each for each in everyone if each.active]
    zones = select(*zone_projection.c["name", "geofence_id"]).filter_by(
        account_id=ctx.account_id, deleted=False
    )
    async with ctx.db.read() as db:
        zone_names = [(name, id) for name, id in await db.execute(zones)]
        taken = (
            await db.execute(
                select(*planned.c["code", "external_reference"]).filter_by(
                    account_id=ctx.account_id
                )
            )
        ).all()
    reader = _Reader(
        Names("vehicle", ((each.name, each.id) for each in vehicles.values())),
        Names("active driver", ((n, d.id) for d in drivers for n in (d.name, d.employee_code))),
        Names("zone", zone_names),
    )
    try:
        await asyncio.to_thread(reader.read, opener, options)
    except UnreadableFile as error:
        raise Invalid.field("file", str(error)) from None
    codes, references = {code for code, _ in taken}, {reference for _, reference in taken}
    new, good = [], reader.good()
    for line, trip in good:
        if trip.code in codes:
            continue
        if trip.external_reference and trip.external_reference in references:
            reader.rejected.append(RefusedRow(line, "another trip has this external reference"))
        else:
            references.add(trip.external_reference)
            new.append(trip)
    keys = {each.id: key for key, each in vehicles.items()}
    for some in chunks(new, TRIPS_PER_STEP):
        with unless_taken(TAKEN):
            async with LEDGER.open(ctx) as entry:
                await add_trips(entry, some, keys)
    existing = sum(trip.code in codes for _, trip in good)
    return ImportedTrips(len(new), existing, sorted(reader.rejected, key=lambda row: row.line))


class _Reader:
    def __init__(self, vehicle: Names, driver: Names, zone: Names) -> None:
        self.rejected: list[RefusedRow] = []
        self._zone = zone
        self._trips: dict[str, tuple[dict[str, Any], CreateTrip]] = {}
        self._lines = defaultdict[str, list[int]](list)
        self._spoilt: dict[str, int] = {}
        self._parsers: dict[str, Callable[[str], object]] = {
            **dict.fromkeys(NUMBERS, cells.degrees),
            "code": cells.identifier,
            "externalReference": cells.identifier,
            "vehicle": lambda cell: vehicle(cells.identifier(cell)),
            "driver": lambda cell: driver(cells.identifier(cell)),
            "radiusMeters": cells.number,
            "activity": str.upper,
            "requiresPod": cells.flag,
        }

    def read(self, opener: Opener, options: TimeOptions) -> None:
        table = Table(opener, OF_TRIP | OF_STOP, REQUIRED)
        columns = [name for name in TIMES if name in table.columns]
        every = partial(chain.from_iterable, map(table.column, columns))
        times = cells.Times(options.zone, options.day_first, every)
        self._parsers |= dict.fromkeys(TIMES, times)
        if len(rows := list(islice(table, MOST_ROWS + 1))) > MOST_ROWS:
            raise UnreadableFile(f"it has over {MOST_ROWS:,} rows")
        code = ""
        for line, row in rows:
            try:
                given = {
                    name: row[n]
                    for name, n in table.columns.items()
                    if row[n].lower() not in cells.BLANKS
                }
                # A trip's later rows may leave its own cells blank.
                goes_on = not given.keys() & {"vehicle", "plannedStartAt"}
                code = cells.identifier(given.get("code", code if goes_on else ""))
                table.check(row)
                self._add(
                    code, {name: self._parsers.get(name, str)(cell) for name, cell in given.items()}
                )
                self._lines[code].append(line)
            except UnreadableFile as error:
                raise UnreadableFile(f"line {line}: {error}") from None
            except (ValueError, OverflowError, Invalid) as error:
                self.rejected.append(RefusedRow(line, str(error)))
                self._spoilt.setdefault(code, line)

    def good(self) -> list[tuple[int, CreateTrip]]:
        for code, bad in self._spoilt.items():
            reason = f"trip {code} has a bad row, on line {bad}"
            self.rejected += [RefusedRow(line, reason) for line in self._lines.pop(code, ())]
        return [(lines[0], self._trips[code][1]) for code, lines in self._lines.items()]

    def _add(self, code: str, given: dict[str, Any]) -> None:
        own = {name: value for name, value in given.items() if name in OF_TRIP}
        if code not in self._trips:
            if missing := [said for name, said in REQUIRED.items() if name not in own]:
                raise ValueError(f"the {missing[0]} is missing")
            origin = self._place(
                own.get("origin"), own.get("originLatitude"), own.get("originLongitude"), "origin"
            )
            ids = {"transporterId": own["vehicle"], "driverId": own.get("driver")}
            self._trips[code] = (
                own,
                validated(own | ids | {"origin": validated(origin, Place)}, CreateTrip),
            )
        first, trip = self._trips[code]
        if differing := [name for name, value in own.items() if first.get(name) != value]:
            raise ValueError(
                f"its {differing[0]} differs from that in the first row of trip {code}"
            )
        if given.keys() & OF_STOP.keys():
            if len(trip.stops) >= MOST_STOPS:
                raise ValueError(f"a trip may have {MOST_STOPS} stops")
            place = self._place(
                given.get("stop"), given.get("latitude"), given.get("longitude"), "stop"
            )
            trip.stops.append(validated(given | place, StopPlan))

    def _place(
        self, name: str | None, lat: float | None, lon: float | None, what: str
    ) -> dict[str, Any]:
        if lat is not None and lon is not None:
            return {"name": name, "latitude": lat, "longitude": lon}
        if name is None:
            raise ValueError(f"the {what} needs a zone's name, or a latitude and a longitude")
        return {"geofenceId": self._zone(name)}
