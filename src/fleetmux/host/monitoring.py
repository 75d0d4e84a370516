"""/health and /metrics."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from time import monotonic

from litestar import Response, get
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import select

from fleetmux.contracts import manager
from fleetmux.contracts.telemetry import Health
from fleetmux.core.errors import HubError
from fleetmux.host.hub import Hub
from fleetmux.host.web import AnyRequest, authenticate, hub_of
from fleetmux.services.manager.status import AccountOperatorsVm, all_operator_statuses
from fleetmux.services.worker.roster import Pulse

HEALTH_SECONDS = 5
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
    try:
        async with asyncio.timeout(HEALTH_SECONDS):
            fault = await _fault(hub_of(request))
    except TimeoutError:
        fault = f"No answer within {HEALTH_SECONDS} s"
    except HubError as error:
        fault = str(error)
    return Response({"status": fault or "ok"}, status_code=503 if fault else 200)


async def _fault(hub: Hub) -> str | None:
    async with hub.db.read() as db:
        await db.execute(select(1))
    if monotonic() - hub.db.write_failed_at < FAILED_WRITE_SECONDS:
        return "A write to the database has just failed"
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
