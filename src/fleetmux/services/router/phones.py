"""What a phone reports to its operator's secret URL."""

from fleetmux.contracts import manager, router
from fleetmux.contracts.manager import PhoneSecret
from fleetmux.contracts.router import PhoneReport
from fleetmux.contracts.telemetry import Activity, Origin, SyncRun
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, Invalid, OperatorDisabled
from fleetmux.core.operation import implements
from fleetmux.providers.osmand import read_report
from fleetmux.providers.records import Batch
from fleetmux.services.router.catalog import catalog_of, know_devices
from fleetmux.services.router.links import Link
from fleetmux.services.router.runs import attempt
from fleetmux.services.router.sync import store

MOST_PHONES = 2000
"""Every phone holds the URL, and one of them could make up ids without end."""


@implements(router.receive_report)
async def receive_report(ctx: Context, report: PhoneReport) -> bool:
    """A repeat or an unusable fix is no error: the app would send it again for ever."""
    operator = await ctx.system.call(manager.phone_operator, PhoneSecret(report.secret))
    if not operator.enabled:
        raise OperatorDisabled("The operator is disabled")
    try:
        phone, fixes = read_report(report.query, report.body, ctx.now())
    except ValueError as error:
        raise Invalid(f"The report {error}") from None

    async def keep(ctx: Context, link: Link, run: SyncRun) -> None:
        catalog = await catalog_of(ctx, link)
        is_new = phone not in catalog.always and phone not in catalog.stints
        if is_new and len(catalog.always) + len(catalog.stints) >= MOST_PHONES:
            raise Conflict(f"One URL serves at most {MOST_PHONES} phones")
        await know_devices(ctx, link, run, {phone}, {phone: phone})
        await store(ctx, link, run, Batch(list(fixes), fixes.rejected), Origin.LIVE)

    inside = ctx.as_service_in(operator.account_id)
    return bool((await attempt(inside, operator, Activity.POSITION_SYNC, keep)).positions_accepted)
