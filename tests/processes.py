"""Running the real `fleetmux` command."""

import atexit
import json
import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import cache, partialmethod
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import NamedTemporaryFile, TemporaryDirectory, TemporaryFile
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
    process = subprocess.Popen(command, env=environment(), stdin=PIPE, stdout=DEVNULL, text=True)
    atexit.register(process.communicate)
    return process


class Forked:
    """A command from the forker, with as much of `Popen` as tests need."""

    def __init__(self, arguments, settings, streams):
        self.returncode = None
        with TemporaryDirectory() as folder:
            os.mkfifo(pipe := Path(folder, "news"))
            request = list(map(str, arguments)), environment(**settings), Path.cwd(), streams, pipe
            with ONE_AT_A_TIME:
                print(json.dumps(request, default=str), file=forker().stdin, flush=True)
            self._news = pipe.open("rb", buffering=0)
            self.pid = int(self._news.readline())

    def poll(self, timeout=0):
        if self.returncode is None:
            news = select.poll()
            news.register(self._news)
            if news.poll(timeout * 1000):
                with self._news:
                    self.returncode = int(self._news.readline())
        return self.returncode

    def wait(self, timeout=120):
        if self.poll(timeout) is None:
            self.kill()
            raise subprocess.TimeoutExpired("fleetmux", timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    terminate = partialmethod(send_signal, signal.SIGTERM)
    kill = partialmethod(send_signal, signal.SIGKILL)


def fleetmux(*arguments, typed="", **settings):
    with TemporaryDirectory() as folder:
        streams = stdin, stdout, stderr = [Path(folder, name) for name in "012"]
        stdin.write_text(typed)
        code = Forked(arguments, settings, streams).wait()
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
def running(*arguments, **settings):
    """A command that goes on until the block ends."""
    with NamedTemporaryFile() as log:
        process = Forked(arguments, settings, (os.devnull, log.name, log.name))
        with _ending(process):
            yield Running(process, log)


@contextmanager
def started(*arguments, command=FLEETMUX, cwd=None, **settings):
    """As `running`, but from nothing: for where its start, or its memory, is what matters."""
    with TemporaryFile() as log:
        process = subprocess.Popen(
            [*command, *map(str, arguments)],
            env=environment(**settings),
            cwd=cwd,
            stdin=DEVNULL,
            stdout=log,
            stderr=log,
        )
        with _ending(process):
            yield Running(process, log)


@contextmanager
def _ending(process):
    try:
        yield
    finally:
        process.terminate()
        try:
            process.wait(30)
        finally:
            process.kill()
