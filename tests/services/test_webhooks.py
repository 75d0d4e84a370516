import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from fleetmux import Position
from fleetmux.contracts.telemetry import Origin
from fleetmux.core.errors import LeaseLost
from fleetmux.core.keys import Keys
from fleetmux.core.records import ListQuery
from fleetmux.host.opening import open_hub
from fleetmux.services.manager.credentials import reseal_credentials
from fleetmux.services.manager.deliveries import claim_due, drop_old_deliveries
from fleetmux.services.manager.webhooks import (
    DeliveriesQuery,
    ReplayWebhook,
    UpdateWebhook,
    WebhookSettings,
    create_webhook,
    delete_webhook,
    list_deliveries,
    list_webhooks,
    renew_secret,
    replay_webhook,
    update_webhook,
)
from fleetmux.services.telemetry.retention import prune_change_log
from tests.clock import Clock
from tests.hubs import refusal, service
from tests.receiver import receiving


@pytest.fixture
def clock():
    """A receiver refuses a signature whose time is five minutes from its own."""
    return Clock(datetime.now(UTC) - timedelta(minutes=2))


@pytest.fixture
def settings(settings):
    return replace(settings, allowed_networks="127.0.0.1")


class Rig:
    def __init__(self, tenant, operator, receiver, id):
        self.tenant, self.operator, self.receiver, self.id = tenant, operator, receiver, id
        self._start = tenant.hub.now()

    async def store(self, *speeds, origin=Origin.LIVE):
        fixes = [Position("7", self._start + timedelta(seconds=n), 50, 4, n) for n in speeds]
        await self.tenant.append(self.operator, fixes, origin=origin)

    async def senders(self, hub=None):
        return await claim_due(service(hub or self.tenant.hub, "manager"))

    async def deliver(self, steps, hub=None):
        [sender] = await self.senders(hub)
        return [await sender.step() for _ in range(steps)]

    def received(self):
        return [
            [item["data"]["speed"] for item in body["items"]] for _, body in self.receiver.messages
        ]

    async def log(self):
        page = await self.tenant.user.call(list_deliveries, DeliveriesQuery(self.id))
        return [(each.status, each.attempts, each.last_error) for each in reversed(page.items)]


@pytest.fixture
async def rig(tenant):
    await tenant.list_devices(operator := await tenant.connect(), "7")
    async with receiving() as receiver:
        rig = Rig(tenant, operator, receiver, None)
        await rig.store(0)
        made = await tenant.user.call(
            create_webhook, WebhookSettings(url=receiver.url, batch_size=3)
        )
        receiver.secret, rig.id = made.secret, made.id
        yield rig


async def test_news_goes_out_in_order_in_batches_without_backfill(rig):
    await rig.store(1, 2)
    await rig.store(9, origin=Origin.BACKFILL)
    await rig.store(3, 4, 5, origin=Origin.LATE)
    await (await rig.tenant.hub.owner()).call(reseal_credentials, None)
    await rig.deliver(2)
    assert rig.received() == [[1, 2, 3], [4, 5]]
    assert await rig.log() == [("SENT", 1, None)] * 2


async def test_a_message_is_retried_unchanged_with_growing_pauses(rig, clock):
    await rig.store(1)
    rig.receiver.statuses = [500, 302, 500, 500, 500]
    for pause in (1, 2, 4, 8, 16):
        assert await rig.deliver(1) == [False]
        await rig.store(2)
        clock.advance(seconds=pause - 0.5)
        assert await rig.senders() == []
        clock.advance(seconds=0.5)
    await rig.deliver(2)
    assert rig.received() == [[1]] * 6 + [[2]]
    assert len({id for id, _ in rig.receiver.messages}) == 2
    assert await rig.log() == [("SENT", 6, "HTTP 500"), ("SENT", 1, None)]
    assert [each.event_type for each in await rig.tenant.alerts("Webhook")] == ["WebhookFailing"]


async def test_one_process_holds_it_until_that_falls_silent(rig, clock):
    await rig.store(1)
    [[first], []] = sorted(
        await asyncio.gather(rig.senders(), rig.senders()), key=len, reverse=True
    )
    clock.advance(seconds=25)
    await rig.deliver(1)
    with pytest.raises(LeaseLost):
        await first.step()
    assert rig.received() == [[1]]


