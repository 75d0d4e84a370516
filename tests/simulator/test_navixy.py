import pytest

HOUR = {"tracker_id": 3000001, "from": "2026-03-02 04:00:00", "to": "2026-03-02 05:00:01"}


@pytest.fixture
def post(sim, http):
    async def post(action, body, scheme="NVX"):
        headers = {"Authorization": f"{scheme} {sim['navixy'].api_key}"}
        response = await http.post(f"/navixy/v2/{action}", json=body, headers=headers)
        return response.status, await response.json()

    return post


@pytest.mark.parametrize(
    ("call", "status", "code"),
    [
        (("tracker/list", {}, "Bearer"), 400, 4),
        (("tracker/get_states", {"trackers": [3000001, 9]}), 400, 201),
        (("tracker/get_states", {"trackers": [3000001] * 2001}), 400, 7),
        (("track/read", HOUR | {"to": HOUR["from"]}), 400, 7),
        (("track/read", HOUR | {"to": "2026-03-02T10:00:00Z"}), 400, 7),
        (("track/read", HOUR | {"from": "2025-03-02 04:00:00"}), 400, 211),
    ],
)
async def test_refusals(post, call, status, code):
    got, body = await post(*call)
    assert (got, body["success"], body["status"]["code"]) == (status, False, code)


async def test_a_track_is_thinned_and_in_local_time_unless_asked_otherwise(post):
    whole = (await post("track/read", HOUR | {"simplify": False, "filter": False}))[1]["list"]
    assert len(whole) == 360
    assert whole[0]["get_time"].startswith("2026-03-02 04:00:")
    assert len((await post("track/read", HOUR))[1]["list"]) <= 120
