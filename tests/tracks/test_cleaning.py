from datetime import UTC, datetime, timedelta, timezone
from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fleetmux import Position
from fleetmux.tracks.cleaning import BadFix, clean, in_order_once
from tests.clock import NOON


@pytest.mark.parametrize(
    ("lat", "lon", "at"),
    [
        (0, 0, NOON),
        (90.1, 4, NOON),
        (50, -180.1, NOON),
        (nan, 4, NOON),
        (50, 4, NOON + timedelta(seconds=1)),
        (50, 4, NOON.replace(tzinfo=None)),
        (50, 4, datetime(1980, 1, 6, tzinfo=UTC)),
    ],
)
def test_impossible_fixes(lat, lon, at):
    with pytest.raises(BadFix):
        clean(Position("1", at, lat, lon), not_after=NOON)


def test_impossible_readings_become_unknown_and_times_utc():
    tokyo = NOON.astimezone(timezone(timedelta(hours=9)))
    fix = Position("1", tokyo, 51.48, 0, inf, -1, received_at=tokyo, satellites=-1, event_id=2**31)
    clean(fix, not_after=NOON)
    assert fix == Position("1", NOON, 51.48, 0, received_at=NOON)
    assert (fix.at.hour, fix.received_at.hour) == (12, 12)


@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 5), st.none() | st.booleans())))
def test_repeats_merge_and_the_last_known_reading_wins(reports):
    fixes = [
        Position(id, NOON + timedelta(seconds=at), 1, 1, ignition=on) for id, at, on in reports
    ]
    expected = {(fix.device_id, fix.at): None for fix in fixes}
    expected |= {(f.device_id, f.at): f.ignition for f in fixes if f.ignition is not None}
    merged = in_order_once(fixes)
    assert {(fix.device_id, fix.at): fix.ignition for fix in merged} == expected
    assert [fix.at for fix in merged] == sorted(at for _, at in expected)


@pytest.mark.parametrize(
    ("dated", "received", "meant"),
    [
        ("2006-10-16T10:00Z", "2026-06-01T10:00Z", "2026-06-01T10:00Z"),
        ("2006-10-15T11:00Z", None, "2026-05-31T11:00Z"),
        ("1987-03-02T10:00Z", None, "2026-06-01T10:00Z"),
        ("2006-10-14T10:00Z", None, "2006-10-14T10:00Z"),
        ("2006-10-16T10:00Z", "2006-10-16T10:01Z", "2006-10-16T10:00Z"),
    ],
)
def test_a_week_rollover_is_mended_and_real_old_history_is_not(dated, received, meant):
    dated, received, meant = (t and datetime.fromisoformat(t) for t in (dated, received, meant))
    clean(
        fix := Position("1", dated, 1, 1, received_at=received),
        datetime(2026, 6, 1, 10, 10, tzinfo=UTC),
    )
    flag = None if dated == meant else {"timeBeforeWeekRollover": dated.isoformat()}
    assert (fix.at, fix.extra) == (meant, flag)
