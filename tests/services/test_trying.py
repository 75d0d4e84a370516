"""`testConnection`, against the simulator."""

import pytest
from msgspec.structs import replace

from fleetmux.core.errors import HubError
from fleetmux.services.manager.status import operator_statuses
from fleetmux.services.router.manual import Trial, try_connection
from fleetmux.simulator import Fleet, Simulator


@pytest.fixture
def engine():
    """Nothing is stored."""


@pytest.fixture
def allowed():
    return "127.0.0.1/32"


@pytest.fixture
def settings(settings, allowed):
    return replace(settings, allowed_networks=allowed)


@pytest.fixture
async def api(clock):
    fleets = {"protrack": Fleet.generated(3, now=clock)}
    async with Simulator(fleets, rate_limits=False) as simulator:
        yield simulator["protrack"]


async def test_it_counts_the_devices_and_stores_nothing(tenant, api):
    assert await tenant.user.call(try_connection, Trial("protrack", api.credentials)) == 3
    assert await tenant.user.call(operator_statuses, None) == []
    assert await tenant.transporters() == []


async def test_a_wrong_password_is_told_but_not_repeated(tenant, api):
    wrong = Trial("protrack", api.credentials | {"password": "Not-this-1"})
    with pytest.raises(HubError) as raised:
        await tenant.user.call(try_connection, wrong)
    assert raised.value.code == "PROVIDER_CREDENTIALS_REFUSED"
    assert "Not-this-1" not in str(raised.value)


@pytest.mark.parametrize("allowed", [""])
async def test_the_guard_refuses_loopback(tenant, api):
    with pytest.raises(HubError, match="FLEETMUX_ALLOWED_NETWORKS"):
        await tenant.user.call(try_connection, Trial("protrack", api.credentials))
