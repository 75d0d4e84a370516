"""What each account may use. A feature is on while it is enabled and within its dates."""

from functools import lru_cache
from typing import Annotated, Any
from uuid import UUID

import msgspec
from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Select, func, or_, select

from fleetmux.contracts import feeds
from fleetmux.contracts.feeds import AccountFeatureVm
from fleetmux.contracts.manager import INTEGRATION, POSITION_HISTORY
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Record, Rules, Scope, implements, mutation, query
from fleetmux.core.records import AwareTime, Name, Text, all_of, one_of, row_of
from fleetmux.providers.base import DEFAULT_POLL_SECONDS
from fleetmux.services.manager.tables import accounts, features

FEATURES = (
    INTEGRATION,
    POSITION_HISTORY,
    "geofencing",
    "trip-management",
    "documents",
    "workforce",
    "public-links",
    "notifications",
)
FOR_THE_OWNER: Rules = {"reason": "The Owner sets every account's features"}


class Configuration(Record, forbid_unknown_fields=True):
    storing_interval_seconds: Annotated[float, Meta(ge=1, le=86_400)] = DEFAULT_POLL_SECONDS
    retention_days: Annotated[int, Meta(ge=1, le=18_000)] | None = None


class FeatureKey(Record):
    feature_key: Name


class SetAccountFeature(FeatureKey):
    account_id: UUID
    enabled: bool
    effective_from: AwareTime | None = None
    effective_to: AwareTime | None = None
    configuration_json: Text | None = None


def features_on(ctx: Context) -> Select[Any]:
    return select(features).where(
        features.c.enabled,
        func.coalesce(features.c.effective_from, ctx.now()) <= ctx.now(),
        or_(features.c.effective_to.is_(None), features.c.effective_to > ctx.now()),
    )


@lru_cache
def configuration(text: str | None) -> Configuration:
    return msgspec.json.decode(text or "{}", type=Configuration)


@mutation(
    "setAccountFeature",
    needs="AccountFeaturesMaster/Write",
    scope=Scope.CROSS_ACCOUNT,
    **FOR_THE_OWNER,
)
async def set_feature(ctx: Context, wanted: SetAccountFeature) -> AccountFeatureVm:
    _require_known(wanted.feature_key)
    if (
        wanted.effective_from
        and wanted.effective_to
        and wanted.effective_to <= wanted.effective_from
    ):
        raise Invalid.field("effectiveTo", "must be after `effectiveFrom`")
    try:
        configuration(wanted.configuration_json)
    except msgspec.DecodeError as error:
        raise Invalid.field("configurationJson", str(error)) from None
    put = ctx.db.upsert(features).values(row := asdict(wanted))
    async with ctx.db.write() as db:
        await row_of(db, select(accounts.c.id).filter_by(id=wanted.account_id), "account")
        put = put.on_conflict_do_update(features.primary_key, set_=row)
        return await one_of(db, AccountFeatureVm, put.returning(features), "feature")


@query("accountFeatures", needs="AccountFeatures/Read", scope=Scope.OWN)
async def own_features(ctx: Context, _: None) -> list[AccountFeatureVm]:
    own = select(features).filter_by(account_id=ctx.account_id).order_by("feature_key")
    async with ctx.db.read() as db:
        return await all_of(db, AccountFeatureVm, own)


@implements(feeds.all_features)
async def all_features(ctx: Context, _: None) -> list[AccountFeatureVm]:
    named = select(features, accounts.c.name.label("account_name")).join(accounts)
    async with ctx.db.read() as db:
        return await all_of(
            db, AccountFeatureVm, named.order_by("account_name", *features.primary_key)
        )


@query("validateFeatureEnabled", needs="Accounts/Read", scope=Scope.OWN)
async def is_enabled(ctx: Context, asked: FeatureKey) -> bool:
    _require_known(asked.feature_key)
    its = features_on(ctx).filter_by(account_id=ctx.account_id, feature_key=asked.feature_key)
    async with ctx.db.read() as db:
        return await db.scalar(its) is not None


def _require_known(feature_key: str) -> None:
    if feature_key not in FEATURES:
        raise Invalid.field("featureKey", f"must be one of {', '.join(FEATURES)}")
