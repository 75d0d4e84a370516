"""Finding values in a reply: by JMESPath in JSON, and by XPath 1.0 in XML."""

from collections.abc import Callable
from email.message import Message
from email.parser import BytesParser
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError
from lxml import etree
from msgspec import json

from fleetmux.providers.connector.schema import File
from fleetmux.providers.errors import BadReply
from fleetmux.providers.markup import Element, parse_xml
from fleetmux.providers.records import decode
from fleetmux.providers.transport import Reply

PLAIN = str | int | float


class Path:
    """One expression of a file. Failing on a reply, it raises `ValueError` with its line."""

    def __init__(self, file: File, key: str, expression: str) -> None:
        self._file, self._key, self.expression = file, key, expression
        self._is_xml = file.spec.format == "xml"
        self._search: Callable[[Any], Any]
        try:
            if self._is_xml:
                self._search = etree.XPath(expression, regexp=False, smart_strings=False)
                self._search(etree.Element("empty"))  # which finds unknown functions and prefixes
            else:
                self._search = jmespath.compile(expression).search
        except (ValueError, etree.XPathError, RecursionError) as error:
            language = "XPath, without prefixes" if self._is_xml else "JMESPath"
            cause = str(error).partition("\n")[0].removesuffix(", for expression:").rstrip(":")
            raise file.fault(key, f"{expression!r} is not {language}: {cause}") from None

    def problem(self, text: str) -> ValueError:
        return ValueError(f"{self._file.where(self._key)}: {text}")

    def rows(self, document: Any, is_row: Callable[[Any], bool]) -> list[Any]:
        found = self.find(document)
        if isinstance(found, dict):
            if is_row(found):
                return [found]
            document = found  # such as an error, or a map of rows
        if not isinstance(found, list) or (self._is_xml and not all(map(etree.iselement, found))):
            keys = f"; it has {', '.join(list(document)[:20])}" if type(document) is dict else ""
            raise self.problem(f"{self.expression!r} finds no list in the reply{keys}")
        return found

    def value(self, row: Any) -> Any:
        """Text, a number or a truth value; None for what is absent, empty or nil."""
        found = self.find(row)
        if self._is_xml and isinstance(found, list):
            found = found[0] if found else None
            found = found.text if isinstance(found, Element) else found
        if not isinstance(found, PLAIN | None):
            raise self.problem(f"{self.expression!r} finds a list or object, not one value")
        return found.strip() or None if isinstance(found, str) else found

    def holds(self, row: Any) -> bool:
        return bool(self.find(row))

    def find(self, node: Any) -> Any:
        try:
            return self._search(node)
        except (JMESPathError, etree.XPathError, TypeError) as error:
            raise self.problem(" ".join(str(error).split())) from None


def document_of(reply: Reply, format: str) -> Any:
    if format == "json":
        return decode(reply.body, object)
    kind = reply.headers.get("Content-Type", "")
    is_mtom = kind.lower().startswith("multipart/")
    return parse_xml(_root_part(kind, reply.body) if is_mtom else reply.body)


def raw_text(row: Any) -> str:
    if isinstance(row, Element):
        return etree.tostring(row, encoding="unicode", with_tail=False)
    return json.encode(row).decode()


def _root_part(kind: str, body: bytes) -> bytes:
    """The SOAP envelope of an MTOM reply: the part that `start` names, or else the first."""
    head = f"Content-Type: {kind}\r\n\r\n".encode(errors="replace")
    message = BytesParser().parsebytes(head + body)
    parts: list[Message] = [part for part in message.walk() if not part.is_multipart()]
    named = [part for part in parts if part["Content-ID"] == message.get_param("start")]
    for part in named + parts:
        if isinstance(content := part.get_payload(decode=True), bytes):
            return content
    raise BadReply("The provider's multipart reply has no parts")
