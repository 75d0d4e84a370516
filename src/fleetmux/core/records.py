"""What operations' records are made of, and reading rows into them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from types import SimpleNamespace
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, ValidationError, convert, field
from sqlalchemy import ColumnElement, Row, Select, func, or_, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, Invalid, NotFound
from fleetmux.core.operation import Record

T = TypeVar("T")

_PRINTABLE = r"[^\x00-\x1f\x7f-\x9f]*"
PATTERNS = {
    (NAME := rf"\A(?=.*\S){_PRINTABLE}\Z"): "must be one line, and not blank",
    (TEXT := r"\A[^\x00]*\Z"): "must hold no NUL character",
    (EMAIL := r"\A[^@\s\x00]+@[^@\s\x00]+\Z"): "must be an email address",
    (HANDLE := r"\A[A-Za-z0-9_.-]+\Z"): "must be letters, digits, and any of _ . -",
}
"""What to tell someone whose text does not match."""

Name = Annotated[str, Meta(max_length=200, pattern=NAME)]
Text = Annotated[str, Meta(max_length=4000, pattern=TEXT)]
Email = Annotated[str, Meta(max_length=254, pattern=EMAIL)]
Handle = Annotated[str, Meta(max_length=100, pattern=HANDLE)]
AwareTime = Annotated[datetime, Meta(tz=True)]
Latitude = Annotated[float, Meta(ge=-90, le=90)]
Longitude = Annotated[float, Meta(ge=-180, le=180)]
Short = Annotated[int, Meta(title="Short", ge=-(2**15), le=2**15 - 1)]
Long = Annotated[int, Meta(title="Long", ge=-(2**63), le=2**63 - 1)]


class ListQuery(Record, kw_only=True):
    skip: Annotated[int, Meta(ge=0)] = 0
    take: Annotated[int, Meta(ge=1, le=500)] = 50
    search: Text | None = None


class PeriodQuery(ListQuery, kw_only=True):
    start: AwareTime | None = field(name="from", default=None)
    end: AwareTime | None = field(name="to", default=None)

    def check(self) -> None:
        if self.start and self.end and self.end < self.start:
            raise Invalid.field("to", "must not be before `from`")

    def overlaps(
        self, first: ColumnElement[datetime], last: ColumnElement[datetime]
    ) -> Iterator[ColumnElement[bool]]:
        """Both ends are included. A row with no last time goes on for ever."""
        self.check()
        if self.start:
            yield last >= self.start if last is first else last.is_(None) | (last >= self.start)
        if self.end:
            yield first <= self.end


class Page(Record, Generic[T]):
    items: list[T]
    total_count: int


def as_records(rows: Sequence[Row[Any]], shape: type[T]) -> list[T]:
    """The record's fields name the columns. One that has no column keeps its default."""
    names = rows[0]._fields if rows else ()
    named = [SimpleNamespace(**dict(zip(names, row, strict=True))) for row in rows]
    return convert(named, list[shape], from_attributes=True)  # type: ignore[valid-type]


def as_record(row: Row[Any], shape: type[T]) -> T:
    return as_records([row], shape)[0]


async def page_of(
    ctx: Context, shape: type[T], rows: Select[Any], asked: ListQuery, *searched: ColumnElement[str]
) -> Page[T]:
    found, total = await rows_of_page(ctx, rows, asked, *searched)
    return Page(as_records(found, shape), total)


async def rows_of_page(
    ctx: Context, rows: Select[Any], asked: ListQuery, *searched: ColumnElement[str]
) -> tuple[Sequence[Row[Any]], int]:
    """The rows must be in a stable order. A search ignores letter case."""
    if asked.search and asked.search.strip():
        text = asked.search.strip()
        rows = rows.where(or_(*(each.icontains(text, autoescape=True) for each in searched)))
    async with ctx.db.read() as db:
        total = await db.scalar(select(func.count()).select_from(rows.order_by(None).subquery()))
        return (await db.execute(rows.offset(asked.skip).limit(asked.take))).all(), total or 0


async def all_of(db: AsyncConnection, shape: type[T], statement: Any) -> list[T]:
    return as_records((await db.execute(statement)).all(), shape)


async def one_of(db: AsyncConnection, shape: type[T], statement: Any, what: str) -> T:
    return as_record(await row_of(db, statement, what), shape)


async def row_of(db: AsyncConnection, statement: Any, what: str) -> Any:
    """The row that a statement selects or returns. Another account's is as absent as none."""
    if (row := (await db.execute(statement)).first()) is None:
        raise NotFound(f"No such {what}")
    return row


def validated(given: object, shape: type[T], **options: Any) -> T:
    """The error names the field. The options are msgspec's."""
    try:
        record: T = convert(given, shape, **options)
    except ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
        problem = next((said for rule, said in PATTERNS.items() if repr(rule) in problem), problem)
        raise Invalid.field(path.rstrip("`") or "input", problem) from None
    return record


@contextmanager
def unless_taken(message: str) -> Iterator[None]:
    """Around a write that only a unique key can refuse."""
    try:
        yield
    except IntegrityError:
        raise Conflict(message) from None
