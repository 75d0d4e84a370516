"""The docs say what the code does."""

import ast
import asyncio
import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from graphql import parse, validate

from fleetmux import connect
from fleetmux.core.operation import OPERATIONS
from fleetmux.host.bridge import schema
from fleetmux.providers.declaration import TUNING
from fleetmux.providers.registry import providers
from fleetmux.services.reporting.declaring import REPORTS
from fleetmux.simulator import Fleet, Simulator
from tests import settings_page
from tests.processes import fleetmux

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


class Saved(Exception):
    pass


def test_every_setting_is_listed_as_declared():
    assert settings_page.PATH.read_text() == settings_page.text()


def test_every_operation_is_listed_with_its_limit():
    page = (ROOT / "docs/api.md").read_text()
    every_page = "".join(each.read_text() for each in PAGES)
    at_console = {"resetPassword", "resealCredentials"}
    for name, operation in OPERATIONS.items():
        assert f"`{name}`" in every_page or operation.services_only or name in at_console
        if operation.per_minute:
            assert re.search(rf"\n\| {operation.per_minute} \|.*`{name}`", page)
    for document in re.findall(r"```graphql\n(.*?)```", every_page, re.DOTALL):
        assert validate(schema()._schema, parse(document)) == []


def test_every_report_is_listed():
    listed = re.findall(
        r"^\| `([a-z-]+)` \|",
        (ROOT / "docs/reports.md").read_text().split("\n## ")[1],
        re.MULTILINE,
    )
    assert sorted(listed) == sorted(REPORTS)


def test_every_provider_is_listed_as_declared():
    rows, declarations = [], [adapter.declaration for adapter in providers().values()]
    declarations = [each for each in declarations if not each.receives]
    for declared in declarations:
        ways = ", or ".join(" + ".join(f"`{name}`" for name in way) for way in declared.sign_in)
        reads = ", ".join(sorted(each.name.lower() for each in declared.capabilities))
        quota = f"{declared.quota.requests:g} in {declared.quota.seconds:g} s"
        rows.append((f"`{declared.name}`", ways, reads, quota, f"{declared.min_poll_seconds:g} s"))
    owners = [(f"`{each.name}`", each.fields) for each in declarations] + [("all", TUNING)]
    rows += [
        (owner, f"`{field.name}`", field.help, f"`{field.default}`" if field.default else "")
        for owner, fields in owners
        for field in fields
    ]
    declared_rows = [f"| {' | '.join(row)} |" for row in rows]
    print(*declared_rows, sep="\n")
    section = (ROOT / "docs/providers.md").read_text().split("\n## ")[1]
    assert re.findall(r"^\| (?:`|all).*", section, re.MULTILINE) == declared_rows


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


async def test_the_library_examples_run(capsys):
    def save(positions, cursor):
        if positions:
            raise Saved(len(positions))

    async def run(example, **names):
        code = compile(example, "example", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        await eval(code, {"fleetmux": __import__("fleetmux")} | names)

    text = (ROOT / "README.md").read_text() + (ROOT / "docs/library.md").read_text()
    short, reading, following, segmenting = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    async with Simulator({"traccar": Fleet.generated(3)}) as simulator:
        credentials = simulator["traccar"].credentials
        await run(short, **credentials)
        assert len(capsys.readouterr().out.splitlines()) == 3
        await run(reading, **credentials)
        assert capsys.readouterr().out.endswith("\n360 fixes\n")
        async with connect("traccar", **credentials) as fleet:
            start, end = (now := datetime.now(UTC)) - timedelta(hours=2), now
            await run(
                segmenting,
                fleet=fleet,
                device_id=(await fleet.devices())[0].id,
                start=start,
                end=end,
            )
        assert capsys.readouterr().out.count(" km\n") >= 2
        with pytest.raises(Saved, match="3"):
            await run(following, **credentials, save=save, saved_cursor=None)


async def test_the_example_provider_installs_and_reads(tmp_path):
    page = (ROOT / "docs/adding-a-provider.md").read_text()
    module, toml = re.findall(r"```(?:python|toml)\n(.*?)```", page, re.DOTALL)
    (tmp_path / "acme.py").write_text(module)
    (info := tmp_path / "acme-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: acme\nVersion: 1\n")
    (info / "entry_points.txt").write_text(re.sub(r'project\.entry-points\.|"', "", toml))
    point = {"unit": "u1", "time": "2026-03-02T12:00:00Z", "lat": 51.5, "lon": -0.1, "mph": 1}
    replies = {"/units": [{"id": "u1", "label": "Van"}], "/points": [point], "/me": {}}

    async def answer(request):
        assert request.headers["Authorization"] == "Bearer k3y"
        return web.json_response(replies[request.path.removesuffix("/latest")])

    async with RawTestServer(answer) as server:

        async def fetch(*what):
            options = "--url", server.make_url(""), "--token", "k3y", "--format", "jsonl"
            call = fleetmux, "fetch", "acme", *what, *options
            return (await asyncio.to_thread(*call, PYTHONPATH=str(tmp_path))).stdout

        day = "--device", "u1", "--from", "2026-03-02", "--to", "2026-03-03"
        calls = fetch("ping"), fetch("devices"), fetch("latest"), fetch("history", *day)
        ping, devices, latest, history = await asyncio.gather(*calls)
    assert ping == "Acme Tracking accepts the credentials.\n"
    assert json.loads(devices)["name"] == "Van"
    assert json.loads(latest)["speed"] == json.loads(history)["speed"] == 1.609344
