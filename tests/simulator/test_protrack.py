from hashlib import md5

import pytest

IMEI = "860000000000001"


@pytest.fixture
def get(http):
    async def get(path, **query):
        response = await http.get(f"/protrack/api/{path}", params=query)
        assert response.status == 200
        return await response.json()

    return get


@pytest.fixture
def login(sim, get, clock):
    def login(clock_error=0):
        secrets, time = sim["protrack"].secrets, int(clock().timestamp()) + clock_error
        signed = md5(secrets["password"].encode()).hexdigest() + str(time)
        signature = md5(signed.encode()).hexdigest()
        return get("authorization", time=time, account=secrets["username"], signature=signature)

    return login


async def test_a_login_ends_the_last_token_and_needs_the_right_time(get, login):
    tokens = [(await login())["record"]["access_token"] for _ in range(2)]
    assert [(await get("device/list", access_token=each))["code"] for each in tokens] == [10011, 0]
    assert (await login(clock_error=3600))["code"] == 10014


@pytest.mark.parametrize(
    ("imeis", "code"), [([IMEI] * 100, 0), ([IMEI] * 101, 10006), ([IMEI, "7"], 10013), ([], 10005)]
)
async def test_track_checks_its_devices(get, login, imeis, code):
    token = (await login())["record"]["access_token"]
    assert (await get("track", access_token=token, imeis=",".join(imeis)))["code"] == code


async def test_playback_stops_at_a_thousand_points(get, login, clock):
    clock.advance(hours=3)
    token, now = (await login())["record"]["access_token"], int(clock().timestamp())
    body = await get("playback", access_token=token, imei=IMEI, begintime=0, endtime=now)
    assert len(body["record"].split(";")) == 1000
