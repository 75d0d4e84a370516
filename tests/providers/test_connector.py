"""Connector files, against servers of literal replies. The conformance suite has the examples."""

import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from fleetmux import BadConfiguration, BadReply, BadRequest, CredentialsRefused, Device, Position
from fleetmux.providers.connector import examples
from fleetmux.providers.connector.adapter import load_connector
from fleetmux.providers.errors import DeviceRefused, Unavailable
from tests.clock import NOON
from tests.providers.rig import collected

FILE = """\
name = "acme"
[credentials]
token = "A key"
[latest]
path = "/units"
rows = "units"
# request
[latest.fields]
id = "id"
time = "at"
lat = "lat"
lon = "lon"
"""
ROW = {"id": 1, "at": "2026-03-02T12:00:00Z", "lat": 51.5, "lon": -0.1}
CURSOR = 'query = { at = "${cursor}" }\ncursor = "paging.next"'
TOKEN = "s3<r/et"
WEBFLEET = {"account": "a", "username": "u", "password": TOKEN, "api_key": "k3y"}


@pytest.fixture
def load(tmp_path):
    def load(text):
        (path := tmp_path / "acme.toml").write_text(text)
        return load_connector(path)

    return load


@pytest.fixture
def acme(load, canned):
    async def start(answer, request="", more="", text=FILE):
        return await canned(load(text.replace("# request", request) + more), answer, token=TOKEN)

    return start


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"/units"', "/units", "is not TOML: Invalid value (at line 5"),
        ('"/units"', '"units"', "line 5 (latest.path): it is added to the url"),
        ('"acme"', '"Acme"', "line 1 (name): use up to 40 of a-z"),
        ("# request", "limit = 5", "line 7 (latest.limit): there is no such key"),
        ('rows = "units"', "", "line 4 (latest): it needs `rows`"),
        ('rows = "units"', 'rows = "units["', "line 6 (latest.rows): 'units[' is not JMESPath"),
        ('"/units"', '"/${tokn}"', "line 5 (latest.path): ${tokn} is not known here"),
        ("# request", 'xml = """\n$\n"""', "line 7 (latest.xml): a placeholder is written"),
        ("# request", "json = { on = 2026-01-01 }", "line 7 (latest.json.on): write a date"),
        ("# request", 'cursor = "next"', "line 7 (latest.cursor): `cursor` and ${cursor} go"),
        ("# request", 'headers = { "A b" = "c" }', "line 7 (latest.headers.A b): this cannot"),
        ("# request", 'query = { p = "${page}" }', "line 4 (latest): without `total`, it needs"),
        ("token =", "page =", "line 3 (credentials.page): this name is reserved"),
        ('lon = "lon"', "", "line 8 (latest.fields): it needs lon"),
        ("lon =", "lng =", "line 12 (latest.fields.lng): there is no such field"),
        ('id = "id"', 'speed = "v"\nid = "id"', "line 9 (latest.fields.speed): it needs a unit"),
        ('"at"', '{ path = "at", zone = "Mars" }', "line 10 (latest.fields.time): This machine"),
        ('"at"', '{ path = "at", format = "epoch" }', "line 10 (latest.fields.time): a time's"),
        ('"lat"', '{ path = "lat", unit = "m" }', "line 11 (latest.fields.lat): this field takes"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_mistake_is_named_by_its_line(load, old, new, message, newline):
    with pytest.raises(BadConfiguration) as refusal:
        load(FILE.replace(old, new).replace("\n", newline))
    assert str(refusal.value).startswith("acme.toml")
    assert message in str(refusal.value)


@pytest.mark.parametrize("path", ["document('other.xml')", "soap:Body", "a["])
def test_xpath_has_no_way_out_of_the_reply(load, path):
    with pytest.raises(BadConfiguration, match=r"line 7 \(latest.rows\): .* is not XPath"):
        load('format = "xml"\n' + FILE.replace('"units"', f'"{path}"'))


LINES = [
    (examples.FOLDER / f"{name}.toml").read_text().splitlines() for name in ("rest", "webfleet")
]
VALUES = '""', "0", "true", "[]", "{}", '"${x}"', '"a b"', "{ path = 1 }", "nan", '"\\u0000"'


@given(st.sampled_from(LINES), st.integers(0, 80), st.sampled_from(VALUES))
def test_any_changed_value_loads_or_is_refused_in_one_line(lines, index, value):
    lines = list(lines)
    lines[index % len(lines)] = f"{lines[index % len(lines)].partition('=')[0]}= {value}"
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "odd.toml")).write_text("\n".join(lines))
        try:
            said = f"odd.toml is {load_connector(path).declaration.name}"
        except BadConfiguration as error:
            said = str(error)
    assert said.startswith("odd.toml")
    assert "\n" not in said


