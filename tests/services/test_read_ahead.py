import asyncio
from datetime import timedelta

import pytest

from fleetmux import Batch, Position, Unavailable
from fleetmux.services.router.read_ahead import AHEAD_LIMIT, read_ahead
from tests.clock import NOON


def fix(seconds):
    return Position("7", NOON + timedelta(seconds=seconds), 50, 4)


async def test_what_waits_is_joined_by_kind_and_a_failure_comes_last():
    async def source():
        yield Batch([fix(2)], cursor={"a": "1", "b": "1"})
        yield Batch([fix(1)], cursor={"b": ""})
        yield Batch([fix(0)], late=True)
        raise Unavailable

    async with read_ahead(source()) as batches:
        assert await anext(batches) == Batch([fix(1), fix(2)], cursor={"a": "1", "b": ""})
        assert await anext(batches) == Batch([fix(0)], late=True)
        with pytest.raises(Unavailable):
            await anext(batches)


async def test_reading_keeps_only_a_little_ahead_and_stops_with_its_reader():
    events = []

    async def endless():
        try:
            while True:
                events.append("read")
                yield Batch([fix(0)] * AHEAD_LIMIT)
        finally:
            events.append("closed")

    async with read_ahead(endless()) as batches:
        await anext(batches)
        await asyncio.sleep(0.01)
    assert events == ["read", "read", "closed"]
