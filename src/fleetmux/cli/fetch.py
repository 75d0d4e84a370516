"""Reading a provider with no hub and no database."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import aclosing
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import Progress

from fleetmux.cli.connectors import adapter_for
from fleetmux.cli.options import Credentials, Seconds, parse_time
from fleetmux.cli.running import printable, run, run_until_stopped
from fleetmux.core.errors import Invalid, SetupError
from fleetmux.providers import registry
from fleetmux.providers.base import DEFAULT_POLL_SECONDS, Provider
from fleetmux.providers.records import Batch, Device
from fleetmux.tracks.position import Rejected
from fleetmux.tracks.view import PositionView, view_of
from fleetmux.tracks.writing import WRITERS, Writer, csv_text, disarmed

Format = Literal["table", "jsonl", "csv", "geojson", "gpx"]
DEVICE_COLUMNS = ("externalId", "name", "serial", "plate", "vin", "status")


def fetch(
    provider: str,
    what: Literal["ping", "devices", "latest", "history", "follow"],
    /,
    *,
    device: str | None = None,
    start: Annotated[str, Parameter(name="--from")] = "24h",
    end: Annotated[str, Parameter(name="--to")] = "now",
    format: Format = "table",
    cursor: Path | None = None,
    interval: Seconds = DEFAULT_POLL_SECONDS,
    credentials: Credentials | None = None,
) -> None:
    """Read a provider directly, with no hub.

    Parameters
    ----------
    provider
        One of `fleetmux providers`, or a connector's file.
    what
        What to read. `follow` prints every fix until it is stopped.
    device
        The provider's id of one device. History needs it.
    start
        Where history starts: 2026-03-01, 2026-03-01T08:00:00Z, 12h or 7d. UTC unless it says so.
    end
        Where history ends.
    format
        How to write the result to standard output.
    cursor
        A file in which `follow` keeps its place, and from which it resumes.
    interval
        Seconds between the polls of `follow`.
    """
    adapter = adapter_for(provider)
    declared = adapter.declaration
    period = parse_time("--from", start), parse_time("--to", end)
    if what == "history" and device is None:
        raise Invalid("History needs --device; `fleetmux fetch PROVIDER devices` lists them")
    if what == "history" and period[0] > period[1]:
        raise Invalid("--from is after --to")
    if what == "devices" and format in ("geojson", "gpx"):
        raise Invalid("Devices have no position: choose --format table, jsonl or csv")
    fields = (credentials or Credentials()).fields(declared)

    async def read() -> None:
        async with registry.connect(adapter, **fields) as fleet:
            if what == "ping":
                await fleet.ping()
                print(f"{declared.display_name} accepts the credentials.")
            elif what == "devices":
                devices = await fleet.devices()
                _warn_of(devices.rejected)
                _write_devices(devices, format)
            elif what == "latest":
                await _write(_latest(fleet), format, device)
            elif what == "history":
                await _write(_history(fleet, str(device), *period), format, device)
            else:
                await _write(_follow(fleet, cursor, interval), format, device)

    (run_until_stopped if what == "follow" else run)(read())


async def _latest(fleet: Provider) -> AsyncIterator[Batch]:
    latest = await fleet.latest()
    yield Batch(latest, latest.rejected)


async def _history(
    fleet: Provider, device: str, start: datetime, end: datetime
) -> AsyncIterator[Batch]:
    # On one terminal, the bar and the output would write over each other.
    hidden = sys.stdout.isatty() or not sys.stderr.isatty()
    console = Console(stderr=True)
    with Progress(console=console, disable=hidden, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Reading history", total=(end - start).total_seconds())
        async for batch in fleet.history(device, start, end):
            yield batch
            if batch.positions:
                bar.update(task, completed=(batch.positions[-1].at - start).total_seconds())


async def _follow(fleet: Provider, place: Path | None, interval: float) -> AsyncIterator[Batch]:
    cursor = _load_cursor(place) if place else {}
    async with aclosing(fleet.follow(cursor, interval=interval)) as batches:
        async for batch in batches:
            yield batch
            if place:  # only now that the batch is written out
                _save_cursor(place, batch.cursor)


def _load_cursor(path: Path) -> dict[str, str]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, str])
    except FileNotFoundError:
        return {}
    except (OSError, msgspec.DecodeError) as error:
        raise SetupError(f"Cannot resume from {path}: {error}") from None


def _save_cursor(path: Path, cursor: dict[str, str]) -> None:
    draft = path.with_name(f"{path.name}.new")
    try:
        draft.write_bytes(msgspec.json.encode(cursor))
        draft.replace(path)
    except OSError as error:
        raise SetupError(f"Cannot save the cursor in {path}: {error.strerror}") from None


class TableWriter(Writer):
    """Fixed widths, so that rows can be printed as they come."""

    ROW = "{:<18} {:<20} {:>10} {:>11} {:>6} {:>6}  {}"

    def head(self) -> str:
        names = "Device", "Time (UTC)", "Latitude", "Longitude", "km/h", "Course", "Ignition"
        return self.ROW.format(*names) + "\n"

    def part(self, fixes: Sequence[PositionView]) -> str:
        return "".join(self._row(fix).rstrip() + "\n" for fix in fixes)

    def _row(self, fix: PositionView) -> str:
        return self.ROW.format(
            printable(fix.external_id),
            f"{fix.device_date_time:%Y-%m-%d %H:%M:%S}",
            f"{fix.latitude:.6f}",
            f"{fix.longitude:.6f}",
            "" if fix.speed is None else f"{fix.speed:.1f}",
            "" if fix.course is None else f"{fix.course:.0f}",
            {None: "", True: "on", False: "off"}[
                fix.attributes.ignition if fix.attributes else None
            ],
        )


async def _write(batches: AsyncIterator[Batch], format: Format, device: str | None) -> None:
    writer = WRITERS.get(format, TableWriter)()
    # Nothing is written until the provider has answered: a failure must not look like no data.
    head = writer.head()
    try:
        async for batch in batches:
            _warn_of(batch.rejected)
            fixes = [fix for fix in batch.positions if device in (None, fix.device_id)]
            if fixes:
                _out(head + writer.part(list(map(view_of, fixes))))
                head = ""
    except asyncio.CancelledError:  # the way that `follow` ends
        _out(head + writer.tail())
        raise
    _out(head + writer.tail())


def _write_devices(devices: Sequence[Device], format: Format) -> None:
    rows = [msgspec.structs.astuple(device) for device in devices]
    if format == "table":
        # Not a Rich table, which takes three seconds for 10,000 rows.
        titles = "Device", "Name", "Serial", "Plate", "VIN", "Status"
        lines = [list(map(printable, row)) for row in (titles, *rows)]
        widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
        _out("".join("  ".join(map(set_cell_size, it, widths)).rstrip() + "\n" for it in lines))
    elif format == "csv":
        _out(csv_text(map(disarmed, row) for row in (DEVICE_COLUMNS, *rows)))
    else:
        records = [dict(zip(DEVICE_COLUMNS, row, strict=True)) for row in rows]
        _out(msgspec.json.Encoder().encode_lines(records).decode())


def _out(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def _warn_of(rejected: Iterable[Rejected]) -> None:
    for bad in rejected:
        device = f" of device {bad.device_id}" if bad.device_id else ""
        print(printable(f"fleetmux: set aside a record{device}: {bad.reason}"), file=sys.stderr)
