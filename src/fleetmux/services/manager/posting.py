"""A POST to a tenant's URL, signed as Standard Webhooks specifies."""

import io
from uuid import UUID

import aiohttp
from standardwebhooks.webhooks import Webhook
from yarl import URL

from fleetmux.core.addresses import REFUSAL
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid
from fleetmux.providers.transport import Reply, cause_of

TIMEOUT_SECONDS = 15


def check_url(ctx: Context, field: str, text: str) -> None:
    try:
        url = URL(text)
        host = url.scheme in ("http", "https") and not (url.user or url.password) and url.host
    except ValueError:
        host = None
    if not host:
        raise Invalid.field(field, "must start with https:// or http://, and hold no password")
    if not ctx.runtime.guard.may_allow(host):
        raise Invalid.field(field, REFUSAL)


async def signed_post(ctx: Context, url: str, secret: str, id: UUID, body: bytes) -> Reply:
    """The reply's body is never read. With no reply the status is 0, and the body says why."""
    now = ctx.now()
    headers = {
        "Content-Type": "application/json",
        "webhook-id": str(id),
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(str(id), now, body),
    }
    try:
        async with ctx.runtime.guarded_http.post(
            url,
            data=io.BytesIO(body),
            headers=headers,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
        ) as response:
            return Reply("", response.status, response.headers, b"")
    except TimeoutError:
        cause = f"no answer within {TIMEOUT_SECONDS} s"
    except aiohttp.ClientError as error:
        cause = cause_of(error)
    return Reply("", 0, {}, cause.encode())
