"""What one piece of work costs."""

import asyncio
from dataclasses import dataclass
from time import perf_counter, process_time

from sqlalchemy import Engine, event

TICK_SECONDS = 0.002
STATEMENTS = [0]


@event.listens_for(Engine, "before_cursor_execute")
def _count(*_):
    STATEMENTS[0] += 1


@dataclass
class Cost:
    ms: float
    cpu_ms: float
    """Of the hub's process. PostgreSQL's is not in it."""
    statements: int
    """One that is run for many rows at once counts as one."""
    stall_ms: float | None
    """The longest that the event loop served nothing else. A command has a loop of its own."""


async def cost_of(work):
    """Work that runs in another process returns its own cost."""
    stall, last = 0, perf_counter()

    async def tick():
        nonlocal stall, last
        while True:
            await asyncio.sleep(TICK_SECONDS)
            stall, last = max(stall, perf_counter() - last - TICK_SECONDS), perf_counter()

    ticker = asyncio.create_task(tick())
    began, cpu, statements = perf_counter(), process_time(), STATEMENTS[0]
    try:
        result = await work()
    finally:
        ticker.cancel()
    if isinstance(result, Cost):
        return result
    stall = max(stall, perf_counter() - last - TICK_SECONDS)
    seconds, cpu = perf_counter() - began, process_time() - cpu
    return Cost(1000 * seconds, 1000 * cpu, STATEMENTS[0] - statements, 1000 * stall)


if __name__ == "__main__":  # a command, which then says what it cost
    import sys

    from fleetmux.cli import main

    try:
        main()
    finally:
        print(process_time(), STATEMENTS[0], file=sys.stderr)
