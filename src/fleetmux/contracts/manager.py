from collections import defaultdict
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta, json

from fleetmux.core.operation import FOR_SERVICES, Mutation, Packed, Query, Record, Scope
from fleetmux.core.records import Name, Text
from fleetmux.providers.records import Device
from fleetmux.tracks.rules import TripRules

INTEGRATION = "gps.integration"
POSITION_HISTORY = "gps.positionHistory"
PUSH = "push"
"""The protocol of each account's built-in operator, which has no provider."""
PHONE_PATH = "/osmand/"
"""A secret follows it in the URL that phones report to."""
HISTORY_GAP = "GpsHistoryGap"


class FirstAccount(Record):
    id: UUID
    name: str


class AccountState(Record):
    key: int
    suspended: bool
    features: list[str]
    """Those that are on now."""


class AccountToSync(AccountState):
    id: UUID
    storing_interval_seconds: float
    retention_days: int | None


class Operator(Record):
    """An account's connection to one provider, as the Router needs it."""

    id: UUID
    key: int
    account_id: UUID
    name: str
    protocol: str
    enabled: bool
    poll_seconds: float
    sync_interval_minutes: int
    since: datetime | None
    """Each of its devices is backfilled from this time."""
    has_credential: bool
    credential_version: int
    version: int
    """It rises with every change of the operator or its assignments."""

    @property
    def is_usable(self) -> bool:
        return self.enabled and self.has_credential


class PhoneSecret(Record):
    secret: str


class Claim(Packed):
    worker_id: UUID
    running: list[UUID]
    """The operators that it has not stopped. Any other lease of its own ends."""
    leaving: bool = False


class Leases(Packed):
    operators: list[Operator]
    epochs: dict[UUID, int]
    """An operator's rises each time that a worker takes it."""
    seconds: float | None
    """How long they last without another claim. None where there can be no other worker."""


class ProviderSession(Record):
    token: str
    expires_at: datetime


class Credential(Record):
    fields: dict[str, str]
    trusted: bool
    """Whether the machine's owner gave its URL, which may then be a private address."""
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
    reset: bool = False
    """Whether to forget the operator's devices first."""
    auto_assign: bool = True


class DetectedStatus(StrEnum):
    NEW = "NEW"
    AVAILABLE = "AVAILABLE"
    ASSIGNED = "ASSIGNED"
    IGNORED = "IGNORED"
    REMOVED = "REMOVED"


class DeviceCounts(Record):
    devices_seen: int = 0
    devices_added: int = 0
    devices_updated: int = 0
    devices_removed: int = 0
    devices_ignored: int = 0


class DeviceIds(Packed):
    operator_id: UUID
    external_ids: list[str]


def metadata_hash(device: Device) -> str:
    return sha256(json.encode(device)).hexdigest()


class Stint(Record):
    """A device's time on one transporter. The end is not part of it; None is no bound."""

    transporter_key: int
    start: datetime | None = None
    end: datetime | None = None


class Catalog(Packed):
    """Whose each fix of an operator is, by the provider's device id."""

    always: dict[str, int]
    """The usual case: the key of the one transporter that a device has ever had."""
    stints: dict[str, list[Stint]]
    """Every other known device. An unassigned or ignored one has none."""
    top_speeds: dict[int, int]
    """In km/h, by transporter key, where it is not the usual one."""
    version: int
    """The operator's, before this was read."""


class Transporter(Record, gc=False):
    """A tracked thing. Telemetry stores its small `key`; clients know its `id`."""

    key: int
    id: UUID
    name: str
    type: str


class TransporterFilter(Record):
    id: UUID | None = None
    operator_ids: list[UUID] | None = None
    """Only those with an active device on one of these."""
    first_key: int | None = None
    last_key: int | None = None
    take: Annotated[int, Meta(ge=1)] | None = None
    keys: list[int] | None = None


class NamedTransporter(Record):
    id: UUID
    name: Name


class NamedTransporters(Packed):
    transporters: list[NamedTransporter]


class Source(Record):
    """An active device of a transporter."""

    transporter: Transporter
    operator_id: UUID
    external_id: str
    since: datetime | None
    """The device's earlier fixes are not this transporter's."""


class Sources(Packed, dict=True):
    sources: list[Source]
    """The device that stands for a transporter comes before its others."""
    operators: dict[UUID, Operator]

    def by_device(self, operator_id: UUID) -> dict[str, Source]:
        return self._by_operator[operator_id]

    @cached_property
    def _by_operator(self) -> dict[UUID, dict[str, Source]]:
        found = defaultdict[UUID, dict[str, Source]](dict)
        for each in self.sources:
            found[each.operator_id][each.external_id] = each
        return found


class Severity(StrEnum):
    INFO = "INFO"
    WARNING = "WARNING"
    HIGH = "HIGH"
    CRITICAL = "CRITICAL"


class AlertResource(StrEnum):
    ACCOUNT = "ACCOUNT"
    OPERATOR = "OPERATOR"
    DEVICE = "DEVICE"
    TRANSPORTER = "TRANSPORTER"
    WEBHOOK = "WEBHOOK"
    DRIVER = "DRIVER"
    NOTIFICATION_RULE = "NOTIFICATION_RULE"


class NewAlert(Record):
    event_type: Name
    severity: Severity
    source_module: Name
    resource_type: AlertResource
    resource_id: UUID
    deduplication_key: Name
    payload_json: Text = "{}"
    resolves: Name | None = None
    """The key of an alert that this one ends. If none is open, nothing is recorded."""
    summary: Name | None = None
    """By default, the resource's name and what the type says of it."""


