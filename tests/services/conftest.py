import pytest

from tests.driving import START, Road


@pytest.fixture
def road(tenant, clock):
    clock.time = START
    return Road(tenant, clock)
