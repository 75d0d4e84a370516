import asyncio
import re
import sys

import pytest


@pytest.fixture
def engine(postgres):
    """The stricter of the two about what it is sent."""
    return postgres


async def test_schemathesis_finds_no_server_error(hub, tenant, platform, address, tmp_path):
    await tenant.run((await platform())[1])
    [van, *_] = await tenant.transporters()
    hub.rate_limits = dict.fromkeys(hub.rate_limits, 10_000)
    config = tmp_path / "schemathesis.toml"
    config.write_text(f'[parameters]\nid = "{van.id}"\nTransporterId = "{van.id}"\n')
    run = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"),
        *(f"{address}/api/openapi.json", "--url", address, "--exclude-path", "/api/v1/stream"),
        *("--header", f"Authorization: Bearer {await tenant.token()}"),
        *("--checks", "not_a_server_error,response_schema_conformance"),
        *("--phases", "fuzzing", "--max-examples", "20", "--seed", "1"),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    report = (await run.communicate())[0].decode()
    assert run.returncode == 0, report
    assert int(re.search(r"(\d+) passed\s*(,|\n\nSeed)", report)[1]) > 100