async def test_units_and_times(acme):
    fields = """
speed = { path = "v", unit = "knots" }
altitude = { path = "v", unit = "ft" }
odometer = { path = "v", unit = "mi", scale = 100 }
engine_hours = { path = "v", unit = "min", scale = 3 }
temperature = { path = "v", unit = "F", scale = 5 }
received = { path = "got", format = "%d.%m.%Y %H:%M", zone = "Europe/Berlin" }
ignition = "state == 'RUN'"
extra = { tank = "fuel.level", none = "nothing" }
"""
    row = ROW | {"at": NOON.timestamp() * 1000, "got": "02.03.2026 13:00", "v": "10"}
    row |= {"state": "RUN", "fuel": {"level": 0.5}}
    text = FILE.replace('"at"', '{ path = "at", format = "unix_ms" }')
    fleet = await acme({"/units": {"units": [row]}}, more=fields, text=text)
    readings = 18.52, None, 3.048, NOON, True, None, 10, 1609.344, 0.5, 10
    assert await fleet.latest() == [Position("1", NOON, 51.5, -0.1, *readings, extra={"tank": 0.5})]


async def test_a_bad_row_is_set_aside_with_its_line_and_without_secrets(acme):
    rows = [ROW | {"at": "2026-03-02 12:00"}, ROW | {"lon": TOKEN}, ROW | {"id": None}]
    rows += [ROW | {"lat": [1]}, {"id": 2}, None, ROW]
    latest = await (await acme({"/units": {"units": rows}})).latest()
    assert latest == [Position("1", NOON, 51.5, -0.1)]
    assert [bad.reason.removeprefix("acme.toml, line ") for bad in latest.rejected] == [
        "10 (latest.fields.time): '2026-03-02 12:00' has no zone: give one, as in zone = \"UTC\"",
        "12 (latest.fields.lon): 'lon' finds '***'",
        "9 (latest.fields.id): 'id' finds nothing",
        "11 (latest.fields.lat): 'lat' finds a list or object, not one value",
    ]
    assert TOKEN not in str(latest.rejected)


@pytest.mark.parametrize(
    ("paging", "asked"),
    [
        ('query = { at = "${offset}" }', ["", "2", "4", "5"]),
        ('query = { at = "${offset}" }\ntotal = "total"', ["", "2", "4"]),
        ('query = { at = "${cursor}" }\ncursor = "after"', ["", "2", "4"]),
        ('next_url = "link"', ["", "2", "4"]),
        ('query = { page = "${page}" }\nfirst_page = 0', ["", "1", "2", "3"]),
    ],
)
async def test_paging(acme, paging, asked):
    seen = []

    async def answer(request):
        seen.append("".join(request.query.values()).lstrip("0"))
        at = int(request.query.get("at", 0)) + 2 * int(request.query.get("page", 0))
        more = {"after": at + 2, "link": f"/units?at={at + 2}"} if at < 3 else {}
        return {"units": [ROW | {"id": n} for n in range(5)][at : at + 2], "total": 5} | more

    latest = await (await acme(answer, paging)).latest()
    assert ([fix.device_id for fix in latest], seen) == (list("01234"), asked)


@pytest.mark.parametrize(
    ("request_", "reply", "error", "message"),
    [
        ("", {"data": []}, BadReply, r"line 6 \(latest.rows\): 'units' finds no list.* has data"),
        ('query = { p = "${offset}" }', {"units": [ROW]}, BadReply, "same page came twice"),
        (
            CURSOR,
            {"units": [ROW], "meta": {"next": "b"}},
            BadReply,
            r"cursor\): .* 'next' announces",
        ),
        (
            CURSOR + '\ntotal = "n"',
            {"units": [ROW], "n": 2},
            BadReply,
            "1 of 2 rows: check `cursor`",
        ),
        ("", {"units": [ROW], "has_more": True}, BadReply, "'has_more' announces another page"),
        ('next_url = "to"', {"units": [], "to": "http://127.0.0.1:9/"}, BadReply, "another server"),
        ('graphql = "{a}"', {"units": [], "errors": [{"message": TOKEN}]}, BadRequest, r": \*\*\*"),
        ('[login]\npath = "/units"\ntoken = "t"', {}, CredentialsRefused, "line 9 .* no token"),
    ],
)
async def test_a_reply_that_does_not_fit_is_an_error(acme, request_, reply, error, message):
    with pytest.raises(error, match=message):
        await (await acme({"/units": reply}, request_)).latest()


