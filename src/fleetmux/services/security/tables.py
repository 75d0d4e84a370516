from sqlalchemy import Column, ForeignKey, Table, Text, Uuid

from fleetmux.core.database import UtcTime, metadata

users = Table(
    "security_users",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("account_id", Uuid, nullable=False),
    Column("username", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
)

tokens = Table(
    "security_tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("account_id", Uuid, nullable=False),
    Column("user_id", ForeignKey(users.c.id, ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("created_at", UtcTime, nullable=False),
    Column("expires_at", UtcTime),
)
