"""Alerts, the rules that tell people of them, and what those have sent."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
)

from fleetmux.core.database import SERIAL, UtcTime, metadata
from fleetmux.services.manager.tables import in_account, part_of

alerts = Table(
    "manager_alerts",
    metadata,
    Column("number", SERIAL, primary_key=True),
    Column("id", Uuid, nullable=False, unique=True),
    in_account(),
    Column("event_type", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("severity", Text, nullable=False),
    Column("source_module", Text, nullable=False),
    Column("resource_type", Text, nullable=False),
    Column("resource_id", Uuid, nullable=False, index=True),
    Column("deduplication_key", Text, nullable=False),
    # An alert has its deduplication key in one of these: until it is resolved, or for good.
    Column("open_key", Text),
    Column("once_key", Text),
    Column("payload_json", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("first_seen_at", UtcTime, nullable=False),
    Column("last_seen_at", UtcTime, nullable=False, index=True),
    Column("resolved_at", UtcTime),
    UniqueConstraint("account_id", "open_key"),
    UniqueConstraint("account_id", "once_key"),
    Index(None, "account_id", "first_seen_at", "number"),
    Index(None, "account_id", "event_type", "resolved_at"),
)

rules = Table(
    "manager_notification_rules",
    metadata,
    Column("id", Uuid, primary_key=True),
    in_account(),
    Column("author_id", Uuid),  # null for an integrator's client
    Column("name", Text, nullable=False),
    Column("trigger_event", Text, nullable=False),
    Column("enabled", Boolean, nullable=False),
    *(
        Column(name, JSON, nullable=False)
        for name in ("channels", "user_ids", "roles", "addresses")
    ),
    Column("webhook_url", Text),
    Column("has_webhook_secret", Boolean, nullable=False),
    Column("apprise_services", JSON, nullable=False),
    Column("secrets", LargeBinary),
    Column("dedupe_window_minutes", Integer, nullable=False),
    Column("max_per_hour", Integer),
    Column("threshold_minutes", Integer),
    Index(None, "account_id", "trigger_event"),
)

# The queue from alerts to rules. It has no key to a rule, so deleting one cannot fail an alert.
matches = Table(
    "manager_rule_matches",
    metadata,
    Column("number", SERIAL, primary_key=True),
    in_account(),
    Column("rule_id", Uuid, nullable=False),
    Column("alert_id", Uuid, nullable=False),
)

# A row for each channel and recipient. Those of one message share its `message_id`.
notifications = Table(
    "manager_notifications",
    metadata,
    Column("number", SERIAL, primary_key=True),
    Column("id", Uuid, nullable=False, unique=True),
    in_account(),
    part_of("rule_id", rules),
    Column("message_id", Uuid, nullable=False),
    Column("alert_id", Uuid, index=True),  # null for a test
    Column("resource_id", Uuid, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("event_type", "severity", "resource_type")),
    *(Column(name, Text, nullable=False) for name in ("subject", "message", "payload_json")),
    *(Column(name, Text, nullable=False) for name in ("channel", "recipient", "status")),
    Column("user_id", Uuid),  # whose inbox it is in
    Column("attempts", Integer, nullable=False, default=0),
    Column("last_error", Text),
    Column("created_at", UtcTime, nullable=False, index=True),
    Column("due_at", UtcTime, index=True),  # null unless it is pending
    Column("sent_at", UtcTime),
    Column("read_at", UtcTime),
    Index(None, "rule_id", "created_at"),
    Index(None, "user_id", "read_at"),
    Index(None, "account_id", "number"),
)
