"""Every setting, declared once. Each is read from `FLEETMUX_<NAME>` in the environment."""

import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_data_path

from fleetmux.core.errors import SetupError

PREFIX = "FLEETMUX_"


class Settings(Struct, frozen=True, kw_only=True):
    data: Annotated[
        str | None,
        Meta(description="The folder for the key and SQLite; by default the user's data folder."),
    ] = None
    database: Annotated[
        str | None, Meta(description="A `postgresql://` URL, to use instead of SQLite.")
    ] = None
    secret: Annotated[
        Annotated[str, Meta(min_length=32)] | None,
        Meta(description="What every key is derived from; by default the folder's `secret.key`."),
    ] = None
    protocols: Annotated[
        str | None, Meta(description="The providers to offer, with commas between; by default all.")
    ] = None
    street_tiles: Annotated[
        str, Meta(description="The URL of a MapLibre style for the map's streets, or `off`.")
    ] = "https://tiles.openfreemap.org/styles/positron"
    authorization_cache_seconds: Annotated[
        float, Meta(ge=0, description="How long permissions and account status may be stale.")
    ] = 30
    change_log_days: Annotated[
        float, Meta(gt=0, description="How long a stream can be resumed from a cursor.")
    ] = 7
    change_log_megabytes: Annotated[
        float, Meta(gt=0, description="The most that one account's change log keeps.")
    ] = 256

    @property
    def folder(self) -> Path:
        return Path(self.data).expanduser() if self.data else user_data_path("fleetmux")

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
