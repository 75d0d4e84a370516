"""The commands that take a file in, and give a report out."""

import sys
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, Any, Literal

from cyclopts import Parameter
from rich.console import Console
from rich.progress import Progress

from fleetmux.cli.options import AGE, Storage, parse_time
from fleetmux.cli.running import print_table, printable, run
from fleetmux.core.errors import Invalid, SetupError

if TYPE_CHECKING:
    from fleetmux.core.context import Context

Names = Annotated[list[str] | None, Parameter(show_default=False)]
Preset = Literal["today", "yesterday", "this-week", "last-week", "this-month", "last-month"]


def import_(
    file: Path,
    /,
    *,
    kind: Literal["positions", "zones", "trips"] | None = None,
    time_zone: Annotated[str | None, Parameter(alias=("--timezone", "--tz"))] = None,
    date_order: Literal["day-first", "month-first"] | None = None,
    speed_unit: str | None = None,
    column: Names = None,
    vehicle: str | None = None,
    storage: Storage | None = None,
) -> None:
    """Import positions, zones or planned trips. Bad rows are listed, and the rest are kept.

    Parameters
    ----------
    file
        CSV, XLSX, GPX, GeoJSON or KML.
    kind
        What it holds, should that not be plain from the file.
    time_zone
        For times that have no offset, as in Europe/Berlin or UTC.
    date_order
        For dates such as 01/02/2026, if no other date settles it.
    speed_unit
        km/h, mph, knots or m/s, for a column that does not say. Default: km/h.
    column
        FIELD=NAME, for a column with an unusual name, as in latitude=Breite.
    vehicle
        The vehicle that all its positions are of.
    """
    from fleetmux.core.records import validated
    from fleetmux.host.importing import ImportKind, ImportOptions, finish_detection, import_file

    given = {"kind": kind, "timeZone": time_zone, "dateOrder": _constant(date_order)}
    options = validated(
        given | {"speedUnit": speed_unit, "column": column or [], "vehicle": vehicle}, ImportOptions
    )
    try:
        with file.open("rb") as opened:
            size = opened.seek(0, 2)
    except OSError as error:
        raise SetupError(f"Cannot read {file}: {str(error.strerror).lower()}") from None

    async def load() -> None:
        async with (storage or Storage()).open() as hub:
            with _progress() as bar:
                ctx, task = await hub.owner(), bar.add_task("Importing", total=size)
                try:
                    done = await import_file(
                        ctx,
                        file,
                        file.stem,
                        options,
                        lambda n: bar.update(task, completed=n or size),
                    )
                except Invalid as error:
                    raise Invalid(
                        printable(str(error).replace("file:", f"Cannot import {file}:", 1))
                    ) from None
                if done.kind is ImportKind.POSITIONS:
                    bar.update(task, description="Finding trips and visits", total=None)
                    await finish_detection(ctx)
        for row in done.rejected + done.unread:
            print(printable(f"{file}: line {row.line}: {row.reason}"), file=sys.stderr)
        others = {
            "were there already": done.skipped,
            "spikes were set aside": done.spikes,
            "bad rows were left out": done.rejected_count,
            "unreadable cells were left blank": done.unread_count,
        }
        notes = "".join(f"; {count:,} {what}" for what, count in others.items() if count)
        print(f"Imported {done.stored:,} {done.kind}{notes}.")
        if names := done.new_vehicles:
            print(printable(f"New vehicles: {', '.join(names[:10])}{', …' * (len(names) > 10)}"))

    run(load())


