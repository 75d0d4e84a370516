"""Options that several commands share.

The server's libraries take seconds to load, so the command line imports them only inside the
commands that open a hub.
"""

import getpass
import os
import re
import sys
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter, validators

from fleetmux.core.errors import Invalid
from fleetmux.core.settings import Settings, load_settings
from fleetmux.providers.declaration import Declaration

if TYPE_CHECKING:
    from fleetmux.host.hub import Hub

Port = Annotated[int, Parameter(validator=validators.Number(gte=0, lte=65_535))]
Seconds = Annotated[float, Parameter(validator=validators.Number(gte=1, lte=86_400))]
Secret = Annotated[str | None, Parameter(allow_leading_hyphen=True)]

ENVIRONMENT = "FLEETMUX_PROVIDER_"
"""Not plain FLEETMUX_TOKEN: people keep the hub's own API key there, and it must not be sent."""
AGE = re.compile(r"(\d+(?:\.\d+)?) ?([smhdw])")
UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


@Parameter(name="*", group="Storage")
@dataclass
class Storage:
    data: str | None = None
    "The folder for the hub's state (FLEETMUX_DATA). Default: your user's data folder."
    database: str | None = None
    "A postgresql:// URL to use instead of SQLite (FLEETMUX_DATABASE)."

    def settings(self, **overrides: str | None) -> Settings:
        return load_settings(data=self.data, database=self.database, **overrides)

    def open(self) -> AbstractAsyncContextManager["Hub"]:
        """With every service in this process, wherever they usually run."""
        from fleetmux.host.opening import open_hub

        return open_hub(self.settings(services=""))


@Parameter(name="*", group="Credentials")
@dataclass
class Credentials:
    url: str | None = None
    "The provider's address, where it has no default."
    username: str | None = None
    "For providers that sign in with a password."
    password: Secret = None
    "Or FLEETMUX_PROVIDER_PASSWORD, or a prompt."
    token: Secret = None
    "Or FLEETMUX_PROVIDER_TOKEN, or a prompt."
    option: Annotated[list[str], Parameter(show_default=False)] = field(default_factory=list)
    "NAME=VALUE, for anything else that `fleetmux providers NAME` lists."

    def fields(self, declared: Declaration) -> dict[str, str]:
        """What was given, with secrets from the environment or a prompt where it falls short."""
        if not all("=" in option for option in self.option):
            raise Invalid("--option takes NAME=VALUE")
        given = {name: value for name, value in vars(self).items() if value and name != "option"}
        given |= dict(option.split("=", 1) for option in self.option)
        secrets = {each.name for each in declared.fields if each.secret}
        known = {each.name for each in declared.fields if each.default} | given.keys()
        found = {
            name: text for name in secrets if (text := os.environ.get(ENVIRONMENT + name.upper()))
        }
        # The way of signing in that the user has begun, or else the one with the least missing.
        way = max(
            declared.sign_in,
            key=lambda names: (len(given.keys() & names), -len(set(names) - known - found.keys())),
        )
        for name in (name for name in way if name in secrets - known):
            if name in found:
                given[name] = found[name]
            elif sys.stdin.isatty():
                given[name] = getpass.getpass(f"{declared.display_name} {name}: ")
        return given


def spelling(name: str) -> str:
    """How a credential field is written on the command line, up to its value."""
    return f"--{name} " if name in Credentials.__dataclass_fields__ else f"--option {name}="


def parse_time(option: str, text: str) -> datetime:
    """An ISO 8601 date or time, which is UTC unless it says otherwise, or an age such as 12h."""
    try:
        if age := AGE.fullmatch(text.strip().lower()):
            return datetime.now(UTC) - timedelta(**{UNITS[age[2]]: float(age[1])})
        time = datetime.now(UTC) if text == "now" else datetime.fromisoformat(text.strip().upper())
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise Invalid(
            f"{option} takes a time such as 2026-03-01 or 2026-03-01T08:00:00Z,"
            f" or an age such as 12h or 7d, not {text!r}"
        ) from None
