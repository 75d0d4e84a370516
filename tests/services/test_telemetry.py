import asyncio
from datetime import timedelta

import msgspec
import pytest
from sqlalchemy import func, select

from fleetmux import Position, Rejected
from fleetmux.contracts import telemetry
from fleetmux.contracts.chores import once_a_period
from fleetmux.contracts.telemetry import (
    Appended,
    HistoryRequest,
    Origin,
    PageRequest,
)
from fleetmux.core.errors import CursorExpired, Invalid
from fleetmux.core.records import ListQuery
from fleetmux.services.manager.jobs import list_job_runs
from fleetmux.services.telemetry import tables
from fleetmux.services.telemetry.judging import LastSeen
from fleetmux.services.telemetry.retention import prune_change_log, purge_history
from tests.clock import NOON
from tests.hubs import UNUSED, another_tenant, service, stored, taken
from tests.tracks.test_writing import FULL, FULL_JSON


def fix(device, seconds, **readings):
    return Position(device, NOON + timedelta(seconds=seconds), 50.5, 4.25, **readings)


@pytest.fixture
async def operator(tenant):
    operator = await tenant.connect()
    await tenant.list_devices(operator, "7", "8")
    return operator


async def changes(tenant, cursor):
    page = await tenant.changes(cursor, with_backfill=False, wait_seconds=1)
    page.items = [each.data for each in page.items]
    return page


async def count(hub, table):
    async with hub.db.read() as db:
        return await db.scalar(select(func.count()).select_from(table))


async def test_every_field_survives_latest_history_and_the_change_log(tenant, operator):
    await tenant.append(operator, [FULL])
    van, _ = await tenant.transporters()
    owner = {"transporterId": str(van.id), "deviceName": "Van 7", "transporterType": "ASSET"}
    for read in (await tenant.latest(), await tenant.history(), (await changes(tenant, "0")).items):
        assert msgspec.to_builtins(read) == [FULL_JSON | owner]


async def test_times_keep_their_microseconds_and_text_its_place(tenant, operator):
    fixes = [fix("7", 0.000001, address="a\0'); --"), fix("7", 0.000002), fix("7", 59.999999)]
    await tenant.append(operator, fixes)
    history = await tenant.history()
    assert stored(history) == taken(fixes)
    assert history[0].address == "a\N{REPLACEMENT CHARACTER}'); --"


async def test_a_repeat_is_no_second_row_and_no_second_event(tenant, operator):
    a, b, c = fix("7", 0), fix("7", 10), fix("8", 5)
    assert await tenant.append(operator, [a, a, b]) == Appended(2, 0)
    assert await tenant.append(operator, [a, a, b]) == Appended(0, 0)
    assert await tenant.append(operator, [a, c, b]) == Appended(1, 0)
    assert stored(await tenant.history()) == taken([a, b, c])
    assert stored((await changes(tenant, "0")).items) == taken([a, b, c])


async def test_a_large_batch_that_another_process_stored_first_is_a_repeat(tenant, operator):
    first, *rest = [fix("7", second, ignition=True, address="Kai") for second in range(301)]
    await tenant.append(operator, [first])
    seen = tenant.user.state(LastSeen)
    before = dict(seen)
    assert await tenant.append(operator, rest[:-1]) == Appended(299, 0)
    seen.update(before)
    assert await tenant.append(operator, rest) == Appended(1, 0)
    assert stored(await tenant.history()) == taken([first, *rest])
    assert stored((await changes(tenant, "0")).items) == taken([first, *rest])


async def test_a_repeat_updates_readings_and_blanks_none(tenant, operator):
    await tenant.append(operator, [fix("7", 0, ignition=True, satellites=9)])
    await tenant.append(operator, [fix("7", 0, ignition=False, odometer_km=5)])
    for [position] in (await tenant.history(), await tenant.latest()):
        readings = position.attributes
        assert (readings.ignition, readings.satellites, readings.odometer_km) == (False, 9, 5)


async def test_a_late_fix_joins_history_and_leaves_latest(tenant, operator):
    await tenant.append(operator, [fix("7", 0, speed_kmh=30), fix("7", 600, speed_kmh=50)])
    await tenant.append(operator, [fix("7", 0, speed_kmh=31), fix("7", 300, speed_kmh=40)])
    assert [each.speed for each in await tenant.history()] == [31, 40, 50]
    assert [each.speed for each in await tenant.latest()] == [50]


