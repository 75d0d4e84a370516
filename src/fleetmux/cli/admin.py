"""Commands for the machine's owner. They open the data themselves, so the hub need not run."""

from pathlib import Path
from typing import TYPE_CHECKING

from fleetmux.cli.connectors import adapter_for, install
from fleetmux.cli.options import Credentials, Seconds, Storage, parse_time
from fleetmux.cli.running import print_table, run
from fleetmux.providers import registry
from fleetmux.providers.declaration import Capability, base_url
from fleetmux.providers.errors import CapabilityNotSupported
from fleetmux.providers.osmand import OsmAnd

if TYPE_CHECKING:
    from fleetmux.services.manager.status import OperatorVm


def connect(
    provider: str,
    /,
    *,
    name: str | None = None,
    interval: Seconds | None = None,
    since: str | None = None,
    credentials: Credentials | None = None,
    storage: Storage | None = None,
) -> None:
    """Test a provider's credentials, then add it to the hub.

    Parameters
    ----------
    provider
        One of `fleetmux providers`, or a connector's file, which is then copied into the hub.
    name
        What to call the connection. An existing name gives that connection new credentials.
    interval
        Seconds between polls. Default: 10.
    since
        Also read history from this time: 2026-03-01, 2026-03-01T08:00:00Z, 12h or 7d.
    """
    storage = storage or Storage()
    adapter = adapter_for(provider, storage)
    declared = adapter.declaration
    fields = (credentials or Credentials()).fields(declared)
    start = parse_time("--since", since) if since else None

    if declared.receives:
        if start:
            raise CapabilityNotSupported(declared.protocol, Capability.HISTORY)
        run(_issue_phone_url(storage, name, fields.get("url")))
        return

    async def test_and_add() -> None:
        async with registry.connect(adapter, **fields) as fleet:
            if start and Capability.HISTORY not in declared.capabilities:
                raise fleet.lacking(Capability.HISTORY)
            found = "" if (count := await fleet.trial()) is None else f", with {count} devices"
        if registry.is_file(provider):
            print(f"The hub reads {install(Path(provider), storage.settings().connector_folder)}")

        from fleetmux.services.manager.credentials import Connection, connect_operator

        async with storage.open() as hub:
            wanted = Connection(declared.name, fields, name, interval, start)
            operator = await (await hub.owner()).call(connect_operator, wanted)
        print(
            f"Connected {operator.name}{found}."
            f" `fleetmux serve` polls it every {operator.poll_seconds:g} s."
        )

    run(test_and_add())


async def _issue_phone_url(storage: Storage, name: str | None, address: str | None) -> None:
    from fleetmux.services.manager.phones import IssuePhoneUrl, issue_phone_url

    origin = base_url(address) if address else "https://YOUR-HUB"
    async with storage.open() as hub:
        issued = await (await hub.owner()).call(issue_phone_url, IssuePhoneUrl(name))
    print(f"Connected {issued.name}. Its URLs hold a secret, and are shown only now.")
    for each in issued.apps:
        print(f"\n{each.app}:\n{origin}{each.path}")


def status(*, storage: Storage | None = None) -> None:
    """Show each connection's health, vehicles and lag, in every account."""
    from fleetmux.services.manager.status import all_operator_statuses

    async def show() -> None:
        async with (storage or Storage()).open() as hub:
            accounts = await (await hub.owner()).call(all_operator_statuses, None)
        rows = [(a.name, *_status_row(each, a.polled)) for a in accounts for each in a.operators]
        if not rows:
            print("No provider is connected yet: see `fleetmux connect --help`.")
            return
        header = "Account", "Name", "Provider", "Health", "Vehicles", "Lag", "Notes"
        first = 0 if len(accounts) > 1 else 1
        print_table(header[first:], (row[first:] for row in rows))

    run(show())


def _status_row(each: "OperatorVm", polled: bool) -> tuple[object, ...]:
    from fleetmux.contracts.manager import PUSH

    is_due = polled and each.has_credential and each.health == "UNKNOWN"
    notes = [
        each.error_message,
        not polled and "Its account is suspended, or lacks gps.integration",
        not each.has_credential
        and each.protocol not in (PUSH, OsmAnd.declaration.name)
        and "It has no credential",
        is_due and "Not polled yet: is `fleetmux serve` running?",
        each.backfill_pending
        and f"Backfilling {each.backfill_pending} devices: {each.backfill_percent}%",
        each.gaps and f"{each.gaps} gaps in history: see the alerts",
        each.quarantined and f"{each.quarantined} records set aside",
    ]
    lag = "-" if each.lag_seconds is None else f"{each.lag_seconds:.0f} s"
    said = "; ".join(note for note in notes if isinstance(note, str))
    return each.name, each.protocol, each.health.lower(), each.vehicles, lag, said
