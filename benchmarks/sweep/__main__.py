import argparse
import json
import pickle
import re
import shutil
import sys
from contextlib import AsyncExitStack, nullcontext
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import sweep
from benchmarks.sweep import fleet
from benchmarks.sweep.cases import Cases, Refused, command
from benchmarks.sweep.meter import cost_of
from fleetmux.cli.running import run
from fleetmux.core.errors import HubError
from fleetmux.core.operation import OPERATIONS
from fleetmux.core.settings import Settings
from fleetmux.host.opening import open_hub
from fleetmux.host.server import prepare_process
from fleetmux.simulator import Fleet, Simulator
from tests.clock import Clock
from tests.hubs import Tenant
from tests.postgres import cluster, new_database

SIZES, ENGINES = (10, 10_000), ("sqlite", "postgresql")
REPEATED_BELOW_MS = 1000
"""A read that is quicker is timed again, without what only a first call does."""
ROW = "{:>9}{:>9}{:>8}{:>9}  {}"


def settings_of(folder, database=None):
    limits = ",".join(f"{name}=1000" for name, each in OPERATIONS.items() if each.per_minute)
    return Settings(
        data=str(folder),
        database=database,
        street_tiles="off",
        allowed_networks="127.0.0.1/32",
        rate_limits=limits,
    )


def simulator(port=0):
    """Every operator sees the same ten vehicles there."""
    vehicles = Fleet.generated(fleet.PER_OPERATOR, now=Clock())
    return Simulator({"traccar": vehicles}, port, rate_limits=False)


async def build(folder, vehicles):
    """On SQLite. PostgreSQL gets a backup of it."""
    async with simulator() as provider, open_hub(settings_of(folder / "hub"), now=Clock()) as hub:
        with fleet.on_loopback(credentials := provider["traccar"].credentials):
            keys = await fleet.fill(Tenant(hub, await hub.owner()), credentials, vehicles)
    (folder / "keys").write_bytes(pickle.dumps((keys, provider.port)))


async def copy_of(built, folder, postgres):
    if not postgres:
        return settings_of(shutil.copytree(built / "hub", folder, dirs_exist_ok=True))
    if not (backup := built / "backup").exists():
        await command(settings_of(built / "hub"), "backup", backup)
    await command(settings := settings_of(folder, await new_database(postgres)), "restore", backup)
    async with open_hub(settings) as hub, hub.db.read() as db:  # as autovacuum soon would
        await db.execution_options(isolation_level="AUTOCOMMIT")
        await db.exec_driver_sql("VACUUM ANALYZE")
    return settings


async def measure(built, postgres, only):
    """Each case's cost, or why it was refused."""
    (keys, port), clock, costs = pickle.loads((built / "keys").read_bytes()), Clock(), {}
    async with AsyncExitStack() as stack:
        settings = await copy_of(built, stack.enter_context(TemporaryDirectory()), postgres)
        credentials = (await stack.enter_async_context(simulator(port)))["traccar"].credentials
        stack.enter_context(fleet.on_loopback(credentials))
        hub = await stack.enter_async_context(open_hub(settings, now=clock))
        cases = Cases(Tenant(hub, await hub.owner()), keys, clock, credentials)
        await stack.enter_async_context(cases.serving())
        prepare_process(Settings(log_level="warning"))
        for kind in (cases.reads, cases.writes):
            async for name, work in kind():
                if re.search(only, name):
                    try:
                        costs[name] = await cost_of(work)
                        if kind == cases.reads and costs[name].ms < REPEATED_BELOW_MS:
                            costs[name] = await cost_of(work)
                    except (Refused, HubError) as error:
                        costs[name] = str(error)
    return costs


def show(title, costs):
    print(f"\n{title}\n" + ROW.format("ms", "CPU ms", "SQL", "Stall ms", "Case"))
    for name, it in sorted(costs.items(), key=lambda pair: -getattr(pair[1], "ms", 1e99)):
        if isinstance(it, str):
            print(f"REFUSED  {name}: {it}")
        else:
            stall = "" if it.stall_ms is None else f"{it.stall_ms:,.0f}"
            print(ROW.format(f"{it.ms:,.0f}", f"{it.cpu_ms:,.0f}", it.statements, stall, name))
    sys.stdout.flush()


async def sweep_all(options, kept, postgres):
    found = []
    for vehicles in options.vehicles:
        if not ((built := kept / f"{vehicles}") / "keys").exists():
            await build(built, vehicles)
        for engine in options.engines:
            costs = await measure(built, engine != "sqlite" and postgres, options.only)
            if not options.json:
                show(f"{vehicles:,} vehicles on {engine}", costs)
            for name, it in costs.items():
                outcome = {"refused": it} if isinstance(it, str) else asdict(it)
                found.append({"vehicles": vehicles, "engine": engine, "case": name} | outcome)
    if options.json:
        print(json.dumps(found, indent=1))
    if refused := sum("refused" in each for each in found):
        sys.exit(f"{refused} cases were refused, and so not timed")


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.sweep", description=sweep.__doc__)
    parser.add_argument("only", nargs="?", default="", help="a pattern for the cases' names")
    parser.add_argument("--vehicles", nargs="+", type=int, default=SIZES, help="ten an operator")
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=ENGINES)
    parser.add_argument("--keep", type=Path, help="a folder for the built hubs, to use them again")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with (
        nullcontext(options.keep) if options.keep else TemporaryDirectory() as kept,
        cluster(durable=True) if "postgresql" in options.engines else nullcontext() as postgres,
    ):
        run(sweep_all(options, Path(kept), postgres))


if __name__ == "__main__":
    main()
