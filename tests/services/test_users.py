from itertools import product
from unittest.mock import AsyncMock

import pytest
from msgspec.structs import replace

from fleetmux.contracts import security, telemetry
from fleetmux.contracts.router import TriggerOperatorSyncCommand, trigger_sync
from fleetmux.contracts.security import Login
from fleetmux.core.context import Role
from fleetmux.core.errors import Forbidden, Invalid
from fleetmux.host.checks import Checks
from fleetmux.services.manager.accounts import AccountStatus, ChangeAccountStatus, change_status
from fleetmux.services.manager.groups import (
    CreateGroup,
    UserGroup,
    add_user,
    create_group,
    group_members,
)
from fleetmux.services.security.permissions import permissions_of, role_grants
from fleetmux.services.security.tokens import NewApiKey, create_api_key, revoke_api_key
from fleetmux.services.security.users import (
    ChangePassword,
    CreateUser,
    UpdateUser,
    change_password,
    create_user,
    delete_user,
    profile,
    unlock_user,
    update_user,
)
from tests.hubs import PASSWORD, another_tenant, new_user, refusal

RANKS = list(Role)


async def sign_in(hub, name, password=PASSWORD, address="here"):
    return (await hub.context().call(security.sign_in, Login(name, password, address))).token


async def who(member):
    return (await member.user.call(profile, None)).user


def as_role(user, role, active=True):
    return UpdateUser(id=user.id, username=user.username, email="a@b", role=role, active=active)


@pytest.mark.parametrize(
    ("needs", "least"),
    [
        ("Operators/Custom", Role.USER),
        ("Positions/Write", Role.MANAGER),
        ("Documents/Write", Role.MANAGER),
        ("Credentials/Write", Role.MANAGER),
        ("Credentials/Custom", Role.ADMINISTRATOR),
        ("TransporterType/Edit", Role.ADMINISTRATOR),
        ("AccountsMaster/Read", Role.OWNER),
        ("ServiceClients/Write", Role.OWNER),
    ],
)
def test_the_least_role_that_holds_a_permission(needs, least):
    assert [role for role in Role if role_grants(role, needs)] == RANKS[RANKS.index(least) :]
    assert needs in permissions_of(least)


@pytest.mark.parametrize("engine", [None])
@pytest.mark.parametrize(("seconds", "asked"), [(30, 2), (0, 4)])
async def test_a_decision_is_cached_whether_yes_or_no(hub, tenant, monkeypatch, seconds, asked):
    hub.settings = replace(hub.settings, authorization_cache_seconds=seconds)
    checks, user = Checks(hub.context()), (await tenant.colleague()).user
    judged = AsyncMock(wraps=security.authorize_user.handler)
    monkeypatch.setattr(security.authorize_user, "handler", judged)
    for _ in range(2):
        await checks.require(user.caller, "Documents/Read")
        assert await refusal(checks.require(user.caller, "Documents/Write")) == "FORBIDDEN"
    assert judged.await_count == asked


@pytest.mark.parametrize("engine", [None])
async def test_the_order_of_the_checks(hub, tenant):
    other = await another_tenant(hub)
    own, user = other.user.account_id, (await other.colleague()).user

    async def code(ctx, operation, argument):
        hub.checks.forget()
        return await refusal(ctx.call(operation, argument))

    bad_period = {"transporterId": "7"}
    assert await code(user, telemetry.position_history, bad_period) == "VALIDATION_ERROR"
    await other.set_feature("gps.positionHistory", enabled=False)
    assert await code(user, telemetry.position_history, bad_period) == "FEATURE_DISABLED"
    suspend = ChangeAccountStatus(own, AccountStatus.SUSPENDED, "Unpaid")
    await tenant.user.call(change_status, suspend)
    assert await code(user, telemetry.position_history, bad_period) == "ACCOUNT_SUSPENDED"
    elsewhere = TriggerOperatorSyncCommand(tenant.user.account_id, own)
    assert await code(user, trigger_sync, elsewhere) == "FORBIDDEN"
    assert await code(user, create_group, {}) == "FORBIDDEN"


