"""Opening the files that people bring: as text, as XML, or as an archive."""

import zlib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from io import TextIOWrapper
from typing import IO
from xml.etree.ElementTree import Element, ParseError
from zipfile import BadZipFile, ZipFile

from defusedxml import DefusedXmlException, ElementTree

Opener = Callable[[], IO[bytes]]
"""Opens the file afresh. It is read more than once, and never held in memory."""

LARGEST_UNPACKED, LARGEST_PART = 2**30, 64 * 2**20
"""A worksheet is streamed. Any other part of an archive is held in memory."""
DEEPEST = 50
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class UnreadableFile(ValueError):
    """The message is one line that says where and why."""


class Form(Enum):
    TABLE = auto()
    ARCHIVE = auto()
    XML = auto()
    JSON = auto()


def form_of(opener: Opener) -> Form:
    with opener() as file:
        start = file.read(4096)
    if start.startswith(OLD_OFFICE):
        raise UnreadableFile("it is an old or locked Excel file; save it as XLSX with no password")
    if start.startswith(b"PK\3\4"):
        return Form.ARCHIVE
    match start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n"):
        case b"":
            raise UnreadableFile("it is empty")
        case text if text.startswith(b"<"):
            return Form.XML
        case text if text.lstrip(b"[ \t\r\n").startswith((b"{", b"]")):
            return Form.JSON
    return Form.TABLE


@contextmanager
def text_of(opener: Opener) -> Iterator[IO[str]]:
    with opener() as file:
        is_wide = file.read(2) in (BOM_UTF16_LE, BOM_UTF16_BE)
    with TextIOWrapper(opener(), "utf-16" if is_wide else "utf-8-sig", newline="") as text:
        try:
            yield text
        except UnicodeError:
            raise UnreadableFile("the text is not UTF-8; save the file as UTF-8") from None


@contextmanager
def archive_of(opener: Opener) -> Iterator[ZipFile]:
    try:
        with opener() as file, ZipFile(file) as archive:
            parts = archive.infolist()
            held = sum(it.file_size for it in parts if "worksheets/" not in it.filename)
            if held > LARGEST_PART or sum(it.file_size for it in parts) > LARGEST_UNPACKED:
                raise UnreadableFile("it is too large once unpacked; split it, or save it as CSV")
            yield archive
    except (BadZipFile, RuntimeError, EOFError, zlib.error) as error:
        raise UnreadableFile(f"it is a damaged archive: {error}") from None


@contextmanager
def reading_xml() -> Iterator[None]:
    try:
        yield
    except DefusedXmlException:
        raise UnreadableFile("it declares XML entities, which are refused") from None
    except UnreadableFile:
        raise
    except (ParseError, LookupError, ValueError) as error:
        raise UnreadableFile(f"it is not well-formed XML: {error}") from None


def elements(
    opener: Opener, *, kept_within: tuple[str, ...] = ()
) -> Iterator[tuple[list[str], Element]]:
    """Each element as it ends, after the names of those that lead to it, its own last.

    It is then dropped, unless it lies within one of those named.
    """
    path, parents, held = list[str](), list[Element](), 0
    with opener() as file, reading_xml():
        for event, element in ElementTree.iterparse(file, ("start", "end")):
            if event == "start":
                path.append(element.tag.rpartition("}")[2])
                parents.append(element)
                held += path[-1] in kept_within
                if len(path) > DEEPEST:
                    raise UnreadableFile("it is nested too deeply")
                continue
            yield path, element
            held -= path.pop() in kept_within
            parents.pop()
            if parents and not held:
                parents[-1].remove(element)
