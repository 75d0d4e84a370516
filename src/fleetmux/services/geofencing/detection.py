"""From fixes to visits and their alerts."""

from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts.detection import (
    Backlog,
    Carried,
    Feed,
    Processed,
    Replay,
    Spans,
    Upkeep,
)
from fleetmux.contracts.detection import geofencing as calls
from fleetmux.contracts.manager import FleetRules
from fleetmux.core.context import Context
from fleetmux.core.operation import background, implements
from fleetmux.detecting.checkpoints import Step
from fleetmux.detecting.detector import Detector, rules_by_key
from fleetmux.detecting.ledger import Entry
from fleetmux.detecting.outbox import keep_sending
from fleetmux.services.geofencing.atlas import atlas_of
from fleetmux.services.geofencing.mending import Rebuilt, replace_visits
from fleetmux.services.geofencing.records import (
    LEDGER,
    VISIT_COLUMNS,
    Vehicle,
    Visit,
    store,
    tell,
    tell_overspeed,
)
from fleetmux.tracks.fixes import NEVER, Fix
from fleetmux.tracks.rules import USUAL_RULES
from fleetmux.tracks.visits import Crossing, Move, Overspeed

Finding = Crossing | Overspeed


class VisitDetector(Detector[Vehicle, Finding]):
    async def stepper(
        self, ctx: Context, db: AsyncConnection, fixes: Sequence[Fix], rules: FleetRules
    ) -> Step[Vehicle, Finding]:
        atlas, unusual, limits = await atlas_of(ctx, db), rules_by_key(rules), rules.speed_limits
        located = atlas.index.locate([fix[1] for fix in fixes], [fix[2] for fix in fixes])

        def step(key: int, vehicle: Vehicle, run: range) -> list[Finding]:
            its = unusual.get(key, USUAL_RULES)
            return vehicle.presence.advance(fixes, run, located, atlas.zones, its, limits.get(key))

        return step

    async def record(
        self,
        entry: Entry[Vehicle],
        feed: Feed,
        runs: dict[int, range],
        states: dict[int, Vehicle],
        findings: dict[int, list[Finding]],
    ) -> Processed:
        zones = (await atlas_of(entry.ctx, entry.db)).zones if findings else {}
        rows, closed, entered = dict[int, Visit](), list[Visit](), 0
        for key, found in findings.items():
            for each in found:
                if isinstance(each, Overspeed):
                    tell_overspeed(entry, key, each, zones.get(each.zone or 0))
                    continue
                stay = each.stay
                id = stay.id = stay.id or uuid4()
                visit, what = Visit.of(key, each.zone, stay, id), "dwelled"
                if each.move is Move.ENTERED:
                    rows[id.int], what, entered = visit, "entered", entered + 1
                elif each.move is Move.EXITED:
                    closed += [visit] * (id.int not in rows)
                    rows[id.int] = visit = visit.exited(each, zones[each.zone])
                    what = "exited"
                tell(entry, what, visit, zones[each.zone], alert=True)
        await store(entry, list(rows.values()), closed)
        exited = sum(each.left_at != NEVER for each in rows.values())
        return Processed(entry.place, events_created=entered, events_updated=exited)

    async def replace(
        self, entry: Entry[Vehicle], rebuilt: dict[int, Rebuilt], former: dict[int, Vehicle]
    ) -> None:
        await replace_visits(entry, rebuilt, former)

    async def run_timers(self, entry: Entry[Vehicle], rules: FleetRules) -> None:
        zones = (await atlas_of(entry.ctx, entry.db)).zones
        every = select(*VISIT_COLUMNS).filter_by(account_key=entry.account_key, left_at=NEVER)
        overdue = [
            (visit, zone)
            for visit in map(Visit._make, await entry.db.execute(every))
            if (zone := zones.get(visit.zone_key)) and entry.now - visit.entered_at >= zone.dwell
        ]
        states = await entry.states(visit.transporter_key for visit, _ in overdue)
        for visit, zone in overdue:
            stay = states[visit.transporter_key].presence.stays.get(visit.zone_key)
            if stay and stay.outstays(zone, entry.now):
                tell(entry, "dwelled", visit, zone, alert=True)


DETECTOR = VisitDetector(LEDGER, Finding)


@implements(calls.backlog)
async def backlog(ctx: Context, _: None) -> list[Backlog]:
    return await DETECTOR.backlog(ctx)


@implements(calls.process)
async def process_positions(ctx: Context, feed: Feed) -> Processed:
    async with ctx.db.read() as db:  # indexing many zones must not hold up the writers
        await atlas_of(ctx, db)
    return await DETECTOR.process(ctx, feed)


@implements(calls.upkeep)
async def upkeep(ctx: Context, asked: Upkeep) -> Spans:
    return await DETECTOR.upkeep(ctx, asked)


@implements(calls.rebuild)
async def rebuild(ctx: Context, replay: Replay) -> Carried:
    return await DETECTOR.rebuild(ctx, replay)


@background
async def keep_telling(ctx: Context) -> None:
    await keep_sending(ctx, LEDGER.tables)
