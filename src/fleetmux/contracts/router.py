from uuid import UUID

from fleetmux.core.operation import Mutation, Record, Scope


class TriggerOperatorSyncCommand(Record):
    account_id: UUID
    operator_id: UUID
    trigger_type: str = "MANUAL"
    correlation_id: str | None = None
    reset_device_catalog: bool = False
    auto_assign_new_devices: bool | None = None


trigger_sync = Mutation[TriggerOperatorSyncCommand, bool](
    "triggerOperatorSync", needs="Operators/Custom", scope=Scope.NAMED, per_minute=6
)
