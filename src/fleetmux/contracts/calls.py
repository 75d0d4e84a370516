"""Every call between services, with its identity. The hub refuses one that is not listed here."""

from typing import Any

from fleetmux.contracts import manager, router, security, telemetry
from fleetmux.core.operation import Operation

Calls = dict[str, list[Operation[Any, Any]]]

AS_CALLER: Calls = {
    "manager": [router.trigger_sync],
    "telemetry": [manager.visible_transporters],
    "router": [
        manager.operator,
        manager.visible_transporters,
        manager.transporter_sources,
        telemetry.latest_positions,
        telemetry.position_history,
    ],
}
"""The user's token is forwarded, so their account and groups apply."""

_SYNC: list[Operation[Any, Any]] = [
    manager.credential,
    manager.save_session,
    manager.synchronize_devices,
    manager.catalog,
    manager.record_alert,
    telemetry.append_positions,
    telemetry.save_snapshots,
    telemetry.save_addresses,
    telemetry.record_sync_run,
]

AS_SERVICE: Calls = {
    # What every process does for its services: the checks, signing in, and the audit trail.
    "host": [
        security.authenticate,
        security.authorize_user,
        security.authorize_client,
        security.install,
        security.issue_token,
        security.redeem_sign_in_link,
        security.sign_in,
        security.oauth,
        security.end_session,
        manager.account_state,
        manager.record_audit,
        manager.lacks_worker,
    ],
    "security": [
        manager.ensure_account,
        manager.forget_user,
        manager.account_state,
        manager.record_audit,
        manager.record_job_run,
    ],
    "manager": [
        security.create_administrator,
        security.is_member,
        telemetry.operator_healths,
        telemetry.changes,
        manager.visible_transporters,  # which reading the changes asks, in its reader's name
        manager.record_job_run,
    ],
    "telemetry": [manager.operator, manager.accounts_to_sync, manager.record_job_run],
    "router": [*_SYNC, manager.device_identifiers, manager.push_operator],
    "worker": [*_SYNC, manager.claim_operators, telemetry.take_cursor],
}
"""A service's client holds the permissions of these operations, and no other."""

CLIENT_IDS = {name: f"{'syncworker' if name == 'worker' else name}_client" for name in AS_SERVICE}
SERVICES_BY_CLIENT = {client_id: name for name, client_id in CLIENT_IDS.items()}
