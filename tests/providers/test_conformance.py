"""What every provider must do, over real HTTP to its simulator, as far as its capabilities go."""

import asyncio
from contextlib import aclosing
from datetime import UTC, timedelta

import pytest

from fleetmux import (
    BadConfiguration,
    BadReply,
    BadRequest,
    CredentialsRefused,
    ProviderError,
    RateLimited,
    Unavailable,
)
from fleetmux.providers.declaration import Capability
from fleetmux.providers.registry import providers
from fleetmux.providers.stretches import Span, read_spans
from fleetmux.simulator.gpsgate import GpsGateApi
from tests.clock import NOON
from tests.providers.rig import UNINSTALLED, collected, identities
from tests.providers.vendors import COUNTERS, GNSS, VENDORS

ADAPTERS = providers() | UNINSTALLED
HOUR = timedelta(hours=1)
# A step of the coarsest unit on the wire. A wrong unit is far outside any of these.
PRECISION = {"speed_kmh": 0.5, "altitude_m": 0.5, "odometer_km": 1, "engine_hours": 0.05}


def able(*capabilities, switched=False, only=lambda declared: True):
    """Run for each provider with these capabilities; if `switched`, in each of its behaviours."""
    cases = [
        pytest.param(name, switches, id="-".join([name, *switches][:2]))
        for name, adapter in ADAPTERS.items()
        if adapter.declaration.capabilities >= set(capabilities) and only(adapter.declaration)
        for switches in [{}, *(VENDORS[name].switches if switched else [])]
    ]
    return pytest.mark.parametrize(("name", "switches"), cases)


FOLLOWS = Capability.LATEST, Capability.HISTORY


@pytest.fixture
def start(simulated, name, switches, monkeypatch):
    async def start(vehicles=5, paging=False, **fleet):
        for setting, value in VENDORS[name].small_requests.items() if paging else ():
            monkeypatch.setattr(ADAPTERS[name], setting, value)
        rig = await simulated(name, vehicles, **fleet)
        for setting, value in (switches | (VENDORS[name].small_pages if paging else {})).items():
            assert hasattr(rig.api, setting)
            setattr(rig.api, setting, value)
        rig.restart()  # a behaviour that cannot be detected comes with an option to connect by
        return rig

    return start


@pytest.fixture
def brief(switches):
    """A short past, for fleets that report often.

    GpsGate's adapter reads 14 hours back to learn the zone. Fixes around midnight teach it as much.
    """
    zone = switches.get("zone", GpsGateApi.zone)
    at = NOON.replace(hour=0, minute=5, tzinfo=zone).astimezone(UTC)
    return {"at": at, "history": timedelta(minutes=10)}


def assert_same_readings(got, expected, readings):
    assert (got.device_id, got.lat, got.lon) == (expected.device_id, expected.lat, expected.lon)
    for reading in GNSS | COUNTERS | {"ignition"}:
        wanted = getattr(expected, reading) if reading in readings else None
        if reading in PRECISION and wanted is not None:
            wanted = pytest.approx(wanted, abs=PRECISION[reading])
        assert getattr(got, reading) == wanted, reading


@able(Capability.DEVICES, switched=True)
async def test_lists_every_device_past_the_page_size(start, name):
    rig = await start(VENDORS[name].large_fleet, silent=1)
    expected = [(rig.api.device_id(each.index), each.name) for each in rig.api.fleet.vehicles]
    devices = await rig.provider.devices()
    assert sorted((device.id, device.name) for device in devices) == sorted(expected)
    assert devices.rejected == []


@able(Capability.LATEST, switched=True)
async def test_latest_is_each_vehicles_newest_fix_and_nothing_for_the_silent(start, name):
    vendor = VENDORS[name]
    rig = await start(vendor.large_fleet, silent=2)
    newest = {fix.device_id: fix for fix in rig.api.produced(rig.clock() - timedelta(seconds=15))}
    latest = await rig.provider.latest()
    assert (len(latest), latest.rejected) == (vendor.large_fleet - 2, [])
    for fix in latest:
        expected = newest.pop(fix.device_id)
        assert_same_readings(fix, expected, vendor.in_latest)
        assert fix.at == vendor.snapshot_time(expected.at)


