"""The hub's one secret, and what is derived from it."""

import hmac
import os
import secrets
import time
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from uuid import UUID

from cryptography.fernet import Fernet, InvalidToken
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import OctKey

from fleetmux.core.context import Caller
from fleetmux.core.errors import SetupError, Unauthorized

AUDIENCE = "fleetmux_api"
SERVICE_TOKEN_SECONDS = 300


def stored_secret(folder: Path) -> str:
    """The folder's secret, made on first use and readable by its owner alone."""
    path = folder / "secret.key"
    if not path.exists():
        with NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(32))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):  # another command got there first
                os.link(draft.name, path)
    return path.read_text().strip()


class Keys:
    def __init__(self, secret: str) -> None:
        def derived(purpose: str) -> bytes:
            return hmac.digest(secret.encode(), purpose.encode(), "sha256")

        self._cipher = Fernet(urlsafe_b64encode(derived("credentials")))
        self._fingerprints = derived("fingerprints")
        self._signing = OctKey.import_key(derived("service tokens"))

    def encrypt(self, plain: bytes) -> bytes:
        return self._cipher.encrypt(plain)

    def decrypt(self, sealed: bytes) -> bytes:
        try:
            return self._cipher.decrypt(sealed)
        except InvalidToken:
            raise SetupError(
                "The credentials were saved under another secret: restore that secret.key"
                " or FLEETMUX_SECRET, or connect the provider again under the same --name"
            ) from None

    def fingerprint(self, plain: bytes) -> str:
        """Equal for equal input, and useless for guessing it without the secret."""
        return hmac.digest(self._fingerprints, plain, "sha256").hex()

    def service_token(self, caller: Caller) -> str:
        claims = {
            "sub": caller.id,
            "account_id": caller.account_id and str(caller.account_id),
            "aud": AUDIENCE,
            "exp": int(time.time()) + SERVICE_TOKEN_SECONDS,
        }
        return jwt.encode({"alg": "HS256"}, claims, self._signing)

    def service_caller(self, token: str) -> Caller:
        try:
            claims = jwt.decode(token, self._signing, algorithms=["HS256"]).claims
            jwt.JWTClaimsRegistry(aud={"essential": True, "value": AUDIENCE}).validate(claims)
        except (JoseError, ValueError):
            raise Unauthorized("The token is not valid") from None
        account = claims["account_id"]
        return Caller(claims["sub"], account and UUID(account), is_service=True)
