import json
from datetime import datetime, timedelta
from io import BytesIO
from xml.etree import ElementTree

import aiohttp
import gpxpy
import openpyxl
import pypdfium2
import pytest

from fleetmux.contracts import telemetry
from fleetmux.core.errors import HubError, ServiceUnavailable
from fleetmux.services.reporting.datasets import preview
from fleetmux.services.reporting.requests import ReportQuery
from tests.driving import drive, track
from tests.reports import exported, table

pytestmark = pytest.mark.parametrize("engine", [None])
NAMES = ["<b>x</b>", "=1+1", "Грузовик Ñ"]


def pages(content):
    with pypdfium2.PdfDocument(content) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


async def test_a_vehicles_name_stays_text_in_every_format(road):
    await road.push([fix for name in NAMES for fix in track("0:0", device=name)])
    files = {
        format: await exported(road, "positions", format)
        for format in ("xlsx", "pdf", "gpx", "kml", "geojson")
    }
    assert [row[0] for row in await table(road, "positions")] == [NAMES[0], "'=1+1", NAMES[2]]
    cells = openpyxl.load_workbook(BytesIO(files["xlsx"])).active["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in NAMES]
    assert [name for name in NAMES if name in pages(files["pdf"])[0]] == NAMES
    assert [each.name for each in gpxpy.parse(files["gpx"].decode()).tracks] == NAMES
    assert [
        each.text for each in ElementTree.fromstring(files["kml"]).iterfind(".//{*}name")
    ] == NAMES
    assert [
        each["properties"]["deviceName"] for each in json.loads(files["geojson"])["features"]
    ] == NAMES
    assert [
        row[0] for row in (await road.call(preview, ReportQuery(code="positions"))).rows
    ] == NAMES


async def test_a_workbook_has_real_dates_numbers_and_durations(road):
    await road.push(drive("0:0 100000:1000000", every=500))
    content = await exported(
        road,
        "trips",
        "xlsx",
        start="2026-03-02",
        time_zone="Asia/Tokyo",
        columns=["start", "end", "distance", "duration"],
    )
    assert list(openpyxl.load_workbook(BytesIO(content))["Trips"].values) == [
        ("Start (Asia/Tokyo)", "End (Asia/Tokyo)", "Distance (km)", "Duration"),
        (datetime(2026, 3, 2, 9), None, 1000, timedelta(seconds=100_000)),  # noqa: DTZ001
    ]


async def test_no_export_is_cut_short(road, address, monkeypatch):
    await road.push(drive("0:0 5000:0", every=1))
    with pytest.raises(HubError) as raised:
        await exported(road, "positions", "pdf")
    assert (raised.value.code, raised.value.extensions) == (
        "REPORT_ROW_LIMIT_EXCEEDED",
        {"maxRows": 5000},
    )
    shown = await road.call(preview, ReportQuery(code="positions"))
    assert (len(shown.rows), shown.total_rows, shown.truncated) == (100, 5001, True)
    text = pages(
        await exported(road, "positions", "pdf", end="2026-03-02T00:02", columns=["deviceTime"])
    )
    assert (
        sum(page.count("2026-03-02 00:0") for page in text),
        text[-1].endswith(f"page {len(text)} of {len(text)}"),
    ) == (121, True)

    await road.push(track("0:0", device="zeppelin"))
    read, url = (
        telemetry.position_history.handler,
        f"{address}/api/v1/reports/positions?from=2026-03-02T01:00+01:00",
    )

    async def failing(ctx, request):
        if request.transporter_id == (await road.vehicle("zeppelin")).id:
            raise ServiceUnavailable("down")
        return await read(ctx, request)

    road.clock.advance(seconds=1)
    async with aiohttp.ClientSession(
        headers={"Authorization": f"Bearer {await road.tenant.token()}"}
    ) as client:
        async with client.get(url) as reply:
            assert (
                reply.headers["Content-Disposition"]
                == 'attachment; filename="positions-2026-03-02.csv"'
            )
            body = await reply.read()
        assert (body[:10], body.count(b"\n")) == ("\ufeffVehicle".encode(), 5003)
        async with client.get(f"{url}&vehicle=van") as reply:
            assert (reply.status, (await reply.json())["detail"][:25]) == (
                400,
                "vehicle: is none of code,",
            )
        monkeypatch.setattr(telemetry.position_history, "handler", failing)
        with pytest.raises(aiohttp.ClientPayloadError):
            await (await client.get(url)).read()
