"""The guard's verdicts, and its effect on loopback. Nothing here connects anywhere else."""

import pytest
from msgspec.structs import replace
from yarl import URL

from fleetmux import BadConfiguration
from fleetmux.core.addresses import AddressGuard
from fleetmux.core.context import Role
from fleetmux.host.opening import open_hub
from fleetmux.services.manager.credentials import Connection, connect_operator
from fleetmux.simulator import Fleet, Simulator
from tests.hubs import Tenant, refusal

INTERNAL = """
    127.0.0.1 127.9.9.9 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1
    100.100.100.200 168.63.129.16 192.0.0.192 224.0.0.1 255.255.255.255 ::1 :: fe80::1 fd00:ec2::254
    ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:7f00:1:: ::127.0.0.1 fec0::1
""".split()  # noqa: SIM905


@pytest.mark.parametrize("address", INTERNAL)
def test_an_internal_address_is_refused(address):
    assert not AddressGuard(None).allows(address)


def test_public_addresses_and_the_owners_networks_are_allowed():
    guard = AddressGuard("10.1.0.0/16, fd00::/8")
    public = ["93.184.215.14", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]
    assert all(map(guard.allows, [*public, "10.1.2.3", "::ffff:10.1.2.3", "fd00::1"]))
    assert not guard.allows("10.2.0.1")


@pytest.mark.parametrize("engine", [None])
async def test_the_address_is_judged_when_it_is_connected_to(settings, tenant, clock):
    member = await tenant.colleague(Role.MANAGER)
    async with Simulator({"traccar": Fleet.generated(1, now=clock)}) as simulator:
        api = simulator["traccar"]
        wanted = Connection("traccar", api.credentials)
        assert await refusal(member.user.call(connect_operator, wanted)) == "VALIDATION_ERROR"
        # Saved while it is allowed, as a name would be whose DNS answer changes later.
        url = URL(api.credentials["url"])
        async with open_hub(replace(settings, allowed_networks="127.0.0.1"), now=clock) as lenient:
            allowed = Tenant(lenient, lenient.context(member.user.caller))
            wanted.credentials = api.credentials | {"url": str(url.with_host("localhost"))}
            operator = await allowed.user.call(connect_operator, wanted)
            assert (await allowed.run(operator)).positions_accepted == 1
        api.requests.clear()
        with pytest.raises(BadConfiguration, match="leads to a private or local address"):
            await tenant.run(operator)
        assert not api.requests