async def test_gone_disables_it_and_a_replay_sends_new_messages(rig):
    await rig.store(1)
    rig.receiver.statuses = [410]
    await rig.deliver(1)
    [webhook] = (await rig.tenant.user.call(list_webhooks, ListQuery())).items
    assert (webhook.enabled, webhook.last_error) == (False, "HTTP 410")
    await rig.tenant.user.call(update_webhook, UpdateWebhook(id=rig.id, url=rig.receiver.url))
    await rig.deliver(1)
    await rig.tenant.user.call(replay_webhook, ReplayWebhook(rig.id))
    await rig.deliver(1)
    assert rig.received() == [[1], [1], [0, 1]]
    assert len({id for id, _ in rig.receiver.messages}) == 2
    for cursor, code in (("99", "CURSOR_EXPIRED"), ("1.x", "VALIDATION_ERROR")):
        assert (
            await refusal(rig.tenant.user.call(replay_webhook, ReplayWebhook(rig.id, cursor)))
            == code
        )


async def test_what_the_log_dropped_first_is_reported(rig, hub, clock):
    await rig.store(1)
    clock.advance(seconds=100)
    await rig.store(2)
    hub.settings = replace(hub.settings, change_log_days=0.001)
    await prune_change_log(service(hub, "telemetry"))
    await rig.deliver(2)
    assert rig.received() == [[2]]
    assert [status for status, *_ in await rig.log()] == ["LOST", "SENT"]
    assert [each.event_type for each in await rig.tenant.alerts("Webhook")] == ["WebhookGap"]


async def test_a_private_address_is_refused_when_saved_and_when_connected_to(rig, settings, clock):
    await rig.store(1)
    async with open_hub(replace(settings, allowed_networks=None), now=clock) as strict:
        for url in (rig.receiver.url, "ftp://example.test", "https://a:b@example.test"):
            wanted = (await strict.owner()).call(create_webhook, WebhookSettings(url=url))
            assert await refusal(wanted) == "VALIDATION_ERROR"
        assert await rig.deliver(1, strict) == [False]
    [(_, _, error)] = await rig.log()
    assert (error.startswith("it leads to a private"), rig.received()) == (True, [])


async def test_a_smaller_batch_replaces_a_message_that_was_too_large(rig):
    await rig.store(1, 2, 3)
    rig.receiver.statuses = [413]
    await rig.deliver(1)
    smaller = UpdateWebhook(id=rig.id, url=rig.receiver.url, batch_size=2)
    await rig.tenant.user.call(update_webhook, smaller)
    await rig.deliver(2)
    assert rig.received() == [[1, 2, 3], [1, 2], [3]]


async def test_a_fault_of_the_hubs_own_is_recorded(rig, hub):
    await rig.store(1)
    hub.keys = Keys(lambda: ["another secret"])
    await (await rig.senders())[0].run()
    [(status, attempts, error)] = await rig.log()
    assert (status, attempts, "another secret" in error) == ("PENDING", 1, True)


async def test_a_renewed_secret_signs_from_then_on(rig):
    renewed = await rig.tenant.user.call(renew_secret, rig.id)
    assert (renewed.id, renewed.secret == rig.receiver.secret) == (rig.id, False)
    rig.receiver.secret = renewed.secret
    await rig.store(1)
    await rig.deliver(1)
    assert (rig.received(), await rig.log()) == ([[1]], [("SENT", 1, None)])


async def test_deliveries_are_kept_for_90_days_or_until_their_webhook_goes(rig, hub, clock):
    for speed in (1, 2):
        await rig.store(speed)
        await rig.deliver(1)
        clock.advance(days=1)
    for wait, left in (({"days": 88}, 2), ({"seconds": 1}, 1)):
        clock.advance(**wait)
        await drop_old_deliveries(service(hub, "manager"))
        assert len(await rig.log()) == left
    assert await rig.tenant.user.call(delete_webhook, rig.id) == rig.id
    assert (await rig.senders(), await rig.log()) == ([], [])
    assert await refusal(rig.tenant.user.call(delete_webhook, rig.id)) == "NOT_FOUND"
