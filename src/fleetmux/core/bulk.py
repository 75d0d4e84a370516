"""Writing many rows at once: the one place where each engine has SQL of its own."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from sqlalchemy import Table
from sqlalchemy.dialects import postgresql
from sqlalchemy.ext.asyncio import AsyncConnection

Columns = Mapping[str, Sequence[Any]]
"""Rows, as one sequence per column, holding what the driver takes as it is."""

Statements = Iterator[tuple[str, tuple[Any, ...]]]

POSTGRESQL = postgresql.dialect()  # type: ignore[no-untyped-call]
SQLITE_CHUNKS = (512, 64, 8, 1)
"""Rows per statement. Few sizes, so that each is compiled once."""


async def insert_columns(
    connection: AsyncConnection, table: Table, keys: Mapping[str, int], columns: Columns, tail: str
) -> list[Any]:
    """INSERT rows that share `keys`, followed by `tail`: ON CONFLICT, and perhaps RETURNING."""
    head = f"INSERT INTO {table.name} ({', '.join([*keys, *columns])})"
    if connection.dialect.name == "sqlite":
        statements = _as_values(head, keys, columns, tail)
    else:
        statements = _as_arrays(head, keys, columns, tail, table)
    returned: list[Any] = []
    for sql, parameters in statements:
        result = await connection.exec_driver_sql(sql, parameters)
        if result.returns_rows:
            returned += result.all()
    return returned


def _as_values(head: str, keys: Mapping[str, int], columns: Columns, tail: str) -> Statements:
    # Unlike executemany this allows RETURNING, and does not trade the GIL for every row.
    width = len(columns)
    values = tuple(chain.from_iterable(zip(*columns.values(), strict=True)))
    row, done = f"({','.join('?' * width)})", 0
    for rows in SQLITE_CHUNKS:
        while len(values) - done >= rows * width:
            source = (
                f"SELECT {'?,' * len(keys)} * FROM (VALUES {','.join([row] * rows)}) WHERE true"
            )
            chunk = values[done : (done := done + rows * width)]
            yield f"{head} {source} {tail}", (*keys.values(), *chunk)


def _as_arrays(
    head: str, keys: Mapping[str, int], columns: Columns, tail: str, table: Table
) -> Statements:
    forms = [
        *["${}::integer"] * len(keys),
        *(f"unnest(${{}}::{table.c[name].type.compile(POSTGRESQL)}[])" for name in columns),
    ]
    source = ", ".join(form.format(number) for number, form in enumerate(forms, 1))
    yield f"{head} SELECT {source} {tail}", (*keys.values(), *columns.values())
