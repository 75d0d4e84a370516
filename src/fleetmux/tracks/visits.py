"""Entering, staying in and leaving zones."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from uuid import UUID

from msgspec import Struct, field

from fleetmux.tracks.areas import Area
from fleetmux.tracks.fixes import NEVER, SECOND, Fix
from fleetmux.tracks.rules import TripRules

MIN_STAY_SECONDS = 60
EXIT_MARGIN_M = 30
EXIT_AFTER = 30 * SECOND
SURELY_GONE_M = 500
NOWHERE: Mapping[int, bool] = {}


class Zone(Struct):
    area: Area
    min_stay: int = MIN_STAY_SECONDS * SECOND
    dwell: int = NEVER
    speed_limit_kmh: float | None = None
    shape_number: int = 0


class Stay(Struct, array_like=True, gc=False):
    """It begins with a fix in a zone, and is a visit once it is confirmed."""

    since: int
    lat: float
    lon: float
    confirmed: bool = False
    leaving: int | None = None
    """The time of the first fix outside, until the exit is confirmed or cancelled."""
    dwelt: bool = False
    id: UUID | None = None
    shape_number: int = 0
    """Its zone's, when it began."""

    def is_valid(self, zone: Zone | None) -> bool:
        """An entry that is still pending does not outlast its zone's shape."""
        return zone is not None and (self.confirmed or self.shape_number == zone.shape_number)

    def arrives(self, zone: Zone, at: int, *, is_out: bool, stood: bool) -> bool:
        """Whether this fix confirms the entry. `stood` is of the leg that led to it."""
        if self.confirmed or at < self.since:
            return False
        self.confirmed = (stood and at > self.since) or (
            not is_out and at - self.since >= zone.min_stay
        )
        return self.confirmed

    def ends(self, zone: Zone, fix: Fix, *, is_out: bool) -> bool:
        """Whether this fix confirms the exit, or cancels an entry that was pending."""
        if not is_out:
            self.leaving = None
            return False
        if not self.confirmed:
            return True
        self.leaving = self.leaving or fix[0]
        is_late_enough = fix[0] - self.leaving >= EXIT_AFTER
        return is_late_enough or zone.area.is_beyond(fix[1], fix[2], SURELY_GONE_M)

    def outstays(self, zone: Zone, at: int) -> bool:
        """True once for each visit."""
        if self.dwelt or self.leaving or not self.confirmed or at - self.since < zone.dwell:
            return False
        self.dwelt = True
        return True


class Move(IntEnum):
    ENTERED = 1
    DWELT = 2
    EXITED = 3


class Crossing(Struct, array_like=True, tag=True, gc=False):
    move: Move
    zone: int
    stay: Stay
    decided_at: int


class Overspeed(Struct, array_like=True, tag=True, gc=False):
    fix: Fix
    limit_kmh: float
    zone: int | None


class Presence(Struct, array_like=True):
    """All that must be remembered of a track to go on with it."""

    last: tuple[int, float, float] | None = None
    stays: dict[int, Stay] = field(default_factory=dict)
    speeding: bool = False
    sped_at: int = 0
    """The time of the last fix that was too fast."""

    def advance(
        self,
        fixes: Sequence[Fix],
        numbers: range,
        located: Mapping[int, Mapping[int, bool]],
        zones: Mapping[int, Zone],
        rules: TripRules,
        limit_kmh: float | None = None,
    ) -> list[Crossing | Overspeed]:
        """Take the fixes with these numbers, which `located` puts in or near zones."""
        found: list[Crossing | Overspeed] = []
        if stays := self.stays:
            self.stays = stays = {k: it for k, it in stays.items() if it.is_valid(zones.get(k))}
        for number in numbers:
            here = located.get(number, NOWHERE)
            if not (here or stays or limit_kmh or self.speeding):
                continue
            fix = fixes[number]
            at = fix[0]
            for key, is_in in here.items():
                if is_in and key not in stays:
                    stays[key] = Stay(at, fix[1], fix[2], shape_number=zones[key].shape_number)
            for key, stay in list(stays.items()):
                zone = zones[key]
                is_out = key not in here
                if not stay.confirmed:
                    before = fixes[number - 1] if number > numbers.start else self.last
                    stood = before is not None and has_stood(before, fix, rules)
                    if stay.arrives(zone, at, is_out=is_out, stood=stood):
                        found.append(Crossing(Move.ENTERED, key, stay, at))
                if stay.ends(zone, fix, is_out=is_out):
                    del stays[key]
                    found += [Crossing(Move.EXITED, key, stay, at)] * stay.confirmed
                elif stay.outstays(zone, at):
                    found.append(Crossing(Move.DWELT, key, stay, at))
            if fix[3] is not None and (here or limit_kmh or self.speeding):
                found += self._speed(fix, fix[3], here, zones, limit_kmh)
        self.last = fixes[numbers[-1]][:3]
        return found

    def _speed(
        self,
        fix: Fix,
        kmh: float,
        here: Mapping[int, bool],
        zones: Mapping[int, Zone],
        limit_kmh: float | None,
    ) -> list[Overspeed]:
        """A zone's limit overrides the vehicle's, and the lowest zone's wins."""
        strictest = None
        for key, is_in in here.items():
            its = zones[key].speed_limit_kmh
            if its and is_in and (strictest is None or its < (limit_kmh or 0)):
                strictest, limit_kmh = key, its
        was, self.speeding = self.speeding, bool(limit_kmh and kmh > limit_kmh)
        self.sped_at = fix[0] if self.speeding else self.sped_at
        return [Overspeed(fix, limit_kmh, strictest)] if limit_kmh and self.speeding > was else []


def has_stood(before: Fix | tuple[int, float, float], fix: Fix, rules: TripRules) -> bool:
    lasting = fix[0] - before[0]
    if lasting < rules.standing_time:
        return False
    return rules.leg_m(before[1], before[2], fix[1], fix[2], lasting) <= rules.fast_pace * lasting
