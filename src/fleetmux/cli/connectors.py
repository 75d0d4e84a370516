"""Connectors on the command line: finding one, installing it, and trying it against its API."""

import shutil
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, TypeVar

from cyclopts import Parameter, validators
from msgspec import Struct, structs
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fleetmux.cli.options import Credentials, Storage, parse_time
from fleetmux.cli.running import printable, run
from fleetmux.core.errors import Invalid, SetupError
from fleetmux.providers import registry
from fleetmux.providers.base import Provider
from fleetmux.providers.connector.adapter import Connector, load_connector
from fleetmux.providers.errors import ProtocolNotSupported
from fleetmux.providers.records import RAW_LIMIT
from fleetmux.providers.transport import http_client

T = TypeVar("T")

ATTRIBUTES = {
    "speed": "speed_kmh",
    "altitude": "altitude_m",
    "odometer": "odometer_km",
    "temperature": "temperature_c",
    "received": "received_at",
}
"""The fields of a file that a position names otherwise."""


def adapter_for(provider: str, storage: Storage | None = None) -> type[Provider]:
    """By its name, or its connector's file."""
    if registry.is_file(provider):
        return load_connector(Path(provider))
    with suppress(ProtocolNotSupported):  # then no setting or other file can be in its way
        return registry.provider_for(provider)
    folder = (storage or Storage()).settings().connector_folder
    return registry.provider_for(provider, registry.with_connectors(folder))


def install(file: Path, folder: Path) -> Path:
    """Copy a connector to where the hub reads it, in place of an earlier version."""
    adapter = load_connector(file)
    target = folder / f"{adapter.declaration.name}.toml"
    others = [each for each in folder.glob("[!.]*.toml") if each != target]
    if any(each.samefile(file) for each in others):
        return file
    registry.registered([*registry.providers().values(), *map(load_connector, others), adapter])
    try:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(exist_ok=True)
        shutil.copyfile(file, draft := target.with_suffix(".new"))
        draft.replace(target)  # so that a running hub never reads half of it
    except OSError as error:
        raise SetupError(f"Cannot write {target}: {error.strerror}") from None
    return target


def try_(
    file: Path,
    /,
    *,
    device: str | None = None,
    start: Annotated[str, Parameter(name="--from")] = "1h",
    end: Annotated[str, Parameter(name="--to")] = "now",
    show: Annotated[int, Parameter(validator=validators.Number(gte=0))] = 5,
    credentials: Credentials | None = None,
) -> None:
    """Try a connector's file against its API, and show each record beside what is made of it.

    Parameters
    ----------
    file
        The connector's TOML file.
    device
        Whose history to read. Default: the device with the newest position.
    start
        Where history starts: 2026-03-01, 2026-03-01T08:00:00Z, 12h or 7d.
    end
        Where history ends.
    show
        How many records of each request to show, and how many of those that fail.
    """
    adapter = load_connector(file)
    plan, fields = adapter.plan, (credentials or Credentials()).fields(adapter.declaration)
    period = parse_time("--from", start), parse_time("--to", end)
    if period[0] > period[1]:
        raise Invalid("--from is after --to")

    async def try_each() -> None:
        async with http_client() as http:
            trial = Trial(fleet := adapter(fields, http), show)
            if plan.ping:
                await fleet.ping()
                print("ping: answered\n")
            if plan.devices and plan.devices is not plan.latest:
                await trial.watch("devices", fleet.devices)
            latest = await trial.watch("latest", fleet.latest)
            if plan.history and (id := device or (latest and latest[-1].device_id)):
                await trial.watch("history", lambda: fleet.device_history(id, *period))
        if trial.problem:
            raise Invalid(trial.problem)
        if not latest:
            raise Invalid(f"{plan.file.where('latest.rows')}: it finds no row to use")

    run(try_each())


class Trial:
    def __init__(self, fleet: Connector, show: int) -> None:
        self.problem: str | None = None
        self._fleet, self._show = fleet, show

    async def watch(self, request: str, read: Callable[[], Awaitable[T]]) -> T:
        table, counts = Table("Record", "Made from it", show_lines=True), Counter[str]()
        for column in table.columns:
            column.overflow = "fold"

        unfilled: dict[str, bool] = {}

        def note(raw: str, outcome: object) -> None:
            if isinstance(outcome, Struct):
                kind, known = "read", structs.asdict(outcome).items()
                for name, value in known:
                    unfilled[name] = unfilled.get(name, True) and value is None
                lines = [f"{name} = {value}" for name, value in known if value is not None]
            elif isinstance(outcome, Exception):
                kind, lines = "set aside", [f"Set aside: {outcome}"]
                self.problem = self.problem or printable(outcome)
            else:
                kind = "skipped" if outcome else "without coordinates"
                lines = [f"Nothing: {kind}"]
            counts[kind] += 1
            if counts[kind] <= self._show:
                made = self._fleet.transport.masked("\n".join(map(printable, lines)))
                table.add_row(Text(printable(" ".join(raw.split())[:RAW_LIMIT])), Text(made))

        self._fleet.watcher = note
        result = await read()
        summary = ", ".join(f"{count} {kind}" for kind, count in counts.items())
        print(f"{request}: {summary or 'no records'}", flush=True)
        if table.rows:
            Console().print(table, "")
        plan = self._fleet.plan
        for name in getattr(plan, request).fields.readers:
            if unfilled.get(ATTRIBUTES.get(name, name)):
                where = plan.file.where(f"{request}.fields.{name}")
                print(f"Note: {where}: no record has a usable value")
        for key in ("cursor", "next_url"):
            if getattr(getattr(plan, request), key) and request not in self._fleet.turned:
                where = plan.file.where(f"{request}.{key}")
                print(f"Note: {where}: it led to no second page; check it, if there should be one")
        if counts["without coordinates"] and not (counts["read"] or self.problem):
            where = plan.file.where(f"{request}.fields.lat")
            self.problem = f"{where}: it finds nothing in any record"
        return result
