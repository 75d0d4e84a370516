from datetime import timedelta

import pytest

from fleetmux import BadReply, BadRequest, CredentialsRefused, Position, Unavailable
from tests.clock import NOON

KEYS = {"api_key": "the-key", "api_secret": "the-secret"}


def replies(**data):
    data = {"system_createToken": "t0ken"} | data
    return {
        "/v2/openapi/" + path.replace("_", "/"): {"code": 0, "data": each, "msg": ""}
        for path, each in data.items()
    }


async def test_the_fix_is_dated_by_its_report_and_not_by_its_storing(canned):
    row = {"deviceId": "7", "deviceTime": "2026-03-02 12:00:04", "lat": "3.139", "lon": 101.687}
    row |= {"speed": "42.0", "course": 90, "acc": 1, "num": 9, "odometer": 5120.4, "address": ""}
    shadows = [
        {"deviceData": row, "expand": {"reportTime": "2026-03-02 12:00:00"}},
        {"deviceData": row | {"deviceId": "8"}, "expand": None},
        {"deviceData": row | {"deviceId": "9", "lat": 0, "lon": 0}},
        {"deviceData": row | {"deviceId": "10", "lat": "north"}},
    ]
    devices = {"total": "1", "records": [{"id": "7"}]}
    answers = replies(device_page=devices, device_shadow_deviceIds=shadows)
    latest = await (await canned("mettax", answers, **KEYS)).latest()
    stored = NOON + timedelta(seconds=4)
    assert latest[0] == Position(
        "7", NOON, 3.139, 101.687, 42, 90, None, stored, True, 9, 5120.4, 5120.4
    )
    assert [(fix.device_id, fix.at) for fix in latest[1:]] == [("8", stored)]
    assert [bad.device_id for bad in latest.rejected] == ["10"]


@pytest.mark.parametrize(
    ("path", "code", "error"),
    [
        ("system/createToken", 30005, CredentialsRefused),
        ("system/createToken", 61001, Unavailable),
        ("device/types", 401, CredentialsRefused),
        ("device/types", 405, BadRequest),
    ],
)
async def test_errors_inside_a_good_status(canned, path, code, error):
    failure = {f"/v2/openapi/{path}": {"code": code, "data": None, "msg": "not the-secret"}}
    with pytest.raises(error, match=rf"code {code} not \*\*\*"):
        await (await canned("mettax", replies() | failure, **KEYS)).ping()


async def test_paging_that_does_not_advance_is_an_error(canned):
    answers = replies(device_page={"total": 500, "records": [{"id": "7"}]})
    with pytest.raises(BadReply, match="same page twice"):
        await (await canned("mettax", answers, **KEYS)).devices()


@pytest.mark.parametrize(
    "data", [{"total": 1, "list": [{}]}, {"total": 1, "records": []}, {"a": 1}]
)
async def test_history_of_another_shape_is_not_an_empty_one(canned, data):
    answers = replies(device_page={"total": 1, "records": [{"id": "7"}]}, gps_history=data)
    with pytest.raises(BadReply, match="records"):
        await (await canned("mettax", answers, **KEYS)).device_history("7", NOON, NOON)