async def test_history_is_asked_for_in_the_apis_time_and_read_across_a_clock_change(acme):
    history = """
[history]
path = "/units/${device}"
form = { from = "${start}", to = "${end}", key = "${token}" }
time_format = "%H:%M:%S"
time_zone = "Europe/Berlin"
rows = "@"
fields = { time = { path = "[0]", zone = "Europe/Berlin" }, lat = "[1]", lon = "[2]" }
"""

    async def answer(request):
        assert (request.method, request.raw_path) == ("POST", "/units/a%2Fb")
        assert dict(await request.post()) == {"from": "01:59:59", "to": "03:00:01", "key": TOKEN}
        return [[f"2025-10-26 02:{minute}", 1, 2] for minute in (20, 50, 20)]

    start = datetime(2025, 10, 26, tzinfo=UTC)
    fleet = await acme(answer, more=history)
    fixes = await collected(fleet.history("a/b", start, start + timedelta(hours=2)))
    assert [f"{fix.at:%H:%M}" for fix in fixes] == ["00:20", "00:50", "01:20"]


@pytest.mark.parametrize(
    ("status", "body", "error", "message"),
    [
        (500, "<Fault><faultstring>No s3&lt;r/et</faultstring></Fault>", BadRequest, r"No \*\*\*"),
        (200, "<return><statusCode>1143</statusCode></return>", CredentialsRefused, "code 1143"),
        (200, "<other/>", BadReply, r"errors\.code"),
    ],
)
async def test_soap_errors(canned, status, body, error, message):
    reply = web.Response(status=status, text=f"<Envelope><Body>{body}</Body></Envelope>")
    fleet = await canned("webfleet", {"/objectsAndPeopleReportingService": reply}, **WEBFLEET)
    with pytest.raises(error, match=message):
        await fleet.latest()


async def test_webfleets_sample(canned, samples):
    reply = (samples / "webfleet/show-object-report.xml").read_bytes()
    fleet = await canned("webfleet", {"/objectsAndPeopleReportingService": reply}, **WEBFLEET)
    assert await fleet.devices() == [Device(f"1-10000-00000000{n}", f"Van {n}") for n in (1, 2)]
    assert [
        (f"{it.at:%F %T}", it.lat, it.lon, it.speed_kmh, it.course, it.ignition, it.odometer_km)
        for it in await fleet.latest()
    ] == [
        ("2016-02-10 07:38:33", 46.36, 6.48, 21, 227, False, 4995.5),
        ("2016-02-25 09:51:23", 43.32, -0.37, None, None, False, 5772.1),
    ]


HISTORY = """
[history]
path = "/units/${device}/track"
query = { from = "${start}", to = "${end}" }
time_format = "%F %T"
time_zone = "Europe/Berlin"
rows = "@"
fields = { time = { path = "[0]", zone = "Europe/Berlin" }, lat = "[1]", lon = "[2]" }
"""
BERLIN, MINUTE = ZoneInfo("Europe/Berlin"), timedelta(minutes=1)
CLOCKS_GO_BACK = datetime(2025, 10, 26, 1, tzinfo=UTC)


def track(times, format="%F %T"):
    """An API that compares local times, with the upper bound left out."""

    async def answer(request):
        local = (time.astimezone(BERLIN) for time in times)
        first, last = request.query["from"], request.query["to"]
        return [[f"{at:%F %T}", 1, 2] for at in local if first <= f"{at:{format}}" < last]

    return answer


@pytest.mark.parametrize("format", ["%F %H:%M", "%F %H", "%F"])
async def test_a_coarse_time_format_loses_no_fix_at_the_end(acme, format):
    times = [NOON - timedelta(seconds=seconds) for seconds in (50, 40, 30)]
    fleet = await acme(track(times, format), more=HISTORY.replace("%F %T", format))
    assert [fix.at for fix in await collected(fleet.history("1", times[0], times[-1]))] == times


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("reach", [10, 50, 90])
async def test_history_in_either_order_keeps_the_hour_that_comes_twice(acme, order, reach):
    times = [CLOCKS_GO_BACK + minutes * MINUTE for minutes in range(-90, 91, 10)]
    start, end = CLOCKS_GO_BACK - reach * MINUTE, CLOCKS_GO_BACK + reach * MINUTE
    fleet = await acme(track(times[::order]), more=HISTORY)
    fixes = await collected(fleet.history("1", start, end))
    assert [fix.at for fix in fixes] == [time for time in times if start <= time <= end]


async def test_a_device_id_cannot_climb_out_of_its_path(acme):
    fleet = await acme({"/track": []}, more=HISTORY)
    with pytest.raises(DeviceRefused, match="cannot stand in a path"):
        await collected(fleet.history("..", NOON, NOON))


async def test_an_object_is_a_row_only_if_it_looks_like_one(acme):
    text = FILE.replace('"units"', '"@"')
    assert len(await (await acme({"/units": ROW}, text=text)).latest()) == 1
    assert await (await acme({"/units": {"id": 1}}, text=text)).latest() == []
    fleet = await acme({"/units": {"error": "Key expired"}}, text=text)
    with pytest.raises(BadReply, match=r"latest.rows\): '@' finds no list.*; it has error"):
        await fleet.latest()


