"""Every setting, declared once. Each is read from `FLEETMUX_<NAME>` in the environment."""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_data_path

from fleetmux.core.errors import SetupError

PREFIX = "FLEETMUX_"


Secret = Annotated[str, Meta(min_length=32)]
Url = Annotated[str, Meta(pattern=r"^https?://[^/]")]
Geocoder = Literal["offline", "nominatim", "photon", "pelias", "off"]


def about(text: str, **bounds: Any) -> Meta:
    return Meta(description=text, **bounds)


class Settings(Struct, frozen=True, kw_only=True):
    data: Annotated[
        str | None, about("The folder for the key and SQLite; by default the user's data folder.")
    ] = None
    database: Annotated[str | None, about("A `postgresql://` URL, to use instead of SQLite.")] = (
        None
    )
    secret: Annotated[
        Secret | None,
        about("What every key is derived from; by default the folder's `secret.key`."),
    ] = None
    former_secret: Annotated[
        Secret | None, about("The secret before this one, until `rotate-key` has run.")
    ] = None
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], about("`debug` also logs each request.")
    ] = "info"
    street_tiles: Annotated[
        str, about("The URL of a MapLibre style for the map's streets, or `off`.")
    ] = "https://tiles.openfreemap.org/styles/positron"

    cors_origins: Annotated[
        str | None, about("Other sites whose pages may call the API, as in `https://app.example`.")
    ] = None

    protocols: Annotated[
        str | None, about("The providers to offer, with commas between; by default all.")
    ] = None
    connectors: Annotated[
        str | None, about("The folder of connector files; by default `connectors` in the data's.")
    ] = None
    allowed_networks: Annotated[
        str | None, about("Private networks that tenants' URLs may lead to, as in `10.1.0.0/16`.")
    ] = None
    max_concurrent_operator_syncs: Annotated[
        int,
        about(
            "How many syncs a worker runs at once, beside those waiting over 2 s for a reply.", ge=1
        ),
    ] = 10
    device_catalog_cache_seconds: Annotated[
        float, about("How long an operator's assignments are kept while none changes.", ge=0)
    ] = 60
    manual_sync_seconds: Annotated[
        float, about("The least time between an operator's `triggerOperatorDeviceSync`s.", ge=0)
    ] = 60
    mail_url: Annotated[
        Annotated[str, Meta(pattern=r"^mailtos?://")] | None,
        about("The mail server for notifications, as an Apprise `mailtos://` URL."),
    ] = None
    document_megabytes: Annotated[
        float, about("The most that one account's documents may hold.", gt=0)
    ] = 2048
    rate_limits: Annotated[
        str | None, about("Other limits a minute for users, as in `devices=10,pingOperator=60`.")
    ] = None
    authorization_cache_seconds: Annotated[
        float, about("How long grants, features and account status may be stale.", ge=0)
    ] = 30
    change_log_days: Annotated[
        float, about("How long a stream can be resumed from a cursor.", gt=0)
    ] = 7
    change_log_megabytes: Annotated[
        float, about("The most that one account's change log keeps.", gt=0)
    ] = 256

    geocoder: Annotated[
        Geocoder | None,
        about("`nominatim`, `photon`, `pelias`, `off`, or `offline`: the default, if installed."),
    ] = None
    geocoder_url: Annotated[Url | None, about("The geocoder's address, up to `/reverse`.")] = None
    geocoder_key: Annotated[str | None, about("Its API key, if it needs one.")] = None
    geocoder_requests_per_second: Annotated[
        float, about("The most that each process asks of it.", gt=0)
    ] = 10
    geocodes_per_run: Annotated[
        int, about("How many blank addresses are looked up after each poll.", ge=0)
    ] = 25
    routing_url: Annotated[
        Url | None, about("An OSRM server's address, up to `/route`, for planned trips.")
    ] = None

    services: Annotated[
        str | None, about("The services that `serve` runs, with commas between; by default all.")
    ] = None
    security_url: Annotated[Url | None, about("Where Security runs, if not here.")] = None
    manager_url: Annotated[Url | None, about("Where Manager runs, if not here.")] = None
    telemetry_url: Annotated[Url | None, about("Where Telemetry runs, if not here.")] = None
    router_url: Annotated[Url | None, about("Where the Router runs, if not here.")] = None
    geofencing_url: Annotated[Url | None, about("Where Geofencing runs, if not here.")] = None
    trips_url: Annotated[Url | None, about("Where Trips runs, if not here.")] = None
    reporting_url: Annotated[Url | None, about("Where Reporting runs, if not here.")] = None
    tls_certificate: Annotated[str | None, about("A PEM file; with it the hub serves HTTPS.")] = (
        None
    )
    tls_key: Annotated[str | None, about("Its private key, unless that is in the same file.")] = (
        None
    )
    tls_ca: Annotated[
        str | None,
        about("A PEM file of the authority that signed the other services' certificates."),
    ] = None

    def __post_init__(self) -> None:
        if self.geocoder == "offline" and not find_spec("reverse_geocode"):
            raise SetupError("FLEETMUX_GEOCODER=offline needs fleetmux's extra `addresses`")
        if (self.geocoder in ("nominatim", "photon", "pelias")) != bool(self.geocoder_url):
            raise SetupError("FLEETMUX_GEOCODER_URL goes with nominatim, photon or pelias")
        if re.match(
            r"https?://nominatim\.(openstreetmap|osm)\.org\b", self.geocoder_url or "", re.I
        ):
            raise SetupError("The public Nominatim server forbids vehicle tracking: run your own")

    @property
    def folder(self) -> Path:
        return Path(self.data).expanduser() if self.data else user_data_path("fleetmux")

    @property
    def connector_folder(self) -> Path:
        return Path(self.connectors).expanduser() if self.connectors else self.folder / "connectors"

    def __repr__(self) -> str:
        return f"Settings(data={self.data!r})"


def load_settings(**overrides: Any) -> Settings:
    """The environment's settings, under those overrides that are not None."""
    names = Settings.__struct_fields__
    values = {name: text for name in names if (text := os.environ.get(PREFIX + name.upper()))}
    values |= {name: value for name, value in overrides.items() if value is not None}
    try:
        return msgspec.convert(values, Settings, strict=False)
    except msgspec.ValidationError as error:
        problem, _, name = str(error).partition(" - at `$.")
        raise SetupError(f"{PREFIX}{name.rstrip('`').upper()}: {problem}") from None


def listed(setting: str | None) -> list[str]:
    return (setting or "").replace(",", " ").split()
