"""A hub as real processes: all in one, or each service in its own with TLS between them."""

import socket
import ssl
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import trustme

from tests.processes import running

SERVICES = (
    "security",
    "manager",
    "telemetry",
    "router",
    "worker",
    "geofencing",
    "trips",
    "reporting",
)


@dataclass
class Deployment:
    processes: dict
    addresses: dict
    settings: dict
    tls: ssl.SSLContext | bool = False


def free_ports(count):
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


@contextmanager
def together(folder, **settings):
    settings["FLEETMUX_DATA"] = str(folder / "data")
    with running("serve", "--port", 0, **settings) as hub:
        address = hub.printed(r"running at (\S+)")
        yield Deployment(dict.fromkeys(SERVICES, hub), dict.fromkeys(SERVICES, address), settings)


@contextmanager
def apart(folder, database, **settings):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    pair = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
    pair.write_to_path(folder / "hub.pem")
    ports = dict(zip(SERVICES, free_ports(len(SERVICES)), strict=True))
    addresses = {name: f"https://127.0.0.1:{port}" for name, port in ports.items()}
    settings |= {f"FLEETMUX_{name.upper()}_URL": url for name, url in addresses.items()} | {
        "FLEETMUX_DATABASE": database,
        "FLEETMUX_SECRET": "a secret that every process shares",
        "FLEETMUX_TLS_CERTIFICATE": str(folder / "hub.pem"),
        "FLEETMUX_TLS_CA": str(folder / "ca.pem"),
    }
    with ExitStack() as stack:
        processes = {
            name: stack.enter_context(
                running("serve", "--services", name, "--port", port, **settings)
            )
            for name, port in ports.items()
        }
        for process in processes.values():
            process.printed(r"(running at)")
        tls = ssl.create_default_context(cafile=folder / "ca.pem")
        yield Deployment(processes, addresses, settings, tls)