class VehicleAlert(Record):
    event_type: str
    severity: Severity
    transporter_key: int
    key: str
    """An alert with this key is raised once, even if it has been resolved since."""
    summary: str
    """What the vehicle did, to follow its name: "entered Depot"."""
    payload: dict[str, Any]


class VehicleAlerts(Packed):
    source_module: str
    alerts: list[VehicleAlert]


class FleetRules(Packed):
    """What sets some vehicles apart for detection, by their keys."""

    trips: list[tuple[TripRules, list[int]]]
    """Only those that are not the defaults."""
    speed_limits: dict[int, float]


class AuditEvent(Record, kw_only=True):
    actor_type: str
    actor_id: str
    action: str
    resource_type: str
    resource_id: str | None
    result: str = "SUCCEEDED"
    """Or the code of the error."""
    details_json: str = "{}"


class JobStatus(StrEnum):
    RUNNING = "RUNNING"
    SUCCEEDED = "SUCCEEDED"
    FAILED = "FAILED"


class JobRun(Record, kw_only=True):
    job_key: str
    idempotency_key: str
    account_id: UUID | None = None
    status: JobStatus
    error: str | None = None


_FOR_ALL_ACCOUNTS: dict[str, Any] = {
    "services_only": True,
    "scope": Scope.CROSS_ACCOUNT,
    "reason": "Background work serves every account",
}

ensure_account = Mutation[FirstAccount, UUID](
    "ensureAccount",
    needs="AccountsMaster/Write",
    services_only=True,
    scope=Scope.PLATFORM,
    reason="The account does not exist yet",
)
"""Does nothing if the id is taken."""
account_state = Query[None, AccountState]("accountState", needs=None, scope=Scope.OWN)
accounts_to_sync = Query[None, list[AccountToSync]](
    "accountsToSync", needs="AccountsMaster/Read", **_FOR_ALL_ACCOUNTS
)
claim_operators = Mutation[Claim, Leases](
    "claimOperators", needs="OperatorsMaster/Edit", **_FOR_ALL_ACCOUNTS
)
"""A worker's share of the enabled operators with a credential, of accounts that are polled."""
lacks_worker = Query[None, bool]("lacksWorker", needs="OperatorsMaster/Read", **_FOR_ALL_ACCOUNTS)
"""Whether there are operators to poll, and no worker lives."""
push_operator = Mutation[None, Operator](
    "pushOperator", needs="Operators/Write", services_only=True, scope=Scope.OWN
)
phone_operator = Query[PhoneSecret, Operator](
    "phoneOperator",
    needs="OperatorsMaster/Read",
    services_only=True,
    scope=Scope.CROSS_ACCOUNT,
    reason="A phone's secret is all that names its account",
)
operator = Query[UUID, Operator]("operatorLink", needs="Operators/Read", scope=Scope.IN_HANDLER)
credential = Query[UUID, Credential](
    "credential", needs="Credentials/Custom", scope=Scope.IN_HANDLER, audited=True
)
save_session = Mutation[NewSession, bool]("updateToken", needs="Credentials/Edit", **FOR_SERVICES)
synchronize_devices = Mutation[DeviceListing, DeviceCounts](
    "synchronizeOperatorDevices", needs="SynchronizedDevices/Write", **FOR_SERVICES
)
device_identifiers = Mutation[DeviceIds, dict[str, int]](
    "deviceIdentifiers", needs="SynchronizedDevices/Write", **FOR_SERVICES
)
"""A lasting 32-bit number for each of a provider's ids."""
catalog = Query[UUID, Catalog](
    "assignedDeviceTransportersByOperator", needs="SynchronizedDevices/Read", **FOR_SERVICES
)
visible_transporters = Query[TransporterFilter, list[Transporter]](
    "visibleTransporters", needs="Transporters/Read", scope=Scope.IN_HANDLER
)
"""In the order of their keys. Asking by id for one that is not visible is forbidden."""
transporter_sources = Query[TransporterFilter, Sources](
    "transporterSources", needs="Transporters/Read", scope=Scope.IN_HANDLER
)
ensure_transporters = Mutation[NamedTransporters, list[Transporter]](
    "ensureTransporters", needs="Transporters/Write", **FOR_SERVICES
)
"""In the order asked. One that does not exist is made, with no device."""
forget_user = Mutation[UUID, bool]("forgetUser", needs="Groups/Delete", **FOR_SERVICES)
record_alert = Mutation[NewAlert, bool](
    "recordAlertEvent", needs="Alerts/Write", scope=Scope.IN_HANDLER
)
"""Whether it is new. While one with its key is unresolved, that is only seen again."""
record_vehicle_alerts = Mutation[VehicleAlerts, int](
    "recordVehicleAlerts", needs="Alerts/Write", **FOR_SERVICES
)
"""How many were new. Those of a vehicle that has been deleted are passed over."""
fleet_rules = Query[None, FleetRules](
    "fleetRules", needs="TransporterType/Read", services_only=True, scope=Scope.OWN
)
record_audit = Mutation[AuditEvent, bool](
    "createAuditEvent", needs="Audit/Write", while_suspended=True, **FOR_SERVICES
)
record_job_run = Mutation[JobRun, bool](
    "createBackgroundJobRun", needs="BackgroundJobs/Write", **_FOR_ALL_ACCOUNTS
)
"""False, and no change, if the run with this key has succeeded, or is under way."""