async def test_no_role_raises_rights_or_manages_a_higher_one(tenant):
    members = {role: await tenant.colleague(role) for role in RANKS[:-1]} | {Role.OWNER: tenant}
    for (role, member), higher in product(members.items(), RANKS):
        if RANKS.index(higher) <= RANKS.index(role):
            continue
        superior, newcomer = await who(members[higher]), await who(await tenant.colleague())
        for operation, argument in (
            (create_user, CreateUser(**new_user(), role=higher)),
            (update_user, as_role(await who(member), higher)),
            (update_user, as_role(newcomer, higher)),
            (update_user, as_role(superior, Role.USER)),
            (change_password, ChangePassword(PASSWORD, superior.id)),
            (unlock_user, superior.id),
            (delete_user, superior.id),
        ):
            with pytest.raises(Forbidden):
                await member.user.call(operation, argument)
    assert await refusal(tenant.colleague(Role.OWNER)) == "FORBIDDEN"


async def test_five_failures_lock_for_a_quarter_of_an_hour(hub, tenant, clock):
    user = await who(await tenant.colleague())

    async def fail(times):
        for _ in range(times):
            assert await refusal(sign_in(hub, user.username, "wrong")) == "UNAUTHORIZED"

    for _ in range(2):
        await fail(4)
        assert await sign_in(hub, f" {user.email.upper()}")
    await fail(5)
    clock.advance(minutes=14)
    assert await refusal(sign_in(hub, user.username)) == "UNAUTHORIZED"
    clock.advance(minutes=1)
    assert await sign_in(hub, user.username)
    await fail(5)
    await tenant.user.call(unlock_user, user.id)
    assert await sign_in(hub, user.username)


async def test_sign_in_attempts_are_limited_by_address(hub, tenant):
    codes = [await refusal(sign_in(hub, f"nobody\0{number}")) for number in range(21)]
    assert codes == ["UNAUTHORIZED"] * 20 + ["TOO_MANY_REQUESTS"]
    assert await refusal(sign_in(hub, "admin", "", "elsewhere")) == "UNAUTHORIZED"


@pytest.mark.parametrize("engine", [None])
@pytest.mark.parametrize("password", ["Short1a", "no-upper-1", "NO-LOWER-1", "No-digits-here"])
async def test_a_weak_password(tenant, password):
    with pytest.raises(Invalid, match=r"^password: needs 8"):
        await tenant.user.call(create_user, CreateUser(**new_user() | {"password": password}))


async def test_a_new_password_needs_the_old_and_ends_sessions_but_not_keys(hub, tenant):
    member = await tenant.colleague()
    name = (await who(member)).username
    session, key = await sign_in(hub, name), await member.user.call(create_api_key, NewApiKey("CI"))
    change = ChangePassword("Another-one-2")
    assert await refusal(member.user.call(change_password, change)) == "VALIDATION_ERROR"
    change.current_password = PASSWORD
    await member.user.call(change_password, change)
    assert await sign_in(hub, name, change.password)
    assert await refusal(hub.checks.caller(f"Bearer {session}")) == "UNAUTHORIZED"
    assert await hub.checks.caller(f"Bearer {key.key}") == member.user.caller
    await member.user.call(revoke_api_key, key.id)
    assert await refusal(hub.checks.caller(f"Bearer {key.key}")) == "UNAUTHORIZED"


async def test_demoting_and_deactivating_act_at_once(hub, tenant):
    member = await tenant.colleague(Role.MANAGER)
    user, bearer = await who(member), f"Bearer {await member.token()}"
    await member.colleague()
    await tenant.user.call(update_user, as_role(user, Role.USER))
    member.user = hub.context(await hub.checks.caller(bearer))
    assert await refusal(member.colleague()) == "FORBIDDEN"
    await tenant.user.call(update_user, as_role(user, Role.USER, active=False))
    assert await refusal(hub.checks.caller(bearer)) == "UNAUTHORIZED"
    assert await refusal(sign_in(hub, user.username)) == "UNAUTHORIZED"


async def test_a_colleagues_reset_also_ends_keys_and_deleting_ends_memberships(hub, tenant):
    member = await tenant.colleague()
    id, bearer = member.user.caller.user_id, f"Bearer {await member.token()}"
    boss = await tenant.colleague(Role.MANAGER)
    await boss.user.call(change_password, ChangePassword("Another-one-2", id))
    assert await refusal(hub.checks.caller(bearer)) == "UNAUTHORIZED"
    group = await boss.user.call(create_group, CreateGroup(name="North"))
    await boss.user.call(add_user, UserGroup(group.id, id))
    await boss.user.call(delete_user, id)
    assert await boss.user.call(group_members, group.id) == []
