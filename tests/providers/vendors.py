"""What the conformance suite must know of each vendor."""

from dataclasses import dataclass, field


@dataclass
class Vendor:
    in_latest: set[str]
    """The readings that a latest position carries."""
    in_history: set[str]
    large_fleet: int
    """More vehicles than one of the vendor's pages or batches holds."""
    switches: list[dict] = field(default_factory=list)
    """Settings of the simulator for behaviour that the vendor leaves open. Each is tried."""
    small_pages: dict = field(default_factory=dict)
    """Settings that make history and feeds page sooner."""
    snapshots_in_whole_seconds: bool = False


MOTION = {"speed_kmh", "course"}
GNSS = MOTION | {"altitude_m", "satellites"}
COUNTERS = {"odometer_km", "engine_hours"}

VENDORS = {
    "traccar": Vendor(
        in_latest=GNSS | COUNTERS | {"ignition"},
        in_history=GNSS | COUNTERS | {"ignition"},
        large_fleet=450,
    ),
    "samsara": Vendor(
        in_latest=MOTION | {"ignition", "odometer_km"},
        in_history=MOTION | {"ignition", "odometer_km"},
        large_fleet=1100,
        switches=[{"feed_delivers_late": False}, {"last_cursor_empty": False}],
        small_pages={"fixes_per_page": 70},
        snapshots_in_whole_seconds=True,
    ),
    "wialon": Vendor(
        in_latest=GNSS | COUNTERS | {"ignition"},
        in_history=GNSS | {"ignition"},
        large_fleet=120,
        switches=[{"feed_delivers_late": False}, {"empty_range_is_error": True}],
    ),
}
