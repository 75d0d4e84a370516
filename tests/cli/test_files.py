import openpyxl

from tests.driving import drive
from tests.processes import fleetmux


def test_from_a_file_to_a_report_with_no_hub_running(tmp_path):
    data, path = ("--data", tmp_path / "data"), tmp_path / "Van 7.csv"
    rows = [
        f"{it.at:%d.%m.%Y %H:%M:%S};{it.lat:.7f};11".replace("48.", "48,")
        for it in drive("0:0 600:0 900:3000 1200:3000")
    ]
    path.write_text("\n".join(["Time;Lat;Lon", *rows, "never;1;1"]))
    refused = fleetmux("import", path, *data)
    assert (refused.returncode, refused.stderr.split(":")[1:3]) == (
        1,
        [f" Cannot import {path}", " line 2"],
    )
    done = fleetmux("import", path, "--time-zone", "Europe/Berlin", *data)
    assert (done.stdout, done.stderr[: len(str(path)) + 19]) == (
        "Imported 121 positions; 1 bad rows were left out.\nNew vehicles: Van 7\n",
        f"{path}: line 123: 'never'",
    )
    period = "--from", "2026-03-01", "--to", "2026-03-03", "--vehicle", "van 7", *data
    text = fleetmux("report", "trips", "--columns", "start,distance", *period).stdout
    assert text.splitlines() == ["Start,Distance (km)", "2026-03-01T23:10:00+00:00,3.0"]
    fleetmux("report", "summary", "--daily", "-o", tmp_path / "days.xlsx", *period)
    assert [row[2] for row in openpyxl.load_workbook(tmp_path / "days.xlsx").active.values] == [
        "Distance (km)",
        3,
        None,
    ]
    failed = fleetmux("report", "trips", "-o", tmp_path / "trips.gpx", *data)
    assert failed.stderr == "fleetmux: The report trips comes as csv, xlsx, pdf\n"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["Van 7.csv", "data", "days.xlsx"]
