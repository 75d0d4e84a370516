"""How a provider can fail. An error's type says what to do next."""

from typing import ClassVar


class ProviderError(Exception):
    """The root of every provider error. The message is one line and holds no secret."""

    code: ClassVar[str] = "PROVIDER_ERROR"


class BadConfiguration(ProviderError):
    """A credential field is missing or malformed, or the URL leads elsewhere. Correct it."""

    code = "PROVIDER_MISCONFIGURED"


class NothingThere(BadConfiguration):
    """HTTP 404, from a vendor that also answers so for a period without fixes."""


class CredentialsRefused(ProviderError):
    """Correct the credentials. Trying again may lock the account."""

    code = "PROVIDER_CREDENTIALS_REFUSED"


class SessionExpired(CredentialsRefused):
    """Log in again. It reaches a caller only when a fresh session was refused too."""


class AccessDenied(ProviderError):
    """The credentials are good but lack a right."""

    code = "PROVIDER_ACCESS_DENIED"


class DeviceRefused(AccessDenied):
    """A device that was asked for is unknown or off limits. Following goes on without it."""


class RateLimited(ProviderError):
    """Wait `retry_after` seconds."""

    code = "PROVIDER_RATE_LIMITED"

    def __init__(self, message: str, retry_after: float) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(ProviderError):
    """The provider is down, slow or out of reach. Try again later."""

    code = "PROVIDER_UNAVAILABLE"


class BadRequest(ProviderError):
    """The provider did not accept the request."""

    code = "PROVIDER_BAD_REQUEST"


class BadReply(ProviderError):
    """The reply is cut off, or is not what the provider's API sends."""

    code = "PROVIDER_BAD_REPLY"


class TooMuch(BadReply):
    """The reply is, or would be, too large. History is then read in shorter stretches."""


class ProtocolNotSupported(ProviderError):
    """No adapter has this name. Stop asking."""

    code = "PROTOCOL_NOT_SUPPORTED"

    def __init__(self, message: str, protocol: str) -> None:
        super().__init__(message)
        self.protocol = protocol


class CapabilityNotSupported(ProviderError):
    """The provider's API cannot do this. Stop asking."""

    code = "PROVIDER_CAPABILITY_NOT_SUPPORTED"

    def __init__(self, protocol: str, capability: str) -> None:
        super().__init__(
            f"{protocol} does not offer {capability}: this is the provider's limit, not fleetmux's"
        )
        self.protocol = protocol
        self.capability = capability
