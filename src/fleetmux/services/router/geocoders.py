"""From coordinates to an address, by the geocoder that the hub's owner has set up."""

from asyncio import to_thread
from functools import cache
from importlib.util import find_spec
from math import copysign
from typing import Any

from cachetools import TTLCache
from msgspec import ValidationError, convert

from fleetmux.contracts.telemetry import AddressVm
from fleetmux.core.context import Context
from fleetmux.core.errors import GeocoderUnavailable
from fleetmux.core.settings import Settings
from fleetmux.providers.declaration import Quota
from fleetmux.providers.errors import ProviderError
from fleetmux.providers.records import decode
from fleetmux.providers.transport import Reply, Transport
from fleetmux.tracks.distance import distance_m

Place = tuple[float, float]
Json = dict[str, Any]

PLACE_DIGITS = 4
"""Points within about 11 m share an answer."""
NEAR_METRES = 50_000


def geocoder_name(settings: Settings) -> str | None:
    name = settings.geocoder or ("offline" if _has_gazetteer() else "off")
    return None if name == "off" else name


def place_of(lat: float, lon: float) -> Place:
    return round(lat, PLACE_DIGITS), round(lon, PLACE_DIGITS)


class Geocoder:
    def __init__(self) -> None:
        self.known: TTLCache[Place, AddressVm] = TTLCache(50_000, 30 * 86_400)
        self._transport: Transport | None = None

    async def find(self, ctx: Context, place: Place) -> AddressVm:
        """Where there is no address, every field is null."""
        if (found := self.known.get(place)) is None:
            match geocoder_name(ctx.settings):
                case None:
                    raise GeocoderUnavailable("No geocoder is set up: see FLEETMUX_GEOCODER")
                case "offline":
                    [found] = await to_thread(_nearest_towns, [place])
                case name:
                    found = await self._ask(ctx, name, place)
            self.known[place] = found
        return found

    async def learn_towns(self, places: set[Place]) -> None:
        """The offline geocoder is far quicker with many at once."""
        if new := [place for place in places if place not in self.known]:
            self.known.update(zip(new, await to_thread(_nearest_towns, new), strict=True))

    async def _ask(self, ctx: Context, name: str, place: Place) -> AddressVm:
        settings, key = ctx.settings, ctx.settings.geocoder_key
        self._transport = self._transport or Transport(
            "The geocoder",
            ctx.runtime.http,
            Quota(settings.geocoder_requests_per_second),
            [key] if key else [],
        )
        (lat_name, lon_name), fixed, read = ONLINE[name]
        try:
            body = await self._transport.request(
                "GET",
                f"{str(settings.geocoder_url).rstrip('/')}/reverse",
                Reply.raise_for_status,
                params={lat_name: f"{place[0]:f}", lon_name: f"{place[1]:f}", **fixed},
                headers={"Authorization": key} if key else {},
            )
            return convert(read(decode(body, Json)), AddressVm)
        except ProviderError as error:
            raise GeocoderUnavailable(str(error)) from None
        except (LookupError, TypeError, AttributeError, ValidationError):
            raise GeocoderUnavailable(f"The geocoder's reply is not {name.title()}'s") from None


def _nominatim(reply: Json) -> Json:
    if reply.get("error") == "Unable to geocode":
        return {}
    parts = reply.get("address", {})
    town = parts.get("city") or parts.get("town") or parts.get("village")
    return parts | {"address": reply["display_name"], "city": town}  # type: ignore[no-any-return]


def _photon(reply: Json) -> Json:
    parts = _first_feature(reply)
    street = " ".join(filter(None, map(parts.get, ("street", "housenumber"))))
    label = parts.get("name"), street, *map(parts.get, ("postcode", "city", "state", "country"))
    return parts | {"address": _joined(*label)}


def _pelias(reply: Json) -> Json:
    parts = _first_feature(reply)
    names = {"address": "label", "city": "locality", "state": "region", "country": "country"}
    return {ours: parts.get(theirs) for ours, theirs in names.items()}


ONLINE = {
    "nominatim": (("lat", "lon"), {"format": "jsonv2"}, _nominatim),
    "photon": (("lat", "lon"), {}, _photon),
    "pelias": (("point.lat", "point.lon"), {"size": "1"}, _pelias),
}


def _first_feature(reply: Json) -> Json:
    return reply["features"][0]["properties"] if reply["features"] else {}


def _joined(*parts: str | None) -> str | None:
    return ", ".join(dict.fromkeys(filter(None, parts))) or None


@cache
def _has_gazetteer() -> bool:
    return find_spec("reverse_geocode") is not None


def _nearest_towns(places: list[Place]) -> list[AddressVm]:
    import reverse_geocode  # type: ignore[import-untyped]

    # It measures in flat degrees, so it must be asked from both sides of the antimeridian.
    beyond = [(lat, lon - copysign(360, lon)) for lat, lon in places]
    return list(map(_near, places, *map(reverse_geocode.search, (places, beyond))))


def _near(place: Place, *towns: Json) -> AddressVm:
    def away(town: Json) -> float:
        return distance_m(*place, town["latitude"], town["longitude"])

    if away(town := min(towns, key=away)) > NEAR_METRES:  # it answers even in mid-ocean
        return AddressVm()
    parts = town["city"], town.get("state"), town["country"]
    return AddressVm(f"Near {_joined(*parts)}", *parts)
