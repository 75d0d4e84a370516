"""ISO 15143-3 (AEMP 2.0), for machinery: one paged snapshot, which may be read only rarely."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from urllib.parse import quote

from msgspec import json

from fleetmux.providers.declaration import Capability, Declaration, Field, Quota
from fleetmux.providers.errors import (
    BadConfiguration,
    BadReply,
    DeviceRefused,
    NothingThere,
    RateLimited,
)
from fleetmux.providers.markup import Element, parse_xml
from fleetmux.providers.quirks import loose_time, lower_keys
from fleetmux.providers.records import Device, Fixes, Records, decode, flag, number
from fleetmux.providers.standards import SIGN_IN_FIELDS, Standard
from fleetmux.providers.stretches import SECOND, rfc3339
from fleetmux.providers.transport import Reply
from fleetmux.tracks.cleaning import BadFix
from fleetmux.tracks.position import Position

Node = dict[str, Any]
"""An XML element or JSON object, with its names in lower case."""

PAGE_NUMBER = re.compile(r"/(\d{1,9})/?(?:\?.*)?$")
PLACEHOLDER = re.compile(r"\{(\w*)\}")
HEADER_NAMES = {"make": "oemname", "model": "model", "serial": "serialnumber", "pin": "pin"}
METRES, KILOMETRES = ("metre", "meter", "m"), ("kilometre", "kilometer", "km")
SIGNALS = {
    "CumulativeIdleHours": "hour",
    "FuelRemaining": "percent",
    "DEFRemaining": "percent",
}
MOST_PAGES = 1000


class Iso15143(Standard):
    declaration = Declaration(
        id=13,
        protocol="Iso15143",
        display_name="ISO 15143-3",
        fields=(
            Field("url", "The address of the snapshot's first page, ending as in /Fleet/1"),
            *SIGN_IN_FIELDS,
            Field("accept", "The media type to ask for", default="application/xml"),
            Field("history_url", "A template for a machine's locations", address=True),
            Field("page_seconds", "The least time between two readings of a page", default="900"),
        ),
        sign_in=(("client_id", "client_secret"), ("username", "password"), ("token",)),
        quota=Quota(50, 900),
        min_poll_seconds=930,  # so that each poll finds the last one's pages out of date
    )
    rescan_ages = ()

    def prepare(self) -> None:
        super().prepare()
        self.require_token_url()
        given = self.credentials
        if not (numbered := PAGE_NUMBER.search(self.url)):
            raise BadConfiguration("The url must end in its first page's number, as in /Fleet/1")
        self._fleet_url, self._first_page = self.url[: numbered.start()], int(numbered[1])
        if (seconds := number(given["page_seconds"])) is None or not 0 <= seconds <= 86_400:
            raise BadConfiguration("page_seconds must be a number from 0 to 86400")
        self._page_life = timedelta(seconds=seconds)
        if template := given.get("history_url"):
            used, needed = set(PLACEHOLDER.findall(template)), {"start", "end", "page"}
            if not needed < used <= needed | HEADER_NAMES.keys():
                raise BadConfiguration(
                    "history_url needs {start}, {end}, {page}, and some of "
                    + ", ".join(f"{{{name}}}" for name in HEADER_NAMES)
                )
        self._pages: dict[int, tuple[datetime, Node]] = {}
        self._reading = asyncio.Lock()
        self._headers: dict[str, Node] = {}

    def check(self, reply: Reply) -> None:
        if reply.status == 429:  # asking again within seconds would only spend the quota
            raise RateLimited("The ISO 15143-3 quota is spent", reply.retry_after(300))
        if reply.status == 404:
            raise NothingThere("No ISO 15143-3 API at this url (HTTP 404)")
        reply.raise_for_status()

    async def ping(self) -> None:
        if self.token_url:  # which spares the snapshot's quota
            await self.sessions.renew()
        else:
            await self._snapshot_page(self._first_page)

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        machines = await self._machines(devices)
        devices.read(json.encode(machines), Node, to_device)
        return self.roster.keep(devices)

    async def latest(self) -> Fixes:
        fixes = Fixes(self.now())
        fixes.read(json.encode(await self._machines(fixes)), Node, machine_to_position)
        return fixes

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        if not (template := self.credentials.get("history_url")):
            raise self.lacking(Capability.HISTORY)
        fixes = Fixes(self.now())
        for device in device_ids:
            if device not in self._headers:
                await self.roster.device(device)
            values = {name: text(self._headers[device], at) for name, at in HEADER_NAMES.items()}
            values |= {"start": rfc3339(start - SECOND), "end": rfc3339(end + SECOND)}
            async for page in walk(partial(self._locations, template, values), self._first_page):
                rows = json.encode(listed(page.get("location")))
                fixes.read(rows, Node, partial(to_position, device))
        return fixes

    async def _machines(self, result: Records[Any]) -> list[Node]:
        """Each machine once. One without an identity of its own is set aside in `result`."""
        machines: dict[str, Node] = {}
        async for page in walk(self._snapshot_page, self._first_page):
            for machine in listed(page.get("equipment")):
                header = block(machine, "equipmentheader")
                if not (id := identity(header)):
                    result.reject(json.encode(machine), ValueError("the machine has no serial"))
                elif block(machines.setdefault(id, machine), "equipmentheader") != header:
                    result.reject(json.encode(machine), ValueError(f"two machines are {id}"))
        self._headers = {id: block(each, "equipmentheader") for id, each in machines.items()}
        return list(machines.values())

    async def _snapshot_page(self, index: int) -> Node:
        """Polls, device lists and pings share each reading."""
        async with self._reading:
            kept = self._pages.get(index)
            if kept is None or self.now() - kept[0] >= self._page_life:
                page = await self._read(f"{self._fleet_url}/{index}", "equipment")
                kept = self._pages[index] = self.now(), page
            return kept[1]

    async def _locations(self, template: str, values: dict[str, str | None], index: int) -> Node:
        def fill(name: re.Match[str]) -> str:
            if value := (values | {"page": str(index)})[name[1]]:
                return quote(value, safe=":")
            raise DeviceRefused(f"The machine has no {name[1]}, which history_url needs")

        try:
            return await self._read(PLACEHOLDER.sub(fill, template), "location")
        except NothingThere:  # which is also said of a period without locations
            if index != self._first_page:
                raise BadReply(f"The locations' page {index} is linked to and missing") from None
            return {}

    async def _read(self, url: str, rows: str) -> Node:
        body = await self.get(url, self.credentials["accept"], self.check)
        if (body := body.removeprefix(b"\xef\xbb\xbf").lstrip()).startswith(b"<"):
            root = parse_xml(body)
            page = as_node(root) if len(root) else {}
            is_empty = not len(root) and re.search("fleet|location", str(root.tag), re.I)
        else:
            page = decode(lower_keys(body), Node)
            page, is_empty = block(page, "fleet") or page, None
        if not (is_empty or page.keys() & {rows, "links"}):
            raise BadReply(f"The reply is not an ISO 15143-3 list of {rows}")
        return page


async def walk(read: Callable[[int], Awaitable[Node]], index: int | None) -> AsyncIterator[Node]:
    seen = set[int]()
    while index is not None and index not in seen:  # a last page may name itself as the next
        if len(seen) == MOST_PAGES:
            raise BadReply(f"The ISO 15143-3 list has over {MOST_PAGES} pages")
        seen.add(index)
        yield (page := await read(index))
        index = next_page(page)


def next_page(page: Node) -> int | None:
    """Only the link's number is used: its host may be wrong, and must not get our token."""
    for outer in listed(page.get("links")):
        for link in listed(outer.get("link", outer)) if isinstance(outer, dict) else ():
            if (text(link, "rel") or "").lower() == "next" and (href := text(link, "href")):
                if numbered := PAGE_NUMBER.search(href):
                    return int(numbered[1])
                raise BadReply("The link to the next page does not end in a page number")
    return None


