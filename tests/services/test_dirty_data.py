"""Faults that fleets meet, pushed through the whole pipeline under default settings."""

import json
from datetime import UTC, datetime, timedelta
from itertools import permutations
from random import Random

import pytest

from fleetmux import Position
from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import Activity
from fleetmux.providers.declaration import Capability
from fleetmux.providers.traccar import Traccar
from fleetmux.services.manager.transporters import UpdateTransporter, update_transporter
from fleetmux.services.router.backfill import backfill
from fleetmux.services.router.push import Push, Pushed, push_positions
from tests.clock import NOON
from tests.hubs import announced, stored

MUNICH, NIGERIA = (48.07, 11.55), (10, 3)


def record(seconds, place=MUNICH, device="7", **more):
    at = (NOON + timedelta(seconds=seconds)).isoformat()
    lat, lon = place
    return {"externalId": device, "deviceDateTime": at, "latitude": lat, "longitude": lon} | more


def push(tenant, *records, **options):
    return tenant.user.call(push_positions, Push(list(records), **options))


def seconds(positions):
    return [(each.device_date_time - NOON).total_seconds() for each in positions]


async def test_a_future_time_is_set_aside_and_does_not_pin_latest(tenant):
    await push(tenant, record(0), record(5 * 365 * 86_400), record(30), record(601))
    assert (seconds(await tenant.history()), seconds(await tenant.latest())) == ([0, 30], [30])
    assert [each.reason for each in await tenant.quarantine()] == ["time is in the future"] * 2


async def test_a_week_rollover_is_mended(tenant):
    await push(tenant, record(-7168 * 86_400))
    [fix] = await tenant.latest()
    assert fix.device_date_time == NOON
    assert json.loads(fix.attributes.extra) == {
        "timeBeforeWeekRollover": "2006-07-17T12:00:00+00:00"
    }


async def test_what_is_no_fix_is_kept_with_its_raw_form_and_counted(tenant):
    places = (0, 0), (91, 13), (float("nan"), 13), (None, 13), (52.52, 13.40)
    records = [record(second, place) for second, place in enumerate(places)]
    pushed = await push(tenant, *records, record(0, (51.48, 0), "8"), "text", [])
    assert (pushed.stored, len(pushed.rejected)) == (2, 6)
    kept = {each.reason: each for each in await tenant.quarantine()}
    zero, status = kept["no fix: coordinates are 0, 0"], await tenant.status()
    assert (json.loads(zero.raw), zero.external_id, zero.operator_id) == (
        records[0],
        "7",
        status.id,
    )
    assert (status.name, status.quarantined, status.vehicles) == ("Pushed positions", 6, 2)


async def test_zoneless_times_need_a_zone_and_follow_their_order(tenant, clock):
    clock.time = datetime(2026, 10, 25, 12, tzinfo=UTC)
    times = ["2026-10-25T02:30:00", "2026-10-25T02:59:00", "2026-10-25T02:30:00"]
    records = [record(0, deviceDateTime=time) for time in times]
    assert "set timeZone" in (await push(tenant, *records)).rejected[0].reason
    await push(tenant, *records, time_zone="Europe/Berlin")
    utc = [f"{each.device_date_time:%H:%M}" for each in await tenant.history()]
    assert utc == ["00:30", "00:59", "01:30"]


async def test_duplicates_and_drift(tenant):
    batch = record(0), record(0), record(6)
    assert await push(tenant, *batch) == Pushed(2, 1, 0, [])
    assert await push(tenant, *batch) == Pushed(0, 3, 0, [])
    drifting = [record(0, device=str(100 + number), speed=5) for number in range(100)]
    del drifting[0]["speed"]
    drifting[1]["attributes"], drifting[2]["brandNew"], drifting[3]["deviceDateTime"] = (
        None,
        [1],
        "?",
    )
    pushed = await push(tenant, *drifting)
    assert (pushed.stored, len(pushed.rejected)) == (99, 1)
    assert announced(await tenant.changes()) == stored(await tenant.history())


@pytest.mark.parametrize("gap", [6, 900])
async def test_a_spike_is_set_aside_in_any_order_of_arrival(tenant, gap):
    for number, order in enumerate(permutations([(-2, MUNICH), (-1, NIGERIA), (0, MUNICH)])):
        await push(tenant, record(-3 * gap, device=str(number)))
        for step, place in order:
            await push(tenant, record(step * gap, place, str(number)))
    await push(
        tenant, *(record(n * gap, NIGERIA if n == -1 else MUNICH, "6") for n in range(-3, 1))
    )
    history = await tenant.history()
    assert seconds(history) == [-3 * gap, -2 * gap, 0] * 7
    assert announced(await tenant.changes()) == stored(history)
    assert [json.loads(each.raw)["lat"] for each in await tenant.quarantine()] == [10] * 7


