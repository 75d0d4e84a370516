"""What each protocol can do, and what a form must ask to connect it."""

from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, query
from fleetmux.providers.declaration import Capability, Declaration


class CredentialFieldVm(Record):
    name: str
    help: str
    secret: bool
    default: str | None
    choices: list[str]
    """The only values allowed, if there are few."""


class ProviderCapabilitiesVm(Record):
    protocol_type_id: int
    protocol: str
    display_name: str
    real_time_positions: bool
    position_history: bool
    device_catalog: bool
    connectivity_ping: bool
    credential_fields: list[CredentialFieldVm]
    sign_in: list[list[str]]
    """The sets of fields that can sign in; the first is preferred."""
    receives: bool
    """Whether it is set up with `issuePhoneUrl`, and not with `connectOperator`."""
    min_poll_seconds: float


@query("providerCapabilities", needs="Positions/Read", scope=Scope.OWN)
async def provider_capabilities(ctx: Context, _: None) -> list[ProviderCapabilitiesVm]:
    """The enabled protocols, by id."""
    return [_described(adapter.declaration) for adapter in ctx.runtime.providers.values()]


def _described(declared: Declaration) -> ProviderCapabilitiesVm:
    return ProviderCapabilitiesVm(
        declared.id,
        declared.protocol,
        declared.display_name,
        Capability.LATEST in declared.capabilities,
        Capability.HISTORY in declared.capabilities,
        Capability.DEVICES in declared.capabilities,
        Capability.PING in declared.capabilities,
        [
            CredentialFieldVm(f.name, f.help, f.secret, f.default, [*f.choices])
            for f in declared.fields
        ],
        list(map(list, declared.sign_in)),
        declared.receives,
        declared.min_poll_seconds,
    )
