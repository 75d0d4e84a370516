"""/health, /metrics, and the checks behind the status page."""

import asyncio
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass
from importlib.metadata import version
from time import monotonic
from typing import Any

from litestar import Response, get
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import select

from fleetmux.contracts import manager
from fleetmux.contracts.telemetry import Health
from fleetmux.core.errors import HubError
from fleetmux.host.client import POLICIES
from fleetmux.host.hub import Hub
from fleetmux.host.web import AnyRequest, authenticate, hub_of
from fleetmux.services.manager.status import AccountOperatorsVm, all_operator_statuses
from fleetmux.services.worker.roster import Pulse

HEALTH_SECONDS = 5
STATUS_SECONDS = 5
FAILED_WRITE_SECONDS = 15
LABELS = "account", "operator", "operator_id", "provider"
MEASURES = {
    "fixes_stored": (CounterMetricFamily, "New fixes stored"),
    "failed_runs": (CounterMetricFamily, "Polls, pings and syncs that failed or were throttled"),
    "lag_seconds": (GaugeMetricFamily, "How far stored history is behind the provider"),
    "vehicles": (GaugeMetricFamily, "Devices that the provider lists"),
    "quarantined": (GaugeMetricFamily, "Records that are set aside"),
    "backfill_pending": (GaugeMetricFamily, "Devices that the backfill has yet to finish"),
    "gaps": (GaugeMetricFamily, "Unresolved periods whose fixes could not be read"),
}


@get("/health", summary="Health")
async def health(request: AnyRequest) -> Response[dict[str, str]]:
    """200 while storage and the worker do their jobs, else 503. It needs no token."""
    fault = await _in_time(_fault(hub_of(request)))
    return Response({"status": fault or "ok"}, status_code=503 if fault else 200)


class Findings:
    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.good_until = 0.0
        self.found: dict[str, Any] = {}


@get("/status.json", include_in_schema=False)
async def status_checks(request: AnyRequest) -> dict[str, Any]:
    """Whether each service works; null if that cannot be told. Anyone may ask, so no cause."""
    hub = hub_of(request)
    findings = hub.context().state(Findings)
    async with findings.lock:
        if monotonic() >= findings.good_until:
            checks: dict[str, Awaitable[str | None]] = {
                name: endpoint.knock() for name, endpoint in hub.clients.endpoints.items()
            }
            checks |= {"storage": _storage_fault(hub), "worker": _worker_fault(hub)}
            faults = dict(
                zip(checks, await asyncio.gather(*map(_in_time, checks.values())), strict=True)
            )
            works: dict[str, bool | None] = {
                service: not (faults["storage"] or faults.get(service)) for service in POLICIES
            }
            works["worker"] = not faults["worker"]
            if not works["manager"] and "worker" not in hub.hosted:
                works["worker"] = None
            findings.found = {
                "services": works,
                "checkedAt": hub.now(),
                "version": version("fleetmux"),
            }
            findings.good_until = monotonic() + STATUS_SECONDS
    return findings.found


async def _in_time(check: Awaitable[str | None]) -> str | None:
    try:
        async with asyncio.timeout(HEALTH_SECONDS):
            return await check
    except TimeoutError:
        return f"No answer within {HEALTH_SECONDS} s"
    except HubError as error:
        return str(error)


async def _fault(hub: Hub) -> str | None:
    return await _storage_fault(hub) or await _worker_fault(hub)


async def _storage_fault(hub: Hub) -> str | None:
    async with hub.db.read() as db:
        await db.execute(select(1))
    if monotonic() - hub.db.write_failed_at < FAILED_WRITE_SECONDS:
        return "A write to the database has just failed"
    return None


async def _worker_fault(hub: Hub) -> str | None:
    if "worker" in hub.hosted:
        return "The worker is stuck" if hub.context().state(Pulse).is_stuck else None
    return "No worker is running" if await hub.context().call(manager.lacks_worker, None) else None


@get("/metrics", include_in_schema=False)
async def metrics(request: AnyRequest) -> Response[bytes]:
    """They come from the database, so any process gives those of the whole hub."""
    accounts = await (await authenticate(request)).call(all_operator_statuses, None)
    body = generate_latest(_Operators(accounts))
    return Response(body, headers={"Content-Type": CONTENT_TYPE_LATEST})


@dataclass
class _Operators(Collector):
    accounts: list[AccountOperatorsVm]

    def collect(self) -> Iterator[Metric]:
        operators = [
            ((account.name, each.name, str(each.id), each.protocol), each)
            for account in self.accounts
            for each in account.operators
        ]
        for name, (kind, meaning) in MEASURES.items():
            family = kind(f"fleetmux_{name}", meaning, labels=LABELS)
            for labels, operator in operators:
                if (value := getattr(operator, name)) is not None:
                    family.add_metric(labels, value)
            yield family
        healthy = GaugeMetricFamily("fleetmux_healthy", "1 if healthy, else 0", labels=LABELS)
        for labels, operator in operators:
            if operator.health not in (Health.UNKNOWN, Health.DISABLED):
                healthy.add_metric(labels, operator.health is Health.HEALTHY)
        yield healthy
