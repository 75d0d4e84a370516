"""A report as an XLSX workbook, and as PDF pages. Their libraries are loaded on first use."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fleetmux.services.reporting.datasets import Dataset
from fleetmux.services.reporting.declaring import Column, ColumnType
from fleetmux.services.reporting.requests import Filter

Rows = Sequence[tuple[Any, ...]]

NUMBER_FORMATS = {
    ColumnType.TIME: "yyyy-mm-dd hh:mm:ss",
    ColumnType.DATE: "yyyy-mm-dd",
    ColumnType.DURATION: "[h]:mm:ss",
}
LONGEST_CELL = 32_767
MARGIN, PADDING, FONT_SIZE, LONGEST_PRINTED = 32, 4.5, 8, 500
"""In points, but for the last: characters."""
INK, GREY, RULE = (23, 32, 42), (100, 110, 122), (218, 223, 229)


def clock_text(seconds: float | None) -> str | None:
    """Elapsed time, which may pass 24 hours."""
    if seconds is None:
        return None
    minutes, whole = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{whole:02}"


def xlsx(data: Dataset, rows: Rows) -> bytes:
    from xlsxwriter import Workbook

    file, zone = BytesIO(), data.run.zone
    with Workbook(file, {"constant_memory": True}) as book:
        sheet = book.add_worksheet(data.report.title)
        bold = book.add_format({"bold": True, "bottom": 1})
        for index, (column, heading) in enumerate(zip(data.columns, data.headings, strict=True)):
            heading += f" ({zone})" * (column.type is ColumnType.TIME)
            decimals = column.digits is not None and f"{0:.{column.digits}f}"
            style = book.add_format(
                {"num_format": NUMBER_FORMATS.get(column.type) or decimals or "General"}
            )
            widest = max((len(_printed(column, row[index], data)) for row in rows[:200]), default=0)
            sheet.set_column(index, index, min(50, max(len(heading) + 4, widest + 2)), style)
            sheet.write_string(0, index, heading, bold)
        for line, row in enumerate(rows, 1):
            for index, value in enumerate(row):
                match None if value is None else data.columns[index].type:
                    case None:
                        pass
                    case ColumnType.TEXT:  # never a formula or a link
                        sheet.write_string(line, index, value[:LONGEST_CELL])
                    case ColumnType.TIME:
                        sheet.write_datetime(
                            line, index, value.astimezone(zone).replace(tzinfo=None)
                        )
                    case ColumnType.DURATION:
                        sheet.write_number(line, index, value / 86_400)
                    case _:
                        sheet.write(line, index, value)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(data.columns) - 1)
    return file.getvalue()


def pdf(data: Dataset, rows: Rows) -> bytes:
    printed = [
        [_printed(it, value, data) for it, value in zip(data.columns, row, strict=True)]
        for row in rows
    ]
    return _Pages(data).of(printed)


def _printed(column: Column, value: Any, data: Dataset) -> str:
    match None if value is None else column.type:
        case None:
            return ""
        case ColumnType.TIME:
            return f"{value.astimezone(data.run.zone):%Y-%m-%d %H:%M:%S}"
        case ColumnType.DURATION:
            return str(clock_text(value))
        case ColumnType.NUMBER:
            return f"{value:,.{column.digits}f}"
        case ColumnType.BOOLEAN:
            return "Yes" if value else "No"
    text = " ".join(str(value).split())
    return text if len(text) <= LONGEST_PRINTED else f"{text[:LONGEST_PRINTED]}…"


class _Pages:
    """fpdf2's own tables take ten times as long as placing each text does."""

    def __init__(self, data: Dataset) -> None:
        from fpdf import FPDF
        from pymupdf_fonts import myfont

        self._data, self._pdf = data, FPDF("landscape", "pt", "A4")
        with TemporaryDirectory() as folder:
            for style, name in (("", "figo"), ("B", "figbo")):
                (path := Path(folder, f"{name}.ttf")).write_bytes(myfont(name))
                self._pdf.add_font("text", style, path)
            self._pdf.set_title(data.report.title)
            self._widths: dict[str, Any] = {
                style: self._pdf.fonts[f"text{style}"].cw for style in ("", "B")
            }
            self._glyphs = self._pdf.fonts["text"].cmap  # type: ignore[union-attr]
        self._size, self._y, self._columns = float(FONT_SIZE), 0.0, list[float]()

    def of(self, rows: list[list[str]]) -> bytes:
        rows = [list(map(self._drawable, row)) for row in rows]
        self._fit(rows)
        self._new_page()
        for row in rows:
            lines = self._wrapped_row(row, "")
            if self._y + self._height(lines) > self._pdf.h - MARGIN - 8:
                self._new_page()
            self._draw(lines, "")
        if not rows:
            self._write(MARGIN + PADDING, self._y + 20, "Nothing to report.", 9, GREY)
        pages = self._pdf.page
        for self._pdf.page in range(1, pages + 1):
            self._pdf.current_font_is_set_on_page = False
            footer = f"{self._data.report.title} · page {self._pdf.page} of {pages}"
            self._write(MARGIN, self._pdf.h - MARGIN / 2 - 4, footer, 7.5, GREY)
        return bytes(self._pdf.output())

    def _drawable(self, text: str) -> str:
        """A character that the font lacks is spelt as its code, not lost."""
        return (
            text
            if text.isascii() and text.isprintable()
            else "".join(
                c if ord(c) in self._glyphs and c.isprintable() else f"[U+{ord(c):04X}]"
                for c in text
            )
        )

    def _ems(self, text: str, style: str = "") -> float:
        return float(sum(map(self._widths[style].__getitem__, map(ord, text)))) / 1000

    def _fit(self, rows: list[list[str]]) -> None:
        """Text wraps, and the type shrinks, until the columns fit the page."""
        least, most = [], []
        for index, (column, heading) in enumerate(
            zip(self._data.columns, self._data.headings, strict=True)
        ):
            widest = max(map(self._ems, {row[index] for row in rows}), default=0)
            word = max(self._ems(each, "B") for each in heading.split())
            least.append(max(word, min(widest, 9) if column.type is ColumnType.TEXT else widest))
            most.append(max(widest, self._ems(heading, "B")))
        room = self._pdf.w - 2 * MARGIN - 2 * PADDING * len(least)
        self._size = min(FONT_SIZE, room / sum(least))
        spare = room / self._size - sum(least)
        wanted = [b - a for a, b in zip(least, most, strict=True)]
        met = min(1, spare / (sum(wanted) or 1))
        rest = (spare - met * sum(wanted)) / len(least)
        self._columns = [a + met * b + rest + 1e-6 for a, b in zip(least, wanted, strict=True)]

    def _new_page(self) -> None:
        data, run = self._data, self._data.run
        self._pdf.add_page()
        self._y = MARGIN
        if self._pdf.page == 1:
            start, end, now = (
                f"{it.astimezone(run.zone):%Y-%m-%d %H:%M}"
                for it in (run.window.start, run.window.end, run.ctx.now())
            )
            when = f"{start} to {end}" if Filter.PERIOD in data.report.filters else f"At {now}"
            self._write(MARGIN, MARGIN + 14, data.report.title, 17, INK, "B")
            self._write(MARGIN, MARGIN + 30, f"{when} ({run.zone}) · {data.rows:,} rows", 9, GREY)
            self._y += 44
        self._draw(self._wrapped_row(data.headings, "B"), "B")

    def _wrapped_row(self, cells: list[str], style: str) -> list[list[str]]:
        return [
            list(self._wrapped(text, ems, style))
            for text, ems in zip(cells, self._columns, strict=True)
        ]

    def _wrapped(self, text: str, ems: float, style: str) -> Iterator[str]:
        while self._ems(text, style) > ems:
            end = 1
            while self._ems(text[: end + 1], style) <= ems:
                end += 1
            end = space if (space := text.rfind(" ", 0, end + 1)) > 0 else end
            yield text[:end]
            text = text[end:].lstrip()
        yield text

    def _height(self, lines: list[list[str]]) -> float:
        return max(map(len, lines)) * self._size * 1.25 + 1.4 * PADDING

    def _draw(self, lines: list[list[str]], style: str) -> None:
        pdf, left, size = self._pdf, float(MARGIN), self._size
        pdf.set_font("text", style, size)
        pdf.set_text_color(*INK)
        for column, ems, its in zip(self._data.columns, self._columns, lines, strict=True):
            is_figure = column.type in (ColumnType.INTEGER, ColumnType.NUMBER, ColumnType.DURATION)
            for number, line in enumerate(filter(None, its)):
                x = left + PADDING + is_figure * (ems - self._ems(line, style)) * size
                pdf.text(x, self._y + 0.7 * PADDING + size * (0.95 + 1.25 * number), line)
            left += ems * size + 2 * PADDING
        self._y += self._height(lines)
        pdf.set_draw_color(*(INK if style else RULE))
        pdf.line(MARGIN, self._y, pdf.w - MARGIN, self._y)

    def _write(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        color: tuple[int, int, int],
        style: str = "",
    ) -> None:
        self._pdf.set_font("text", style, size)
        self._pdf.set_text_color(*color)
        self._pdf.text(x, y, text)
