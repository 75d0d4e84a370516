"""Distance and direction on a spherical Earth, which is within 0.6% of the real one."""

from math import asin, atan2, cos, degrees, radians, sin, sqrt

EARTH_RADIUS_M = 6_371_008.8
DIAMETER_M, DEGREE, HALF_DEGREE = 2 * EARTH_RADIUS_M, radians(1), radians(0.5)
METRES_PER_DEGREE = EARTH_RADIUS_M * DEGREE
FLAT_SQUARED = 0.01**2
"""Within so few degrees, a plane is off by less than a hundredth of a millimetre."""


def distance_m(lat1: float, lon1: float, lat2: float, lon2: float) -> float:
    """The great-circle distance between two points."""
    north, east = lat2 - lat1, lon2 - lon1
    if (squared := north * north) + east * east < FLAT_SQUARED:
        east *= cos((lat1 + lat2) * HALF_DEGREE)
        return METRES_PER_DEGREE * sqrt(squared + east * east)
    north, east = sin(north * HALF_DEGREE), sin(east * HALF_DEGREE)
    haversine = north * north + cos(lat1 * DEGREE) * cos(lat2 * DEGREE) * east * east
    return DIAMETER_M * asin(sqrt(haversine) if haversine < 1.0 else 1.0)


def bearing(lat1: float, lon1: float, lat2: float, lon2: float) -> float:
    """The course on leaving the first point for the second, in degrees clockwise from north."""
    start, end, across = radians(lat1), radians(lat2), radians(lon2 - lon1)
    east = sin(across) * cos(end)
    north = cos(start) * sin(end) - sin(start) * cos(end) * cos(across)
    return (degrees(atan2(east, north)) + 360) % 360
