from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text, Uuid

from fleetmux.core.database import UtcTime, metadata

users = Table(
    "security_users",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("account_id", Uuid, nullable=False, index=True),
    # Both are in lower case, and either signs in.
    Column("username", Text, nullable=False, unique=True),
    Column("email", Text, unique=True),
    Column("first_name", Text),
    Column("last_name", Text),
    Column("role", Text, nullable=False),
    Column("is_owner", Boolean, unique=True),  # true or null, so that there is only one
    Column("active", Boolean, nullable=False, default=True),
    Column("password_hash", Text),
    Column("failed_logins", Integer, nullable=False, default=0),
    Column("locked_until", UtcTime),
)

clients = Table(
    "security_clients",
    metadata,
    Column("client_id", Text, primary_key=True),
    Column("account_id", Uuid),
    Column("name", Text, nullable=False),
    Column("secret_digest", Text),
    Column("grants", JSON, nullable=False),
    Column("redirect_uris", JSON, nullable=False),
)

# An OAuth sign-in is one row, from its code through each of its refresh tokens. Its access tokens
# name the row, and so end with it.
tokens = Table(
    "security_tokens",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("digest", Text, unique=True),
    Column("family", Text, index=True),  # how its code and all its refresh tokens begin
    Column("account_id", Uuid, nullable=False),
    Column("user_id", ForeignKey(users.c.id, ondelete="CASCADE"), index=True),
    Column("client_id", ForeignKey(clients.c.client_id, ondelete="CASCADE")),
    Column("kind", Text, nullable=False),
    Column("name", Text),
    Column("scope", Text),
    Column("redirect_uri", Text),
    Column("code_challenge", Text),
    Column("created_at", UtcTime, nullable=False),
    Column("expires_at", UtcTime, index=True),
)
