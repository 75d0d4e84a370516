"""Each detector has its own copy of these, under its service's prefix."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, Table, Text, Uuid
from sqlalchemy.schema import SchemaItem

from fleetmux.core.database import metadata

COUNTERS = "place", "version", "messages", "timers_due_at", "purged_until"


def key_column(name: str, kind: Any = Integer) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def number_column(name: str) -> Column[Any]:
    return Column(name, BigInteger, nullable=False)


class LedgerTables:
    def __init__(self, prefix: str) -> None:
        def table(name: str, *items: SchemaItem) -> Table:
            return Table(f"{prefix}_{name}", metadata, key_column("account_key"), *items)

        self.heads = table(
            "heads",
            Column("account_id", Uuid, nullable=False),
            *map(number_column, COUNTERS),
        )
        # The states of neighbouring keys share a row, so a poll of a whole fleet rewrites few.
        self.states = table(
            "states", key_column("shard"), Column("content", LargeBinary, nullable=False)
        )
        # A state as it was after one fix, and the time of the next.
        self.checkpoints = table(
            "checkpoints",
            key_column("transporter_key"),
            key_column("after_at", BigInteger),
            number_column("next_at"),
            Column("content", LargeBinary, nullable=False),
        )
        # A row outlasts its rebuild, with nothing due, to keep the next one a minute away.
        self.rebuilds = table(
            "rebuilds",
            key_column("transporter_key"),
            *map(number_column, ("start_at", "end_at", "due_at", "not_before")),
            Column("origin", Text, nullable=False),
            Column("is_asked_for", Boolean, nullable=False),
            Index(None, "due_at"),
        )
        self.outbox = table(
            "outbox",
            key_column("number", BigInteger),
            Column("kind", Text, nullable=False),
            Column("content", LargeBinary, nullable=False),
        )
