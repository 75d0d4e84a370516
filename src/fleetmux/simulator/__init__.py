"""The vendors' APIs on loopback, over a fleet whose every fix is known."""

from fleetmux.simulator.faults import Faults
from fleetmux.simulator.fleet import Fleet
from fleetmux.simulator.server import VENDORS, Simulator
from fleetmux.simulator.vendor import VendorApi
from fleetmux.tracks.reading import read_positions

__all__ = ["VENDORS", "Faults", "Fleet", "Simulator", "VendorApi", "read_positions"]
