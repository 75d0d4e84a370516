"""Navixy: every state in one call, then tracker by tracker; by arrival where the plan allows."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from functools import partial
from typing import Any

from yarl import URL

from fleetmux.providers import navixy_records as records
from fleetmux.providers.contacts import Contacts
from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    AccessDenied,
    BadConfiguration,
    BadReply,
    BadRequest,
    CredentialsRefused,
    DeviceRefused,
    SessionExpired,
)
from fleetmux.providers.lateness import RESCAN_AGES
from fleetmux.providers.per_device import PerDevice
from fleetmux.providers.quirks import LocalTimes, loose_time, named_zone
from fleetmux.providers.records import Batch, Cursor, Device, Fixes, Records, decode, number
from fleetmux.providers.sessions import Session
from fleetmux.providers.stretches import SECOND, chunks, rfc3339
from fleetmux.providers.transport import Reply
from fleetmux.tracks.cleaning import CLOCK_TOLERANCE
from fleetmux.tracks.position import Position, Rejected

ID_LIMIT = 2000
HASH_LIFE = timedelta(days=30)
HOUR = timedelta(hours=1)
ZONELESS_TIME = re.compile(rb'"(?:get_time|updated)":\s*"[\d-]{10}[ T][\d:]{8}"')


class NoRawData(Exception):
    """The plan or the installation lacks the raw data API."""


class Navixy(PerDevice):
    declaration = Declaration(
        id=6,
        protocol="Navixy",
        display_name="Navixy",
        fields=(
            Field(
                "url",
                "Your region's API, or an on-premise one",
                default="https://api.eu.navixy.com/v2",
            ),
            Field("token", "An API key of 32 characters", secret=True),
            Field("username", "A user's login, instead of a key"),
            Field("password", "That user's password", secret=True),
        ),
        sign_in=(("token",), ("username", "password")),
        quota=Quota(50),
        min_poll_seconds=2,
    )
    rescan_ages: tuple[timedelta, ...] | None = None

    def prepare(self) -> None:
        self._zone: tzinfo | None = None
        """The user's, once the server has shown that it keeps to local times."""
        self._has_counters = True
        self._contacts = Contacts(self, self._arrived)

    def api_root(self, url: str) -> str:
        address = URL(url)
        is_bare_cloud = address.path == "/" and (address.host or "").endswith(".navixy.com")
        return url + "/v2" if is_bare_cloud else url

    def check(self, reply: Reply) -> None:
        outcome = records.Outcome()
        if reply.text.startswith("{"):
            with suppress(BadReply):
                outcome = decode(reply.body, records.Outcome)
        if isinstance(outcome.status, records.Status):
            raise self._refusal(records.failure(outcome.status))
        if reply.status == 401:
            raise self._refusal(SessionExpired("Navixy refused the key or session"))
        reply.raise_for_status()

    async def login(self) -> Session:
        if "token" in self.credentials:
            return await super().login()
        user = {"login": self.credentials["username"], "password": self.credentials["password"]}
        login = decode(await self.request("POST", "/user/auth", json=user), records.Login)
        if login.type != "authenticated" or not login.hash:
            raise CredentialsRefused("Navixy wants more than a password: use an API key")
        # A user may hold only so many hashes, and each lasts: so this one is saved and reused.
        return Session(login.hash, self.now() + HASH_LIFE)

    async def ping(self) -> None:
        await self._settings()

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        listing = decode(await self._call("tracker/list"), records.Listing)
        devices.read(listing.list, records.Tracker, records.to_device)
        return self.roster.keep(devices)

    async def latest(self) -> Fixes:
        fixes, lenient = Fixes(self.now()), {"list_blocked": True, "allow_not_exist": True}
        for ids in chunks(await self.roster.ids(), ID_LIMIT):
            body = await self._call("tracker/get_states", trackers=[*map(int, ids)], **lenient)
            zone = await self._zone_of(body)
            states = records.keyed(decode(body, records.States).states)
            fixes.read(states, tuple[str, records.State], partial(self._to_position, zone))
        for some in chunks(fixes, ID_LIMIT):
            await self._add_counters(some)
        return fixes

    async def device_history(self, device_id: str, start: datetime, end: datetime) -> Fixes:
        if not device_id.isdecimal():
            raise DeviceRefused("A Navixy tracker's id is a number")
        whole_track = {"tracker_id": int(device_id), "simplify": False, "filter": False}
        was_local = self._zone is not None
        try:
            body = await self._call("track/read", **whole_track, **self._period(start, end))
            await self._zone_of(body)
        except BadRequest:
            if was_local:
                raise
            await self._keep_to_local_times()
        if self._zone and not was_local:  # then the server may have misread our bounds
            body = await self._call("track/read", **whole_track, **self._period(start, end))
        track, fixes = decode(body, records.Listing), Fixes(self.now())
        local = LocalTimes(self._zone or UTC, start - HOUR)
        fixes.read(
            track.list, records.TrackPoint, partial(records.point_to_position, device_id, local)
        )
        if track.limit_exceeded:
            fixes.rejected.append(Rejected("Navixy's plan keeps no history so old", "", device_id))
        return fixes

    async def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        if self.rescan_ages is None:
            try:
                async for batch in self._contacts.new_fixes(cursor, deadline):
                    yield batch
                return
            except NoRawData:
                self.rescan_ages = RESCAN_AGES
        async for batch in super().new_fixes(cursor, deadline):
            yield batch

    async def _arrived(self, device_id: str, start: datetime, end: datetime | None) -> Fixes:
        until = rfc3339(end + SECOND if end else self.now() + CLOCK_TOLERANCE)
        query = {
            "tracker_id": int(device_id),
            "from": rfc3339(start - self.horizon),
            "to": rfc3339((end or self.now()) + CLOCK_TOLERANCE),
            "server_time_filter": {"from": rfc3339(start), "to": until},
            "columns": records.RAW_COLUMNS,
        }
        url = self.url.removesuffix("/v2") + "/dwh/v1/tracker/raw_data/read"
        fixes, local = Fixes(self.now()), LocalTimes(self._zone or UTC, start)
        try:
            body = await self._post(url, query, "text/csv")
        except DeviceRefused as error:
            fixes.rejected.append(Rejected(str(error), "", device_id))
            return fixes
        except (AccessDenied, BadConfiguration, BadRequest, CredentialsRefused):
            raise NoRawData from None  # the same credentials have just read the states
        translate = partial(records.raw_to_position, device_id, local)
        fixes.read(records.raw_rows(body), dict[str, str], translate)
        return fixes

    async def _add_counters(self, fixes: Sequence[Position]) -> None:
        if not self._has_counters:
            return
        ids = [int(fix.device_id) for fix in fixes]
        try:
            body = await self._call("tracker/readings/batch_list", trackers=ids)
        except (AccessDenied, BadConfiguration, BadRequest) as error:
            self._has_counters = isinstance(error, DeviceRefused)  # that one may be gone next time
            return
        rows = Records[tuple[str, records.Counters]]()
        by_id = records.keyed(decode(body, records.Readings).result)
        rows.read(by_id, tuple[str, records.Counters], lambda row: row)
        values = {(id, each.type): each.value for id, row in rows for each in row.counters or ()}
        for fix in fixes:
            fix.mileage = fix.odometer_km = number(values.get((fix.device_id, "odometer")))
            fix.engine_hours = number(values.get((fix.device_id, "engine_hours")))

    def _to_position(self, zone: tzinfo, row: tuple[str, records.State]) -> Position | None:
        device, state = str(int(row[0])), row[1]
        local = LocalTimes.of_latest(zone, self.now())
        fix = records.state_to_position(device, local, state)
        if heard := loose_time(state.last_update, local) or (fix and fix.at):
            self._contacts.heard[device] = heard
        return fix

    def _period(self, start: datetime, end: datetime) -> dict[str, str]:
        """Both of Navixy's bounds are exclusive."""
        if not (zone := self._zone):
            return {"from": rfc3339(start - SECOND), "to": rfc3339(end + SECOND)}
        before, after = (start - HOUR).astimezone(zone), (end + HOUR).astimezone(zone)
        pad = SECOND if before.utcoffset() == after.utcoffset() else HOUR + SECOND
        bounds = {"from": start - pad, "to": end + pad}
        return {name: f"{time.astimezone(zone):%Y-%m-%d %H:%M:%S}" for name, time in bounds.items()}

    async def _zone_of(self, body: bytes) -> tzinfo:
        if not self._zone and ZONELESS_TIME.search(body):
            await self._keep_to_local_times()
        return self._zone or UTC

    async def _keep_to_local_times(self) -> None:
        self._zone = named_zone((await self._settings()).time_zone)

    async def _settings(self) -> records.Settings:
        return decode(await self._call("user/settings/read"), records.SettingsReply).settings

    async def _call(self, action: str, **query: Any) -> bytes:
        body = await self._post(f"{self.url}/{action}", query, "application/json")
        if not decode(body, records.Outcome).success:
            raise BadReply("Navixy's reply reports neither success nor an error")
        return body

    async def _post(self, url: str, query: dict[str, Any], accept: str) -> bytes:
        async def post(key: str) -> bytes:
            headers = {"Authorization": f"NVX {key}", "Accept": accept}
            if not self._zone or accept == "text/csv":
                headers["NVX-ISO-DateTime"] = "true"
            return await self.transport.request(
                "POST", url, self.check, json=query, headers=headers
            )

        return await self.sessions.run(post)

    def _refusal(self, error: Exception) -> Exception:
        """An API key does not expire, so asking again is of no use."""
        is_final = isinstance(error, SessionExpired) and "token" in self.credentials
        return CredentialsRefused(str(error)) if is_final else error
