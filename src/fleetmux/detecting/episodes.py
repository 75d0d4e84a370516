"""Telling what has changed between two versions of a vehicle's visits, or of its trips."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Generic, TypeVar
from uuid import UUID, uuid4

from msgspec import Struct

from fleetmux.tracks.fixes import NEVER

T = TypeVar("T")


class Episode(Struct, Generic[T]):
    id: UUID
    start: int
    end: int
    """`NEVER` while it is open."""
    it: T
    facts: object = None
    """What else calls for a correction if it changes."""


class News(Enum):
    BEGAN = auto()
    ENDED = auto()
    CORRECTED = auto()
    REMOVED = auto()


def adopt_ids(old: Sequence[Episode[T]], new: Sequence[Episode[T]]) -> None:
    """Each new one takes the id of the earliest old one that it overlaps. Both are in order."""
    taken, first = {each.id for each in old}, 0
    for episode in new:
        while (
            first < len(old)
            and old[first].end <= episode.start
            and old[first].start < episode.start
        ):
            first += 1
        if first < len(old) and (
            old[first].start < episode.end or old[first].start == episode.start
        ):
            episode.id = old[first].id
            first += 1
        elif episode.id in taken:
            episode.id = uuid4()


def differences(
    old: Sequence[Episode[T]], new: Sequence[Episode[T]]
) -> Iterator[tuple[News, Episode[T], Episode[T] | None]]:
    """What brings someone who knows the old ones up to date, each with what it was before."""
    known, kept = {each.id: each for each in old}, {each.id for each in new}
    yield from ((News.REMOVED, each, each) for each in old if each.id not in kept)
    for now in new:
        was = known.get(now.id)
        if was is None:
            yield News.BEGAN, now, None
        elif was.start != now.start or (
            was.end != NEVER and (was.end, was.facts) != (now.end, now.facts)
        ):
            yield News.CORRECTED, now, was
        if now.end != NEVER and (was is None or was.end == NEVER):
            yield News.ENDED, now, was
