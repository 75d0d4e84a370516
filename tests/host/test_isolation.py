"""Walks of every operation. A new one joins them by being declared."""

from itertools import product
from uuid import UUID

import aiohttp
import msgspec
import pytest
from msgspec import inspect

from fleetmux import Position
from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.calls import AS_SERVICE
from fleetmux.core.context import Caller, Role
from fleetmux.core.database import metadata
from fleetmux.core.errors import HubError
from fleetmux.core.operation import OPERATIONS, Mutation, Query, Scope
from fleetmux.host.app import create_app
from fleetmux.host.pages import PAGES
from fleetmux.host.wire import document
from fleetmux.services.manager.accounts import AccountStatus, ChangeAccountStatus, change_status
from fleetmux.services.manager.groups import (
    TransporterGroup,
    UserGroup,
    add_user,
    remove_transporter,
)
from fleetmux.services.router.feeding import DETECTORS
from fleetmux.services.router.reads import live_map
from fleetmux.services.security.permissions import role_grants
from tests.hubs import another_tenant, refusal
from tests.office import office_of
from tests.world import Arguments, keys_of, takes_a_key

FOR_USERS = [each for each in OPERATIONS.values() if not each.services_only]
REFUSALS = {"FORBIDDEN", "NOT_FOUND", "OPERATOR_NOT_FOUND", "REPORT_ACCESS_DENIED"}
UNDER_OWN_ACCOUNT = (
    manager.record_audit,
    telemetry.record_sync_run,
    *(it.process for it in DETECTORS),
)
"""They only note an id, in a row of the caller's account."""
EMPTY_AT_FIRST = {
    "backgroundJobRuns", "pushPositions", "quarantinedRecords", "webhookDeliveries",
    "addressesFeed",
}  # fmt: skip
ANONYMOUS = {
    *PAGES, "/docs", "/health", "/assets/{file_path:path}", "/api", "/api/{path:str}",
    "/api/openapi.json", "/api/v1/sign-in", "/.well-known/jwks.json",
    "/oauth/authorize", "/oauth/token", "/oauth/revoke", "/public-links/{id:str}",
    "/public-trips", "/osmand/{secret:str}", "/portal.json", "/status.json",
}  # fmt: skip


@pytest.fixture
def world(hub, platform):
    async def make():
        tenant = await another_tenant(hub)
        api, operator = await platform(to=tenant)
        await tenant.run(operator)
        return tenant, await keys_of(tenant, operator), api

    return make


async def outcome(ctx, operation, keys):
    """The result as plain data, or the error's code."""
    try:
        return msgspec.to_builtins(await ctx.call(operation, Arguments(operation, keys).value))
    except HubError as error:
        return error.code


def is_refusal(answer):
    """A filter by someone else's key finds nothing."""
    return answer in (*REFUSALS, False, []) or (type(answer) is dict and not any(answer.values()))


def harm(operation):
    """An order in which operations leave the most for those after them."""
    if operation.name == "auditTrail":  # which would show the keys that were tried
        return 0
    return 1 + isinstance(operation, Mutation) + operation.name.startswith(("delete", "wipe"))


async def rows_of(hub, tenant):
    own = {"account_id": tenant.user.account_id, "account_key": await tenant.user.account_key()}
    async with hub.db.read() as db:
        return [
            sorted(map(repr, await db.execute(table.select().filter_by(**{name: value}))))
            for table in metadata.tables.values()
            for name, value in own.items()
            if name in table.c
        ]


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation_that_takes_a_key_says_how_it_is_checked(name):
    operation = OPERATIONS[name]
    shape = inspect.type_info(operation.signature[0])
    assert not (operation.scope is Scope.OWN and takes_a_key(shape))
    if operation.scope is Scope.NAMED:
        assert "account_id" in [each.name for each in shape.fields]


def test_an_operation_must_have_a_scope_and_a_reason_to_span_accounts():
    with pytest.raises(TypeError, match="scope"):
        Query[None, bool]("everything", needs="Positions/Read")
    with pytest.raises(TypeError, match="needs a reason"):
        Query[None, bool]("everything", needs="Positions/Read", scope=Scope.CROSS_ACCOUNT)


@pytest.mark.parametrize("engine", [None])
async def test_nothing_answers_without_a_token(hub, address):
    routes = [
        (method, route.path)
        for route in create_app(hub, bool).routes
        for method in route.methods - {"OPTIONS"}
        if route.path not in ANONYMOUS
    ]
    assert len(routes) == 23
    async with aiohttp.ClientSession(address) as client:
        for (method, path), token in product(routes, ("", "Bearer fmx_a", "Bearer a.b.c")):
            path = path.replace("{id:uuid}", "0" * 32)
            async with client.request(method, path, headers={"Authorization": token}) as response:
                assert response.status == 401, path
        for operation in OPERATIONS.values():
            async with client.post("/graphql", json={"query": document(operation)}) as response:
                assert (response.status, list(await response.json())) == (401, ["errors"])


