"""The calls between services: which there are, and that each works across the network."""

import importlib
import pkgutil
from dataclasses import replace as changed
from enum import Enum
from typing import get_origin
from uuid import UUID

import msgspec
import pytest
from graphql import parse, validate
from msgspec.structs import replace

from fleetmux import contracts
from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.calls import AS_CALLER, AS_SERVICE
from fleetmux.contracts.detection import DetectorCalls
from fleetmux.core.context import Caller, Context
from fleetmux.core.database import metadata
from fleetmux.core.errors import Forbidden, HubError
from fleetmux.core.operation import OPERATIONS, Operation
from fleetmux.core.records import ListQuery, Long, Page
from fleetmux.host.bridge import schema
from fleetmux.host.client import POLICIES, Clients
from fleetmux.host.configuration import SERVICES
from fleetmux.host.opening import open_hub
from fleetmux.host.wire import document
from tests.world import Arguments, keys_of

CALLS = [
    (consumer, as_service, operation)
    for as_service, calls in ((False, AS_CALLER), (True, AS_SERVICE))
    for consumer, operations in calls.items()
    for operation in operations
]
GRAPH = {
    "host": {"security", "manager", "router", "trips"},  # its checks, and its routes
    "security": {"manager"},
    "manager": {"security", "router", "telemetry"},
    "telemetry": {"manager"},
    "router": {"manager", "telemetry", "geofencing", "trips"},
    "geofencing": {"manager", "telemetry"},
    "trips": {"manager", "telemetry"},
    "reporting": {"manager", "router", "telemetry", "geofencing", "trips"},
    "worker": {"manager", "telemetry"},  # as the Router, whose code it runs
}


@pytest.mark.parametrize("name", OPERATIONS)
def test_each_document_fits_the_schema(name):
    assert validate(schema()._schema, parse(document(OPERATIONS[name]))) == []


def test_the_contracts_are_the_listed_calls_and_keep_to_the_graph():
    declared = {
        value
        for module in pkgutil.iter_modules(contracts.__path__, "fleetmux.contracts.")
        for each in vars(importlib.import_module(module.name)).values()
        for value in (each.operations if isinstance(each, DetectorCalls) else [each])
        if isinstance(value, Operation)
    }
    assert declared == {operation for *_, operation in CALLS}
    called = {consumer: set() for consumer in GRAPH}
    for consumer, as_service, operation in CALLS:
        called[consumer] |= {operation.service} - {consumer}
        assert as_service or not operation.services_only
    assert called == GRAPH
    assert POLICIES.keys() == SERVICES - {"worker"}


def test_the_router_the_worker_and_reporting_have_no_tables():
    owners = {name.partition("_")[0] for name in metadata.tables}
    assert owners == {"security", "manager", "telemetry", "geofencing", "trips"}


def test_a_delete_gives_a_key_and_a_page_is_asked_for_in_one_way():
    for name, operation in OPERATIONS.items():
        argument, result = operation.signature
        if name.startswith("delete"):
            assert result in (UUID, Long, str), name
        if get_origin(result) is Page:
            assert issubclass(argument, ListQuery), name


def variants(argument):
    """The argument, with each value in turn for each of its enums."""
    yield argument
    for name in getattr(argument, "__struct_fields__", ()):
        if isinstance(value := getattr(argument, name), Enum):
            yield from (replace(argument, **{name: other}) for other in type(value))


async def test_each_call_crosses_the_network_unchanged(hub, tenant, platform, address, monkeypatch):
    _, operator = await platform()
    await tenant.run(operator)
    keys = await keys_of(tenant, operator) | {
        "holder": str(operator.id),
    }
    user = changed(tenant.user.caller, token=await tenant.token())
    urls = {f"{service}_url": address for service in POLICIES}
    hub.rate_limits = dict.fromkeys(hub.rate_limits, 1000)
    async with open_hub(replace(hub.settings, **urls), now=hub.now) as afar:
        clients = Clients(afar.context(), hosted=frozenset())
        for consumer, as_service, operation in CALLS:
            caller = Caller(consumer, user.account_id, True) if as_service else user
            seen, handler = {}, operation.handler

            async def watched(ctx, argument, seen=seen, handler=handler):
                try:
                    result = await handler(ctx, argument)
                except HubError as error:
                    result = error
                seen[ctx.caller] = argument, result  # of nested calls, the outermost ends last
                if isinstance(result, HubError):
                    raise result
                return result

            with monkeypatch.context() as patch:
                patch.setattr(operation, "handler", watched)
                for sent in variants(Arguments(operation, keys).value):
                    try:
                        got = await clients.call(operation, sent, caller)
                    except HubError as error:
                        got = error
                    assert caller in seen, (operation.name, got)
                    received, answered = seen.pop(caller)
                    assert received == sent, operation.name
                    if isinstance(answered, HubError):
                        assert (type(got), got.args) == (type(answered), answered.args)
                        assert got.extensions == answered.extensions
                    else:
                        assert msgspec.to_builtins(got) == msgspec.to_builtins(answered)


async def test_a_service_holds_only_what_it_calls_and_only_within_an_account(hub, tenant):
    operator = await tenant.connect()

    def service(name, account_id=operator.account_id):
        return hub.context(Caller(name, account_id, is_service=True))

    with pytest.raises(Forbidden, match=r"Credentials\.Custom") as refusal:
        await service("telemetry").call(manager.credential, operator.id)
    assert refusal.value.extensions == {
        "requiredResource": "Credentials",
        "requiredAction": "Custom",
    }
    with pytest.raises(Forbidden, match=r"PositionHistory\.Write"):
        await service("manager").call(telemetry.take_cursor, telemetry.CursorClaim(operator.key))
    with pytest.raises(Forbidden, match="within one account"):
        await service("worker", None).call(manager.credential, operator.id)
    with pytest.raises(Forbidden, match="makes no such call"):
        await Context(hub, tenant.user.caller, "security").call(manager.operator, operator.id)
