"""What each protocol can do, and what a form must ask to connect it."""

from msgspec import field

from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, query
from fleetmux.providers.declaration import Capability, Declaration
from fleetmux.providers.registry import RESERVED


class CredentialFieldVm(Record):
    name: str
    help: str
    secret: bool
    default: str | None


class ProviderCapabilitiesVm(Record):
    protocol_type_id: int
    protocol: str
    display_name: str
    real_time_positions: bool = False
    position_history: bool = False
    device_catalog: bool = False
    connectivity_ping: bool = False
    credential_fields: list[CredentialFieldVm] = field(default_factory=list)
    sign_in: list[list[str]] = field(default_factory=list)
    """The sets of fields that can sign in; the first is preferred."""


@query("providerCapabilities", needs="Positions/Read", scope=Scope.OWN)
async def provider_capabilities(ctx: Context, _: None) -> list[ProviderCapabilitiesVm]:
    """The enabled protocols, and those with a reserved id and no adapter, by id."""
    listed = {id: ProviderCapabilitiesVm(id, name, name) for id, name in RESERVED.items()}
    for adapter in ctx.runtime.providers.values():
        listed[adapter.declaration.id] = _described(adapter.declaration)
    return [listed[id] for id in sorted(listed)]


def _described(declared: Declaration) -> ProviderCapabilitiesVm:
    return ProviderCapabilitiesVm(
        declared.id,
        declared.protocol,
        declared.display_name,
        Capability.LATEST in declared.capabilities,
        Capability.HISTORY in declared.capabilities,
        Capability.DEVICES in declared.capabilities,
        Capability.PING in declared.capabilities,
        [CredentialFieldVm(f.name, f.help, f.secret, f.default) for f in declared.fields],
        list(map(list, declared.sign_in)),
    )
