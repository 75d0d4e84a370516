"""Every call between services, with its identity. The hub refuses one that is not listed here."""

from typing import Any

from fleetmux.contracts import (
    detection,
    feeds,
    manager,
    paperwork,
    router,
    security,
    telemetry,
    trips,
)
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
        trips.detected_trips,
    ],
    "geofencing": [manager.visible_transporters],
    "reporting": [
        telemetry.latest_positions,
        telemetry.position_history,
        feeds.scope,
        feeds.segments,
        feeds.totals,
        feeds.addresses,
        feeds.visits,
        feeds.planned_trips,
        feeds.alerts,
        feeds.driver_stints,
        feeds.devices,
        feeds.health,
        feeds.sync_runs,
        feeds.compliance,
        feeds.all_features,
    ],
    "trips": [manager.visible_transporters, paperwork.attachments, telemetry.position_history],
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
        paperwork.open_link,
        trips.public_trip,
        router.finish_detection,
        router.receive_report,
        paperwork.resolve_link,
        paperwork.store_document,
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
        security.members,
        telemetry.operator_healths,
        telemetry.changes,
        telemetry.latest_positions,
        manager.visible_transporters,  # which reading the changes asks, in its reader's name
        manager.record_job_run,
    ],
    "telemetry": [manager.operator, manager.accounts_to_sync, manager.record_job_run],
    "router": [
        *_SYNC,
        manager.device_identifiers,
        manager.push_operator,
        manager.phone_operator,
        manager.ensure_transporters,
        manager.accounts_to_sync,
        manager.fleet_rules,
        detection.log_heads,
        detection.logged_fixes,
        detection.stored_tracks,
        *detection.geofencing.operations,
        *detection.trips.operations,
    ],
    "geofencing": [detection.log_events, manager.record_vehicle_alerts],
    "trips": [
        detection.log_events,
        detection.stored_tracks,
        manager.record_vehicle_alerts,
        manager.visible_transporters,
        paperwork.drivers,
        paperwork.create_link,
        paperwork.revoke_link,
        paperwork.links_to,
        paperwork.open_link,
    ],
    "reporting": [manager.record_audit],
    "worker": [*_SYNC, manager.claim_operators, telemetry.take_cursor],
}
"""A service's client holds the permissions of these operations, and no other."""

_CLIENT_NAMES = {"worker": "syncworker", "geofencing": "geofence", "trips": "trip"}
CLIENT_IDS = {name: f"{_CLIENT_NAMES.get(name, name)}_client" for name in AS_SERVICE}
SERVICES_BY_CLIENT = {client_id: name for name, client_id in CLIENT_IDS.items()}
