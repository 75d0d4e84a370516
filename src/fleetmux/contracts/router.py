from typing import Annotated
from uuid import UUID

from msgspec import Meta

from fleetmux.core.operation import Mutation, Record, Scope


class TriggerOperatorSyncCommand(Record):
    account_id: UUID
    operator_id: UUID
    trigger_type: str = "MANUAL"
    correlation_id: str | None = None
    reset_device_catalog: bool = False
    auto_assign_new_devices: bool | None = None


class PhoneReport(Record):
    secret: Annotated[str, Meta(max_length=200)]
    query: Annotated[str, Meta(max_length=16_000)]
    body: Annotated[str, Meta(max_length=16_000)]


class Haste(Record):
    at_once: bool
    """Whether rebuilds that would wait their minute are to begin now."""


trigger_sync = Mutation[TriggerOperatorSyncCommand, bool](
    "triggerOperatorSync", needs="Operators/Custom", scope=Scope.NAMED, per_minute=6
)
receive_report = Mutation[PhoneReport, bool](
    "receivePhoneReport",
    needs="PositionsMaster/Write",
    services_only=True,
    scope=Scope.CROSS_ACCOUNT,
    reason="A phone's secret is all that names its account",
)
"""Whether it held a new fix."""
finish_detection = Mutation[Haste, bool](
    "finishDetection", needs="Geofencing/Execute", services_only=True, scope=Scope.OWN
)
"""Work on the account's visits and trips for a few seconds. Whether they are then up to date."""
