"""Each mistake gives one clear line and a non-zero exit."""

import socket

import pytest

from tests.processes import fleetmux

SECRET = "hunter2-hunter2"


def complaint(*arguments, **settings):
    result = fleetmux(*arguments, **settings)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert SECRET not in line
    return line.removeprefix("fleetmux: ")


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture
def closed_port():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound.getsockname()[1]


def test_wrong_credentials_add_nothing(traccar, tmp_path):
    line = complaint("connect", *traccar[:3], "--token", SECRET, "--data", tmp_path)
    assert line.startswith("Traccar refused the credentials")
    assert list(tmp_path.iterdir()) == []


def test_a_wrong_url(traccar, closed_port, tmp_path):
    def with_url(url):
        return complaint("connect", "traccar", "--url", url, "--token", SECRET, "--data", tmp_path)

    assert with_url(f"{traccar[2]}/nowhere") == "No Traccar API at this url (HTTP 404)"
    assert with_url(f"http://127.0.0.1:{closed_port}/?token={SECRET}") == (
        f"Cannot reach Traccar at 127.0.0.1:{closed_port}: connection refused"
    )
    assert "TLS handshake failed" in with_url(traccar[2].replace("http", "https"))


@pytest.mark.parametrize("command", ["serve", "demo", "simulate"])
def test_a_port_in_use(command, taken_port, tmp_path):
    assert complaint(command, "--port", taken_port, FLEETMUX_DATA=str(tmp_path)) == (
        f"Cannot listen on 127.0.0.1 port {taken_port}: address already in use"
    )


def test_a_data_folder_that_cannot_be_written(tmp_path):
    (file := tmp_path / "file").touch()
    assert complaint("serve", "--port", 0, "--data", file / "data") == (
        f"Cannot write to the data folder {file / 'data'}: not a directory"
    )


def test_a_damaged_database(tmp_path):
    (tmp_path / "fleetmux.db").write_text("not what it was" * 100)
    line = complaint("status", "--data", tmp_path)
    assert line == "Cannot open the database: file is not a database"


def test_a_database_that_cannot_be_reached(closed_port, tmp_path):
    url = f"postgresql://fleet:{SECRET}@127.0.0.1:{closed_port}/fleet"
    line = complaint("token", "--data", tmp_path, "--database", url)
    assert line.startswith("Cannot open the database: ")


def test_a_database_that_does_not_exist(postgres, tmp_path):
    line = complaint("token", "--data", tmp_path, "--database", f"{postgres}/absent")
    assert line == 'Cannot open the database: database "absent" does not exist'


def test_a_bad_setting(tmp_path):
    assert complaint("token", "--data", tmp_path, FLEETMUX_SECRET=SECRET) == (
        "FLEETMUX_SECRET: Expected `str` of length >= 32"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("connect pigeon", "No provider 'pigeon'; there are "),
        ("connect traccar --url http://127.0.0.1:9", "Traccar needs token, or username and"),
        ("connect traccar --since 01/02/2026", "--since takes a time such as"),
        (f"connect traccar --password two {SECRET}", "There are more arguments"),
        (f"connect traccar --pasword={SECRET}", "Unknown option --pasword"),
        ("fetch traccar history", "History needs --device"),
        ("simulate pigeon", "There is no simulator for pigeon"),
        ("simulate --replay absent.gpx", "absent.gpx"),
    ],
)
def test_usage(arguments, message):
    assert message in complaint(*arguments.split())
