import pytest
from hypothesis import given
from hypothesis import strategies as st

from fleetmux.tracks.distance import distance_m
from fleetmux.tracks.spikes import NOISE_M, reachable, spikes

PLACES = {"a": (48.07, 11.55), "b": (10, 3), "c": (-30, 140)}
SECOND = 1_000_000


@pytest.mark.parametrize(
    ("track", "verdicts"),
    [
        ("aba", ".x."),
        ("Ab", ".x"),
        ("Abba", ".xx."),
        ("Abbb", "...."),
        ("Abcbc", ".xxxx"),
        ("Ababab", ".x.x.x"),
        ("Acbbb", ".x..."),
        ("AbA", ".x."),
        ("AbbbbA", "......"),
        ("bA", "x."),
        ("baaa", "x..."),
        ("Aabbb", "....."),
        ("A-bA", ".x."),
        ("Ab-A", ".x."),
        ("Ab-a", ".x."),
        ("A-b", ".."),
        ("Ab-aa", ".x.."),
        ("Abb-b", "...."),
        ("AAbBB", "....."),
    ],
)
def test_verdicts(track, verdicts):
    """A letter is a place, six seconds on; in upper case, stored already. A dash is a day."""
    points, settled, at = [], set(), 0
    for sign in track:
        at += (86_400 if sign == "-" else 6) * SECOND
        if sign != "-":
            points.append((at, *PLACES[sign.lower()]))
            settled |= {at} if sign.isupper() else set()
    found = spikes(points, settled, 300)
    assert "".join("x" if at in found else "." for at, *_ in points) == verdicts


points = st.tuples(st.integers(0, 10**10), st.floats(-90, 90), st.floats(-180, 180))


@given(points, points)
def test_the_short_cut_changes_no_verdict(a, b):
    most = max(NOISE_M, abs(a[0] - b[0]) / SECOND * 300 / 3.6)
    assert reachable(a, b, 300) == (distance_m(*a[1:], *b[1:]) <= most)


def test_the_limit_and_the_antimeridian():
    start = 0, 0, 179.999
    assert reachable(start, (60 * SECOND, 0, -179.957), 300)  # 4,893 m
    assert not reachable(start, (60 * SECOND, 0, -179.955), 300)  # 5,115 m
