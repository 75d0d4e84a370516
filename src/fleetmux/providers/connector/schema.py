"""What a connector's file may hold, and on which line each key of it stands."""

import re
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from fleetmux.providers.errors import BadConfiguration

SIZE_LIMIT = 32 * 1024

Positive = Annotated[float, Meta(gt=0, le=1_000_000)]
Codes = list[str | int | bool]
Parameters = dict[str, str | int | float | bool]


class Table(Struct, forbid_unknown_fields=True):
    pass


class Credential(Table):
    help: str
    secret: bool = True
    default: str | None = None
    optional: bool = False


class Limit(Table):
    requests: Positive
    seconds: Positive = 1


class Errors(Table):
    code: str
    message: str | None = None
    ok: Codes = []
    credentials: Codes = []
    session: Codes = []
    rate_limit: Codes = []
    device: Codes = []
    busy: Codes = []


class Value(Table):
    path: str
    unit: str | None = None
    scale: Positive | None = None
    format: str | None = None
    zone: str | None = None


class Request(Table):
    path: str = ""
    method: Literal["GET", "POST"] | None = None
    query: Parameters = {}
    headers: dict[str, str] = {}
    json: dict[str, Any] | None = None
    form: Parameters | None = None
    xml: str | None = None
    graphql: str | None = None
    variables: dict[str, Any] = {}


class Login(Request, kw_only=True):
    token: str
    expires_in: str | None = None


class Listing(Request, kw_only=True):
    rows: str
    fields: dict[str, Any]
    skip: str | None = None
    first_page: int | None = None
    total: str | None = None
    cursor: str | None = None
    next_url: str | None = None


class History(Listing, kw_only=True):
    time_format: str = "iso"
    time_zone: str = "UTC"


class Spec(Table, kw_only=True):
    name: str
    title: Annotated[str, Meta(min_length=1, max_length=100)] | None = None
    url: str | None = None
    format: Literal["json", "xml"] = "json"
    min_poll_seconds: Annotated[float, Meta(ge=1, le=86_400)] = 5
    quota: Limit = field(default_factory=lambda: Limit(requests=5))
    credentials: dict[str, str | Credential] = {}
    headers: dict[str, str] = {}
    errors: Errors | None = None
    login: Login | None = None
    ping: Request | None = None
    devices: Listing | None = None
    latest: Listing
    history: History | None = None


class File:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        try:
            if path.stat().st_size > SIZE_LIMIT:
                raise BadConfiguration(f"{path} is over {SIZE_LIMIT >> 10} KiB")
            self.text = path.read_text(encoding="utf-8-sig")
            self.spec = self.convert(tomllib.loads(self.text), Spec, "")
        except OSError as error:
            raise BadConfiguration(f"Cannot read {path}: {error.strerror}") from None
        except UnicodeDecodeError:
            raise BadConfiguration(f"{self.name} is not saved as UTF-8") from None
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise BadConfiguration(f"{self.name} is not TOML: {error}") from None

    def convert(self, given: object, shape: type[Table], key: str) -> Any:
        try:
            return msgspec.convert(given, shape)
        except msgspec.ValidationError as error:
            problem, _, at = str(error).partition(" - at `$")
            key += re.split(r"[\[`]", at)[0]
            if unknown := re.search(r"unknown field `(.*)`", problem):
                key, problem = f"{key}.{unknown[1]}", "there is no such key"
            problem = problem.replace("Object missing required field", "it needs")
            raise self.fault(key.strip("."), problem) from None

    def fault(self, key: str, problem: str) -> BadConfiguration:
        return BadConfiguration(f"{self.where(key)}: {problem}")

    def where(self, key: str) -> str:
        """As in "acme.toml, line 12 (latest.rows)"."""
        line = _line_of(self.text, key)
        return f"{self.name}, line {line} ({key})" if line else self.name


@cache
def _line_of(text: str, key: str) -> int | None:
    """tomllib keeps no positions, so this finds the shortest start of the file that has the key."""
    lines, whole = text.split("\n"), 0
    for count in range(1, len(lines) + 1) if key else ():
        with suppress(tomllib.TOMLDecodeError):
            table: Any = tomllib.loads("\n".join(lines[:count]))
            for name in key.split("."):
                table = table.get(name) if isinstance(table, dict) else None
            if table is not None:
                return whole + 1
            whole = count
    return _line_of(text, key.rpartition(".")[0]) if key else None
