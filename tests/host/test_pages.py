"""What the hub does for the portal: its pages, the status checks and its GraphQL documents."""

import re
from pathlib import Path

import aiohttp
import pytest
from graphql import parse, validate
from msgspec.structs import replace

from fleetmux.contracts.telemetry import CHANGE_TYPES
from fleetmux.core.context import Role
from fleetmux.host.bridge import schema
from fleetmux.host.client import POLICIES, Clients
from fleetmux.host.pages import PAGES, STATIC
from fleetmux.services.security.permissions import permissions_of
from tests.hubs import UNUSED

SOURCE = Path(__file__).parents[2] / "portal/src"
ALL_WORK = dict.fromkeys([*POLICIES, "worker"], True)
FORM = (
    "/oauth/authorize?client_id=portal&redirect_uri=../&response_type=code"
    f"&code_challenge_method=S256&code_challenge={'c' * 43}"
)


@pytest.fixture
def engine():
    """Nothing here depends on it."""


@pytest.fixture
async def client(address):
    async with aiohttp.ClientSession(address, raise_for_status=True) as client:
        yield client


async def services(client):
    async with client.get("/status.json") as response:
        found = await response.json()
    assert set(found) == {"services", "checkedAt", "version"}
    return found["services"]


async def test_anyone_may_see_that_every_service_works(client):
    assert await services(client) == ALL_WORK


async def test_a_service_out_of_reach_is_the_only_one_down(hub, client):
    hub.settings = replace(hub.settings, trips_url=UNUSED["url"])
    hub.hosted -= {"trips"}
    hub.clients = Clients(hub.context(), hosted=hub.hosted)
    assert await services(client) == ALL_WORK | {"trips": False}


@pytest.mark.parametrize("paths", [PAGES, [FORM]], ids=["portal", "sign-in"])
async def test_each_page_has_a_fresh_nonce_and_nothing_inline_without_it(client, paths):
    nonces = set()
    for path in paths * 2:
        async with client.get(path) as response:
            policy, page = response.headers["Content-Security-Policy"], await response.text()
        [nonce] = re.findall(r"'nonce-([\w-]{22,})'", policy)
        assert f'nonce="{nonce}"' in page
        assert "unsafe-" not in policy
        assert "frame-ancestors 'none'" in policy
        nonces.add(nonce)
    assert len(nonces) == 2 * len(paths)


def test_the_portals_graphql_documents_fit_the_schema():
    texts = {path: path.read_text("utf-8") for path in SOURCE.rglob("*.ts*")}
    found = [
        (path, text)
        for path, source in texts.items()
        for text in re.findall(r"\bgraphql\(\s*`([^`]*)`", source)
    ]
    assert len(found) > 20
    fragments = {
        name: text for _, text in found for name in re.findall(r"^\s*fragment (\w+) on", text)
    }

    def with_fragments(text):
        spread = [fragments.get(name, "") for name in re.findall(r"\.\.\.(\w+)", text)]
        return {text}.union(*map(with_fragments, spread))

    faults = [
        f"{path.relative_to(SOURCE)}: {error.message}"
        for path, text in found
        for error in validate(schema()._schema, parse("\n".join(with_fragments(text))))
        if not (text in fragments.values() and "is never used" in error.message)
    ]
    assert not faults, "\n".join(faults)


def test_the_portal_has_the_hubs_pages_and_types_of_change():
    def found(pattern, file):
        return re.findall(pattern, (SOURCE / file).read_text())

    paths = found(r'path: "(\w*)"', "shell/pages.ts") + found(r'\["(\w+)", lazy', "main.tsx")
    assert [f"/{path}" for path in paths] == PAGES
    assert found(r'(?m)^  "([\w.]+)",$', "admin/Webhooks.tsx") == list(CHANGE_TYPES)


async def test_assets_are_compressed_for_those_who_ask(client):
    [script] = STATIC.glob("assets/index-*.js")
    for asked, encoding in ("gzip, br", "gzip"), ("identity", None):
        async with client.get(f"/assets/{script.name}", headers={"Accept-Encoding": asked}) as it:
            assert it.headers.get("Content-Encoding") == encoding
            assert await it.read() == script.read_bytes()
    async with client.get("/assets/..%2Findex.html", raise_for_status=False) as response:
        assert response.status == 404


def test_the_portal_asks_only_for_permissions_that_exist():
    """A button that needs any other would be hidden from everyone."""
    files = SOURCE.rglob("*.ts*")
    code = "".join(file.read_text() for file in files)
    asked = set(re.findall(r'"([A-Z]\w+/(?:Read|Write|Edit|Delete|Execute|Custom))"', code))
    assert (len(asked) > 30, asked - set(permissions_of(Role.OWNER))) == (True, set())
