"""Keeping a tenant's URLs off the hub's own networks."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from fleetmux.core.errors import SetupError
from fleetmux.core.settings import listed
from fleetmux.providers.transport import AddressRefused

NAT64 = ip_network("64:ff9b::/96")
# Python counts parts of these as public. The first two hold Azure's and Oracle's metadata.
ALSO_INTERNAL = [ip_network(each) for each in ("168.63.129.16", "192.0.0.0/24", "fec0::/10")]
REFUSAL = (
    "leads to a private or local address. The hub's owner can allow it"
    " with FLEETMUX_ALLOWED_NETWORKS or, for a provider, with `fleetmux connect`"
)


class AddressGuard:
    def __init__(self, allowed_networks: str | None) -> None:
        try:
            self._allowed = [ip_network(name, strict=False) for name in listed(allowed_networks)]
        except ValueError as error:
            raise SetupError(f"FLEETMUX_ALLOWED_NETWORKS: {error}") from None

    def allows(self, text: str) -> bool:
        address = _destination(ip_address(text))
        if any(address in network for network in self._allowed):
            return True
        special = address.is_multicast or address.is_reserved
        return address.is_global and not (special or any(address in n for n in ALSO_INTERNAL))

    def may_allow(self, host: str) -> bool:
        """For a URL that is being saved. A name can be judged only once it is resolved."""
        try:
            return self.allows("127.0.0.1" if host == "localhost" else host)
        except ValueError:
            return True

    def open_socket(self, target: tuple[Any, ...]) -> socket.socket:
        """Judges the address that is being connected to, which no DNS answer can change later."""
        family, kind, protocol, _, (address, *_) = target
        if not self.allows(address):
            raise AddressRefused(REFUSAL)
        return socket.socket(family, kind, protocol)


def _destination(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one stands for, if any."""
    if isinstance(address, IPv4Address):
        return address
    if address in NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address
