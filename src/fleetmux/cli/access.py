"""Commands with which the machine's owner gets in, and changes the hub's key."""

import getpass
import sys

from fleetmux.cli.options import Storage
from fleetmux.cli.running import run
from fleetmux.core.errors import Invalid, SetupError


def token(*, storage: Storage | None = None) -> None:
    """Print a new API key for the Owner."""
    from fleetmux.contracts.security import TokenKind

    async def issue() -> None:
        async with (storage or Storage()).open() as hub:
            print(await hub.owner_token(TokenKind.API_KEY))

    run(issue())


def reset_password(user: str | None = None, /, *, storage: Storage | None = None) -> None:
    """Set a user's password, from a prompt or standard input. This also unlocks them.

    Parameters
    ----------
    user
        A username or email address. Default: the Owner.
    """
    from fleetmux.services.security import users

    if not sys.stdin.isatty():
        password = sys.stdin.readline().rstrip("\r\n")
    elif (password := getpass.getpass("New password: ")) != getpass.getpass("Again: "):
        raise Invalid("The two passwords differ")

    async def reset() -> None:
        async with (storage or Storage()).open() as hub:
            wanted = users.ResetPassword(password, user)
            changed = await (await hub.owner()).call(users.reset_password, wanted)
        print(f"Changed the password of {changed.username}.")

    run(reset())


def rotate_key(*, storage: Storage | None = None) -> None:
    """Encrypt every stored credential under a new key. The hub may be running."""
    from fleetmux.core.keys import SecretFile
    from fleetmux.services.manager.credentials import reseal_credentials

    async def rotate() -> None:
        async with (storage or Storage()).open() as hub:
            file = hub.keys.source if isinstance(hub.keys.source, SecretFile) else None
            if not (file or hub.settings.former_secret):
                raise SetupError(
                    "Give every process a new FLEETMUX_SECRET, with the old one in"
                    " FLEETMUX_FORMER_SECRET, and then run this again"
                )
            # Both keys stand in the file meanwhile, so nothing is lost if this stops halfway.
            if file:
                file.add_new()
            count = await (await hub.owner()).call(reseal_credentials, None)
            if file:
                file.drop_former()
        then = "Back up secret.key again" if file else "FLEETMUX_FORMER_SECRET can go"
        print(f"Credentials under the new key: {count}. {then}.")

    run(rotate())
