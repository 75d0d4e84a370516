import json

import pytest

NOW = 1772445600
VAN = 20000001
SPEC = {
    "itemsType": "avl_unit",
    "propName": "sys_name",
    "propValueMask": "*",
    "sortType": "sys_name",
}
SEARCH = {"spec": SPEC, "force": 1, "flags": 1, "from": 0, "to": 0}
LOAD = {
    "itemId": VAN,
    "timeFrom": NOW - 45,
    "timeTo": NOW - 5,
    "flags": 1,
    "flagsMask": 65281,
    "loadCount": 2,
}
WATCH = {"spec": [{"type": "col", "data": [VAN], "flags": 1057, "mode": 0}]}


@pytest.fixture
def api(sim):
    return sim["wialon"]


@pytest.fixture
async def call(api, http):
    """Calls a service in a session of its own; `avl_evts` has another path."""

    async def call(svc, params=None):
        path = "/wialon/avl_evts" if svc == "avl_evts" else "/wialon/wialon/ajax.html"
        response = await http.post(
            path, data={"svc": svc, "params": json.dumps(params), "sid": sid}
        )
        assert response.status == 200
        return await response.json()

    sid = ""
    sid = (await call("token/login", {"token": api.credentials["token"]}))["eid"]
    return call


@pytest.mark.parametrize(
    ("svc", "params", "error"),
    [
        ("token/login", {"token": "short"}, 4),
        ("token/login", {"token": "0" * 72}, 8),
        ("core/search_everything", {}, 2),
        ("core/search_items", {"spec": SPEC}, 4),
        ("core/search_items", SEARCH | {"flags": "0x1"}, 4),
        ("core/search_item", {"id": 7, "flags": 1}, 7),
        ("messages/load_interval", LOAD | {"itemId": 7}, 7),
        ("messages/get_messages", {"indexFrom": 0, "indexTo": 9}, 4),
    ],
)
async def test_errors_come_inside_200(call, svc, params, error):
    assert (await call(svc, params))["error"] == error


async def test_a_json_body_is_refused(api, http):
    login = {"svc": "token/login", "params": json.dumps(api.secrets)}
    response = await http.post("/wialon/wialon/ajax.html", params=login, json={})
    assert await response.json() == {"error": 4}


async def test_login_describes_the_user_unless_told_not_to(api, call):
    assert (await call("token/login", api.secrets))["user"]["nm"] == "demo"
    assert "user" not in await call("token/login", api.secrets | {"fl": 1})
    assert api.requests == {"token/login": 3}


async def test_a_session_ends_after_five_idle_minutes(call, clock):
    for idle, answer in [(299, {}), (299, {}), (300, {"error": 1})]:
        clock.advance(seconds=idle)
        assert await call("messages/unload", {}) == answer


async def test_a_session_can_be_ended_between_two_calls(api, call):
    api.faults.set(expire_sessions=True, skip=1, times=1)
    assert [await call("messages/unload", {}) for _ in range(2)] == [{}, {"error": 1}]


async def test_search_indexes_are_inclusive_and_flags_choose_fields(call):
    found = await call("core/search_items", SEARCH | {"from": 2, "to": 3, "flags": 1025})
    moving, silent = found["items"]
    assert (found["totalItemsCount"], moving["pos"]["t"]) == (4, moving["lmsg"]["t"])
    base = {"id": 20000004, "nm": "Leeds Van 04", "cls": 2, "mu": 0, "uacl": -1}
    assert silent == base | {"pos": None, "lmsg": None}
    found = await call("core/search_items", SEARCH | {"spec": SPEC | {"propValueMask": "*02"}})
    assert [unit["nm"] for unit in found["items"]] == ["Leeds Van 02"]


async def test_sensors_say_where_the_ignition_is(call):
    wired, other, *_ = (await call("core/search_items", SEARCH | {"flags": 5120}))["items"]
    assert [unit["sens"]["1"]["p"] for unit in (wired, other)] == ["in1", "io_239"]
    assert wired["lmsg"]["i"] == (wired["pos"]["s"] > 0)
    assert other["lmsg"]["p"] == {"io_239": other["pos"]["s"] > 0}


@pytest.mark.parametrize(("imperial", "counter"), [(False, 264322), (True, 164242)])
async def test_the_mileage_counter_follows_the_units_measures(api, call, imperial, counter):
    api.imperial = imperial
    unit = (await call("core/search_item", {"id": VAN, "flags": 8193}))["item"]
    assert (unit["mu"], unit["cnm"], unit["cnm_km"]) == (imperial, counter, 264322)


async def test_a_session_has_one_loader(call):
    loaded = await call("messages/load_interval", LOAD)
    rest = await call("messages/get_messages", {"indexFrom": 2, "indexTo": 4})
    assert loaded["count"] == 5
    assert [NOW - message["t"] for message in loaded["messages"] + rest] == [45, 35, 25, 15, 5]
    await call("messages/load_interval", LOAD | {"itemId": VAN + 1})
    assert await call("messages/get_messages", {"indexFrom": 2, "indexTo": 4}) != rest


@pytest.mark.parametrize(
    ("is_error", "answer"), [(False, {"count": 0, "messages": []}), (True, {"error": 1001})]
)
async def test_an_empty_range(api, call, is_error, answer):
    api.empty_range_is_error = is_error
    assert await call("messages/load_interval", LOAD | {"itemId": VAN + 3}) == answer


@pytest.mark.parametrize(("flags", "last"), [(0, {}), (1, {"error": 10})])
async def test_a_batch_may_stop_at_its_first_error(call, flags, last):
    calls = [{"svc": svc, "params": {}} for svc in ("messages/unload", "x", "messages/unload")]
    assert await call("core/batch", {"params": calls, "flags": flags}) == [{}, {"error": 2}, last]


@pytest.mark.parametrize(("late", "times"), [(True, [35, 15, 25]), (False, [35])])
async def test_events_start_at_subscription_and_are_given_once(api, call, clock, late, times):
    api.feed_delivers_late = late
    clock.advance(seconds=10)
    assert [unit["i"] for unit in await call("core/update_data_flags", WATCH)] == [VAN]
    api.fleet.hold(0, seconds=20)
    clock.advance(seconds=30)
    assert [event["d"]["t"] - NOW for event in (await call("avl_evts"))["events"]] == times
    assert await call("avl_evts") == {"tm": NOW + 40, "events": []}


async def test_events_may_be_polled_ten_times_in_ten_seconds(call):
    assert [(await call("avl_evts")).get("error") for _ in range(11)] == [None] * 10 + [1003]
