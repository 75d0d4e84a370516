"""What a user can ask of a provider by hand.

The operator is looked up as the caller. Only then is its credential read, as the service.
"""

from functools import partial
from uuid import UUID

from fleetmux.contracts import manager, router
from fleetmux.contracts.router import TriggerOperatorSyncCommand
from fleetmux.contracts.telemetry import Activity, Trigger
from fleetmux.core.context import Context
from fleetmux.core.correlation import correlated, correlation_id
from fleetmux.core.errors import Invalid, NotFound, OperatorDisabled, OperatorNotFound
from fleetmux.core.operation import Record, Scope, implements, query
from fleetmux.providers.declaration import Capability
from fleetmux.providers.errors import ProviderError
from fleetmux.providers.registry import provider_for
from fleetmux.services.router.catalog import sync_devices
from fleetmux.services.router.links import require_capability
from fleetmux.services.router.runs import attempt
from fleetmux.services.router.sync import ping


class PingOperatorQuery(Record):
    operator_id: UUID


@query("pingOperator", needs="Operators/Custom", scope=Scope.IN_HANDLER, per_minute=30)
async def ping_operator(ctx: Context, asked: PingOperatorQuery) -> bool:
    """False for an operator that is disabled or has no credential. A failed ping is an error."""
    operator = await ctx.call(manager.operator, asked.operator_id)
    if not operator.is_usable:
        return False
    require_capability(ctx, operator, Capability.PING)
    ctx.count_call()
    await attempt(ctx.system, operator, Activity.PING, ping, Trigger.MANUAL)
    return True


class Trial(Record):
    protocol: str
    credentials: dict[str, str]


@query("testConnection", needs="Credentials/Write", scope=Scope.OWN, per_minute=30)
async def try_connection(ctx: Context, asked: Trial) -> int | None:
    """Tries credentials, and stores nothing. It counts the devices, if the provider lists them."""
    adapter = provider_for(asked.protocol, ctx.runtime.providers)
    provider = adapter(asked.credentials, ctx.runtime.guarded_http, now=ctx.now)
    ctx.count_call()
    return await provider.trial()


@implements(router.trigger_sync)
async def trigger_sync(ctx: Context, command: TriggerOperatorSyncCommand) -> bool:
    """Sync an operator's devices now. If that fails it is false, and the sync run says why."""
    if command.reset_device_catalog:
        await ctx.require("Devices/Delete")
    if (trigger := command.trigger_type.upper()) not in list(Trigger):
        raise Invalid.field("triggerType", f"must be one of {', '.join(Trigger)}")
    try:
        operator = await ctx.call(manager.operator, command.operator_id)
    except NotFound:
        raise OperatorNotFound("No such operator") from None
    if not operator.enabled:
        raise OperatorDisabled("The operator is disabled")
    if not operator.has_credential:
        return False
    require_capability(ctx, operator, Capability.DEVICES)
    ctx.count_call()
    assigns = command.auto_assign_new_devices is not False
    work = partial(sync_devices, reset=command.reset_device_catalog, auto_assign=assigns)
    try:
        with correlated(command.correlation_id or correlation_id()):
            await attempt(ctx.system, operator, Activity.DEVICE_SYNC, work, Trigger(trigger))
    except ProviderError:
        return False
    return True
