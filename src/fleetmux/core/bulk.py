"""Many rows at once: the one place where each engine has SQL of its own."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import repeat
from types import GenericAlias
from typing import Any

from asyncpg import UniqueViolationError
from msgspec import json
from sqlalchemy import (
    ARRAY,
    BigInteger,
    Column,
    ColumnElement,
    FromClause,
    Select,
    Table,
    TableValuedAlias,
    Text,
    any_,
    cast,
    column,
    func,
    literal,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

Columns = Mapping[str, Sequence[Any]]
"""Rows, as one sequence per column, holding what the driver takes as it is."""
Parameters = tuple[Any, ...]

SQLITE_CHUNKS = (512, 32, 1)
"""Rows per statement. Few sizes, so that each is compiled once."""
LEAST_TO_COPY = 200


def numbers(db: AsyncConnection | AsyncEngine, values: Iterable[int]) -> TableValuedAlias:
    """A table with the column `value`, to look rows up by. It is one parameter, however long."""
    ordered, value = sorted(values), column("value", BigInteger)
    if db.dialect.name == "sqlite":
        return func.json_each(json.encode(ordered).decode()).table_valued(value)
    return func.unnest(literal(ordered, ARRAY(BigInteger))).table_valued(value).render_derived()


def among(db: AsyncConnection, key: Column[int], values: Iterable[int]) -> ColumnElement[bool]:
    """A test that both engines always answer by seeking each value in turn."""
    if db.dialect.name == "sqlite":
        return key.in_(select(numbers(db, values)))
    return key == any_(literal(list(values), ARRAY(key.type)))


def pairs(db: AsyncConnection, values: Mapping[int, int]) -> FromClause:
    """As `numbers`, with the columns `key` and `value`."""
    key, value = column("key", BigInteger), column("value", BigInteger)
    if db.dialect.name == "sqlite":
        each = func.json_each(json.encode(values).decode()).table_valued(key, value)
        return select(cast(each.c.key, BigInteger).label("key"), each.c.value).subquery()
    arrays = (literal(list(side), ARRAY(BigInteger)) for side in (values, values.values()))
    return func.unnest(*arrays).table_valued(key, value).render_derived()


async def read_columns(db: AsyncConnection, rows: Select[Any]) -> list[list[Any]]:
    """Of integers, text and UUIDs, in no set order. As JSON, they come twice as quickly as rows."""
    each = rows.subquery().c
    gather = func.json_group_array if db.dialect.name == "sqlite" else func.json_agg
    texts = (await db.execute(select(*(cast(gather(it), Text) for it in each)))).one()
    return [
        json.decode(text or "[]", type=GenericAlias(list, it.type.python_type))
        for text, it in zip(texts, each, strict=True)
    ]


@dataclass(frozen=True)
class BulkInsert:
    """Rows that share the same `keys`, and the ON CONFLICT clause for them."""

    db: AsyncConnection
    table: Table
    keys: Mapping[str, int]
    columns: Columns
    on_conflict: str

    async def run(self) -> int:
        """How many rows were written."""
        written = 0
        for sql, runs in self._statements():
            written += (await self.db.exec_driver_sql(sql, runs)).rowcount
        return written

    async def returning(self, *names: str) -> list[tuple[Any, ...]]:
        """Those columns of the rows that were written. This is much slower than `run`."""
        rows: list[tuple[Any, ...]] = []
        for sql, runs in self._statements():
            for run in runs:
                result = await self.db.exec_driver_sql(f"{sql} RETURNING {', '.join(names)}", run)
                rows += map(tuple, result.all())
        return rows

    async def copy(self) -> bool:
        """Whether PostgreSQL's COPY, which is twice as quick, took them. It takes all or none."""
        rows = zip(*map(repeat, self.keys.values()), *self.columns.values(), strict=False)
        if self.db.dialect.name == "sqlite" or max(map(len, self.columns.values())) < LEAST_TO_COPY:
            return False
        driver: Any = (await self.db.get_raw_connection()).driver_connection
        names = [*self.keys, *self.columns]
        with suppress(UniqueViolationError):
            async with self.db.begin_nested():
                await driver.copy_records_to_table(self.table.name, records=rows, columns=names)
            return True
        return False

    def _statements(self) -> Iterator[tuple[str, list[Parameters]]]:
        head = f"INSERT INTO {self.table.name} ({', '.join([*self.keys, *self.columns])})"
        sources = self._as_values if self.db.dialect.name == "sqlite" else self._as_arrays
        for source, runs in sources():
            yield f"{head} SELECT {source} {self.on_conflict}", runs

    def _as_values(self) -> Iterator[tuple[str, list[Parameters]]]:
        # Many rows a statement, because the driver gives up the GIL and waits for it at each.
        keys, width = tuple(self.keys.values()), len(self.columns)
        values: list[Any] = [None] * sum(map(len, self.columns.values()))
        for place, its in enumerate(self.columns.values()):
            values[place::width] = its
        done = 0
        for rows in SQLITE_CHUNKS:
            size = rows * width
            if firsts := range(done, len(values) - size + 1, size):
                table = ",".join([f"({','.join('?' * width)})"] * rows)
                runs = [(*keys, *values[first : first + size]) for first in firsts]
                yield f"{'?,' * len(keys)} * FROM (VALUES {table}) WHERE true", runs
                done += len(firsts) * size

    def _as_arrays(self) -> Iterator[tuple[str, list[Parameters]]]:
        types = (self.table.c[name].type.compile(self.db.dialect) for name in self.columns)
        forms = ["${}::integer"] * len(self.keys) + [f"unnest(${{}}::{each}[])" for each in types]
        source = ", ".join(form.format(number) for number, form in enumerate(forms, 1))
        yield source, [(*self.keys.values(), *self.columns.values())]