@able(Capability.HISTORY, switched=True)
async def test_history_is_whole_in_order_and_includes_both_ends(start, name):
    rig = await start(2, interval=30, history=timedelta(days=2), paging=True)
    device = rig.api.device_id(1)
    expected = [fix for fix in rig.api.produced(rig.clock() - 26 * HOUR) if fix.device_id == device]
    expected = expected[:-3]
    got = await collected(rig.provider.history(device, expected[0].at, expected[-1].at))
    assert [fix.at for fix in got] == [fix.at for fix in expected]
    for fix, wanted in zip(got[::7], expected[::7], strict=True):
        assert_same_readings(fix, wanted, VENDORS[name].in_history)


@able(Capability.HISTORY, switched=True)
async def test_history_of_a_vehicle_that_never_reported_is_empty(start):
    rig = await start(2, silent=1)
    now = rig.clock()
    assert await collected(rig.provider.history(rig.api.device_id(1), now - HOUR, now)) == []


@able(Capability.HISTORY, switched=True)
async def test_an_unknown_device_does_not_stop_the_history_of_others(start):
    rig = await start(2)
    start, end = rig.clock() - timedelta(minutes=2), rig.clock()
    spans = [Span(rig.api.device_id(index), start, end) for index in (0, 7, 1)]
    got = [fix async for batch, _ in read_spans(rig.provider, spans) for fix in batch.positions]
    assert identities(got) == identities(rig.api.produced(start, end))


@able(Capability.DEVICES, Capability.HISTORY)
async def test_sessions_that_expire_between_pages_are_renewed(start):
    rig = await start(1, interval=40, paging=True)
    if not rig.api.sessions:
        rig.api.expire_sessions = lambda: None  # only a feed's cursor could expire
    start, end = rig.clock() - 12 * HOUR, rig.clock()
    expected = identities(rig.api.produced(start, end))
    await rig.provider.devices()
    for skip in range(3):
        rig.api.faults.set(expire_sessions=True, skip=skip, times=1)
        got = await collected(rig.provider.history(rig.api.device_id(0), start, end))
        assert identities(got) == expected


@able(Capability.PING)
async def test_a_ping_always_reaches_the_provider(start):
    rig = await start()
    await rig.provider.ping()
    before = rig.api.requests.total()
    await rig.provider.ping()
    assert rig.api.requests.total() == before + 1


@able(Capability.PING, only=lambda declared: any(each.secret for each in declared.fields))
async def test_wrong_credentials_are_refused_and_not_repeated(start):
    rig = await start()
    declared = rig.provider.declaration
    secrets = [
        each.name for each in declared.fields if each.secret and each.name in rig.api.secrets
    ]
    wrong = {name: rig.api.secrets[name][:-4] + "f00d" for name in secrets}
    with pytest.raises(CredentialsRefused) as refused:
        await rig.connect(**wrong).ping()
    assert "f00d" not in str(refused.value)
    assert rig.api.requests.total() == 1


@able(Capability.PING)
async def test_the_url_keeps_its_path_with_or_without_a_final_slash(start):
    rig = await start()
    url = rig.api.credentials["url"]
    await rig.connect(url=url + "/").ping()
    addresses = rig.provider.declaration.addresses(rig.api.credentials)
    elsewhere = {
        name: url.replace(rig.api.url, f"{rig.api.url}x") for name, url in addresses.items()
    }
    with pytest.raises(BadConfiguration, match="API at this url"):
        await rig.connect(**elsewhere).ping()


@able(Capability.LATEST)
@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ({"status": 502}, Unavailable),
        ({"hang": True}, Unavailable),
        ({"cut_off": True}, BadReply),
        ({"html": True}, BadReply),
        ({"error_in_200": True}, (Unavailable, BadRequest, BadReply)),
        ({"rate_limit": True, "retry_after": 45}, RateLimited),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
async def test_a_failure_is_a_typed_error_and_never_an_empty_result(start, fault, error):
    rig = await start()
    assert len(await rig.provider.latest()) == 5
    rig.provider.transport.timeout = 0.1 if "hang" in fault else 30
    rig.provider.transport.patience = 0
    rig.api.faults.set(**fault)
    with pytest.raises(error) as failure:
        await rig.provider.latest()
    assert not any(
        secret in str(failure.value) for secret in rig.api.secrets.values() if len(secret) > 15
    )


