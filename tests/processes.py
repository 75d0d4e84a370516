"""Running the real `fleetmux` command."""

import atexit
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Lock

FLEETMUX = (sys.executable, "-m", "fleetmux")
ONE_AT_A_TIME = Lock()


def environment(**settings):
    """Nothing of the developer's own hub, and no street tiles from the internet."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("FLEETMUX_")}
    kept["SSL_CERT_FILE"] = os.devnull  # no test needs the public authorities, slow to load
    return kept | {"FLEETMUX_STREET_TILES": "off", "FLEETMUX_GEOCODER": "off"} | settings


@cache
def forker():
    command = sys.executable, "-P", Path(__file__).with_name("forker.py")
    process = subprocess.Popen(command, env=environment(), stdin=PIPE, stdout=PIPE, text=True)
    atexit.register(process.communicate)
    return process


def fleetmux(*arguments, typed="", **settings):
    with ONE_AT_A_TIME, TemporaryDirectory() as folder:
        streams = stdin, stdout, stderr = [Path(folder, name) for name in "012"]
        stdin.write_text(typed)
        request = list(map(str, arguments)), environment(**settings), Path.cwd(), streams
        print(json.dumps(request, default=str), file=forker().stdin, flush=True)
        code = int(forker().stdout.readline())
        return subprocess.CompletedProcess(arguments, code, stdout.read_text(), stderr.read_text())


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
