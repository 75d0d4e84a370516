"""How a user likes times and distances shown. The API itself is always in UTC and metric units."""

from msgspec.structs import asdict
from sqlalchemy import select

from fleetmux.contracts.feeds import Units
from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, mutation, query
from fleetmux.core.records import Name, as_record, one_of
from fleetmux.services.manager.accounts import AccountSettings, require_time_zone
from fleetmux.services.manager.tables import accounts, preferences


class UserSettings(Record):
    """Null leaves the choice to the account."""

    time_zone: Name | None = None
    units: Units | None = None


class DisplaySettingsVm(AccountSettings):
    """Those that apply, and the user's own among them."""

    own: UserSettings | None = None


@query("displaySettings", needs="Profile/Read", scope=Scope.OWN)
async def display_settings(ctx: Context, _: None) -> DisplaySettingsVm:
    async with ctx.db.read() as db:
        account = select(accounts).filter_by(id=ctx.account_id)
        shown = await one_of(db, DisplaySettingsVm, account, "account")
        if ctx.caller.role:
            for row in await db.execute(select(preferences).filter_by(user_id=ctx.caller.user_id)):
                shown.own = own = as_record(row, UserSettings)
                shown.time_zone = own.time_zone or shown.time_zone
                shown.units = own.units or shown.units
    return shown


@mutation("updateUserSettings", needs="Profile/Edit", scope=Scope.OWN)
async def update_user_settings(ctx: Context, own: UserSettings) -> DisplaySettingsVm:
    require_time_zone(own.time_zone or "UTC")
    put = ctx.db.upsert(preferences).values(
        **asdict(own), account_id=ctx.account_id, user_id=ctx.caller.user_id
    )
    async with ctx.db.write() as db:
        await db.execute(put.on_conflict_do_update(preferences.primary_key, set_=asdict(own)))
    return await display_settings.handler(ctx, None)
