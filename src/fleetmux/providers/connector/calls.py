"""A file's requests, checked once, and filled in for each use."""

import re
from collections.abc import Iterator, Mapping
from html import escape
from string import Template
from typing import Any
from urllib.parse import quote

from fleetmux.providers.connector.fields import Fields
from fleetmux.providers.connector.paths import Path
from fleetmux.providers.connector.schema import File, Listing, Request
from fleetmux.providers.errors import DeviceRefused

Values = Mapping[str, str | int | None]

BODIES = "json", "form", "xml", "graphql"
PAGING = {"page", "offset", "cursor"}
PERIOD = {"device", "start", "end"}
HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


class Call:
    def __init__(self, file: File, name: str, request: Request, known: set[str]) -> None:
        """`known` are the placeholders that it may use."""
        self.name, self.request, self.uses = name, request, set[str]()
        if request.path[:1] not in ("", "/"):  # or it could go on with the url's host
            raise file.fault(f"{name}.path", "it is added to the url, and must start with /")
        bodies = [kind for kind in BODIES if getattr(request, kind) is not None]
        if len(bodies) > 1:
            raise file.fault(f"{name}.{bodies[1]}", f"the request already has {bodies[0]}")
        self.method = request.method or ("POST" if bodies else "GET")
        # A login cannot send the session that it is about to get.
        shared = {
            header: text
            for header, text in file.spec.headers.items()
            if not (name == "login" and "session" in Template(text).get_identifiers())
        }
        self._headers = shared | request.headers
        parts = "path", "query", "headers", "json", "form", "xml", "variables"
        templates = {f"{name}.{part}": getattr(request, part) for part in parts}
        for key, text in _texts(file, "", templates | {"headers": shared}):
            template = Template(text)
            if not template.is_valid():
                raise file.fault(key, "a placeholder is written ${name}, and a dollar sign $$")
            if unknown := set(template.get_identifiers()) - known:
                there = ", ".join(sorted(known)) or "none"
                raise file.fault(key, f"${{{min(unknown)}}} is not known here; there are {there}")
            self.uses.update(template.get_identifiers())
        for header, text in self._headers.items():
            if not (HEADER_NAME.fullmatch(header) and text.isprintable()):
                key = f"{name}.headers" if header in request.headers else "headers"
                raise file.fault(f"{key}.{header}", "this cannot be sent as a header")
        usual = {"Accept": "*/*"} if file.spec.format == "xml" else {}
        usual |= {"Content-Type": "text/xml; charset=utf-8"} if request.xml else {}
        given = {header.title() for header in self._headers}
        self._headers |= {header: text for header, text in usual.items() if header not in given}

    def path(self, values: Values) -> str:
        if values.get("device") in (".", "..") and "device" in _names(self.request.path):
            raise DeviceRefused(f"The id {values['device']!r} cannot stand in a path")
        return _text(self.request.path, values, lambda text: quote(text, safe=""))

    def parameters_with(self, placeholders: set[str]) -> set[str]:
        query = self.request.query
        return {name for name in query if _names(str(query[name])) & placeholders}

    def options(self, values: Values) -> dict[str, Any]:
        """For aiohttp. Each value is escaped for the place where it goes."""
        request, headers = self.request, _parameters(self._headers, values)
        options: dict[str, Any] = {"params": _parameters(request.query, values)}
        if request.graphql is not None:
            options["json"] = {
                "query": request.graphql,
                "variables": _json(request.variables, values),
            }
        elif request.json is not None:
            options["json"] = _json(request.json, values)
        elif request.form is not None:
            options["data"] = _parameters(request.form, values)
        elif request.xml is not None:
            options["data"] = _text(request.xml, values, escape).strip().encode()
        return options | {"headers": headers}


class ListCall(Call):
    def __init__(self, file: File, name: str, listing: Listing, known: set[str]) -> None:
        super().__init__(file, name, listing, known | PAGING)
        self.first_page = 1 if listing.first_page is None else listing.first_page
        self.fields = Fields(file, name, listing.fields)
        self.rows = Path(file, f"{name}.rows", listing.rows)
        self.skip, self.total, self.cursor, self.next_url = (
            Path(file, f"{name}.{key}", expression)
            if (expression := getattr(listing, key))
            else None
            for key in ("skip", "total", "cursor", "next_url")
        )
        self.counts = bool(self.uses & {"page", "offset"})
        if bool(self.cursor) != ("cursor" in self.uses):
            raise file.fault(f"{name}.cursor", "`cursor` and ${cursor} go together")
        if "page" in self.uses and listing.first_page is None and not self.total:
            raise file.fault(name, "without `total`, it needs first_page = 0 or 1 for ${page}")
        if self.total and not (self.counts or self.cursor or self.next_url):
            raise file.fault(f"{name}.total", "the request uses neither ${page} nor ${offset}")


def _texts(file: File, key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from _texts(file, f"{key}.{name}".lstrip("."), each)
    elif isinstance(value, list):
        for each in value:
            yield from _texts(file, key, each)
    elif not isinstance(value, int | float | None):
        raise file.fault(key, "write a date or time in quotes")


def _names(template: str) -> set[str]:
    return set(Template(template).get_identifiers())


def _text(template: str, values: Values, escaped: Any = str) -> str:
    texts = {name: "" if value is None else escaped(str(value)) for name, value in values.items()}
    return Template(template).substitute(texts)


def _json(value: Any, values: Values) -> Any:
    """A placeholder that stands alone keeps its type: a page is a number, and nothing is null."""
    if isinstance(value, dict):
        return {name: _json(each, values) for name, each in value.items()}
    if isinstance(value, list):
        return [_json(each, values) for each in value]
    if not isinstance(value, str):
        return value
    alone = re.fullmatch(r"\$\{(\w+)\}", value)
    return values[alone[1]] if alone else _text(value, values)


def _parameters(given: Mapping[str, object], values: Values) -> dict[str, str]:
    filled = ((name, _json(each, values)) for name, each in given.items())
    return {
        name: str(each).lower() if isinstance(each, bool) else str(each)
        for name, each in filled
        if each is not None
    }
