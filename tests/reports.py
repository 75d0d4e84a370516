import csv
from io import StringIO

from fleetmux.host.importing import ImportOptions, finish_detection, import_file
from fleetmux.services.reporting.exports import open_export
from fleetmux.services.reporting.requests import ReportQuery


async def exported(road, code, format="csv", **asked):
    export = await open_export(road.tenant.user, ReportQuery(code=code, **asked), format)
    return b"".join([chunk async for chunk in export.chunks(for_spreadsheets=False)])


async def table(road, code, **asked):
    """Without its header."""
    return list(csv.reader(StringIO((await exported(road, code, **asked)).decode())))[1:]


async def imported(road, path, content=None, **options):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    outcome = await import_file(road.tenant.user, path, path.stem, ImportOptions(**options))
    await finish_detection(road.tenant.user)
    return outcome
