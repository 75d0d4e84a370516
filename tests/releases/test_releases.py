"""Each release's data, as its database dumped it, opens and carries on in this one."""

import json
from collections import Counter

import pytest

from fleetmux.contracts import manager
from fleetmux.core.operation import OPERATIONS
from fleetmux.services.manager.credentials import reseal_credentials
from tests.dispatch import times
from tests.driving import Road, second, spans, time
from tests.hubs import Tenant
from tests.releases.dumps import (
    DUMPED_AT,
    LOGIN,
    RELEASES,
    VAN,
    asking,
    opened,
    poll,
    van_platform,
)


def as_far_as(reply, then):
    """Without the fields that have been added since."""
    if isinstance(reply, dict) and isinstance(then, dict):
        return {name: as_far_as(reply[name], then[name]) for name in then if name in reply}
    if isinstance(reply, list) and isinstance(then, list) and len(reply) == len(then):
        return list(map(as_far_as, reply, then))
    return reply


@pytest.mark.parametrize("release", sorted(each.name for each in RELEASES.glob("[0-9]*")))
async def test_it_gives_the_same_answers_and_carries_on(release, engine, clock, tmp_path):
    held, *answers = map(
        json.loads, (RELEASES / release / "answers.jsonl").read_text().splitlines()
    )
    clock.time = time(DUMPED_AT)
    async with opened(RELEASES / release, engine, tmp_path, clock) as hub:
        async with asking(hub) as ask:
            for then in answers:
                reply = await ask(held[then["who"]], then["path"], then["body"])
                assert as_far_as(reply, then["reply"]) == then["reply"], (then["body"], reply)
            session = await ask("", "/api/v1/sign-in", LOGIN)
        assert await (await hub.owner()).call(reseal_credentials, None) == 3
        await carries_on(Tenant(hub, await hub.sign_in(session["token"])), clock, held["cursor"])


async def carries_on(tenant, clock, cursor):
    road = Road(tenant, clock)
    van = await road.vehicle()
    visits, segments = await road.visits(), await road.trips()
    assert await road.stays() == [(20_000, None), (50_000, 50_650), (52_000, None)]
    ended = [(1, 50_000, 50_600), (2, 50_600, 51_200), (1, 51_200, 51_800)]
    assert spans(segments) == [*ended, (2, 51_800, DUMPED_AT)]

    known = await tenant.user.call(manager.transporter_sources, manager.TransporterFilter(van.id))
    [operator] = known.operators.values()
    clock.time = VAN[-1].at
    async with van_platform(clock) as api:
        await poll(tenant, operator, api)
    await road.settle()

    history = [each for each in await tenant.history() if each.transporter_id == van.id]
    assert [(each.device_date_time, each.latitude) for each in history] == [
        (each.at, pytest.approx(each.lat, abs=1e-6)) for each in VAN
    ]
    changes = (await tenant.changes(cursor)).items
    positions = [second(each.data.device_date_time) for each in changes if each.type == "position"]
    assert positions == list(range(DUMPED_AT + 50, 53_401, 50))
    # The first of these was still in an outbox.
    assert Counter(each.type for each in changes if each.type.startswith("geofence")) == {
        "geofence.entered": 1,
        "geofence.exited": 2,
    }

    # The trailer's visit ends by the rebuild that was due.
    assert await road.stays() == [(20_000, 49_400), (50_000, 50_650), (52_000, 52_250)]
    assert [it.geofence_event_id for it in await road.visits()] == [
        it.geofence_event_id for it in visits
    ]
    now = await road.trips()
    assert spans(now) == [*ended, (2, 51_800, 52_400), (1, 52_400, 53_400)]
    assert (now[3].trip_id, now[3].distance_km) == (segments[3].trip_id, pytest.approx(6))
    [planned] = (await tenant.user.call(OPERATIONS["trips"], {})).items
    assert times(planned) == [(50_000, 50_650), (51_200, 51_850), (52_400, None)]
