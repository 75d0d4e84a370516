"""Forks a `fleetmux` command for each line of input, and answers with its exit code.

Importing libraries is most of a short command's work, so it is done once. Nothing of fleetmux is
imported before the fork: each command still starts, and exits, as it does for a user.
"""

import gc
import json
import os
import runpy
import signal
import sys
import time
from importlib import import_module

LIBRARIES = """aiohttp aiosqlite alembic.command asyncpg cryptography.x509 cyclopts filelock
rich.table sqlalchemy.ext.asyncio structlog uvloop"""

for library in LIBRARIES.split():
    import_module(library)
gc.freeze()

for line in sys.stdin:
    arguments, environment, cwd, streams = json.loads(line)
    if not (child := os.fork()):
        break
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
else:
    sys.exit()

signal.alarm(120)
for number, path in enumerate(streams):
    os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
os.chdir(cwd)
os.environ.clear()
os.environ.update(environment)
time.tzset()
sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
sys.argv[1:] = arguments
runpy.run_module("fleetmux", run_name="__main__", alter_sys=True)
