"""Running the real `fleetmux` command."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from tempfile import TemporaryFile

FLEETMUX = (sys.executable, "-m", "fleetmux")


def environment(**settings):
    """Nothing of the developer's own hub, and no street tiles from the internet."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("FLEETMUX_")}
    return kept | {"FLEETMUX_STREET_TILES": "off", "FLEETMUX_GEOCODER": "off"} | settings


def fleetmux(*arguments, typed="", **settings):
    return subprocess.run(
        [*FLEETMUX, *map(str, arguments)],
        env=environment(**settings),
        input=typed,
        capture_output=True,
        text=True,
        timeout=120,
    )


def eventually(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still {value!r} after {seconds} s"
        time.sleep(0.1)
    return value


class Running:
    def __init__(self, process, log):
        self.process = process
        self._log = log

    @property
    def output(self):
        return os.pread(self._log.fileno(), 2**24, 0).decode()

    def printed(self, pattern):
        """The pattern's first group, once the command has printed it."""

        def search():
            ended = self.process.poll() is not None
            found = re.search(pattern, self.output)
            assert found or not ended, self.output
            return found

        return eventually(search)[1]


@contextmanager
def running(*arguments, command=FLEETMUX, cwd=None, **settings):
    with TemporaryFile() as log:
        process = subprocess.Popen(
            [*command, *map(str, arguments)],
            env=environment(**settings),
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            yield Running(process, log)
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()
