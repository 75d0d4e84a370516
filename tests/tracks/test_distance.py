import pytest

from fleetmux.tracks.distance import bearing, distance_m


@pytest.mark.parametrize(
    ("points", "metres", "course"),
    [
        ((0, 0, 1, 0), 111_195, 0),
        ((0, 0, 0, -1), 111_195, 270),
        ((0, 179.5, 0, -179.5), 111_195, 90),
        ((90, 0, -90, 0), 20_015_114, 180),
        ((0, 0, 45, 90), 10_007_557, 45),
        ((53.8, -1.5, 53.8, -1.5), 0, 0),
    ],
)
def test_distance_and_bearing(points, metres, course):
    assert round(distance_m(*points)) == metres
    assert bearing(*points) == pytest.approx(course)
