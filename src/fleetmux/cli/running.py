"""Running a command's coroutine, and showing its tables."""

import asyncio
import signal
import sys
from collections.abc import Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def run(command: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(command)


def run_until_stopped(command: Coroutine[Any, Any, None]) -> None:
    """For a command with no end of its own: Ctrl-C and SIGTERM unwind it, and are no failure."""

    async def stoppable() -> None:
        task, loop = asyncio.ensure_future(command), asyncio.get_running_loop()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: loop.call_soon_threadsafe(task.cancel))
        with suppress(asyncio.CancelledError):
            await task

    run(stoppable())


def printable(value: object) -> str:
    """A vendor's text must not steer the terminal."""
    text = "" if value is None else str(value)
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*header, box=None, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 1000).print(table)
