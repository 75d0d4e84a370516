"""Fixes that lie where the vehicle cannot have been."""

from collections.abc import Container, Sequence

from fleetmux.tracks.distance import METRES_PER_DEGREE, distance_m

Point = tuple[int, float, float]
"""A time in microseconds, a latitude and a longitude."""

TOP_SPEED_KMH = 300
NOISE_M = 250.0
"""No shorter jump counts. Fixes a second apart stray so far, as do two trackers' clocks."""
CONVINCING = 3
"""So many fixes in a row that agree with each other show that the vehicle really is there."""


def reachable(a: Point, b: Point, top_speed_kmh: float) -> bool:
    metres = abs(b[0] - a[0]) * top_speed_kmh / 3.6e6
    # The way along a meridian and then a parallel is never shorter, and is quick to measure.
    if (abs(a[1] - b[1]) + abs(a[2] - b[2])) * METRES_PER_DEGREE <= metres:
        return True
    return distance_m(a[1], a[2], b[1], b[2]) <= max(metres, NOISE_M)


def spikes(track: Sequence[Point], settled: Container[int], top_speed_kmh: float) -> set[int]:
    """The times of a track's spikes. It is oldest first; fixes at the settled times are right."""

    def fits(a: Point | None, b: Point | None) -> bool:
        return a is None or b is None or reachable(a, b, top_speed_kmh)

    found: set[int] = set()
    good = left = None
    row: list[Point] = []
    for point, ahead in zip(track, _next_sure(track, settled, top_speed_kmh), strict=True):
        # What lies ahead says nothing if the vehicle itself has jumped on the way there.
        is_detour = not fits(point, ahead) and fits(good, ahead)
        is_suspect = point[0] not in settled and (is_detour or not fits(good, point))
        # Given time, any place is reachable. So a good fix joins a row only if it is nearer there.
        if row and fits(row[-1], point) and (is_suspect or _is_nearer(point, row[-1], left)):
            row.append(point)
        else:
            row, left = [point] * is_suspect, good
        if is_suspect:
            found.add(point[0])
        else:
            good = point
        if len(row) == CONVINCING:
            found -= {at for at, _, _ in row}
            good, row = point, []
    return found


def _is_nearer(point: Point, this: Point, that: Point | None) -> bool:
    place = point[1:]
    return that is not None and distance_m(*place, *this[1:]) < distance_m(*place, *that[1:])


def _next_sure(
    track: Sequence[Point], settled: Container[int], top_speed_kmh: float
) -> list[Point | None]:
    """For each fix, the next one that is settled or begins a convincing row."""
    ahead: list[Point | None] = []
    sure = later = None
    agreeing = 0
    for point in reversed(track):
        ahead.append(sure)
        agreeing = agreeing + 1 if later and reachable(point, later, top_speed_kmh) else 1
        if point[0] in settled or agreeing >= CONVINCING:
            sure = point
        later = point
    return ahead[::-1]
