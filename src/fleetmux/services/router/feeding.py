"""Keeping each detector up to date with the change log.

Syncs never wait for a detector. One that was down reads on from its place, by the same path.
"""

import asyncio
from contextlib import AbstractAsyncContextManager
from functools import partial
from time import monotonic
from uuid import UUID, uuid5

from msgspec.structs import replace

from fleetmux.contracts import detection, manager, router
from fleetmux.contracts.detection import (
    DetectorCalls,
    Feed,
    LoggedFixes,
    LogPlace,
    Replay,
    Span,
    Spans,
    Upkeep,
)
from fleetmux.contracts.manager import FleetRules
from fleetmux.contracts.router import Haste
from fleetmux.core.context import Context
from fleetmux.core.loops import Troubles, forever
from fleetmux.core.operation import background, implements

DETECTORS = detection.geofencing, detection.trips
SWEEP_SECONDS = 1
ACCOUNTS_AT_ONCE = 4
TURN_SECONDS = 5
PUSH_WAIT_SECONDS = 2


class Feeding:
    def __init__(self) -> None:
        self.accounts: dict[int, UUID] = {}
        self.places: dict[tuple[str, UUID], int] = {}
        """Where each detector was last seen. It says so if that is wrong."""
        self.tasks: dict[tuple[str, UUID], tuple[asyncio.Task[None], float]] = {}
        """Each that is under way, and when it began."""
        self.turns = {calls.feature: asyncio.Semaphore(ACCOUNTS_AT_ONCE) for calls in DETECTORS}


@background
async def keep_feeding(ctx: Context) -> None:
    try:
        async with asyncio.TaskGroup() as tasks:
            for calls in DETECTORS:
                work = f"Reaching the detector for {calls.feature}"
                tasks.create_task(forever(work, partial(sweep, ctx, calls), SWEEP_SECONDS))
    finally:
        for task in (running := [task for task, _ in ctx.state(Feeding).tasks.values()]):
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)


async def sweep(ctx: Context, calls: DetectorCalls) -> list[asyncio.Task[None]]:
    """Begin to feed each account for which the detector has something to do."""
    feeding, begun = ctx.state(Feeding), []
    backlog = {each.account_key: each for each in await ctx.call(calls.backlog, None)}
    for head in await ctx.call(detection.log_heads, None):
        its = backlog.get(head.account_key)
        if its and its.place >= head.number and not its.has_work:
            continue
        if head.account_key not in feeding.accounts:
            feeding.accounts = {a.key: a.id for a in await ctx.call(manager.accounts_to_sync, None)}
        if not (account_id := feeding.accounts.get(head.account_key)):
            continue
        account, it = await ctx.runtime.account(account_id), (calls.feature, account_id)
        if calls.feature in account.features and not account.suspended and it not in feeding.tasks:
            feeding.places[it] = its.place if its else 0
            kept_from = head.kept_from if its and its.has_work else None
            begun.append(_begin(ctx.as_service_in(account_id), calls, kept_from))
    return begun


async def feed_now(ctx: Context) -> None:
    """So that whoever pushed positions finds their visits and trips, unless a detector is busy."""
    tasks = ctx.state(Feeding).tasks

    async def feed(calls: DetectorCalls) -> None:
        if not await ctx.has_feature(calls.feature):
            return
        if earlier := tasks.get(it := (calls.feature, ctx.account_id)):  # it may miss the push
            task, began = earlier
            if (await asyncio.wait([task], timeout=began + PUSH_WAIT_SECONDS - monotonic()))[1]:
                return
        task = tasks[it][0] if it in tasks else _begin(ctx, calls, None)
        await asyncio.wait([task], timeout=PUSH_WAIT_SECONDS)

    await asyncio.gather(*map(feed, DETECTORS))


@implements(router.finish_detection)
async def finish_detection(ctx: Context, haste: Haste) -> bool:
    ctx, account_key, is_done = ctx.system, await ctx.account_key(), True
    for head in await ctx.call(detection.log_heads, None):
        for calls in DETECTORS if head.account_key == account_key else ():
            if await ctx.has_feature(calls.feature):
                async with _lock(ctx, calls):
                    is_done &= await _serve(ctx, calls, head.kept_from, at_once=haste.at_once)
    return is_done


def _lock(ctx: Context, calls: DetectorCalls) -> AbstractAsyncContextManager[None]:
    """It only saves work: a detector refuses what does not follow on from its state."""
    return ctx.db.locks.hold(uuid5(ctx.account_id, calls.feature))


def _begin(ctx: Context, calls: DetectorCalls, kept_from: int | None) -> asyncio.Task[None]:
    """`kept_from` is given if upkeep is due."""
    feeding, it = ctx.state(Feeding), (calls.feature, ctx.account_id)

    async def serve() -> None:
        with ctx.state(Troubles).noted("Detection", of=calls.feature, account=str(ctx.account_id)):
            try:
                async with feeding.turns[calls.feature], _lock(ctx, calls):
                    await _serve(ctx, calls, kept_from)
            finally:
                del feeding.tasks[it]

    feeding.tasks[it] = asyncio.create_task(serve()), monotonic()
    return feeding.tasks[it][0]


async def _serve(
    ctx: Context, calls: DetectorCalls, kept_from: int | None, *, at_once: bool = False
) -> bool:
    """Whether nothing is left to do at the end of its turn."""
    rules, until = await ctx.call(manager.fleet_rules, None), monotonic() + TURN_SECONDS
    while monotonic() < until:
        place = await _catch_up(ctx, calls, rules)
        if kept_from is None:
            return True
        if not (spans := (await ctx.call(calls.upkeep, Upkeep(kept_from, rules, at_once))).spans):
            return True
        await _rebuild(ctx, calls, spans, Replay([], rules, place))
        at_once = False
    return False


async def _catch_up(ctx: Context, calls: DetectorCalls, rules: FleetRules) -> int:
    places, it = ctx.state(Feeding).places, (calls.feature, ctx.account_id)
    logged = LoggedFixes(-1, -1, is_last=False)
    if it not in places:
        places[it] = (await ctx.call(calls.process, Feed(logged, rules))).place
    while not (logged.is_last and logged.through == places[it]):
        logged = await ctx.call(detection.logged_fixes, LogPlace(places[it]))
        if logged.through != logged.after:
            places[it] = (await ctx.call(calls.process, Feed(logged, rules))).place
    return places[it]


async def _rebuild(ctx: Context, calls: DetectorCalls, spans: list[Span], replay: Replay) -> None:
    while spans:
        replay.tracks = (await ctx.call(detection.stored_tracks, Spans(spans))).tracks
        replay.carried = (await ctx.call(calls.rebuild, replay)).carried
        spans, last = spans[len(replay.tracks) :], replay.tracks[-1]
        if replay.carried:
            spans.insert(0, replace(last.span, start=last.fixes[-1][0] + 1))
