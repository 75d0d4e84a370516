"""What the conformance suite must know of each vendor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo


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
    small_requests: dict = field(default_factory=dict)
    """The same, where it is the adapter that chooses the size of a page."""
    snapshot_time: Callable[[datetime], datetime] = lambda taken: taken
    """The time that `latest` gives for a fix."""


MOTION = {"speed_kmh", "course"}
GNSS = MOTION | {"altitude_m", "satellites"}
COUNTERS = {"odometer_km", "engine_hours"}

VENDORS = {
    "traccar": Vendor(
        in_latest=GNSS | COUNTERS | {"ignition"},
        in_history=GNSS | COUNTERS | {"ignition"},
        large_fleet=450,
    ),
    "geotab": Vendor(
        in_latest=MOTION | COUNTERS | {"ignition"},
        in_history=COUNTERS | {"speed_kmh", "ignition"},
        large_fleet=5050,
        switches=[
            {"status_cap": 5000, "newest_first": True, "bare_references": True, "path": "127.0.0.1"}
        ],
        small_requests={"feed_page": 70},
        snapshot_time=lambda taken: taken + timedelta(seconds=0.4),
    ),
    "samsara": Vendor(
        in_latest=MOTION | {"ignition", "odometer_km"},
        in_history=MOTION | {"ignition", "odometer_km"},
        large_fleet=1100,
        switches=[{"feed_delivers_late": False}, {"last_cursor_empty": False}],
        small_pages={"fixes_per_page": 70},
        snapshot_time=lambda taken: taken.replace(microsecond=0),
    ),
    "wialon": Vendor(
        in_latest=GNSS | COUNTERS | {"ignition"},
        in_history=GNSS | {"ignition"},
        large_fleet=120,
        switches=[{"feed_delivers_late": False}, {"empty_range_is_error": True}],
    ),
    "flespi": Vendor(
        in_latest=GNSS | COUNTERS | {"ignition"},
        in_history=GNSS | COUNTERS | {"ignition"},
        large_fleet=1010,
        switches=[
            {"count_limit": 1000, "message_cap": 500, "partial_status": 404, "paginates": False},
            {"filters_on_arrival": False},
        ],
        small_requests={"page": 70},
    ),
    "navixy": Vendor(
        in_latest=MOTION | COUNTERS | {"altitude_m", "ignition"},
        in_history=GNSS,
        large_fleet=2010,
        switches=[
            {"has_raw_data": False, "longest_span": 6 * 3600},
            {"knows_iso_times": False, "raw_null": ""},
        ],
    ),
    "protrack": Vendor(
        in_latest=MOTION | {"ignition", "odometer_km"},
        in_history=MOTION,
        large_fleet=230,
        switches=[
            {"refusal_fails_call": False, "empty_range_is_error": False, "dead_token_code": 10010}
        ],
    ),
    "gpsgate": Vendor(
        in_latest=GNSS | {"ignition", "odometer_km"},
        in_history=GNSS | {"ignition", "odometer_km"},
        large_fleet=1010,
        switches=[
            {"index_is_id": True, "zone": ZoneInfo("Pacific/Kiritimati"), "empty_day_status": 404},
            {"variables_as_object": True, "zone": ZoneInfo("America/St_Johns"), "row_cap": 500},
        ],
    ),
    "commandtrack": Vendor(
        in_latest=GNSS | COUNTERS | {"ignition"},
        in_history=GNSS | {"ignition", "odometer_km"},
        large_fleet=230,
        switches=[
            {"catalogue_has_positions": True, "pascal_case": True, "times": "local"},
            {"newest_first": True, "includes_ends": False, "row_cap": 500, "empty_status": 404},
            {"selects_on_arrival": True, "times": "unix", "empty_status": 204},
        ],
    ),
    "motive": Vendor(
        in_latest=MOTION | COUNTERS | {"ignition"},
        in_history=MOTION | COUNTERS | {"ignition"},
        large_fleet=110,
    ),
    "mettax": Vendor(
        in_latest=MOTION | {"satellites", "ignition", "odometer_km"},
        in_history=MOTION | {"satellites", "ignition"},
        large_fleet=110,
        switches=[{"includes_ends": False, "newest_first": True, "numbers_as_text": True}],
    ),
    "rfms": Vendor(
        in_latest=MOTION | COUNTERS | {"altitude_m"},
        in_history=MOTION | {"altitude_m"},
        large_fleet=110,
        switches=[{"dialect": "2.1", "sign_in": "basic"}, {"dialect": "scania"}],
    ),
    "iso15143": Vendor(
        in_latest=COUNTERS | {"altitude_m", "ignition"},
        in_history={"altitude_m"},
        large_fleet=110,
        switches=[
            {"as_json": True, "sign_in": "password", "first_page": 0, "last_links_to_itself": True}
        ],
    ),
    "rest": Vendor(
        in_latest=MOTION | {"satellites", "ignition", "odometer_km"},
        in_history=MOTION | {"satellites", "ignition"},
        large_fleet=110,
    ),
    "entur": Vendor(in_latest=MOTION, in_history=set(), large_fleet=10),
    "webfleet": Vendor(
        in_latest=MOTION | {"ignition", "odometer_km"},
        in_history=set(),
        large_fleet=10,
        switches=[{"mtom": True}],
    ),
}
