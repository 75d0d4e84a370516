import asyncio

import pytest
from sqlalchemy import select

from fleetmux.contracts import security
from fleetmux.contracts.security import Bearer, Permission, TokenKind
from fleetmux.core.context import Role
from fleetmux.core.errors import Unauthorized
from fleetmux.services.security.tables import tokens

ACTIONS = {"R": "Read", "W": "Write", "E": "Edit", "D": "Delete", "X": "Execute", "C": "Custom"}
ALL = "".join(ACTIONS)
RIGHTS = {
    "PositionHistory Geofencing Reports TransporterType": [ALL, "R", "R"],
    "Positions": [ALL, "RW", "R"],
    "Transporters Groups Documents": [ALL, "RWED", "R"],
    "Accounts Alerts": [ALL, "RE", "R"],
    "Operators": [ALL, "RWEDC", "RC"],
    "Devices": [ALL, "RD", "R"],
    "SynchronizedDevices": [ALL, "RWEX", ""],
    "Credentials": [ALL, "WED", ""],
    "Drivers Webhooks": [ALL, "RWED", ""],
    "AccountFeatures OperatorHealth OperatorSyncRuns Audit": [ALL, "R", ""],
    "BackgroundJobs Permissions Quarantine": [ALL, "R", ""],
    "Geofences": [ALL, "RWED", "RWED"],
    "Trips": [ALL, "RWEDC", "RWEC"],
    "Notifications": [ALL, "RWEDC", "RWED"],
    "PublicLinks": [ALL, "RWD", ""],
    "Profile": [ALL, "RE", "RE"],
    "Users": [ALL, "RWEDC", "C"],
    "AccountsMaster AccountFeaturesMaster CredentialsMaster": ["", "", ""],
    "OperatorsMaster PositionsMaster UsersMaster ServiceClients": ["", "", ""],
}
"""An Administrator's, a Manager's and a User's."""


async def redeem(hub, link):
    return (await hub.context().call(security.redeem_sign_in_link, Bearer(link))).token


async def test_first_runs_that_race_make_one_administrator(hub):
    contexts = await asyncio.gather(*(hub.owner() for _ in range(4)))
    assert len({ctx.caller for ctx in contexts}) == 1


async def test_a_sign_in_link_works_once_and_is_no_bearer_token(hub, tenant, clock):
    link = await tenant.token(TokenKind.SIGN_IN_LINK)
    with pytest.raises(Unauthorized):
        await hub.checks.caller(f"Bearer {link}")
    assert not (await hub.context().call(security.install, None)).can_sign_in
    session = await redeem(hub, link)
    assert (await hub.context().call(security.install, None)).can_sign_in
    assert await hub.checks.caller(f"bearer {session}") == tenant.user.caller
    with pytest.raises(Unauthorized, match="used or has expired"):
        await redeem(hub, link)
    clock.advance(days=14)
    with pytest.raises(Unauthorized):
        await hub.checks.caller(f"Bearer {session}")


async def test_a_sign_in_link_expires(hub, tenant, clock):
    link = await tenant.token(TokenKind.SIGN_IN_LINK)
    clock.advance(days=1)
    with pytest.raises(Unauthorized):
        await redeem(hub, link)


async def test_an_api_key_lasts_and_is_stored_as_a_digest(hub, tenant, clock):
    key = await tenant.token()
    clock.advance(days=1000)
    assert await hub.checks.caller(f"Bearer {key}") == tenant.user.caller
    async with hub.db.read() as db:
        assert key not in repr((await db.execute(select(tokens))).one()._asdict())


@pytest.mark.parametrize("engine", [None])
async def test_what_each_role_may_do(hub, tenant):
    async def letters(user, resource):
        asked = {
            key: Permission(user.user.caller.id, f"{resource}/{it}") for key, it in ACTIONS.items()
        }
        call = hub.context().call
        return "".join(
            [key for key, it in asked.items() if await call(security.authorize_user, it)]
        )

    users = [await tenant.colleague(role) for role in (Role.ADMINISTRATOR, Role.MANAGER, Role.USER)]
    for resources, rights in RIGHTS.items():
        for resource in resources.split():
            assert [await letters(each, resource) for each in users] == rights, resource
