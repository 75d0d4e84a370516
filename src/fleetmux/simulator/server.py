"""One loopback port, with each vendor under its name."""

import socket
from collections.abc import Mapping
from functools import partial
from typing import Self

from aiohttp import web

from fleetmux.simulator.commandtrack import CommandTrackApi
from fleetmux.simulator.control import control_routes
from fleetmux.simulator.entur import EnturApi
from fleetmux.simulator.fleet import Fleet
from fleetmux.simulator.flespi import FlespiApi
from fleetmux.simulator.geotab import GeotabApi
from fleetmux.simulator.gpsgate import GpsGateApi
from fleetmux.simulator.iso15143 import Iso15143Api
from fleetmux.simulator.mettax import MettaxApi
from fleetmux.simulator.motive import MotiveApi
from fleetmux.simulator.navixy import NavixyApi
from fleetmux.simulator.protrack import ProtrackApi
from fleetmux.simulator.rfms import RfmsApi
from fleetmux.simulator.samsara import SamsaraApi
from fleetmux.simulator.traccar import TraccarApi
from fleetmux.simulator.vendor import VendorApi
from fleetmux.simulator.webfleet import WebfleetApi
from fleetmux.simulator.wialon import WialonApi

HOST = "127.0.0.1"
VENDORS: dict[str, type[VendorApi]] = {
    "traccar": TraccarApi,
    "samsara": SamsaraApi,
    "wialon": WialonApi,
    "geotab": GeotabApi,
    "flespi": FlespiApi,
    "navixy": NavixyApi,
    "protrack": ProtrackApi,
    "gpsgate": GpsGateApi,
    "commandtrack": CommandTrackApi,
    "motive": MotiveApi,
    "mettax": MettaxApi,
    "rfms": RfmsApi,
    "iso15143": Iso15143Api,
    "entur": EnturApi,
    "webfleet": WebfleetApi,
}


class Simulator:
    """Serves while entered. Entered again, it comes back on the same port, as after an outage."""

    def __init__(
        self, fleets: Mapping[str, Fleet], port: int = 0, rate_limits: bool = True
    ) -> None:
        if unknown := ", ".join(sorted(fleets.keys() - VENDORS.keys())):
            raise ValueError(f"There is no simulator for {unknown}; choose {', '.join(VENDORS)}")
        self.port = port
        self.apis = {name: VENDORS[name](fleet) for name, fleet in fleets.items()}
        for api in self.apis.values():
            api.rate_limits = rate_limits

    def __getitem__(self, vendor: str) -> VendorApi:
        return self.apis[vendor]

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    async def __aenter__(self) -> Self:
        listener = socket.create_server((HOST, self.port))
        self.port = listener.getsockname()[1]
        app = web.Application()
        app.add_routes(control_routes(self.apis))
        for name, api in self.apis.items():
            api.url = f"{self.url}/{name}"
            for prefix in (f"/{name}", "") if api.also_at_root else (f"/{name}",):
                for method, path, handler in api.routes():
                    app.router.add_route(method, prefix + path, partial(api.serve, path, handler))
        # A hanging request ends when its client leaves, and does not hold up shutdown.
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
