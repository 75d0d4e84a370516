"""How an operation can fail, with the code and HTTP status that clients see."""

import os
from math import ceil
from typing import Any


class HubError(Exception):
    """An error that is safe to show to the caller."""

    code = "INTERNAL_ERROR"
    status = 500

    def __init__(self, message: str, **extensions: Any) -> None:
        super().__init__(message)
        self.extensions = extensions


class Invalid(HubError):
    code, status = "VALIDATION_ERROR", 400

    @classmethod
    def field(cls, name: str, problem: str) -> "Invalid":
        return cls(f"{name}: {problem}", errors={name: [problem]})


class Unauthorized(HubError):
    code, status = "UNAUTHORIZED", 401


class Forbidden(HubError):
    code, status = "FORBIDDEN", 403


class AccountSuspended(HubError):
    code, status = "ACCOUNT_SUSPENDED", 403


class FeatureDisabled(HubError):
    code, status = "FEATURE_DISABLED", 403


class NotFound(HubError):
    code, status = "NOT_FOUND", 404


class Conflict(HubError):
    code, status = "CONFLICT", 409


class LeaseLost(HubError):
    code, status = "LEASE_LOST", 409


class CursorExpired(HubError):
    code, status = "CURSOR_EXPIRED", 410


class LinkExpired(HubError):
    code, status = "LINK_EXPIRED", 410


class TooLarge(HubError):
    code, status = "PAYLOAD_TOO_LARGE", 413


class TooManyRequests(HubError):
    code, status = "TOO_MANY_REQUESTS", 429

    @classmethod
    def for_seconds(cls, seconds: float) -> "TooManyRequests":
        wait = ceil(seconds)
        return cls(f"Too many calls: try again in {wait} s", retryAfterSeconds=wait)


class OperatorNotFound(HubError):
    code, status = "OPERATOR_NOT_FOUND", 404


class OperatorDisabled(HubError):
    code, status = "OPERATOR_DISABLED", 409


class GeocoderUnavailable(HubError):
    code, status = "GEOCODER_UNAVAILABLE", 503


class ServiceUnavailable(HubError):
    code, status = "SERVICE_UNAVAILABLE", 503


class StorageUnavailable(HubError):
    code, status = "STORAGE_UNAVAILABLE", 503


class SetupError(HubError):
    """The machine's owner must change something: a setting, a folder, a port."""

    code = "SETUP_ERROR"

    @classmethod
    def cannot_listen(cls, host: str, port: int, error: OSError) -> "SetupError":
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        return cls(f"Cannot listen on {host} port {port}: {cause.lower()}")


PROVIDER_STATUSES = {"PROVIDER_CAPABILITY_NOT_SUPPORTED": 422, "PROTOCOL_NOT_SUPPORTED": 501}


def relayed(message: str, code: str, extensions: dict[str, Any], status: int = 502) -> HubError:
    """An error that began elsewhere, keeping its code, and its class if it has one here."""
    kinds: list[type[HubError]] = [HubError, *HubError.__subclasses__()]
    for kind in kinds:
        if kind.code == code:
            return kind(message, **extensions)
    error = HubError(message, **extensions)
    error.code, error.status = code, PROVIDER_STATUSES.get(code, status)
    return error


def said(error: Exception) -> str:
    """What may be logged or shown of any error."""
    return str(error) if isinstance(error, HubError) else f"The hub failed ({type(error).__name__})"