def report(
    code: str | None = None,
    /,
    *,
    start: Annotated[str | None, Parameter(name="--from")] = None,
    end: Annotated[str | None, Parameter(name="--to")] = None,
    period: Preset | None = None,
    format: str | None = None,
    output: Annotated[Path | None, Parameter(alias=("-o", "--out"))] = None,
    time_zone: Annotated[str | None, Parameter(alias=("--timezone", "--tz"))] = None,
    units: Literal["metric", "imperial"] | None = None,
    vehicle: Names = None,
    group: Names = None,
    zone: Names = None,
    operator: str | None = None,
    driver: str | None = None,
    type: Names = None,
    status: str | None = None,
    least_minutes: float | None = None,
    daily: bool = False,
    columns: str | None = None,
    storage: Storage | None = None,
) -> None:
    """Write a report. With no code, list them.

    Parameters
    ----------
    code
        Such as trips, summary or positions.
    start
        A date, a time or an age such as 7d. With no offset it is local. Default: today.
    end
        It is not part of the period. Default: now.
    period
        In place of --from and --to.
    format
        csv, xlsx or pdf; for positions also gpx, kml or geojson. Default: the output's, or csv.
    output
        The file to write. Default: standard output.
    time_zone
        As in Europe/Berlin. Default: the Owner's, or the account's.
    units
        Default: the Owner's, or the account's.
    vehicle
        By name. This, --group, --zone and --type may be repeated.
    group
        By name.
    zone
        By name.
    operator
        A connection, by name.
    driver
        By name.
    type
        Of event.
    status
        Of device.
    least_minutes
        The shortest stop.
    daily
        A summary's row for each day.
    columns
        Their keys, with commas between.
    """
    from fleetmux.core.records import validated
    from fleetmux.host.importing import finish_detection
    from fleetmux.services.reporting.datasets import catalog
    from fleetmux.services.reporting.exports import WHOLE, open_export
    from fleetmux.services.reporting.requests import ReportQuery

    format = (format or (output and output.suffix[1:]) or "csv").lower()
    if format in WHOLE and not output and sys.stdout.isatty():
        raise Invalid(f"{format.upper()} is not text: name a file with --output")
    given = {
        "code": code, "from": _time("--from", start), "to": _time("--to", end), "daily": daily,
        "preset": _constant(period), "timeZone": time_zone, "units": _constant(units),
        "eventTypes": type or [], "status": status, "leastMinutes": least_minutes,
        "columns": (columns or "").replace(",", " ").split(),
    }  # fmt: skip

    async def write() -> None:
        async with (storage or Storage()).open() as hub:
            ctx = await hub.owner()
            if code is None:
                rows = ((it.code, it.description) for it in await ctx.call(catalog, None))
                return print_table(("Code", "Gives"), rows)
            ids = await _ids(ctx, vehicle, group, zone, operator, driver)
            export = await open_export(ctx, validated(given | ids, ReportQuery), format)
            await finish_detection(ctx)
            with _destination(output) as file, _progress(hidden=file.isatty()) as bar:
                task = bar.add_task(export.data.report.title, total=1)
                async with aclosing(export.chunks(for_spreadsheets=bool(output))) as chunks:
                    async for chunk in chunks:
                        file.write(chunk)
                        bar.update(task, completed=export.data.run.progress)
        if output:
            print(f"Wrote {export.data.rows:,} rows to {output}.")
        return None

    run(write())


async def _ids(
    ctx: "Context",
    vehicle: Names,
    group: Names,
    zone: Names,
    operator: str | None,
    driver: str | None,
) -> dict[str, Any]:
    from fleetmux.services.geofencing.zones import list_geofences
    from fleetmux.services.manager.drivers import list_drivers
    from fleetmux.services.manager.groups import list_groups
    from fleetmux.services.manager.status import list_operators
    from fleetmux.services.manager.transporters import list_transporters

    async def named(what: str, listing: Any, names: list[str] | None) -> list[Any]:
        ids = []
        for name in names or ():
            page = await ctx.call(listing, {"search": name, "take": 500})
            found = [it for it in page.items if it.name.casefold() == name.strip().casefold()]
            if not found:
                raise Invalid(f"No {what} is named {name!r}")
            ids += [getattr(it, "geofence_id", None) or it.id for it in found]
        return ids

    return {
        "transporterIds": await named("vehicle", list_transporters, vehicle),
        "groupIds": await named("group", list_groups, group),
        "geofenceIds": await named("zone", list_geofences, zone),
        "operatorId": operator and (await named("connection", list_operators, [operator]))[0],
        "driverId": driver and (await named("driver", list_drivers, [driver]))[0],
    }


@contextmanager
def _destination(path: Path | None) -> Iterator[IO[bytes]]:
    """A file appears only once it is whole."""
    if path is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    if path.is_dir():
        raise SetupError(f"Cannot write {path}: it is a folder")
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {str(error.strerror).lower()}") from None
    finally:
        if draft.is_file():
            draft.unlink()


def _progress(*, hidden: bool = False) -> Progress:
    hidden = hidden or not sys.stderr.isatty()
    return Progress(
        console=Console(stderr=True), transient=True, disable=hidden, redirect_stdout=False
    )


def _constant(choice: str | None) -> str | None:
    return choice and choice.upper().replace("-", "_")


def _time(option: str, text: str | None) -> str | None:
    is_relative = text and (text == "now" or AGE.fullmatch(text.strip().lower()))
    return parse_time(option, text).isoformat() if text and is_relative else text
