"""Writing many rows without holding up the event loop."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from sqlalchemy import Executable
from sqlalchemy.ext.asyncio import AsyncConnection

ROWS_PER_STEP = 1000


async def for_each(
    db: AsyncConnection, statement: Executable, rows: Iterable[dict[str, Any]]
) -> list[Any]:
    """Run the statement for each row, if there are any, and give what it returns."""
    returned, left = list[Any](), iter(rows)
    while step := list(islice(left, ROWS_PER_STEP)):
        result = await db.execute(statement, step)
        returned += result.all() if result.returns_rows else ()
    return returned
