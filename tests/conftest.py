import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def samples():
    """A folder of third-party payloads and tracks, which cannot ship with the project."""
    folder = os.environ.get("FLEETMUX_SAMPLES")
    if not folder:
        pytest.skip("FLEETMUX_SAMPLES is not set")
    return Path(folder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With FLEETMUX_NO_SKIPS set, as in CI, a test that cannot run is a failure."""
    report = yield
    if report.skipped and os.environ.get("FLEETMUX_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Could not run: {report.longrepr[2]}"
    return report
