import json

import pytest


@pytest.fixture
def get(sim, http):
    async def get(path, scheme="FlespiToken", **query):
        headers = {"Authorization": f"{scheme} {sim['flespi'].secrets['token']}"}
        response = await http.get(f"/flespi/gw/devices/{path}", params=query, headers=headers)
        return response.status, await response.json()

    return get


@pytest.mark.parametrize(
    ("path", "options", "status"),
    [
        ("all", {"scheme": "Bearer"}, 401),
        ("van", {}, 400),
        ("all", {"limit": "-1"}, 400),
        ("all/messages", {"data": '{"limit": 1}'}, 400),
    ],
)
async def test_refusals(get, path, options, status):
    got, body = await get(path, **options)
    assert (got, list(body)) == (status, ["errors"])


async def test_count_is_a_total_and_works_only_inside_data(get):
    _, body = await get("5000001,5000002,9/messages", data=json.dumps({"count": 365}))
    assert [row["device.id"] for row in body["result"]] == [5000001] * 360 + [5000002] * 5
    assert [error["id"] for error in body["errors"]] == [9]
    assert len((await get("5000001/messages", count=1))[1]["result"]) == 360


async def test_rate_limit(get):
    assert [(await get("5000001"))[0] for _ in range(201)] == [200] * 200 + [429]
