"""What a reply says around its rows, by which a file that would miss rows is found out."""

import re
from collections.abc import Iterator
from typing import Any

from fleetmux.providers.connector.paths import Path
from fleetmux.providers.markup import Element
from fleetmux.providers.records import flag

ANNOUNCES_MORE = re.compile(
    r"(has|is)?(next|more)(page|link|url|uri|results|data)?$"
    r"|.*(cursor|continuation|nextlink|nexttoken|pagetoken)|after$"
)
PLAIN_PATH = re.compile(r'[\w./@"-]+')
PREDICATES = re.compile(r"\[.*?\]")


def unread_sign_of_more(document: Any, rows: list[Any], onward: Path | None) -> str | None:
    """The name of a value that leads to another page, if the file's path does not lead to it."""
    # A path with a condition in it has weighed the reply itself.
    if onward and not (PLAIN_PATH.fullmatch(onward.expression) and _is_absent(onward, document)):
        return None
    for name, value in _values(document, set(map(id, rows))):
        letters = re.sub("[^a-z]", "", name.lower())
        if ANNOUNCES_MORE.match(letters) and value and flag(value) is not False:
            return name
    return None


def is_empty_list(document: Element, rows: Path) -> bool:
    """Whether the element that would hold the rows is there, and says nothing else."""
    parent = PREDICATES.sub("", rows.expression).rpartition("/")[0].rstrip("/")
    found = document.xpath(parent) if PLAIN_PATH.fullmatch(parent) else [document]
    return bool(found) and not any(len(it) or it.attrib or (it.text or "").strip() for it in found)


def _is_absent(path: Path, document: Any) -> bool:
    return path.find(_without_nulls(document)) in (None, [])


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_nulls(each) for name, each in value.items()}
    return False if value is None else value


def _values(node: Any, rows: set[int]) -> Iterator[tuple[str, Any]]:
    if id(node) in rows:
        return
    if isinstance(node, dict):
        for name, value in node.items():
            if isinstance(value, dict):
                yield from _values(value, rows)
            elif not isinstance(value, list):
                yield name, value
    elif isinstance(node, Element):
        yield str(node.tag), (node.text or "").strip()
        yield from node.items()
        for child in node:
            yield from _values(child, rows)
