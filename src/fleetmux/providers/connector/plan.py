"""A connector's file, checked and compiled: its declaration and its requests."""

import re
from pathlib import Path as FilePath
from zlib import crc32

from fleetmux.providers.connector.calls import PAGING, PERIOD, Call, ListCall
from fleetmux.providers.connector.fields import check_time_format
from fleetmux.providers.connector.paths import Path
from fleetmux.providers.connector.period import Period
from fleetmux.providers.connector.schema import Credential, File
from fleetmux.providers.declaration import TUNING, Capability, Declaration, Field, Quota, base_url
from fleetmux.providers.errors import BadConfiguration
from fleetmux.providers.quirks import named_zone

FIRST_ID, IDS = 1000, 1_000_000
RESERVED = {"url", "session", "basic", *PAGING, *PERIOD, *(each.name for each in TUNING)}


class Plan:
    def __init__(self, path: FilePath) -> None:
        self.file = file = File(path)
        self.spec = spec = file.spec
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", spec.name):
            raise file.fault("name", "use up to 40 of a-z, 0-9, _ and -; `title` takes any text")
        self.credentials = {
            name: Credential(help=each) if isinstance(each, str) else each
            for name, each in spec.credentials.items()
        }
        for name in self.credentials:
            if name in RESERVED or not re.fullmatch(r"[a-z][a-z0-9_]*", name):
                raise file.fault(f"credentials.{name}", "this name is reserved, or not snake_case")
            if self.credentials[name].secret and self.credentials[name].default:
                raise file.fault(f"credentials.{name}", "everyone sees a default: it is no secret")
        known = {*self.credentials}
        known |= {"basic"} if known >= {"username", "password"} else set()
        self.login = spec.login and Call(file, "login", spec.login, known)
        known |= {"session"} if spec.login else set()
        self.ping = spec.ping and Call(file, "ping", spec.ping, known)
        self.latest = ListCall(file, "latest", spec.latest, known)
        self.devices = spec.devices and ListCall(file, "devices", spec.devices, known)
        if not self.devices and "name" in spec.latest.fields:
            self.devices = self.latest
        self.history = spec.history and ListCall(file, "history", spec.history, known | PERIOD)
        if self.history and not self.history.uses >= PERIOD:
            raise file.fault("history", "it must use ${device}, ${start} and ${end}")
        self.token = self._path("login", "token")
        self.expires_in = self._path("login", "expires_in")
        self.error_code = self._path("errors", "code")
        self.error_message = self._path("errors", "message")
        self._check_the_rest()
        self.period = spec.history and Period(spec.history)
        self.secrets = {"session", "basic", *(n for n, it in self.credentials.items() if it.secret)}
        self.declaration = self._declared()

    def _path(self, table: str, key: str) -> Path | None:
        expression = getattr(getattr(self.spec, table), key, None)
        return None if expression is None else Path(self.file, f"{table}.{key}", expression)

    def _check_the_rest(self) -> None:
        file, spec = self.file, self.spec
        if spec.history:
            check_time_format(file, "history.time_format", spec.history.time_format)
        for key, check, text in (
            ("url", base_url, spec.url),
            ("history.time_zone", named_zone, spec.history and spec.history.time_zone),
        ):
            try:
                if text is not None:
                    check(text)
            except BadConfiguration as error:
                raise file.fault(key, str(error)) from None

    def _declared(self) -> Declaration:
        spec, credentials = self.spec, self.credentials.items()
        able = {Capability.PING: True, Capability.LATEST: True}
        able |= {Capability.DEVICES: bool(self.devices), Capability.HISTORY: bool(self.history)}
        return Declaration(
            id=FIRST_ID + crc32(spec.name.encode()) % IDS,
            protocol=spec.name,
            display_name=spec.title or spec.name,
            fields=(
                Field("url", "The API's address", default=spec.url),
                *(Field(name, it.help, it.secret, it.default) for name, it in credentials),
            ),
            sign_in=(tuple(name for name, it in credentials if not (it.optional or it.default)),),
            quota=Quota(spec.quota.requests, spec.quota.seconds),
            capabilities=frozenset(capability for capability, has in able.items() if has),
            min_poll_seconds=spec.min_poll_seconds,
        )