async def test_rows_that_are_announced_and_not_found_are_an_error(acme):
    request, text = 'query = { p = "${page}" }\ntotal = "n"', FILE.replace('"units"', '"a || `[]`"')
    fleet = await acme({"/units": {"units": [ROW], "n": 1}}, request, text=text)
    with pytest.raises(BadReply, match="end after 0 of 1 rows: check `rows`"):
        await fleet.latest()


def test_an_xpath_that_would_put_every_vehicle_in_one_place_is_refused(load):
    with pytest.raises(BadConfiguration, match=r"line 12 \(latest.fields.lat\): .* './/lat'"):
        load('format = "xml"\n' + FILE.replace('"lat"', '"//lat"'))


@pytest.mark.parametrize("status", [500, 503])
@pytest.mark.parametrize(
    "request_", ['graphql = "{a}"', '[errors]\ncode = "code"\n[login]\ntoken = "t"']
)
async def test_an_outage_is_no_refusal_whatever_its_body(acme, status, request_):
    async def answer(_):
        return web.json_response({"code": 7, "errors": ["Down"]}, status=status)

    with pytest.raises(Unavailable):
        await (await acme(answer, request_)).latest()


@pytest.mark.parametrize("php", [False, True])
async def test_a_key_is_masked_when_an_error_repeats_the_request(load, canned, php):
    async def answer(request):
        said = request.query["key"].replace("/", "\\/") if php else request.raw_path
        return web.Response(status=400, text=said)

    adapter = load(FILE.replace("# request", 'query = { key = "${token}" }'))
    with pytest.raises(BadRequest, match=r"\*\*\*\)$"):
        await (await canned(adapter, answer, token="abc/def+ghi==")).latest()


async def test_a_key_in_the_query_goes_with_each_linked_page(acme):
    async def answer(request):
        assert request.query.getall("key") == [TOKEN]
        if "after" not in request.query:
            return {"units": [ROW], "to": "/units?after=1"}
        assert "size" not in request.query
        return {"units": [ROW | {"id": 2}]}

    fleet = await acme(answer, 'query = { key = "${token}", size = 1 }\nnext_url = "to"')
    assert len(await fleet.latest()) == 2


async def test_pages_that_count_from_0_do_not_lose_the_first(acme):
    async def answer(request):
        return {"units": [ROW | {"id": n} for n in (0, 1)][int(request.query["p"]) :], "n": 2}

    fleet = await acme(answer, 'query = { p = "${page}" }\ntotal = "n"')
    with pytest.raises(BadReply, match=r"line 8 \(latest.total\): .* 1 of 2 rows.*first_page"):
        await fleet.latest()


@pytest.mark.parametrize(
    ("request_", "around"),
    [
        (CURSOR, {"paging": {"next": None, "cursor": "this"}}),
        (CURSOR, {"has_more": "false", "nextPollSeconds": 5}),
        ('next_url = "`null`"', {"cursor": "of a feed"}),
    ],
)
async def test_a_single_page_is_no_fault(acme, request_, around):
    fleet = await acme({"/units": {"units": [ROW | {"next": "Oslo"}]} | around}, request_)
    assert len(await fleet.latest()) == 1


async def test_an_empty_page_0_does_not_end_pages_that_count_from_1(acme):
    async def answer(request):
        return {"units": [ROW] * (request.query["p"] == "1")}

    fleet = await acme(answer, 'query = { p = "${page}" }\nfirst_page = 0')
    assert len(await fleet.latest()) == 1


@pytest.mark.parametrize(
    ("rows", "none", "failure"),
    [
        ("/r/units/unit", "<r><n>0</n><units/></r>", "<r><error>No</error></r>"),
        ("//unit", "<units> </units>", "<error>No</error>"),
        ("unit[gps/lat]", "<units/>", "<units error='No'/>"),
    ],
)
async def test_xml_without_rows_is_empty_only_if_it_says_nothing_else(acme, rows, none, failure):
    replies = {"/units": none}
    fleet = await acme(replies, text='format = "xml"\n' + FILE.replace('"units"', f'"{rows}"'))
    assert await fleet.latest() == []
    replies["/units"] = failure
    with pytest.raises(BadReply, match=r"set `errors.ok`: .*No"):
        await fleet.latest()


async def test_a_mistyped_total_is_named(acme):
    fleet = await acme({"/units": {"units": [ROW]}}, 'query = { p = "${page}" }\ntotal = "n"')
    with pytest.raises(BadReply, match=r"line 8 \(latest.total\): it finds nothing"):
        await fleet.latest()