async def test_a_snapshot_moves_latest_alone(tenant, operator):
    await tenant.append(operator, [fix("7", 0, speed_kmh=1), fix("8", 0, speed_kmh=2)])
    snapshots = await tenant.batch(operator, [fix("8", 0, speed_kmh=9), fix("7", 5, speed_kmh=9)])
    await tenant.worker.call(telemetry.save_snapshots, snapshots)
    assert [each.speed for each in await tenant.latest()] == [9, 2]
    assert [each.speed for each in await tenant.history()] == [1, 2]


async def test_the_cursor_is_rows_that_batches_change_and_remove(tenant, operator):
    await tenant.append(operator, [], cursor={"a": "1", "b": "2", "c": "3"})
    await tenant.append(operator, [], cursor={"a": "4", "b": ""})
    assert await tenant.worker.call(telemetry.take_cursor, telemetry.CursorClaim(operator.key)) == {
        "a": "4",
        "c": "3",
    }


async def test_a_batch_commits_whole_or_not_at_all(tenant, operator, hub):
    async with hub.db.write() as db:
        await db.exec_driver_sql("ALTER TABLE telemetry_changes RENAME TO elsewhere")
    with pytest.raises(Exception, match="telemetry_changes"):
        await tenant.append(
            operator, [fix("7", 0)], cursor={"a": "1"}, rejected=[Rejected("x", "")]
        )
    for table in (tables.history, tables.latest, tables.cursors, tables.quarantine):
        assert await count(hub, table) == 0


async def test_a_rejected_record_is_kept_once(tenant, operator, hub):
    bad = [Rejected("no time", '{"a":1}', "7"), Rejected("no time", '{"a":2}\0')]
    assert await tenant.append(operator, [], rejected=[*bad, bad[0]]) == Appended(0, 2)
    assert await tenant.append(operator, [], rejected=bad) == Appended(0, 0)
    async with hub.db.read() as db:
        kept = await db.execute(
            select(*tables.quarantine.c["reason", "raw"]).filter_by(device_id="7")
        )
    assert kept.all() == [("no time", '{"a":1}')]


async def test_history_pages_without_loss_and_includes_both_ends(tenant, operator):
    fixes = [fix("7", -10 * step) for step in reversed(range(20_003))]
    await tenant.append(operator, [*fixes, fix("8", 0)])
    van, _ = await tenant.transporters()
    request, pages = HistoryRequest(van.id, fixes[1].at, fixes[-2].at), []
    while not pages or request.cursor:
        page = await tenant.user.call(telemetry.position_history, request)
        pages.append([each.device_date_time for each in page.items])
        request.cursor = page.next_cursor
    assert list(map(len, pages)) == [10_000, 10_000, 1]
    assert [time for page in pages for time in page] == [each.at for each in fixes[1:-1]]


async def test_latest_pages_by_transporter(tenant, operator, monkeypatch):
    monkeypatch.setattr("fleetmux.services.telemetry.positions.PAGE_LIMIT", 1)
    await tenant.append(operator, [fix("7", 0), fix("8", 0)])
    first = await tenant.user.call(telemetry.latest_positions, PageRequest())
    last = await tenant.user.call(telemetry.latest_positions, PageRequest(first.next_cursor))
    assert [each.external_id for each in first.items + last.items] == ["7", "8"]
    assert last.next_cursor is None


@pytest.mark.parametrize(("days", "problem"), [(0, "must be before"), (32, "at most 31 days")])
async def test_a_bad_period(tenant, operator, days, problem):
    van, _ = await tenant.transporters()
    request = HistoryRequest(van.id, NOON, NOON + timedelta(days=days))
    with pytest.raises(Invalid, match=problem):
        await tenant.user.call(telemetry.position_history, request)


async def test_a_waiting_reader_gets_news_and_not_backfill(tenant, operator):
    cursor = (await changes(tenant, "latest")).next_cursor
    waiting = asyncio.create_task(changes(tenant, cursor))
    await tenant.append(operator, [fix("7", -600)], origin=Origin.BACKFILL)
    assert (page := await waiting).items == []
    await tenant.append(operator, [fix("8", -300)], origin=Origin.LATE)
    assert stored((await changes(tenant, page.next_cursor)).items) == taken([fix("8", -300)])


