import json
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from msgspec.structs import astuple, replace

from fleetmux.core.errors import GeocoderUnavailable, SetupError
from fleetmux.core.settings import Settings
from fleetmux.services.router.addresses import ReverseGeocodeQuery, fill_addresses, reverse_geocode
from fleetmux.services.router.links import link_to
from tests.hubs import refusal

QUAY = {"display_name": "1 Quay St, Hale", "address": {"village": "Hale", "country": "England"}}
NOWHERE = None, None, None, None


@pytest.fixture
async def geocoder(hub):
    """A stand-in that gives `reply` and keeps what it was `asked`."""
    fake = SimpleNamespace(reply=QUAY, status=200, asked=[])

    async def reverse(request):
        fake.asked.append((dict(request.query), request.headers.get("Authorization")))
        return web.json_response(fake.reply, status=fake.status)

    app = web.Application()
    app.router.add_get("/geo/reverse", reverse)
    async with Server(app) as server:
        given = {"geocoder_url": str(server.make_url("/geo/")), "geocoder_requests_per_second": 1e4}
        hub.settings = replace(hub.settings, geocoder="nominatim", **given)
        yield fake


async def address_at(tenant, lat, lon, *more):
    return astuple(await tenant.user.call(reverse_geocode, ReverseGeocodeQuery(lat, lon, *more)))


def features(*properties):
    return {"features": [{"properties": each} for each in properties]}


@pytest.mark.parametrize("engine", [None])
@pytest.mark.parametrize(
    ("name", "query", "reply", "address"),
    [
        ("nominatim", "lat lon format", QUAY, ("1 Quay St, Hale", "Hale", None, "England")),
        ("nominatim", "lat lon format", {"error": "Unable to geocode"}, NOWHERE),
        (
            "photon",
            "lat lon",
            features({"street": "Kai", "housenumber": "3", "city": "Kiel", "state": "SH"}),
            ("Kai 3, Kiel, SH", "Kiel", "SH", None),
        ),
        ("photon", "lat lon", features(), NOWHERE),
        (
            "pelias",
            "point.lat point.lon size",
            features({"label": "Pier 2, Cork", "locality": "Cork", "region": "Munster"}),
            ("Pier 2, Cork", "Cork", "Munster", None),
        ),
    ],
)
async def test_each_geocoder_is_asked_once(tenant, hub, geocoder, name, query, reply, address):
    hub.settings, geocoder.reply = replace(hub.settings, geocoder=name, geocoder_key="k1"), reply
    for _ in range(11):
        assert await address_at(tenant, 53.30001, -0.00001) == address
    [(asked, key)] = geocoder.asked
    assert (list(asked), key) == (query.split(), "k1")
    assert [float(value) for value in list(asked.values())[:2]] == [53.3, 0]


@pytest.mark.parametrize("engine", [None])
@pytest.mark.parametrize(
    ("name", "file", "label"),
    [
        ("nominatim", "nominatim-jsonv2", "Autopista Pedro Eugenio Aramburu, El Triángulo"),
        ("photon", "photon", "Berlin, Germany"),
        ("pelias", "pelias-feature", "London, England, United Kingdom"),
    ],
)
async def test_the_documented_replies(tenant, hub, geocoder, samples, name, file, label):
    reply = json.loads((samples / "geocoders" / f"{file}.json").read_text())
    geocoder.reply = {"features": [reply]} if name == "pelias" else reply
    hub.settings = replace(hub.settings, geocoder=name)
    assert (await address_at(tenant, 1, 1))[0].startswith(label)


@pytest.mark.parametrize("engine", [None])
async def test_a_geocoder_that_is_missing_down_or_overused(tenant, hub, geocoder):
    for geocoder.status, geocoder.reply in ((503, {}), (200, features()), (200, [])):
        assert await refusal(address_at(tenant, 1, 1)) == "GEOCODER_UNAVAILABLE"
    hub.settings = replace(hub.settings, geocoder="off", geocoder_url=None)
    for _ in range(7):
        with pytest.raises(GeocoderUnavailable, match="No geocoder is set up"):
            await address_at(tenant, 1, 1)
    assert await refusal(address_at(tenant, 1, 1)) == "TOO_MANY_REQUESTS"
    with pytest.raises(SetupError, match="public Nominatim"):
        Settings(geocoder="nominatim", geocoder_url="https://Nominatim.openstreetmap.org")


@pytest.mark.parametrize("engine", [None])
async def test_the_offline_geocoder(tenant, hub):
    hub.settings = replace(hub.settings, geocoder=None)
    assert await address_at(tenant, 59.91, 10.75) == ("Near Oslo, Norway", "Oslo", "Oslo", "Norway")
    assert await address_at(tenant, 0, -30) == NOWHERE


async def test_vehicles_take_turns_at_getting_addresses(tenant, hub, platform, geocoder):
    hub.settings = replace(hub.settings, geocodes_per_run=2)
    _, operator = await platform()
    await tenant.run(operator)
    for count in (0, 2, 3):
        for fixes in (await tenant.latest(), await tenant.history()):
            assert [each.city for each in fixes].count("Hale") == count
        await fill_addresses(tenant.worker, await link_to(tenant.worker, operator))


async def test_a_lookup_fills_only_a_blank_address_at_that_place(tenant, platform, geocoder):
    await tenant.run((await platform())[1])
    van = (await tenant.latest())[0]
    seen = []
    for label, away in (("Elsewhere", 1), ("First", 0), ("Second", 0.00009)):
        geocoder.reply = {"display_name": label}
        await address_at(tenant, van.latitude + away, van.longitude, van.transporter_id)
        seen.append((await tenant.latest())[0].address)
    assert seen == [None, "First", "First"]
