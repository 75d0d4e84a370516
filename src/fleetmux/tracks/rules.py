"""What counts as moving, and as standing still. A *leg* joins two consecutive fixes."""

from functools import cached_property

from msgspec import Struct

from fleetmux.tracks.distance import distance_m
from fleetmux.tracks.fixes import SECOND
from fleetmux.tracks.spikes import NOISE_M, TOP_SPEED_KMH


class TripRules(Struct, frozen=True, kw_only=True, dict=True):
    min_distance_m: float = 200
    """A vehicle is moving if it goes this far..."""
    min_duration_seconds: float = 180
    """...within this time."""
    stop_gap_seconds: float = 3600
    """A longer silence ends a trip."""
    use_ignition: bool = False
    """Whether turning the ignition off ends a trip."""
    top_speed_kmh: float = TOP_SPEED_KMH
    """A jump that is faster adds no distance."""

    def __post_init__(self) -> None:
        if not min(self.min_distance_m, self.min_duration_seconds, self.stop_gap_seconds) > 0:
            raise ValueError("A trip's distance, duration and gap must be above 0")

    @cached_property
    def fast_pace(self) -> float:
        """In metres a microsecond. A leg that is no faster is slow."""
        return self.min_distance_m / (self.min_duration_seconds * SECOND)

    @cached_property
    def standing_time(self) -> float:
        """In microseconds. A slow leg that lasts so long is standing, as when a tracker sleeps."""
        return min(self.min_duration_seconds, self.stop_gap_seconds) * SECOND

    def is_jump(self, metres: float, lasting: int) -> bool:
        return metres > NOISE_M and metres * 3.6e6 > self.top_speed_kmh * lasting

    def leg_m(self, lat1: float, lon1: float, lat2: float, lon2: float, lasting: int) -> float:
        metres = distance_m(lat1, lon1, lat2, lon2)
        return 0.0 if self.is_jump(metres, lasting) else metres


USUAL_RULES = TripRules()
