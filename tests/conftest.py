import gc
import os
import shutil
from contextlib import AsyncExitStack
from pathlib import Path
from types import SimpleNamespace

import hypothesis
import pytest
from argon2 import PasswordHasher, profiles

from fleetmux.core import database
from fleetmux.core.settings import Settings
from fleetmux.host.opening import open_hub
from fleetmux.simulator import Fleet, Simulator
from tests.clock import Clock
from tests.hubs import Tenant, served
from tests.postgres import cluster, new_database, postgres_programs

hypothesis.settings.register_profile(
    "seeded", derandomize=True, max_examples=60, deadline=None, database=None
)
hypothesis.settings.load_profile("seeded")


def pytest_configure():
    paths = str(Path(__file__).parent / "startup"), os.environ.get("PYTHONPATH")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def pytest_collection_modifyitems(items):
    """The longest come first, or one worker would end the run alone."""
    items.sort(key=lambda item: {"faults": 0, "portal": 1}.get(item.path.parent.name, 2))


def pytest_collection_finish():
    """As in a served hub, the collector need not walk every module again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture(scope="session")
def postgres():
    if not postgres_programs():
        pytest.skip("PostgreSQL's server is not installed")
    with cluster(durable=False) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def engine(request):
    """The cluster's URL, or None for SQLite."""
    return request.getfixturevalue("postgres") if request.param == "postgresql" else None


@pytest.fixture(scope="session")
def templates(tmp_path_factory):
    """An empty, migrated database of each engine. A copy is much quicker than a migration."""
    return SimpleNamespace(folder=tmp_path_factory.mktemp("template"), names={})


@pytest.fixture
async def settings(engine, templates, tmp_path):
    if engine not in templates.names:
        first = Settings(data=str(templates.folder), database=engine and await new_database(engine))
        async with open_hub(first):
            templates.names[engine] = engine and first.database.rpartition("/")[2]
    url = engine and await new_database(engine, like=templates.names[engine])
    if not engine:
        shutil.copytree(templates.folder, tmp_path / "data")
    return Settings(data=str(tmp_path / "data"), database=url, street_tiles="off", geocoder="off")


@pytest.fixture(autouse=True)
def quick_hashes_and_commits(monkeypatch):
    monkeypatch.setattr(database, "SQLITE_PRAGMAS", (*database.SQLITE_PRAGMAS, "synchronous = OFF"))
    hasher = PasswordHasher.from_parameters(profiles.CHEAPEST)
    monkeypatch.setattr("fleetmux.services.security.passwords.HASHER", hasher)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def hub(settings, clock):
    async with open_hub(settings, now=clock) as hub:
        yield hub


@pytest.fixture
async def tenant(hub):
    return Tenant(hub, await hub.owner())


@pytest.fixture
async def platform(tenant, clock):
    """`await platform(name)` gives a simulated vendor, and the operator that is connected to it."""
    async with AsyncExitStack() as stack:

        async def connect(name="traccar", fleet=None, to=tenant, **options):
            fleets = {name: fleet or Fleet.generated(3, now=clock)}
            api = (await stack.enter_async_context(Simulator(fleets, rate_limits=False)))[name]
            return api, await to.connect(name, api.credentials, **options)

        yield connect


@pytest.fixture
async def address(hub):
    async with served(hub) as address:
        yield address


@pytest.fixture
def samples():
    """A folder of third-party payloads and tracks, which cannot ship with the project."""
    folder = os.environ.get("FLEETMUX_SAMPLES")
    if not folder:
        pytest.skip("FLEETMUX_SAMPLES is not set")
    return Path(folder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With FLEETMUX_NO_SKIPS set, as in CI, a test that cannot run is a failure."""
    report = yield
    if report.skipped and os.environ.get("FLEETMUX_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Could not run: {report.longrepr[2]}"
    return report