async def test_a_reader_misses_nothing_between_writers_that_race(tenant, operator):
    fixes = [fix("78"[step % 2], step) for step in range(40)]
    writing = asyncio.gather(*(tenant.append(operator, [each]) for each in fixes))
    cursor, seen = "0", []
    while cursor != "40":
        page = await changes(tenant, cursor)
        cursor, seen = page.next_cursor, seen + page.items
    await writing
    assert stored(seen) == taken(fixes)


async def test_the_change_log_is_capped_by_age_and_says_so(tenant, operator, hub, clock):
    await tenant.append(operator, [fix("7", 0)])
    clock.advance(days=2)
    await tenant.append(operator, [fix("7", 1)])
    clock.advance(days=6)
    await prune_change_log(service(hub, "telemetry"))
    assert stored((await changes(tenant, "1")).items) == taken([fix("7", 1)])
    with pytest.raises(CursorExpired):
        await changes(tenant, "0")
    assert await count(hub, tables.history) == 2
    for step in range(2, 5):
        await tenant.append(operator, [fix("7", step)])
        clock.advance(days=40)
        await prune_change_log(service(hub, "telemetry"))
    async with hub.db.read() as db:
        notes = select(*tables.pruned_changes.c["through", "earliest_at"]).order_by("day")
        [(through, earliest), (newest, _)] = await db.execute(notes)
    assert (through, earliest, newest) == (4, fix("7", 0).at.timestamp() * 1e6, 5)


async def test_the_change_log_is_capped_by_size(tenant, operator, hub):
    hub.settings = msgspec.structs.replace(hub.settings, change_log_megabytes=0.025)
    for step in range(6):
        await tenant.append(operator, [fix("7", step, address="x" * 10_000)])
    await prune_change_log(service(hub, "telemetry"))
    assert await count(hub, tables.changes) == 3


async def test_history_is_kept_until_its_account_says_otherwise(tenant, hub, monkeypatch):
    monkeypatch.setattr("fleetmux.services.telemetry.retention.FIXES_PER_STEP", 2)
    accounts = [tenant, await another_tenant(hub), await another_tenant(hub)]
    for number, each in enumerate(accounts):
        operator = await each.connect(credentials=UNUSED | {"token": str(number)})
        await each.list_devices(operator, "7")
        await each.append(operator, [fix("7", -hours * 3600) for hours in (60, 49, 47, 25, 23)])
    await accounts[1].set_feature("gps.positionHistory", configuration_json='{"retentionDays": 2}')
    await accounts[2].set_feature("gps.positionHistory", enabled=False)
    ctx = service(hub, "telemetry")
    await asyncio.gather(*(once_a_period(ctx, purge_history, 86_400) for _ in range(3)))
    await accounts[2].set_feature("gps.positionHistory")
    assert [len(await each.history()) for each in accounts] == [5, 3, 1]
    [run] = (await tenant.user.call(list_job_runs, ListQuery())).items
    assert (run.job_key, run.status, run.attempts) == ("purge_history", "SUCCEEDED", 1)


@pytest.mark.parametrize("take", [1, 2, 3, 7])
async def test_the_log_pages_within_entries_and_repeats_a_page_exactly(tenant, operator, take):
    fixes = [fix("7", second) for second in range(7)]
    for part, origin in (
        (fixes[:3], Origin.LIVE),
        (fixes[3:4], Origin.BACKFILL),
        (fixes[4:], Origin.LATE),
    ):
        await tenant.append(operator, part, origin=origin)
    cursor, seen, more = None, [], True
    while more:
        page = await tenant.changes(cursor, take=take)
        assert await tenant.changes(cursor, until=page.next_cursor) == page
        assert len(page.items) == min(take, 7 - len(seen))
        cursor, seen, more = page.next_cursor, seen + page.items, page.has_more
    assert [each.data.device_date_time for each in seen] == [each.at for each in fixes]
    assert [each.origin for each in seen] == ["LIVE"] * 3 + ["BACKFILL"] + ["LATE"] * 3


async def test_without_history_the_change_log_keeps_an_hour(tenant, operator, hub, clock):
    await tenant.set_feature("gps.positionHistory", enabled=False)
    for second in (0, 1):
        await tenant.append(operator, [fix("7", second)])
        clock.advance(minutes=31)
    await prune_change_log(service(hub, "telemetry"))
    assert stored((await changes(tenant, None)).items) == taken([fix("7", 1)])