def as_node(element: Element) -> Node:
    node: Node = {name.lower(): value for name, value in element.attrib.items()}
    for child in element:
        name, value = str(child.tag).lower(), as_node(child) if len(child) else child.text
        if name not in node:
            node[name] = value
        elif isinstance(node[name], list):
            node[name].append(value)
        else:
            node[name] = [node[name], value]
    return node


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def block(node: object, name: str) -> Node:
    """Of a block that is repeated, as for a second engine, the first."""
    found = listed(node.get(name)) if isinstance(node, dict) else []
    return found[0] if found and isinstance(found[0], dict) else {}


def text(node: object, name: str) -> str | None:
    value = node.get(name) if isinstance(node, dict) else None
    return str(value).strip() or None if isinstance(value, str | int) else None


def measure(node: Node, name: str, units: Sequence[str]) -> float | None:
    """In a unit that is not known, it is left out."""
    unit = (text(node, f"{name}units") or "").lower().removesuffix("s")
    return number(node.get(name)) if unit in units else None


def identity(header: Node) -> str | None:
    return text(header, "serialnumber") or text(header, "pin") or text(header, "vin")


def to_device(machine: Node) -> Device:
    header = block(machine, "equipmentheader")
    vin = text(header, "pin") or text(header, "vin")
    name, serial = text(header, "equipmentid"), text(header, "serialnumber")
    return Device(identity(header) or "", name, serial, vin=vin)


def machine_to_position(machine: Node) -> Position | None:
    device = identity(block(machine, "equipmentheader")) or ""
    if not (fix := to_position(device, block(machine, "location"))):
        return None
    distance = block(machine, "distance")
    fix.odometer_km = measure(distance, "odometer", KILOMETRES)
    fix.mileage = number(distance.get("odometer"))
    fix.engine_hours = number(block(machine, "cumulativeoperatinghours").get("hour"))
    fix.ignition = flag(block(machine, "enginestatus").get("running"))
    signals = {name: number(block(machine, name.lower()).get(at)) for name, at in SIGNALS.items()}
    fix.extra = {name: value for name, value in signals.items() if value is not None} or None
    return fix


def to_position(device_id: str, location: Node) -> Position | None:
    if location.get("latitude") is None and location.get("longitude") is None:
        return None
    lat, lon = number(location.get("latitude")), number(location.get("longitude"))
    if lat is None or lon is None or not (at := loose_time(text(location, "datetime"))):
        raise BadFix("the location's time or a coordinate is missing or unreadable", device_id)
    return Position(device_id, at, lat, lon, altitude_m=measure(location, "altitude", METRES))
