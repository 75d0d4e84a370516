"""What each service calls as itself. It holds the permissions of these operations and no other."""

from typing import Any

from fleetmux.contracts import manager, security, telemetry
from fleetmux.core.operation import Operation

SYSTEM_CALLS: dict[str, list[Operation[Any, Any]]] = {
    "host": [
        security.install,
        security.issue_token,
        security.redeem_sign_in_link,
        security.end_session,
    ],
    "security": [manager.create_account],
    "manager": [telemetry.operator_healths],
    "router": [manager.credential, manager.save_session],
    "worker": [
        manager.operators_to_sync,
        manager.credential,
        manager.save_session,
        manager.synchronize_devices,
        manager.assignments,
        telemetry.cursor,
        telemetry.append_positions,
        telemetry.save_snapshots,
        telemetry.record_sync_run,
    ],
}
