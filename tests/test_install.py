"""Installed as a user installs it: outside the checkout, into a new environment."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.processes import running

CHECKOUT = Path(__file__).parent.parent
UV = (sys.executable, "-m", "uv")


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def built_wheel(clone):
    """By way of the source archive, which must therefore hold the portal's sources."""
    run(*UV, "build", "--python", sys.executable, clone)
    (wheel,) = clone.glob("dist/*.whl")
    return wheel


def git_url(clone):
    return f"git+{clone.as_uri()}"


def read(url):
    with urlopen(url, timeout=30) as response:
        return response.read()


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_installed_demo_serves_the_portal(source, tmp_path):
    if not (CHECKOUT / ".git").exists():
        pytest.skip("not a git checkout")
    clone, venv = tmp_path / "clone", tmp_path / "venv"
    run("git", "clone", "--quiet", CHECKOUT, clone)
    run(*UV, "venv", "--python", sys.executable, venv)
    run(*UV, "pip", "install", "--python", venv, source(clone))

    command = [venv / "bin" / "fleetmux"]
    with running("demo", "--port", 0, "--vehicles", 3, command=command, cwd=tmp_path) as demo:
        address = demo.printed(r"running at (\S+)\n")
        for page in ("", "docs"):
            assets = re.findall(r'"\./(assets/[^"]+)"', read(f"{address}/{page}").decode())
            assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
            assert all(read(f"{address}/{asset}") for asset in assets)
