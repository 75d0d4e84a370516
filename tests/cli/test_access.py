import json
from pathlib import Path
from urllib.request import Request, urlopen

from tests.processes import fleetmux, running


def post(url, body, token=""):
    request = Request(url, json.dumps(body).encode(), {"Authorization": f"Bearer {token}"})
    with urlopen(request) as response:
        return json.load(response)


def graphql(address, token, query):
    return post(f"{address}/graphql", {"query": query}, token)


def test_a_password_is_reset_and_the_key_rotated_while_the_hub_runs(tmp_path, traccar):
    data = {"FLEETMUX_DATA": str(tmp_path)}
    assert fleetmux("connect", *traccar, **data).returncode == 0
    with running("serve", "--port", 0, **data) as hub:
        address = hub.printed(r"running at (\S+)")
        weak = fleetmux("reset-password", typed="weak\n", **data)
        assert (weak.returncode, weak.stderr[:27]) == (1, "fleetmux: password: needs 8")
        reset = fleetmux("reset-password", typed="Strong enough 1\n", **data)
        assert reset.stdout == "Changed the password of admin.\n"
        login = {"username": "admin", "password": "Strong enough 1"}
        token = post(f"{address}/api/v1/sign-in", login)["token"]

        old = Path(tmp_path, "secret.key").read_text()
        assert fleetmux("rotate-key", **data).stdout.startswith("Credentials under the new key: 1.")
        [new] = Path(tmp_path, "secret.key").read_text().split()
        assert new != old
        [operator] = graphql(address, token, "{ operatorStatuses { id } }")["data"][
            "operatorStatuses"
        ]
        secret = graphql(address, token, f'{{ credential(id: "{operator["id"]}") {{ fields }} }}')
        assert secret["data"]["credential"]["fields"]["token"] == traccar[-1]
        refused = graphql(address, token, "mutation { resealCredentials }")
        assert refused["errors"][0]["extensions"] == {"code": "FORBIDDEN"}


def test_a_secret_from_the_environment_is_rotated_in_two_steps(tmp_path, traccar):
    def under(secret, *command, **more):
        return fleetmux(*command, FLEETMUX_DATA=str(tmp_path), FLEETMUX_SECRET=secret * 32, **more)

    assert under("a", "connect", *traccar).returncode == 0
    assert "FLEETMUX_FORMER_SECRET" in under("b", "rotate-key").stderr
    assert "another secret" in under("b", "rotate-key", FLEETMUX_FORMER_SECRET="c" * 32).stderr
    assert under("b", "rotate-key", FLEETMUX_FORMER_SECRET="a" * 32).returncode == 0
    assert "already connected" in under("b", "connect", *traccar).stderr
