"""Keeping tables from growing without bound."""

from sqlalchemy import ColumnElement, Table, delete, select, tuple_

from fleetmux.core.context import Context

ROWS_PER_STEP = 500


async def delete_in_steps(ctx: Context, table: Table, *conditions: ColumnElement[bool]) -> None:
    """So that no poll waits long for the database."""
    some = select(*table.primary_key).where(*conditions).limit(ROWS_PER_STEP)
    while True:
        async with ctx.db.write() as db:
            step = await db.execute(delete(table).where(tuple_(*table.primary_key).in_(some)))
        if step.rowcount < ROWS_PER_STEP:
            return
