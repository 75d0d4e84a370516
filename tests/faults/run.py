"""A seeded run of faults against a hub of several processes: `python -m tests.faults.run`.

Afterwards history, a webhook's receiver and a reader of the change log must each hold exactly the
fixes that the nine simulators produced.
"""

import argparse
import asyncio
import signal
import sys
from asyncio import sleep, to_thread
from collections import Counter
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, timedelta
from random import Random
from time import monotonic

import aiohttp
from msgspec import to_builtins

from fleetmux.cli.sandbox import brisk_vendors
from fleetmux.contracts import manager
from fleetmux.core.settings import Settings
from fleetmux.host.opening import open_hub
from fleetmux.services.manager.webhooks import WebhookSettings, create_webhook
from fleetmux.simulator import Fleet, Simulator
from tests.hubs import Tenant, until
from tests.postgres import cluster, new_database
from tests.processes import running
from tests.receiver import receiving

LATE_SECONDS = 4
SETTLE_SECONDS = 300
PROVIDER_FAULTS = {
    "provider fails": {"status": 502},
    "reply cut off": {"cut_off": True},
    "rate limit": {"rate_limit": True},
}


class Faults:
    """Each kind comes once, in a seeded order, before any comes again. They overlap."""

    def __init__(self, seed, longest, postgres, apis, receiver, workers, start_worker):
        self.done = Counter()
        self._random, self._longest = Random(seed), longest
        self._postgres, self._apis, self._receiver = postgres, list(apis), receiver
        self._workers, self._start_worker = workers, start_worker
        self._restarting = asyncio.Lock()

    async def inflict(self, seconds):
        kinds = {
            "worker killed": self._kill,
            "worker paused": self._pause,
            "PostgreSQL crashed": self._crash,
            "provider hangs": self._misbehave(hang=True),
            "sessions expire": self._expire,
            "tracker buffers": self._buffer,
            "receiver fails": self._refuse,
            **{name: self._misbehave(**fault) for name, fault in PROVIDER_FAULTS.items()},
        }
        end, waiting = monotonic() + seconds, []
        async with asyncio.TaskGroup() as faults:
            while monotonic() < end or len(self.done) < len(kinds):
                waiting = waiting or self._random.sample(list(kinds), len(kinds))
                self.done[name := waiting.pop()] += 1
                faults.create_task(kinds[name](Random(self._random.random())))
                await sleep(min(4, seconds / (len(kinds) + 2)))

    async def _kill(self, random):
        number = random.randrange(len(self._workers))
        self._workers[number].process.kill()
        async with self._restarting:  # a hub does not start while its database is down
            self._workers[number] = await self._start_worker(number)

    async def _pause(self, random):
        process = random.choice(self._workers).process
        process.send_signal(signal.SIGSTOP)
        try:
            await sleep(random.uniform(0.7, 1) * self._longest)
        finally:
            process.send_signal(signal.SIGCONT)

    async def _crash(self, random):
        async with self._restarting:
            await to_thread(self._postgres.crash)
            await sleep(random.uniform(0, 0.2) * self._longest)
            await to_thread(self._postgres.start)

    def _misbehave(self, **fault):
        async def misbehave(random):
            for api in (some := random.sample(self._apis, 3)):
                api.faults.set(**fault)
            await sleep(random.uniform(0.2, 1) * self._longest)
            for api in some:
                api.faults.clear()

        return misbehave

    async def _expire(self, _):
        for api in self._apis:
            api.expire_sessions()

    async def _buffer(self, random):
        for api in self._apis:
            api.fleet.hold(random.randrange(len(api.fleet.vehicles)), LATE_SECONDS)

    async def _refuse(self, random):
        self._receiver.statuses = [500] * random.randint(1, 3)


async def read_changes(client, seen):
    cursor = "0"
    while True:
        with suppress(aiohttp.ClientError):
            async with client.get("/api/v1/changes", params={"cursor": cursor}) as response:
                response.raise_for_status()
                page = await response.json()
            seen += [item["data"] for item in page["items"] if item["type"] == "position"]
            cursor = page["nextCursor"]
        await sleep(0.5)


