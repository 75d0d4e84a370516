"""The hub's one secret, and what is derived from it."""

import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import ECKey, KeySet

from fleetmux.core.errors import SetupError, Unauthorized

AUDIENCE = "fleetmux_api"
ISSUER = "fleetmux"
ALGORITHM = "ES256"


class SecretFile:
    """A secret a line, the current one first. It is read at each use, so a hub follows a change."""

    NAME = "secret.key"

    def __init__(self, folder: Path, first: Sequence[str] = ()) -> None:
        self._path = folder / self.NAME
        if not self._path.exists():
            with suppress(FileExistsError):  # another command got there first
                self._write(first or [secrets.token_urlsafe(32)], os.link)
        self()

    def __call__(self) -> list[str]:
        if lines := self._path.read_text().split():
            return lines
        raise SetupError(f"{self._path} is empty: restore it from a backup")

    def add_new(self) -> None:
        self._write([secrets.token_urlsafe(32), *self()], os.replace)

    def drop_former(self) -> None:
        self._write(self()[:1], os.replace)

    def _write(self, lines: Sequence[str], publish: Callable[[str, Path], None]) -> None:
        with NamedTemporaryFile("w", dir=self._path.parent, delete=False) as draft:
            draft.write("\n".join(lines))
            draft.flush()
            os.fsync(draft.fileno())
        try:
            publish(draft.name, self._path)
        finally:
            Path(draft.name).unlink(missing_ok=True)


class Keys:
    """The first secret seals and signs. Any other is a former one, and only opens and verifies."""

    def __init__(self, source: Callable[[], Sequence[str]]) -> None:
        self.source = source

    def encrypt(self, plain: bytes) -> bytes:
        return self._cipher().encrypt(plain)

    def decrypt(self, sealed: bytes) -> bytes:
        try:
            return self._cipher().decrypt(sealed)
        except InvalidToken:
            raise SetupError(
                "The credentials were saved under another secret: restore that secret.key"
                " or FLEETMUX_SECRET, or connect the provider again under the same --name"
            ) from None

    def fingerprint(self, plain: bytes) -> str:
        """Equal for equal input, and useless for guessing it without the secret."""
        return hmac.digest(_derived(self.source()[0], "fingerprints"), plain, "sha256").hex()

    def client_secrets(self, client_id: str) -> list[str]:
        """What one of the hub's own services signs in with."""
        return [_derived(secret, f"client {client_id}").hex() for secret in self.source()]

    def sign(self, claims: dict[str, Any]) -> str:
        key = _signing_key(self.source()[0])
        header = {"alg": ALGORITHM, "kid": key.kid}
        return jwt.encode(header, claims | {"iss": ISSUER, "aud": AUDIENCE}, key)

    def verify(self, token: str, now: datetime) -> dict[str, Any]:
        rules = jwt.JWTClaimsRegistry(
            int(now.timestamp()), 5, aud={"essential": True, "value": AUDIENCE}
        )
        try:
            claims = dict(_signed_claims(token, *self.source()))
            rules.validate(claims)
        except (JoseError, ValueError, TypeError):
            raise Unauthorized("The token is not valid") from None
        return claims

    def signing_keys(self) -> KeySet:
        return KeySet([_signing_key(secret) for secret in self.source()])

    def _cipher(self) -> MultiFernet:
        keys = (urlsafe_b64encode(_derived(secret, "credentials")) for secret in self.source())
        return MultiFernet(map(Fernet, keys))


def is_signed(token: str) -> bool:
    """Whether it is a JWT. The hub's random tokens hold no dot."""
    return "." in token


def _derived(secret: str, purpose: str) -> bytes:
    return hmac.digest(secret.encode(), purpose.encode(), "sha256")


@lru_cache(1024)
def _signed_claims(token: str, *hub_secrets: str) -> dict[str, Any]:
    """A service sends one token for an hour, and its signature needs checking once."""
    keys = KeySet(list(map(_signing_key, hub_secrets)))
    return jwt.decode(token, keys, algorithms=[ALGORITHM]).claims


@lru_cache(8)
def _signing_key(secret: str) -> ECKey:
    # 31 bytes stay below the curve's order.
    key = ec.derive_private_key(int.from_bytes(_derived(secret, "tokens")[:31]), ec.SECP256R1())
    pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    signing = ECKey.import_key(pem, {"alg": ALGORITHM, "use": "sig"})
    signing.ensure_kid()
    return signing
