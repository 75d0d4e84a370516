"""Installed as a user installs it: outside the checkout, into a new environment."""

import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.processes import started

CHECKOUT = Path(__file__).parent.parent
BUILT_PORTAL = "src/fleetmux/host/static"
UV = (sys.executable, "-m", "uv")


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def read(url):
    with urlopen(url, timeout=30) as response:
        return response.read()


@pytest.fixture
def clone(tmp_path):
    if not (CHECKOUT / ".git").exists():
        pytest.skip("not a git checkout")
    run("git", "clone", "--quiet", CHECKOUT, tmp_path / "clone")
    return tmp_path / "clone"


def test_the_source_archive_holds_all_that_git_does(clone):
    """So a wheel that is built from it is the one that an install from git builds."""
    run(*UV, "build", "--sdist", "--python", sys.executable, clone)
    with tarfile.open(*clone.glob("dist/*.tar.gz")) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    assert held == {"PKG-INFO", *run("git", "-C", clone, "ls-files").splitlines()}


def test_installed_demo_serves_the_portal(clone, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    # The same hook built the checkout's portal, and builds again only if the clone's differs.
    shutil.copytree(CHECKOUT / BUILT_PORTAL, clone / BUILT_PORTAL)
    venv = tmp_path / "venv"
    run(*UV, "venv", "--python", sys.executable, venv)
    run(*UV, "pip", "install", "--python", venv, clone)
    shutil.rmtree(clone)

    command = [venv / "bin" / "fleetmux"]
    with started("demo", "--port", 0, "--vehicles", 3, command=command, cwd=tmp_path) as demo:
        address = demo.printed(r"running at (\S+)\n")
        for page in ("", "docs"):
            assets = re.findall(r'"\./(assets/[^"]+)"', read(f"{address}/{page}").decode())
            assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
            assert all(read(f"{address}/{asset}") for asset in assets)