async def fault_run(seconds, seed, vehicles, **tuning):
    """The faults that were inflicted, and the figures of the outcome."""
    async with AsyncExitStack() as stack:
        postgres = stack.enter_context(cluster(durable=True))
        given = {"database": await new_database(postgres), "secret": "shared by every process" * 2}
        settings = Settings(**given, allowed_networks="127.0.0.1")
        shared = {f"FLEETMUX_{name.upper()}": value for name, value in given.items()}
        shared["FLEETMUX_ALLOWED_NETWORKS"] = settings.allowed_networks
        fleets = {
            name: Fleet.generated(vehicles, n, 1, timedelta(minutes=10))
            for n, name in enumerate(brisk_vendors())
        }
        apis = (await stack.enter_async_context(Simulator(fleets))).apis
        receiver = await stack.enter_async_context(receiving())
        hub = await stack.enter_async_context(open_hub(settings))
        tenant = Tenant(hub, await hub.owner())
        hook = await tenant.user.call(create_webhook, WebhookSettings(url=receiver.url))
        receiver.secret = hook.secret

        logs = []

        async def start(*services, **more):
            logs.append(
                it := stack.enter_context(
                    running("serve", "--port", 0, *services, **shared, **more)
                )
            )
            it.address = await to_thread(it.printed, r"running at (\S+)")
            return it

        api = await start(
            "--services", "security,manager,telemetry,router,geofencing,trips,reporting"
        )
        urls = {f"FLEETMUX_{n}_URL": api.address for n in ("SECURITY", "MANAGER", "TELEMETRY")}

        def start_worker(number):
            """The first is a bare worker, which calls the others. The rest are whole hubs."""
            return start() if number else start("--services", "worker", **urls)

        workers = list(await asyncio.gather(*map(start_worker, range(3))))
        for name, vendor in apis.items():
            wanted = vendor.credentials | {"requests_per_second": ""} | tuning
            await tenant.connect(name, wanted, poll_seconds=2)

        async def all_followed():
            return len(await tenant.latest()) == vehicles * len(apis)

        await until(all_followed)
        headers = {"Authorization": f"Bearer {await tenant.token()}"}
        client = await stack.enter_async_context(
            aiohttp.ClientSession(api.address, headers=headers)
        )
        reading = asyncio.create_task(read_changes(client, changes := []))
        stack.callback(reading.cancel)
        for fleet in fleets.values():
            fleet.delay(every=7, seconds=LATE_SECONDS)
            fleet.repeat(every=5)

        first = datetime.now(UTC)
        faults = Faults(
            seed, min(25, seconds / 2), postgres, apis.values(), receiver, workers, start_worker
        )
        await faults.inflict(seconds)
        last, calm_since = datetime.now(UTC), monotonic()
        await sleep(LATE_SECONDS + 2)
        produced = Counter(
            (name, fix.device_id, fix.at)
            for name, its in apis.items()
            for fix in its.produced(first, last)
        )
        known = await tenant.user.call(manager.transporter_sources, manager.TransporterFilter())
        protocols = {
            str(s.transporter.id): known.operators[s.operator_id].protocol for s in known.sources
        }

        def compared(positions):
            found = Counter(
                (protocols[each["transporterId"]], each["externalId"], at)
                for each in positions
                if first <= (at := datetime.fromisoformat(each["deviceDateTime"])) <= last
            )
            return {"missing": (produced - found).total(), "extra": (found - produced).total()}

        while True:
            outcome = {
                "history": compared(to_builtins(await tenant.history())),
                "changes": compared(changes),
                "webhook": compared(receiver.positions()),
            }
            waited = monotonic() - calm_since
            if waited > SETTLE_SECONDS or not any(each["missing"] for each in outcome.values()):
                break
            await sleep(2)
        crashes = [log.output for log in logs if "Traceback" in log.output]
        return faults.done, produced.total(), round(waited), outcome, crashes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("--seconds", 600), ("--seed", 1), ("--vehicles", 5)):
        parser.add_argument(name, type=int, default=default)
    done, fixes, waited, outcome, crashes = asyncio.run(fault_run(**vars(parser.parse_args())))
    print(*crashes, dict(done), f"{fixes} fixes; settled in {waited} s", outcome, sep="\n")
    sys.exit(any(any(each.values()) for each in outcome.values()))
