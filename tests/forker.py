"""Forks a `fleetmux` command for each line of input. A pipe gets its id, and then its exit code.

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

LIBRARIES = """aiohttp.web aiosqlite alembic.command asyncpg authlib.oauth2 cryptography.x509
cyclopts filelock joserfc.jwt litestar.openapi numpy prometheus_client rich.table shapely
sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite sqlalchemy.ext.asyncio stamina strawberry
structlog uvicorn uvloop"""

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a process with threads cannot safely fork
for library in LIBRARIES.split():
    import_module(library)
gc.freeze()

signal.signal(signal.SIGCHLD, signal.SIG_IGN)
for line in open(0, "rb", buffering=0, closefd=False):  # noqa: SIM115 (a child inherits a buffer)
    arguments, environment, cwd, streams, pipe = json.loads(line)
    if not os.fork():
        break
else:
    sys.exit()

signal.signal(signal.SIGCHLD, signal.SIG_DFL)
if child := os.fork():
    news = os.open(pipe, os.O_WRONLY)
    try:
        os.write(news, b"%d\n" % child)
        os.write(news, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    finally:
        os._exit(0)

for number, path in enumerate(streams):
    os.dup2(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND), number)
os.chdir(cwd)
os.environ.clear()
os.environ.update(environment)
time.tzset()
sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
sys.argv[1:] = arguments
runpy.run_module("fleetmux", run_name="__main__", alter_sys=True)
