"""Times, numbers and flags as people type them. What is ambiguous is refused, with its remedy."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta, tzinfo
from math import isfinite, nan
from unicodedata import normalize

from fleetmux.tracks.files import UnreadableFile

BLANKS = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none"}
FLAGS = dict.fromkeys(("1", "true", "on", "yes", "y"), True) | dict.fromkeys(
    ("0", "false", "off", "no", "n"), False
)
MONTHS = "JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"
FORMULA = re.compile(r"'*[-=+@\t\r]")
ISO = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
UNIX = re.compile(r"\d{9,10}([.,]\d+)?|\d{12,13}")
SERIAL, DAY_ZERO = re.compile(r"[3-6]\d{4}[.,]\d+"), datetime(1899, 12, 30)  # noqa: DTZ001
"""A spreadsheet's count of days, in a cell that has lost its format."""
DATE_AND_TIME = re.compile(
    r"(?:[A-Z]{3,9},? )??(?P<a>\d{1,4}|[A-Z]{3,9})(?P<mark>[-/. ]) ?(?P<b>\d\d?|[A-Z]{3,9})"
    r"[-/., ]+(?P<c>\d{1,4})\.?,?[ T]+(?P<hour>\d\d?)(?P<rest>:\d\d[:.,\d]*)"
    r" ?(?P<half>[AP]M)? ?(?P<utc>UTC|GMT|Z)?(?P<offset>[-+][\d:]+)?"
)
DECORATION = re.compile(r"(?<=\d)(ST|ND|RD|TH)\b| AT\b|(?<=[AP])\.(?=M)|(?<=M)\.$")
DOTTED_TIME = re.compile(r" (\d\d?)\.(\d\d)\.(\d\d)$")
GROUPED = re.compile(r"-?[1-9]\d?\d?([.,'\s])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")


class Times:
    """Reads one file's times. `others` gives them all, should a date's order need settling."""

    def __init__(
        self, zone: tzinfo | None, day_first: bool | None, others: Callable[[], Iterable[str]]
    ) -> None:
        self._zone, self._day_first, self._others = zone, day_first, others
        self._dates: dict[tuple[str, str, str], str] = {}

    def __call__(self, cell: str) -> datetime:
        time = self.as_written(cell)
        return (time if time.tzinfo else time.replace(tzinfo=self.zone(cell))).astimezone(UTC)

    def zone(self, cell: str) -> tzinfo:
        if self._zone is None:
            raise UnreadableFile(
                f"the time {cell!r} has no zone: name one, as in --time-zone Europe/Berlin"
                " or, in the API, timeZone"
            )
        return self._zone

    def as_written(self, cell: str) -> datetime:
        if ISO.match(cell):
            try:
                return datetime.fromisoformat(cell)
            except ValueError:
                pass
        if UNIX.fullmatch(cell):  # seconds, or milliseconds
            seconds = float(cell.replace(",", "."))
            return datetime.fromtimestamp(seconds if seconds < 1e10 else seconds / 1000, UTC)
        if SERIAL.fullmatch(cell):
            return DAY_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * 86_400, 2))
        parts = DATE_AND_TIME.fullmatch(cell) or DATE_AND_TIME.fullmatch(text := _tidied(cell))
        if parts:
            a, _, b, c, hour, rest, half, utc, offset = parts.groups()
            if (date := self._dates.get((a, b, c))) is None:
                date = self._dates[a, b, c] = self._date(a, b, c, cell)
            hour = str(int(hour) % 12 + 12 * (half == "PM")) if half else hour
            text = f"{date}T{hour.zfill(2)}{rest}{offset or 'Z' * bool(utc)}"
        try:
            if "T" in text:  # a date alone would pass as midnight
                return datetime.fromisoformat(text)
        except ValueError:
            pass
        raise ValueError(f"{cell!r} is not a date and time such as 2026-03-01 10:00:00")

    def _date(self, a: str, b: str, c: str, cell: str) -> str:
        if len(a) == 4 and a.isdecimal():
            year, month, day = a, b, c
        elif a.isalpha() or b.isalpha():
            year, month, day = (c, a, b) if a.isalpha() else (c, b, a)
        else:
            day_first = int(a) == int(b) or self._is_day_first(cell)
            year, month, day = (c, b, a) if day_first else (c, a, b)
        if month[:3] in MONTHS:
            month = str(MONTHS.index(month[:3]) + 1)
        return f"{'20' * (len(year) == 2)}{year}-{month:0>2}-{day:0>2}"

    def _is_day_first(self, cell: str) -> bool:
        """Whether 01/02 is in February, as far as any of the file's dates shows."""
        if self._day_first is None:
            dotted = False
            for parts in filter(None, map(DATE_AND_TIME.fullmatch, map(_tidied, self._others()))):
                a, b = parts.group("a", "b")
                if len(a) < 3 and (a + b).isdecimal():
                    dotted |= parts["mark"] == "."
                    if int(a) > 12 or int(b) > 12:
                        self._day_first = int(b) <= 12
                        return self._day_first
            if not dotted:
                raise UnreadableFile(
                    f"the date in {cell!r} is ambiguous: say which comes first, as in"
                    " --date-order day-first or, in the API, dateOrder"
                )
            self._day_first = True
        return self._day_first


def _tidied(cell: str) -> str:
    text = DECORATION.sub("", " ".join(cell.upper().split()))
    return DOTTED_TIME.sub(r" \1:\2:\3", text)


def degrees(cell: str) -> float:
    """Or any number too small to have a thousands separator."""
    try:
        value = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = nan
    if not isfinite(value):
        raise ValueError(f"{cell!r} is not a number")
    return value


def number(cell: str, *, decimal_mark: str = "") -> float:
    """`decimal_mark` is that of the row's coordinates, if they have one."""
    if not (grouped := GROUPED.fullmatch(cell)):
        return degrees(cell)
    separator, more, decimals = grouped.groups()
    if more or decimals or separator not in ".,":
        return degrees(cell.replace(separator, ""))
    if decimal_mark:
        return degrees(cell if separator == decimal_mark else cell.replace(separator, ""))
    raise ValueError(f"{cell!r} is ambiguous; write numbers without thousands separators")


def flag(cell: str) -> bool:
    if cell.lower() not in FLAGS:
        raise ValueError(f"{cell!r} is neither on nor off")
    return FLAGS[cell.lower()]


def identifier(cell: str) -> str:
    """A spreadsheet's 7.0 is 7, and an accent is part of its letter however it was typed."""
    cell = normalize("NFC", cell)
    return cell[:-2] if cell.endswith((".0", ",0")) and cell[:-2].isdecimal() else words(cell)


def words(cell: str) -> str:
    """Without the mark that kept a spreadsheet from running it."""
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
