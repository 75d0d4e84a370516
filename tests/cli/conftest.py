import shlex

import pytest

from tests.processes import running


@pytest.fixture(scope="module")
def traccar():
    """The provider and credentials of a simulator with three vehicles, as arguments."""
    with running("simulate", "traccar", "--port", 0, "--vehicles", 3, "--interval", 1) as simulator:
        yield shlex.split(simulator.printed(r"fleetmux connect (.*)\n"))
