"""A throwaway PostgreSQL cluster, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import asyncpg


def postgres_programs():
    """The folder of PostgreSQL's server programs, or None. Debian keeps them off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return initdb and Path(initdb).resolve().parent


class Cluster(str):
    """Its URL, without a database name. `start()` it again after a `crash()`."""


@contextmanager
def cluster(*, durable):
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with TemporaryDirectory(prefix="fleetmux-postgres-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [postgres_programs() / program, "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        options = f"-h 127.0.0.1 -p {port} -k {folder} -c fsync={'on' if durable else 'off'}"
        run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        url = Cluster(f"postgresql://postgres@127.0.0.1:{port}")
        how = "--wait", "--log", f"{folder}/log", "--options", options
        url.start = partial(run, "pg_ctl", "start", *how)
        url.crash = partial(run, "pg_ctl", "stop", "--mode=immediate")
        url.start()
        try:
            yield url
        finally:
            url.crash()


async def new_database(cluster_url, like="template1"):
    name = f"fleetmux_{uuid4().hex}"
    connection = await asyncpg.connect(f"{cluster_url}/postgres")
    await connection.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
    await connection.close()
    return f"{cluster_url}/{name}"
