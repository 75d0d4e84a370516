import pytest

from fleetmux import CredentialsRefused, RateLimited, Unavailable
from fleetmux.contracts.telemetry import Activity
from fleetmux.services.worker.loops import pause


@pytest.mark.parametrize(
    ("error", "activity", "seconds"),
    [
        (Unavailable(), Activity.POSITION_SYNC, [10] * 7),
        (RateLimited("", 45), Activity.POSITION_SYNC, [45] * 7),
        (RateLimited("", 1), Activity.POSITION_SYNC, [10] * 7),
        (CredentialsRefused(), Activity.POSITION_SYNC, [60, 120, 240, 480, 960, 1800, 1800]),
        (Unavailable(), Activity.DEVICE_SYNC, [60, 120, 240, 480, 960, 1800, 1800]),
    ],
)
def test_the_pause_after_each_failure_in_a_row(error, activity, seconds):
    assert [pause(error, activity, failures, poll_seconds=10) for failures in range(7)] == seconds
