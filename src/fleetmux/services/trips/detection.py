"""From fixes to detected trips, and to the progress of planned ones."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts.detection import Backlog, Carried, Feed, Processed, Replay, Spans, Upkeep
from fleetmux.contracts.detection import trips as calls
from fleetmux.contracts.manager import FleetRules
from fleetmux.core.context import Context
from fleetmux.core.operation import background, implements
from fleetmux.detecting.checkpoints import Step
from fleetmux.detecting.detector import Detector, rules_by_key
from fleetmux.detecting.ledger import Entry
from fleetmux.detecting.outbox import keep_sending
from fleetmux.services.trips import detected, tracking
from fleetmux.services.trips.detected import LEDGER, Rebuilt, Vehicle
from fleetmux.services.trips.tables import segments
from fleetmux.tracks.fixes import NEVER, Fix
from fleetmux.tracks.segments import Motion, Segment


class TripDetector(Detector[Vehicle, Segment]):
    async def stepper(
        self, ctx: Context, db: AsyncConnection, fixes: Sequence[Fix], rules: FleetRules
    ) -> Step[Vehicle, Segment]:
        unusual = rules_by_key(rules)

        def step(key: int, vehicle: Vehicle, run: range) -> list[Segment]:
            vehicle.unusual_rules = unusual.get(key)
            vehicle.motion = vehicle.motion or Motion.at_rest(fixes[run.start])
            return vehicle.motion.advance(fixes[run.start : run.stop], vehicle.rules)

        return step

    async def record(
        self,
        entry: Entry[Vehicle],
        feed: Feed,
        runs: dict[int, range],
        states: dict[int, Vehicle],
        findings: dict[int, list[Segment]],
    ) -> Processed:
        rows = []
        for key, vehicle in states.items():
            start = vehicle.motion and vehicle.motion.trip_start(vehicle.rules)
            if runs[key] and (key in findings or vehicle.told != (start and (start, NEVER))):
                rows += detected.announce(entry, key, vehicle, findings.get(key, []))
        await entry.put(segments, rows)
        return await tracking.follow_trips(entry, feed.logged.fixes, runs, states)

    async def replace(
        self, entry: Entry[Vehicle], rebuilt: dict[int, Rebuilt], former: dict[int, Vehicle]
    ) -> None:
        await detected.replace(entry, rebuilt, former)

    async def run_timers(self, entry: Entry[Vehicle], rules: FleetRules) -> None:
        silent = [
            key
            for key, it in await entry.every_state()
            if it.told
            and it.told[1] == NEVER
            and it.motion
            and it.motion.is_silent(it.rules, entry.now)
        ]
        for key, vehicle in (await entry.states(silent)).items():
            detected.announce(entry, key, vehicle, [], entry.now)
        await tracking.complete_stalled(entry)


DETECTOR = TripDetector(LEDGER, Segment)


@implements(calls.backlog)
async def backlog(ctx: Context, _: None) -> list[Backlog]:
    return await DETECTOR.backlog(ctx)


@implements(calls.process)
async def process_trip_positions(ctx: Context, feed: Feed) -> Processed:
    return await DETECTOR.process(ctx, feed)


@implements(calls.upkeep)
async def upkeep(ctx: Context, asked: Upkeep) -> Spans:
    return await DETECTOR.upkeep(ctx, asked)


@implements(calls.rebuild)
async def rebuild(ctx: Context, replay: Replay) -> Carried:
    # First, so that a failure leaves the rebuild queued.
    begun = [track.span for track in replay.tracks[bool(replay.carried) :]]
    await tracking.correct_trips(ctx, begun, rules_by_key(replay.rules))
    return await DETECTOR.rebuild(ctx, replay)


@background
async def keep_telling(ctx: Context) -> None:
    await keep_sending(ctx, LEDGER.tables)
