import argparse
import json
from dataclasses import asdict
from importlib import import_module

from benchmarks.results import Result
from fleetmux.cli.running import run
from fleetmux.core.settings import Settings
from fleetmux.host.server import prepare_process
from tests.postgres import cluster, postgres_programs

# The library's jobs come first, since they run under Python's defaults and not the hub's.
LIBRARY = {"1": "reading", "5": "segmenting"}
RATIOS = {
    "2": "syncing",
    "3": "syncing",
    "4": "visits",
    "6": "live_map",
    "7": "splitting",
    "8": "history",
}
FIGURES = "serving", "idling", "demo", "portal", "files", "planned"
MODULES = LIBRARY | RATIOS | {name: name for name in FIGURES}
ROW = "{:<4}{:<44}{:<19}{:>10}{:>10}{:>9}  {}"


def show(it):
    verdict = {True: "met", False: "MISSED", None: ""}[it.met]
    if isinstance(it, Result):
        rates = f"{it.ours_per_second:,.0f}", f"{it.theirs_per_second:,.0f}"
        target = f"{it.target:g}x {verdict}" if it.target else ""
        line = ROW.format(it.job, it.case, it.beside, *rates, f"{it.ratio:.2f}x", target)
    else:
        value = f"{it.value:,.{0 if it.value >= 100 else 1}f} {it.unit}"
        line = f"    {it.case:<74}{value:>18}  {f'{it.aim:g} {verdict}' if it.aim else ''}"
    print(line, flush=True)


async def measure(options):
    if not options.json:
        print(ROW.format("Job", "Case", "Beside", "Ours/s", "Theirs/s", "Ratio", "Target"))
    found = []
    for name in dict.fromkeys(name for job, name in MODULES.items() if job in options.jobs):
        if name not in LIBRARY.values():
            prepare_process(Settings())
        async for it in import_module(f"benchmarks.{name}").run(options):
            ratio = {"ratio": it.ratio} if isinstance(it, Result) else {}
            found.append(asdict(it) | ratio | {"met": it.met})
            if not options.json:
                show(it)
    if options.json:
        print(json.dumps(found, indent=1, default=float))


def main():
    parser = argparse.ArgumentParser("python -m benchmarks")
    jobs = ", ".join(sorted(MODULES))
    parser.add_argument("jobs", nargs="*", help=f"of {jobs}; default: all, or 1 to 8 if quick")
    parser.add_argument("--quick", action="store_true", help="small inputs, mostly on SQLite")
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--requests",
        nargs="*",
        metavar="PROVIDER",
        help="instead of the jobs, count the requests that following 1,000 vehicles takes",
    )
    options = parser.parse_args()
    if options.requests is not None:
        import_module("benchmarks.requests").report(options.requests, options.quick, options.json)
        return
    options.jobs = options.jobs or list(LIBRARY | RATIOS if options.quick else MODULES)
    if not set(options.jobs) <= set(MODULES):
        parser.error(f"the jobs are {jobs}")
    if not postgres_programs():
        parser.error("PostgreSQL's server and PostGIS must be installed")
    with cluster(durable=True) as options.cluster:
        options.engines = {"SQLite": None} | (
            {} if options.quick else {"PostgreSQL": options.cluster}
        )
        run(measure(options))


if __name__ == "__main__":
    main()
