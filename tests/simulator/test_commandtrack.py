import pytest

MINUTE = "Position/Leeds Van 01/2026-03-02T09:30:00Z/2026-03-02T09:30:59Z"


@pytest.fixture
async def get(sim, http):
    user = dict(
        zip(("Username", "Password", "UniqueId"), sim["commandtrack"].secrets.values(), strict=True)
    )
    login = await http.post("/commandtrack/SecurityApi/Auth/authenticate", json=user)
    token = (await login.json())["token"]

    async def get(path, key=user["UniqueId"]):
        headers = {"Authorization": f"Bearer {token}", "Client-ID": key}
        response = await http.get(f"/commandtrack/DataConnectAPI/api/{path}", headers=headers)
        return len(await response.json()) if response.ok else f"HTTP {response.status}"

    return get


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("Devices?id=11&id=12&id=9", 2),
        ("Devices?id=11,12", "HTTP 400"),
        (MINUTE, 6),
        (MINUTE.replace("Leeds Van 01", "11"), 0),
        (MINUTE.replace("59Z", "59.5Z"), "HTTP 400"),
    ],
)
async def test_rows_and_refusals(get, path, answer):
    assert await get(path) == answer


async def test_a_call_needs_the_client_key_and_a_token_that_use_does_not_prolong(get, clock):
    assert await get("AllDevices", key="") == "HTTP 401"
    for answer in (4, "HTTP 401"):
        clock.advance(hours=6)
        assert await get("AllDevices") == answer
