"""A webhook's other end, which checks signatures with the standard's own library."""

from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from standardwebhooks.webhooks import Webhook


class Receiver:
    def __init__(self):
        self.url = self.secret = None
        self.statuses = []
        """What to answer next. Every message counts as received, as if the answer were lost."""
        self.messages = []

    async def receive(self, request):
        message = Webhook(self.secret).verify(await request.read(), dict(request.headers))
        self.messages.append((request.headers["webhook-id"], message))
        return web.Response(status=self.statuses.pop(0) if self.statuses else 204)

    def positions(self):
        """Of each message once, by its id."""
        items = (item for body in dict(self.messages).values() for item in body["items"])
        return [item["data"] for item in items if item["type"] == "position"]


@asynccontextmanager
async def receiving():
    receiver, app = Receiver(), web.Application()
    app.router.add_post("/hook", receiver.receive)
    async with Server(app) as server:
        receiver.url = str(server.make_url("/hook"))
        yield receiver
