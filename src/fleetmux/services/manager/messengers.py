"""Email and chat services, through Apprise.

Apprise makes its own connections, which the address guard does not see. So the mail server is the
owner's, and a tenant's URL can only name a service whose host is written in Apprise's source.
"""

import asyncio
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fleetmux.core.errors import Invalid

SERVICES = ("discord", "gchat", "pagerduty", "pover", "slack", "tgram", "twilio", "whatsapp")
# No options: `template`, for one, reads a local file or any URL.
TENANTS_URL = re.compile(rf"({'|'.join(SERVICES)})://([\w.:@/+#=-]|%3D){{1,500}}", re.ASCII)
OPTIONS = "?redirect=no&parse=no"
"""The second keeps a name such as @everyone from calling people on Discord."""
THREADS = 8
# Its own, so that a slow mail server holds up no sign-in or name lookup.
_threads = ThreadPoolExecutor(THREADS, "apprise")


async def check_urls(urls: list[str]) -> None:
    """An error names a URL by its place, since the URL is a secret."""
    for place, url in enumerate(urls, 1):
        if not TENANTS_URL.fullmatch(url):
            problem = f"must be for one of {', '.join(SERVICES)}, with no options after a `?`"
        elif await asyncio.to_thread(_plugin, url + OPTIONS) is None:
            problem = "lacks a part, or has a malformed one: see Apprise's page for the service"
        else:
            continue
        raise Invalid.field("appriseUrls", f"number {place} {problem}")


async def send_message(url: str, message: str) -> str | None:
    """Why it failed, if it did."""

    def send() -> str | None:
        if _sent(_plugin(url + OPTIONS), "", message):
            return None
        return "The service could not be reached, or refused the message"

    return await asyncio.get_running_loop().run_in_executor(_threads, send)


async def send_email(server: str | None, address: str, subject: str, message: str) -> str | None:
    """Why it failed, if it did."""

    def send() -> str | None:
        if not (server and (plugin := _plugin(server, targets=[address], format="text"))):
            return "The hub's FLEETMUX_MAIL_URL is missing, or lacks a host or sender"
        # Apprise reads a list out of an odd address, or falls back on the sender's.
        if [target for _, target in plugin.targets] != [address]:
            return "The address is not one that mail can be sent to"
        if _sent(plugin, subject, message):
            return None
        return "The mail server could not be reached, or refused the message"

    return await asyncio.get_running_loop().run_in_executor(_threads, send)


def _plugin(url: str, **overrides: Any) -> Any:
    """None if Apprise cannot use the URL."""
    from apprise import Apprise, AppriseAsset, plugins  # slow to import

    # The lines of both quote URLs, with their secrets.
    logging.getLogger("apprise").disabled = True
    logging.getLogger("urllib3").setLevel(logging.CRITICAL)
    asset = AppriseAsset(
        app_id="fleetmux", app_desc="fleetmux", image_url_mask="", async_mode=False
    )
    parts = plugins.url_to_dict(url)  # type: ignore[no-untyped-call]
    return Apprise.instantiate(parts | overrides, asset) if parts else None


def _sent(plugin: Any, title: str, body: str) -> bool:
    from apprise import Apprise

    return plugin is not None and bool(Apprise(plugin).notify(body, title, body_format="text"))