@able(Capability.LATEST)
async def test_a_request_to_wait_is_obeyed_by_every_call(start):
    rig = await start()
    await rig.provider.latest()
    rig.provider.transport.patience = 0
    rig.api.faults.set(rate_limit=True, retry_after=45, times=1)
    with pytest.raises(RateLimited):
        await rig.provider.latest()
    before = rig.api.requests.total()
    with pytest.raises(RateLimited) as still:
        await rig.provider.ping()
    assert rig.api.requests.total() == before
    assert still.value.retry_after > 0


@able(Capability.LATEST)
async def test_calls_at_once_share_one_login(start):
    rig = await start()
    logins, login = [], rig.provider.login

    async def counted():
        logins.append(session := await login())
        return session

    rig.provider.login = counted
    await asyncio.gather(*(rig.provider.latest() for _ in range(5)))
    rig.api.expire_sessions()
    results = await asyncio.gather(*(rig.provider.latest() for _ in range(5)))
    assert [len(latest) for latest in results] == [5] * 5
    assert len(logins) in ((2,) if rig.api.sessions else (0, 1))


@able(Capability.LATEST, only=lambda declared: Capability.HISTORY not in declared.capabilities)
async def test_without_history_each_round_gives_the_newest_and_a_pause_is_a_gap(start):
    rig = await start()
    await rig.poll(budget=10)
    for seconds, is_gap in ((20, False), (600, True)):
        rig.restart()
        rig.followed.clear()
        before = rig.clock()
        gaps = [batch.gap for batch in await rig.poll(budget=10, seconds=seconds) if batch.gap]
        newest = {fix.device_id: fix for fix in rig.api.produced(before)}
        assert identities(rig.followed) == identities(newest.values())
        assert gaps == [(before, rig.clock())] * is_gap


@able(Capability.LATEST, switched=True)
async def test_the_first_round_puts_every_vehicle_on_the_map(start):
    rig = await start(interval=3600, silent=1)
    shown = [fix for batch in await rig.poll() for fix in batch.positions + batch.snapshots]
    assert {fix.device_id for fix in shown} == set(map(rig.api.device_id, range(4)))
    assert rig.invented() == set()


@able(*FOLLOWS)
async def test_followed_fixes_keep_their_readings_across_restarts(start, name, brief):
    rig = await start(3, paging=True, **brief)
    await rig.poll()
    rig.followed.clear()
    for minutes in (0.5, 15, 0.5):
        rig.restart()
        await rig.poll(minutes=minutes)
    expected = {(fix.device_id, fix.at): fix for fix in rig.api.produced(rig.started)}
    followed = [fix for fix in rig.followed if fix.at > rig.started]
    assert len(followed) >= 3 * 96
    for fix in followed:
        wanted = expected[fix.device_id, fix.at]
        for reading in VENDORS[name].in_history:
            near = pytest.approx(getattr(wanted, reading), abs=PRECISION.get(reading, 0))
            assert getattr(fix, reading) == near, reading


@able(*FOLLOWS, switched=True)
async def test_following_yields_every_fix_across_restarts_and_outages(start, brief):
    rig = await start(interval=3, silent=1, paging=True, **brief)
    await rig.poll()
    for seconds in (5, 5, 1, 20, 5):
        await rig.poll(seconds=seconds)
        assert rig.missing() == set()
    rig.restart()
    await rig.poll(minutes=2)
    assert rig.missing() == set()

    rig.api.faults.set(status=503)
    with pytest.raises(Unavailable):
        await rig.poll(minutes=1)
    rig.api.faults.clear()
    await rig.poll(minutes=6)
    assert (rig.missing(), rig.invented()) == (set(), set())


@able(*FOLLOWS)
async def test_catching_up_after_an_outage_does_not_hold_up_the_map(start):
    rig = await start(3, interval=60, paging=True)
    await rig.poll()
    await rig.poll(minutes=1)
    batches = await rig.poll(budget=0, hours=2)
    newest, shown = identities(await rig.provider.latest()), set()
    for batch in batches[:4]:
        shown |= identities(batch.positions + batch.snapshots)
    assert newest <= shown
    await rig.poll()
    assert (rig.missing(), rig.invented()) == (set(), set())


