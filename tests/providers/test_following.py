"""The routine that providers without a feed share, shown on Traccar."""

from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st

from fleetmux.providers.stretches import Span, grouped
from tests.clock import NOON
from tests.providers.rig import collected, identities


def row(seconds, **more):
    time = (NOON + timedelta(seconds=seconds)).isoformat()
    return {"deviceId": 1, "fixTime": time, "latitude": 50.0, "longitude": 4.0} | more


async def polled(provider, cursor):
    batches = [batch async for batch in provider.poll(dict(cursor))]
    for batch in batches:
        cursor |= batch.cursor
    return [fix for batch in batches for fix in batch.positions]


async def test_marks_are_saved_once_a_minute_and_a_restart_reads_again_from_them(simulated):
    rig = await simulated("traccar", 20, interval=20)
    await rig.poll()
    [batch] = await rig.poll(seconds=5)
    assert set(batch.cursor) == {"step"}
    rig.restart()
    [again] = await rig.poll()
    assert 0 < len(again.positions) < 20
    assert again.positions == batch.positions
    assert set(again.cursor) == {"step", *(f"device:{fix.device_id}" for fix in batch.positions)}
    await rig.poll(seconds=59)
    await rig.poll(seconds=1)
    newest = {f"device:{fix.device_id}": fix.at.isoformat() for fix in await rig.provider.latest()}
    assert newest.items() <= rig.cursor.items()


async def test_a_late_fix_that_was_never_stored_comes_again_within_minutes(simulated):
    rig = await simulated("wialon", 1, interval=1, history=timedelta(minutes=10))
    rig.api.fleet.delay(every=3, seconds=12)
    for number in range(16):
        if number == 13:  # just after the marks were saved, the queue's fixes go nowhere
            rig.clock.advance(seconds=5)
            await collected(rig.provider.poll(dict(rig.cursor), 600))
        else:
            await rig.poll(seconds=5 if number else 0)
    until = rig.clock()
    for _ in range(4):
        await rig.poll(seconds=30)
    assert rig.missing(until) == set()


async def test_without_quota_latest_stays_fresh_and_history_follows(simulated):
    rig = await simulated("traccar", 6)
    rig.provider.history_group = 2
    await rig.poll()
    done, waiting = await rig.poll(budget=0, seconds=20)
    assert len({fix.device_id for fix in done.positions}) == 2
    assert len(waiting.snapshots) == 4
    assert NOON - timedelta(seconds=10) < waiting.behind_since <= NOON + timedelta(seconds=1)
    for _ in range(2):
        last = (await rig.poll(budget=0))[-1]
    assert (rig.missing(), last.behind_since) == (set(), None)


async def test_a_latest_fix_from_the_future_does_not_hide_the_good_ones(canned):
    async def answer(request):
        return [row(4), row(8)] if "from" in request.query else [row(20 * 3600)]

    traccar, cursor = await canned("traccar", answer, token="t0ken"), {}
    assert await polled(traccar, cursor) == []
    traccar.now.advance(seconds=10)
    assert [(fix.at - NOON).seconds for fix in await polled(traccar, cursor)] == [4, 8]


async def test_new_readings_under_an_old_time_are_passed_on(canned):
    replies = {"/api/positions": [row(-60, attributes={"ignition": True})]}
    traccar, cursor = await canned("traccar", replies, token="t0ken"), {}
    assert [fix.ignition for fix in await polled(traccar, cursor)] == [True]
    assert await polled(traccar, cursor) == []
    replies["/api/positions"] = [row(-60, attributes={"ignition": False})]
    assert [fix.ignition for fix in await polled(traccar, cursor)] == [False]


async def test_a_day_of_following_passes_each_fix_on_three_times_at_most(simulated):
    rig = await simulated("traccar", 1, interval=60)
    for _ in range(30):
        await rig.poll(hours=1)
    assert len(rig.followed) <= 3 * len(identities(rig.followed))
    assert len(rig.cursor) == 8  # the start, the step, one device and five rescans


@given(st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 10**5))), st.integers(1, 9))
def test_groups_keep_every_span_and_never_stretch_one_far(periods, size):
    spans = [
        Span(str(n), NOON + timedelta(seconds=start), NOON + timedelta(seconds=start + length))
        for n, (start, length) in enumerate(periods)
    ]
    groups = list(grouped(spans, size))
    assert sorted(span for group in groups for span in group) == sorted(spans)
    for group in groups:
        whole = max(span.end for span in group) - min(span.start for span in group)
        assert len(group) <= size
        assert all(whole <= 3 * (span.end - span.start) + timedelta(minutes=4) for span in group)