async def test_three_that_agree_are_released(tenant):
    await push(tenant, record(0))
    for second in (6, 12, 12):
        assert await push(tenant, record(second, NIGERIA, speed=second)) == Pushed(0, 0, 1, [])
        assert seconds(await tenant.latest()) == [0]
    assert (await push(tenant, record(18, NIGERIA))).stored == 3
    assert [each.speed for each in await tenant.history()] == [None, 6, 12, None]
    assert seconds(each.data for each in (await tenant.changes()).items) == [0, 6, 12, 18]
    assert (await tenant.quarantine(), seconds(await tenant.latest())) == ([], [18])


@pytest.mark.parametrize("seed", range(3))
async def test_lone_spikes_go_and_all_else_stays_however_it_is_batched(tenant, seed):
    random = Random(seed)
    bad = {second for second in range(-570, -10, 50) if random.random() < 0.7}
    fixes = [
        record(second, (random.uniform(-40, 0), 3) if second in bad else (48 + second / 5000, 11))
        for second in range(-600, 1, 10)
    ]
    await push(tenant, fixes[0])
    arriving = random.sample(fixes, len(fixes)) + random.sample(fixes, 20)
    while arriving:
        size = random.randint(1, 12)
        await push(tenant, *arriving[:size])
        del arriving[:size]
    assert seconds(await tenant.history()) == [s for s in range(-600, 1, 10) if s not in bad]
    assert len(await tenant.quarantine()) == len(bad) > 0


async def test_an_aircraft_has_no_top_speed(tenant):
    await push(tenant, record(0, deviceName="D-ABCD"))
    flight = record(60, (48.2, 11.55))
    assert (await push(tenant, flight)).spikes == 1
    [plane] = await tenant.transporters()
    await tenant.user.call(update_transporter, UpdateTransporter(plane.id, plane.name, 1))
    assert ((await push(tenant, flight)).stored, plane.name) == (1, "D-ABCD")
    assert await tenant.quarantine() == []


async def test_a_snapshot_that_jumps_is_not_shown_for_ten_minutes(tenant):
    await tenant.list_devices(operator := await tenant.connect(), "7")
    await tenant.append(operator, [Position("7", NOON - timedelta(hours=1), *MUNICH)])
    for minutes, shown in ((-59, MUNICH), (-49, NIGERIA)):
        snapshot = Position("7", NOON + timedelta(minutes=minutes), *NIGERIA)
        await tenant.worker.call(telemetry.save_snapshots, await tenant.batch(operator, [snapshot]))
        assert [each.latitude for each in await tenant.latest()] == [shown[0]]


async def test_what_a_provider_without_history_cannot_give_is_reported(
    tenant, platform, clock, monkeypatch
):
    async def no_history(self, *_):
        raise self.lacking(Capability.HISTORY)

    monkeypatch.setattr(Traccar, "read_history", no_history)
    _, operator = await platform(since=NOON - timedelta(days=1))
    for pause in (10, 10, 600, 10):
        await tenant.run(operator)
        assert (await tenant.run(operator, Activity.BACKFILL, backfill)).devices_pending == 0
        clock.advance(seconds=pause)
    gaps = [json.loads(each.payload_json) for each in await tenant.alerts("GpsHistoryGap")]
    assert [(gap["from"], gap["to"]) for gap in gaps] == [
        ("2026-03-01T12:00:00Z", "2026-03-02T12:00:00Z"),
        ("2026-03-02T12:00:20Z", "2026-03-02T12:10:20Z"),
    ]
    assert (await tenant.status()).gaps == 2


async def test_single_zoneless_times_are_settled_by_the_present_or_refused(tenant, clock):
    def half_past_two():
        return push(
            tenant, record(0, deviceDateTime="2026-10-25T02:30:00"), time_zone="Europe/Berlin"
        )

    for hour in (0, 1):
        clock.time = datetime(2026, 10, 25, hour, 31, tzinfo=UTC)
        await half_past_two()
    assert [each.device_date_time.hour for each in await tenant.history()] == [0, 1]
    clock.advance(hours=5)
    assert "came twice" in (await half_past_two()).rejected[0].reason


async def test_odd_values_spoil_neither_their_batch_nor_later_reads(tenant):
    pushed = await push(
        tenant,
        record(0, serverDateTime="9999-12-31T23:59:59.999999Z"),
        record(1, serverDateTime="0001-01-01T00:00:00+14:00", attributes={"extra": {"a": [1]}}),
        record(2, address="\ud83d"),
        record(3, attributes={"extra": '{"a":' + "[" * 2000 + "]" * 2000 + "}"}),
    )
    assert (pushed.stored, len(pushed.rejected)) == (2, 2)
    read = [(each.server_date_time, each.attributes.extra) for each in await tenant.history()]
    assert read == [(None, None), (None, '{"a":"[1]"}')]


async def test_true_fixes_after_a_spike_that_followed_a_silence_are_released(tenant):
    for second, lat in ((-3600, 48), (0, 48.11), (60, 48), (120, 48), (180, 48)):
        await push(tenant, record(second, (lat, 11)))
    assert (seconds(await tenant.history()), await tenant.quarantine()) == (
        [-3600, 0, 60, 120, 180],
        [],
    )