async def test_another_accounts_keys_are_refused_and_ones_own_are_not(hub, world):
    victim, theirs, _ = await world()
    before = await rows_of(hub, victim)
    traces = [str(key) for key in theirs.values() if type(key) is UUID]
    traces += map(str, theirs["user_ids"])

    async def attempts(operation, tenant, own):
        """With each of the victim's keys in turn, with all of them, and last with none."""
        used = Arguments(operation, own).used
        assert bool(used) == (operation.scope is not Scope.OWN), operation.name
        tried = [own | {name: theirs[name]} for name in used] + [theirs] * bool(used) + [own]
        answers = [await outcome(tenant.user, operation, keys) for keys in tried]
        assert not any(trace in str(answers) for trace in traces), operation.name
        return answers

    async def fresh():
        tenant, own, _ = await world()
        await tenant.user.call(add_user, UserGroup(own["group_id"], own["user_id"]))
        return tenant, own

    # One account serves for as long as its own keys work, which shows that the victim's were the
    # cause of each refusal. Once an earlier operation has spent one, a new account takes over.
    current = await fresh()
    for operation in sorted(FOR_USERS, key=harm):
        if operation.spans_accounts:
            continue
        *others, answer = await attempts(operation, *current)
        failed = is_refusal(answer) or (type(answer) is str and answer.isupper())
        if failed and isinstance(operation, Mutation):  # queries come first, and spend nothing
            *others, answer = await attempts(operation, *(current := await fresh()))
        assert all(map(is_refusal, others)), (operation.name, others)
        assert not is_refusal(answer) or operation.name in EMPTY_AT_FIRST, operation.name
        assert answer != "VALIDATION_ERROR", operation.name
    assert await rows_of(hub, victim) == before


async def test_a_service_stays_in_the_account_that_it_works_for(hub, world):
    victim, theirs, _ = await world()
    tenant, _, _ = await world()
    before = await rows_of(hub, victim)
    for service, operations in AS_SERVICE.items():
        ctx = hub.context(Caller(service, tenant.user.account_id, is_service=True))
        for operation in operations:
            if operation.scope is Scope.IN_HANDLER and Arguments(operation, theirs).used:
                answer = await outcome(ctx, operation, theirs)
                assert is_refusal(answer) or operation in UNDER_OWN_ACCOUNT, operation.name
    assert await rows_of(hub, victim) == before


async def test_only_the_owner_spans_accounts_and_no_user_is_a_service(hub, world):
    tenant, keys, _ = await world()
    for operation in OPERATIONS.values():
        if operation.spans_accounts:
            assert await outcome(tenant.user, operation, keys) == "FORBIDDEN", operation.name
        if operation.services_only:
            assert await outcome(await hub.owner(), operation, keys) == "FORBIDDEN", operation.name


async def test_a_user_learns_nothing_of_a_vehicle_outside_their_groups(world):
    tenant, keys, _ = await world()
    user = await tenant.colleague()
    await tenant.user.call(add_user, UserGroup(keys["group_id"], user.user.caller.user_id))
    pair = TransporterGroup(keys["group_id"], keys["transporter_id"])
    [hidden] = [
        each for each in await tenant.latest() if each.transporter_id == pair.transporter_id
    ]
    await tenant.user.call(remove_transporter, pair)
    traces = pair.transporter_id, keys["device_id"], hidden.device_name, hidden.latitude

    for operation in FOR_USERS:
        answer = await outcome(user.user, operation, keys)
        if not role_grants(Role.USER, operation.needs):
            assert answer == "FORBIDDEN", operation.name
        elif {"transporter_id", "owner_id", "document_id"} & Arguments(operation, keys).used:
            assert is_refusal(answer), operation.name
        assert not any(str(trace) in str(answer) for trace in traces), operation.name
    assert len(await user.user.call(live_map, None)) == 2
    assert len((await user.changes()).items) == 4


@pytest.mark.parametrize("role", [Role.USER, Role.MANAGER])
@pytest.mark.parametrize("engine", [None])
async def test_no_secret_reaches_those_who_only_operate(world, role):
    tenant, keys, api = await world()
    member = await tenant.colleague(role)
    answers = {}
    for operation in sorted(FOR_USERS, key=lambda each: "delete" in each.name):
        if operation.name not in ("setOperatorEnabled", "changePassword"):
            answers[operation.name] = await outcome(member.user, operation, keys)
    assert api.credentials["token"] not in str(answers)
    assert answers["pingOperator"] is answers["triggerOperatorSync"] is True
    assert answers["credential"] == "FORBIDDEN"


@pytest.mark.parametrize("engine", [None])
async def test_a_suspended_account_can_read_only_its_context(hub, world):
    tenant, keys, _ = await world()
    suspend = ChangeAccountStatus(keys["account_id"], AccountStatus.SUSPENDED)
    assert await refusal((await hub.owner()).call(change_status, suspend)) == "VALIDATION_ERROR"
    suspend.reason = "Unpaid"
    await (await hub.owner()).call(change_status, suspend)
    answers = {
        each.name: await outcome(tenant.user, each, keys)
        for each in FOR_USERS
        if not each.spans_accounts
    }
    assert answers.pop("accountContext")["statusReason"] == "Unpaid"
    assert set(answers.values()) == {"ACCOUNT_SUSPENDED"}
    assert await tenant.polled() == []
    await (await hub.owner()).call(change_status, ChangeAccountStatus(keys["account_id"], "ACTIVE"))
    assert len(await tenant.latest()) == 3


@pytest.mark.parametrize("engine", [None])
async def test_no_answer_is_kept_for_the_next_caller_with_the_same_argument(hub, tenant):
    """The owner, who sees both vans, asks each question first."""
    office, stranger = await office_of(tenant), await another_tenant(hub)
    await tenant.append(office.operator, [Position(id, hub.now(), 48, 11) for id in "78"])
    await office.enter("Yard", van=office.hidden)
    shown = set()
    for name, operation in OPERATIONS.items():
        if not isinstance(operation, Query) or operation.services_only:
            continue
        argument, answers = Arguments(operation, {}).value, []
        for asker in (tenant, office.user, stranger):
            try:
                answers.append(repr(await asker.user.call(operation, argument)))
            except HubError:
                answers.append("")
        shown |= {name} if "Van 8" in answers[0] else set()
        assert ("Van 8" in answers[1], "Van " in answers[2]) == (False, False), name
    assert {"devicePositionsByUser", "alertEvents"} <= shown
