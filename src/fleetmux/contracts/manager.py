from datetime import datetime
from uuid import UUID

from fleetmux.core.operation import Mutation, Packed, Query, Record, Scope
from fleetmux.providers.records import Device

INTEGRATION = "gps.integration"
POSITION_HISTORY = "gps.positionHistory"
FEATURES = (INTEGRATION, POSITION_HISTORY)


class NewAccount(Record):
    id: UUID
    name: str


class AccountContext(Record):
    key: int
    suspended: bool
    features: list[str]


class Operator(Record):
    """An account's connection to one provider."""

    id: UUID
    key: int
    account_id: UUID
    account_key: int
    name: str
    protocol: str
    poll_seconds: float
    sync_interval_minutes: int
    since: datetime | None
    """Each of its devices is backfilled from this time."""
    credential_version: int


class ProviderSession(Record):
    token: str
    expires_at: datetime


class Credential(Record):
    fields: dict[str, str]
    session: ProviderSession | None = None


class NewSession(Record):
    operator_id: UUID
    credential_version: int
    session: ProviderSession


class DeviceListing(Packed):
    operator_id: UUID
    devices: list[Device]
    complete: bool = True
    """Whether a device that is not listed is gone from the provider."""


class DeviceCounts(Record):
    devices_seen: int = 0
    devices_added: int = 0
    devices_updated: int = 0
    devices_removed: int = 0


class Transporter(Record, gc=False):
    """A tracked thing. Telemetry stores its small `key`; clients know its `id`."""

    key: int
    id: UUID
    name: str
    type: str


class TransporterFilter(Record):
    id: UUID | None = None
    first_key: int | None = None
    last_key: int | None = None
    take: int | None = None


class TransporterSource(Record):
    transporter: Transporter
    operator: Operator
    external_id: str


create_account = Mutation[NewAccount, UUID](
    "createAccount",
    needs="AccountsMaster/Write",
    services_only=True,
    scope=Scope.PLATFORM,
    reason="The account does not exist yet",
)
"""Does nothing if the id is taken."""
account_context = Query[None, AccountContext]("accountContext", needs=None, scope=Scope.OWN)
operators_to_sync = Query[None, list[Operator]](
    "operatorsMaster",
    needs="OperatorsMaster/Read",
    services_only=True,
    scope=Scope.CROSS_ACCOUNT,
    reason="One worker serves every account",
)
credential = Query[UUID, Credential](
    "credential", needs="Credentials/Custom", services_only=True, scope=Scope.IN_HANDLER
)
save_session = Mutation[NewSession, bool](
    "updateToken", needs="Credentials/Edit", services_only=True, scope=Scope.IN_HANDLER
)
synchronize_devices = Mutation[DeviceListing, DeviceCounts](
    "synchronizeOperatorDevices",
    needs="SynchronizedDevices/Write",
    services_only=True,
    scope=Scope.IN_HANDLER,
)
assignments = Query[UUID, dict[str, int]](
    "assignedDeviceTransportersByOperator",
    needs="SynchronizedDevices/Read",
    services_only=True,
    scope=Scope.IN_HANDLER,
)
"""The transporter's key for each of an operator's devices, by the provider's id."""
visible_transporters = Query[TransporterFilter, list[Transporter]](
    "visibleTransporters", needs="Transporters/Read", scope=Scope.IN_HANDLER
)
"""In the order of their keys."""
transporter_source = Query[UUID, TransporterSource](
    "operatorByTransporter", needs="Operators/Read", scope=Scope.IN_HANDLER
)
