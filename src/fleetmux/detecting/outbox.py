"""Events and alerts commit with the results that they tell of, and are sent on afterwards.

Both receivers know a repeat, so sending again is safe, and neither can hold up detection.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from msgspec import json
from sqlalchemy import delete, select

from fleetmux.contracts import detection, manager
from fleetmux.contracts.detection import Event, Events
from fleetmux.contracts.manager import VehicleAlert, VehicleAlerts
from fleetmux.contracts.telemetry import PAGE_LIMIT, Origin
from fleetmux.core.context import Context
from fleetmux.core.loops import Troubles, forever
from fleetmux.core.operation import Operation, Packed
from fleetmux.detecting.tables import LedgerTables
from fleetmux.providers.stretches import chunks

RETRY_SECONDS = 3
RECEIVERS: dict[str, Operation[Packed, object]] = {
    "events": detection.log_events,  # type: ignore[dict-item]
    "alerts": manager.record_vehicle_alerts,  # type: ignore[dict-item]
}


class Wakers(defaultdict[str, asyncio.Event]):
    def __init__(self) -> None:
        super().__init__(asyncio.Event)


class Outbox:
    def __init__(self, service: str, count: int) -> None:
        self.count = count
        """Of all the messages that the account has had."""
        self.events = defaultdict[Origin, list[Event]](list)
        self.alerts: list[VehicleAlert] = []
        self._service = service

    def rows(self) -> Iterator[tuple[int, str, bytes]]:
        for origin, events in self.events.items():
            for some in chunks(sorted(events, key=attrgetter("at")), PAGE_LIMIT):
                self.count += 1
                batch = Events(self._service, self.count, origin, list(some))
                yield self.count, "events", json.encode(batch)
        for alerts in chunks(self.alerts, PAGE_LIMIT):
            self.count += 1
            yield (
                self.count,
                "alerts",
                json.encode(VehicleAlerts(self._service.title(), list(alerts))),
            )

    def wake_sender(self, ctx: Context) -> None:
        if self.alerts or any(self.events.values()):
            ctx.state(Wakers)[self._service].set()


async def keep_sending(ctx: Context, tables: LedgerTables) -> None:
    step = partial(send_waiting, ctx, tables)
    await forever("Reading the outbox", step, RETRY_SECONDS, ctx.state(Wakers)[ctx.service])


async def send_waiting(ctx: Context, tables: LedgerTables) -> None:
    heads, outbox = tables.heads, tables.outbox
    queues = select(heads.c.account_id, *outbox.c["account_key", "kind"]).distinct()
    async with ctx.db.read() as db:
        waiting = (
            await db.execute(queues.where(heads.c.account_key == outbox.c.account_key))
        ).all()
    for account_id, account_key, kind in waiting:
        its = (outbox.c.account_key == account_key) & (outbox.c.kind == kind)
        oldest = select(outbox).where(its).order_by(outbox.c.number).limit(20)
        receiver = RECEIVERS[kind]
        with ctx.state(Troubles).noted(f"Sending {kind}", of=ctx.service, account=str(account_id)):
            while not (await ctx.runtime.account(account_id)).suspended:
                async with ctx.db.read() as db:
                    if not (messages := (await db.execute(oldest)).all()):
                        break
                for message in messages:
                    content = json.decode(message.content, type=receiver.signature[0])
                    await ctx.as_service_in(account_id).call(receiver, content)
                async with ctx.db.write() as db:
                    await db.execute(delete(outbox).where(its, outbox.c.number <= message.number))
