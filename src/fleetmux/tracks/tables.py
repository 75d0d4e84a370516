"""The rows of a CSV or XLSX file, as people and spreadsheets save them."""

import csv
import os
import re
import warnings
import weakref
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Any

from defusedxml import DefusedXmlException

from fleetmux.tracks.files import (
    Form,
    Opener,
    UnreadableFile,
    archive_of,
    form_of,
    reading_xml,
    text_of,
)

# With lxml, openpyxl would drop a workbook's XML entities where defusedxml refuses them.
os.environ["OPENPYXL_LXML"] = "False"

Lines = Generator[tuple[int, list[str]], None, None]
Readings = Sequence[tuple[str, Callable[[], Lines]]]
"""The ways to read a file, each with its sheet's name if it is of a workbook."""

HEADER_WITHIN = 50
DELIMITERS = ",;\t|"
MOST_SHEETS, MOST_LINES = 1000, 2**20
CUT = "the last row is cut short"
NOTE = re.compile(r"[(\[](.*?)[)\]]\s*$")
"""After a column's name, such as its unit."""


class NoHeader(UnreadableFile):
    pass


class Table:
    """The header is the first row to name the required fields, which come with words for them.

    `names` has each field's usual column names, the best first, as `plain` spells them.
    """

    def __init__(
        self,
        opener: Opener,
        names: Mapping[str, str],
        required: Mapping[str, str],
        among: Readings = (),
    ) -> None:
        best, found = dict[str, int](), {}
        for sheet, lines_of in among or _readings(opener):
            with closing(lines_of()) as lines:
                for line, titles in islice(lines, HEADER_WITHIN):
                    best = max(best, columns := columns_of(titles, names), key=len)
                    if required.keys() <= columns.keys():
                        found[sheet] = lines_of, line, titles, columns
                        break
            if "" in found:
                break
        if not found:
            *others, last = (said for field, said in required.items() if field not in best)
            raise NoHeader(
                f"no column is named for the {', '.join(others)}{' or ' * bool(others)}{last}"
            )
        if len(found) > 1:
            raise UnreadableFile(
                f"the sheets {', '.join(map(repr, found))} each hold a table:"
                " join them, or save each as a file"
            )
        [(self.sheet, (self._lines, self._header_line, self.titles, self.columns))] = found.items()

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        """Each row's line and cells. Blank rows and repeats of the header are passed over."""
        width, titles, whole_rows, short = len(self.titles), set(self.titles), 0, None
        may_be_cut = not self.sheet
        for line, cells in self._lines():
            if line <= self._header_line or not any(cells) or cells == self.titles:
                continue
            if cells[0] in titles and set(cells) == titles:
                raise UnreadableFile(f"line {line}: the header comes again, in another order")
            if short:
                yield short
                short, may_be_cut = None, False  # short rows are this file's habit
            if len(cells) >= width:
                whole_rows += 1
                yield line, cells
            else:
                short = line, cells + [""] * (width - len(cells))
        if short:
            yield short[0], short[1] + [CUT] * (may_be_cut and whole_rows > 1)

    def check(self, cells: list[str]) -> None:
        if any(beyond := cells[len(self.titles) :]):
            raise ValueError(CUT if beyond == [CUT] else "there are more cells than columns")

    def column(self, field: str) -> Iterator[str]:
        return (cells[self.columns[field]] for _, cells in self)


def tables_of(opener: Opener, names: Mapping[str, str], required: Mapping[str, str]) -> list[Table]:
    """The table of a text file, or of each sheet that has one."""
    tables, readings = [], _readings(opener)
    for reading in (each for each in readings if each[0]):
        with suppress(NoHeader):
            tables.append(Table(opener, names, required, [reading]))
    return tables or [Table(opener, names, required, readings)]


def columns_of(titles: Sequence[str], names: Mapping[str, str]) -> dict[str, int]:
    short = [(index, title) for index, title in enumerate(titles) if len(title) < 200][::-1]
    indexes = {plain(NOTE.sub("", title)): index for index, title in short}
    indexes |= {plain(title): index for index, title in short}
    present = {field: [n for n in its.split() if n in indexes] for field, its in names.items()}
    return {field: indexes[found[0]] for field, found in present.items() if found}


def note_of(title: str) -> str:
    return note[1].strip() if (note := NOTE.search(title)) else ""


def plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _readings(opener: Opener) -> Readings:
    if form_of(opener) is not Form.ARCHIVE:
        return [("", partial(_csv_lines, opener, each)) for each in DELIMITERS]
    book = _Workbook(opener)
    return [(sheet.title, partial(book.lines, n)) for n, sheet in enumerate(book.sheets)]


def _csv_lines(opener: Opener, delimiter: str) -> Lines:
    with text_of(opener) as text:
        reader, line, width = csv.reader(text, delimiter=delimiter, skipinitialspace=True), 1, 0
        try:
            for cells in reader:
                # A quote that is never closed would swallow the rows below it without a word.
                if (more := reader.line_num - line) and (
                    more > HEADER_WITHIN or _holds_a_row(cells, delimiter, width)
                ):
                    raise csv.Error("a quote is not closed")
                yield line, list(map(str.strip, cells))
                line, width = reader.line_num + 1, len(cells) or width
        except csv.Error as error:
            raise UnreadableFile(f"line {line}: {error}") from None


def _holds_a_row(cells: list[str], delimiter: str, width: int) -> bool:
    inner = (line for cell in cells for line in cell.splitlines()[1:])
    return width > 2 and any(line.count(delimiter) >= width - 1 for line in inner)


class _Workbook:
    """Loading one is slow, so its file stays open for as long as a table of it is in use."""

    def __init__(self, opener: Opener) -> None:
        from openpyxl import load_workbook

        # It warns of the styles and features that it skips.
        with archive_of(opener), _reading_workbook(), warnings.catch_warnings(action="ignore"):
            weakref.finalize(self, (file := opener()).close)
            book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        self.sheets: list[Any] = book.worksheets
        if len(self.sheets) > MOST_SHEETS:
            raise UnreadableFile(f"it has over {MOST_SHEETS:,} sheets")

    def lines(self, number: int) -> Lines:
        with _reading_workbook():
            self.sheets[number].reset_dimensions()  # which some programs write wrongly
            rows = self.sheets[number].iter_rows(values_only=True)
            for line, values in enumerate(islice(rows, MOST_LINES), 1):
                yield line, list(map(_cell, values))


@contextmanager
def _reading_workbook() -> Iterator[None]:
    with reading_xml():
        try:
            yield
        except DefusedXmlException:
            raise
        except Exception as error:  # openpyxl has no error of its own for a broken workbook
            if isinstance(error.__cause__, DefusedXmlException):
                raise error.__cause__ from None
            kind = type(error).__name__
            raise UnreadableFile(f"it is not a whole XLSX workbook ({kind})") from None


def _cell(value: object) -> str:
    if type(value) is float:  # so that 1.234 is not taken for a thousand and more
        return f"{value!r}0" if re.fullmatch(r"-?\d+\.\d{3}", repr(value)) else repr(value)
    if isinstance(value, datetime):
        return value.isoformat(" ")
    return "" if value is None else str(value).strip()
