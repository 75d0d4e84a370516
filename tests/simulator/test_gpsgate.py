import pytest


@pytest.fixture
def get(sim, http):
    async def get(path, scheme="", application=4, **query):
        url = f"/gpsgate/comGpsGate/api/v.1/applications/{application}/{path}"
        headers = {"Authorization": scheme + sim["gpsgate"].token}
        response = await http.get(url, params=query, headers=headers)
        return await response.json() if response.ok else response.status

    return get


async def test_refusals(get):
    assert await get("users", scheme="Bearer ") == 401
    assert await get("users", application=5) == 404
    assert await get("users/101/tracks") == 400
    assert await get("users/9/tracks", Date="2026-03-02") == 404


@pytest.mark.parametrize(("index_is_id", "ids"), [(False, [102, 103]), (True, [2, 101])])
async def test_from_index_has_two_meanings(sim, get, index_is_id, ids):
    sim["gpsgate"].index_is_id = index_is_id
    assert [row["id"] for row in await get("users", FromIndex=2, PageSize=2)] == ids


async def test_times_of_day_are_local(get):
    minute = {"Date": "2026-03-02", "From": "10:30:00", "Until": "10:30:59", "Filtered": "false"}
    points = await get("users/101/tracks", **minute)
    assert [point["uTC"][:16] for point in points] == ["2026-03-02T09:30"] * 6
