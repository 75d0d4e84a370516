"""Exact conversion factors. A reading is converted once, in its provider's module."""

KMH_PER_KNOT = 1.852
KMH_PER_METRE_PER_SECOND = 3.6
KM_PER_MILE = 1.609344
METRES_PER_FOOT = 0.3048
METRES_PER_KM = 1000.0
SECONDS_PER_HOUR = 3600
MILLISECONDS_PER_HOUR = 3_600_000.0
