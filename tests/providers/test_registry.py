import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import fleetmux
from fleetmux import BadConfiguration, CapabilityNotSupported, ProtocolNotSupported, Provider
from fleetmux.providers.declaration import Capability
from fleetmux.providers.registry import provider_for, registered
from fleetmux.providers.traccar import Traccar
from tests.clock import NOON
from tests.processes import fleetmux as fleetmux_command
from tests.providers.rig import collected

URL = "http://127.0.0.1:9"


class PingOnly(Provider):
    declaration = replace(
        Traccar.declaration, id=100, protocol="PingOnly", capabilities={Capability.PING}
    )

    async def ping(self):
        pass


@pytest.mark.parametrize("protocol", ["traccar", "TRACCAR", 2])
def test_lookup(protocol):
    assert provider_for(protocol) is Traccar


def test_an_unknown_protocol_is_named():
    with pytest.raises(ProtocolNotSupported, match=r"No provider 'tracar'; there are .*traccar"):
        provider_for("tracar")


@pytest.mark.parametrize(
    ("base", "change", "message"),
    [
        (PingOnly, {"capabilities": {Capability.PING, Capability.HISTORY}}, "PositionHistory"),
        (Traccar, {}, "implements: DeviceCatalog, PositionHistory, RealTimePositions"),
        (Provider, {"capabilities": set()}, "implements no reader"),
        (PingOnly, {"id": 2}, "has the name or id of Traccar"),
    ],
)
def test_registration_fails_naming_the_protocol(base, change, message):
    adapter = type("Odd", (base,), {"declaration": replace(PingOnly.declaration, **change)})
    with pytest.raises(BadConfiguration, match=f"PingOnly .*{message}"):
        registered([Traccar, adapter])


async def test_a_missing_capability_is_refused_as_the_providers_limit(http):
    provider = PingOnly({"url": URL, "token": "t"}, http)
    with pytest.raises(CapabilityNotSupported, match="the provider's limit") as refusal:
        await collected(provider.history("1", NOON, NOON))
    assert (refusal.value.protocol, refusal.value.capability) == ("PingOnly", "PositionHistory")


@pytest.mark.parametrize(
    ("credentials", "message"),
    [
        ({"token": "hunter2"}, "Traccar needs a url"),
        ({"url": URL, "password": "hunter2"}, "Traccar needs token, or username and password"),
        ({"url": URL, "tokn": "hunter2"}, "Traccar takes no 'tokn'; it takes url, token"),
        ({"url": "gps.example:8082", "token": "hunter2"}, "must start with https://"),
        ({"url": "http://127.0.0.1:hunter2", "token": "t"}, "malformed"),
        ({"url": "http://me:hunter2@127.0.0.1", "token": "t"}, "not inside the url"),
        ({"url": URL, "token": "hunter2\r\nX-Other: 1"}, "line break"),
        ({"url": URL, "token": "t", "lateness_hours": "nan"}, "lateness_hours must be a number"),
    ],
)
async def test_unusable_credentials_are_explained_and_not_repeated(credentials, message):
    with pytest.raises(BadConfiguration, match=message) as refusal:
        async with fleetmux.connect("traccar", **credentials):
            pass
    assert "hunter2" not in str(refusal.value)


def test_another_package_adds_a_provider_by_entry_point(tmp_path):
    (info := tmp_path / "other-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: other\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[fleetmux.providers]\nping = {__name__}:PingOnly\n")
    listing = fleetmux_command("providers", PYTHONPATH=f"{tmp_path}{os.pathsep}{Path.cwd()}")
    assert re.search(r"^pingonly +token", listing.stdout, re.MULTILINE)


def test_the_library_and_fetch_load_no_server_library():
    script = (
        "import sys, fleetmux.cli, fleetmux.providers.registry as registry; registry.providers();"
        "print(*{name.partition('.')[0] for name in sys.modules})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "aiohttp" in loaded
    assert not loaded & {"alembic", "graphql", "litestar", "sqlalchemy", "strawberry", "uvicorn"}