@able(*FOLLOWS)
async def test_following_a_fleet_past_the_vendors_batch_limits(start, name):
    rig = await start(VENDORS[name].large_fleet, history=timedelta(minutes=5))
    await rig.poll()
    await rig.poll(seconds=20)
    assert (rig.missing(), rig.invented()) == (set(), set())


@able(*FOLLOWS)
@pytest.mark.parametrize("fault", ["expire_sessions", "cut_off", "error_in_200"])
async def test_a_fault_at_any_request_of_a_round_loses_nothing(start, fault, brief):
    rig = await start(3, interval=2, paging=True, **brief)
    await rig.poll()
    for skip in range(6):
        rig.api.faults.set(**{fault: True}, skip=skip, times=1)
        try:
            await rig.poll(minutes=1)
        except ProviderError:
            assert fault != "expire_sessions"
        rig.api.faults.clear()
        await rig.poll(seconds=6)
        assert rig.missing() == set()


@able(*FOLLOWS)
async def test_a_round_that_is_abandoned_loses_nothing(start, brief):
    rig = await start(interval=2, **brief)
    await rig.poll()
    await rig.poll(seconds=6)
    rig.clock.advance(seconds=10)
    async with aclosing(rig.provider.poll(dict(rig.cursor))) as batches:
        await anext(batches)
    await rig.poll(seconds=6)
    assert rig.missing() == set()


@able(*FOLLOWS)
async def test_a_whole_round_that_is_not_stored_loses_nothing(start, brief):
    rig = await start(interval=2, **brief)
    await rig.poll()
    await rig.poll(seconds=6)
    rig.clock.advance(seconds=6)
    assert len(await collected(rig.provider.poll(dict(rig.cursor)))) >= 5 * 3
    await rig.poll(seconds=6)
    assert rig.missing() == set()


@able(*FOLLOWS, switched=True)
@pytest.mark.parametrize(
    ("late", "interval", "horizon"),
    [
        (timedelta(seconds=25), 10, HOUR / 4),
        (timedelta(minutes=50), 120, 4 * HOUR),
        (23 * HOUR, 180, 24 * HOUR),
    ],
    ids=str,
)
async def test_fixes_that_arrive_behind_newer_ones_are_found(start, late, interval, horizon):
    rig = await start(2, interval=interval)
    rig.provider.horizon = horizon
    await rig.poll()
    rig.api.fleet.delay(every=3, seconds=late.total_seconds())
    await rig.poll(minutes=10)
    taken_until = rig.clock()
    for _ in range(4):
        await rig.poll(seconds=late.total_seconds() / 3)
    rig.restart()
    rig.provider.horizon = horizon
    await rig.poll(seconds=(horizon + min(horizon, 3 * HOUR)).total_seconds())
    assert rig.missing(until=taken_until) == set()


@able(*FOLLOWS, switched=True)
async def test_a_silent_vehicles_buffer_is_found_soon_after_it_returns(start):
    rig = await start(2, interval=30)
    await rig.poll()
    await rig.poll(minutes=1)
    rig.api.fleet.hold(0, seconds=5 * 3600, lag=50)
    for _ in range(5):
        await rig.poll(hours=1)
    await rig.poll(seconds=35)
    await rig.poll(minutes=1)
    assert rig.missing() == set()


@able(*FOLLOWS)
async def test_follow_gives_each_fix_once_and_a_cursor_to_resume_from(start, brief, monkeypatch):
    rig = await start(3, interval=5, **brief)
    sleep = asyncio.sleep

    async def skip_ahead(seconds):
        rig.clock.advance(seconds=40)
        await sleep(0)

    monkeypatch.setattr("fleetmux.providers.base.sleep", skip_ahead)

    async def follow(cursor, minutes):
        fixes, end = [], rig.clock() + timedelta(minutes=minutes)
        async with aclosing(rig.connect().follow(cursor)) as batches:
            async for batch in batches:
                fixes += batch.positions
                if rig.clock() > end:
                    break
        return fixes, batch.cursor

    first, cursor = await follow(None, 10)
    assert len(first) == len(identities(first))
    rig.clock.advance(minutes=5)
    stopped_at = rig.clock()
    second, _ = await follow(cursor, 1)
    rig.followed = first + second
    assert (rig.missing(until=stopped_at), rig.invented()) == (set(), set())
