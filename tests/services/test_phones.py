"""Phones that report to the hub, over HTTP as their apps do."""

from datetime import timedelta

import aiohttp
import pytest
from structlog.testing import capture_logs

from fleetmux.services.manager.accounts import AccountStatus, ChangeAccountStatus, change_status
from fleetmux.services.manager.operators import SetOperatorEnabled, set_enabled
from fleetmux.services.manager.phones import IssuePhoneUrl, issue_phone_url, revoke_phone_url
from fleetmux.services.router.reads import GetPositionsRecordQuery, track
from tests.clock import NOON
from tests.hubs import another_tenant, refusal

SECONDS = int(NOON.timestamp())
FIX = {"id": "Ana", "lat": "59.91", "lon": "10.75", "timestamp": str(SECONDS)}


@pytest.fixture
async def send(address):
    async with aiohttp.ClientSession(address) as client:

        async def send(path, method="POST", **options):
            async with client.request(method, path, **options) as response:
                assert response.status != 200 or await response.read() == b""
                return response.status

        yield send


async def issue(tenant, name="Couriers"):
    issued = await tenant.user.call(issue_phone_url, IssuePhoneUrl(name))
    return issued.operator_id, *(each.path for each in issued.apps)


async def test_each_app_reports_to_its_url_and_each_fix_is_kept_once(hub, tenant, send):
    other = await another_tenant(hub)
    await issue(other)
    _, client, osmand, logger = await issue(tenant)
    osmand = osmand.format(59.91, 10.75, SECONDS * 1000, 5, 20, 10, 90, *[80] * 5)
    for name, value in {"LAT": 59.91, "LON": 10.75, "TIMESTAMP": SECONDS, "SPD": 5}.items():
        logger = logger.replace(f"%{name}", str(value))
    coords = {"latitude": 59.91, "longitude": 10.75, "speed": 20}
    nine = {"device_id": "Dee", "location": {"timestamp": NOON.isoformat(), "coords": coords}}
    for _ in range(2):
        assert await send(client, data=FIX | {"speed": "10"}) == 200
        assert await send(osmand.replace("NAME", "Bo"), "GET") == 200
        assert await send(logger.partition("&bearing")[0] + "&speedunit=mps", "GET") == 200
        assert await send(client, json=nine) == 200
    assert await send(client, data={"id": "Ana"}) == 200
    assert await send(client, data=FIX | {"lat": "91", "note": "\0"}) == 200
    history = await tenant.history()
    assert [(each.device_name, each.speed, each.device_date_time) for each in history] == [
        (name, speed, NOON)
        for name, speed in (("Ana", 18.52), ("Bo", 36), ("NAME", 18), ("Dee", 72))
    ]
    assert [each.reason for each in await tenant.quarantine()] == ["coordinates out of range"]
    assert (await other.latest(), await tenant.polled()) == ([], [])
    replay = GetPositionsRecordQuery(history[0].transporter_id, NOON - timedelta(hours=1), NOON)
    assert await refusal(tenant.user.call(track, replay)) == "PROVIDER_CAPABILITY_NOT_SUPPORTED"


async def test_a_url_works_until_it_is_replaced_or_revoked_and_is_never_logged(hub, send):
    tenant = await another_tenant(hub)
    operator_id, first, *_ = await issue(tenant)
    same_id, second, *_ = await issue(tenant)
    with capture_logs() as logs:
        assert [await send(path, data=FIX) for path in (first, second)] == [404, 200]
    assert [line["path"] for line in logs if "path" in line] == ["/osmand/"] * 2
    assert same_id == operator_id

    await tenant.user.call(set_enabled, SetOperatorEnabled(operator_id, False))
    assert await send(second, data=FIX) == 409
    await tenant.user.call(set_enabled, SetOperatorEnabled(operator_id, True))
    await tenant.user.call(revoke_phone_url, operator_id)
    assert await send(second, data=FIX) == 404
    assert len(await tenant.history()) == 1

    _, third, *_ = await issue(tenant)
    suspend = ChangeAccountStatus(tenant.user.account_id, AccountStatus.SUSPENDED, "Unpaid")
    await (await hub.owner()).call(change_status, suspend)
    assert await send(third, data=FIX) == 403


@pytest.mark.parametrize("engine", [None])
async def test_what_is_refused(tenant, send, monkeypatch):
    monkeypatch.setattr("fleetmux.services.router.phones.MOST_PHONES", 1)
    _, path, *_ = await issue(tenant)
    bodies = {"lat": "1", "lon": "1"}, "{", FIX | {"note": "x" * 16_000}, FIX, FIX | {"id": "Bo"}
    assert [await send(path, data=body) for body in bodies] == [400, 400, 400, 200, 409]
    assert await refusal(tenant.connect("osmand", {})) == "VALIDATION_ERROR"
    assert await refusal(issue(tenant, (await tenant.connect()).name)) == "CONFLICT"
    assert await refusal(issue(await tenant.colleague())) == "FORBIDDEN"
