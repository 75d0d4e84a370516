"""Background work that keeps tables from growing without bound."""

import asyncio
from collections.abc import Callable
from functools import wraps

import structlog
from sqlalchemy import ColumnElement, Table, delete, select, tuple_

from fleetmux.core.context import Context
from fleetmux.core.correlation import correlated
from fleetmux.core.operation import Job, background

ROWS_PER_STEP = 500
FIRST_WAIT_SECONDS = 30
"""A hub that has just started has vehicles to show first."""


def every(seconds: float) -> Callable[[Job], Job]:
    """Run a chore again and again while the hub serves. A failure is logged, and ends nothing."""

    def schedule(chore: Job) -> Job:
        @background
        @wraps(chore)
        async def repeat(ctx: Context) -> None:
            await asyncio.sleep(FIRST_WAIT_SECONDS)
            while True:
                with correlated():
                    try:
                        await chore(ctx)
                    except Exception:
                        structlog.get_logger().exception("A chore failed", chore=chore.__name__)
                await asyncio.sleep(seconds)

        return chore

    return schedule


async def delete_in_steps(ctx: Context, table: Table, *conditions: ColumnElement[bool]) -> None:
    """So that no poll waits long for the database."""
    some = select(*table.primary_key).where(*conditions).limit(ROWS_PER_STEP)
    while True:
        async with ctx.db.write() as db:
            step = await db.execute(delete(table).where(tuple_(*table.primary_key).in_(some)))
        if step.rowcount < ROWS_PER_STEP:
            return
