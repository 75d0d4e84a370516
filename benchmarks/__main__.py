import argparse
import json
from contextlib import ExitStack
from dataclasses import asdict

from benchmarks import live_map, reading, requests, segmenting, syncing, visits
from fleetmux.cli.running import run
from fleetmux.core.settings import Settings
from fleetmux.host.server import prepare_process
from tests.postgres import cluster, postgres_programs

MODULES = {1: reading, 2: syncing, 3: syncing, 4: visits, 5: segmenting, 6: live_map}
ROW = "{:<4}{:<44}{:<19}{:>10}{:>10}{:>8}  {}"


def show(result):
    verdict = (
        result.target
        and f"{result.target:g}x {'met' if result.ratio >= result.target else 'MISSED'}"
    )
    rates = f"{result.ours_per_second:,.0f}", f"{result.theirs_per_second:,.0f}"
    ratio = f"{result.ratio:.2f}x"
    print(
        ROW.format(result.job, result.case, result.beside, *rates, ratio, verdict or ""), flush=True
    )


async def measure(options):
    if not options.json:
        print(ROW.format("Job", "Case", "Beside", "Ours/s", "Theirs/s", "Ratio", "Target"))
    results = []
    for module in dict.fromkeys(MODULES[job] for job in sorted(options.jobs)):
        # The library runs under Python's defaults, and the hub under its own.
        if module not in (reading, segmenting):
            prepare_process(Settings())
        async for result in module.run(options):
            results.append(asdict(result) | {"ratio": result.ratio})
            if not options.json:
                show(result)
    if options.json:
        print(json.dumps(results, indent=1))


def main():
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("jobs", nargs="*", type=int, help=f"of {list(MODULES)}; default: all")
    parser.add_argument(
        "--quick", action="store_true", help="fewer rounds and rows, on SQLite only"
    )
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--requests",
        nargs="*",
        metavar="PROVIDER",
        help="instead of the jobs, count the requests that following 1,000 vehicles takes",
    )
    options = parser.parse_args()
    if options.requests is not None:
        requests.report(options.requests, options.quick, options.json)
        return
    options.jobs = options.jobs or list(MODULES)
    if not set(options.jobs) <= set(MODULES):
        parser.error(f"the jobs are {list(MODULES)}")
    with ExitStack() as stack:
        options.engines = {"SQLite": None}
        if not postgres_programs():
            parser.error("PostgreSQL's server and PostGIS must be installed")
        options.cluster = stack.enter_context(cluster(durable=True))
        if not options.quick:
            options.engines["PostgreSQL"] = options.cluster
        run(measure(options))


if __name__ == "__main__":
    main()
