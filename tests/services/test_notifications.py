import asyncio
import email
import email.policy
import logging
from base64 import b64encode
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from aiosmtpd.smtp import SMTP
from msgspec.structs import replace

from fleetmux.contracts import manager
from fleetmux.contracts.manager import NewAlert
from fleetmux.core.context import Role
from fleetmux.core.errors import Invalid, SetupError
from fleetmux.core.keys import Keys
from fleetmux.core.records import ListQuery
from fleetmux.host.backup import back_up
from fleetmux.host.opening import open_hub
from fleetmux.services.manager import messengers
from fleetmux.services.manager.alerts import acknowledge
from fleetmux.services.manager.credentials import delete_credential, reseal_credentials
from fleetmux.services.manager.dispatch import keep_notifying
from fleetmux.services.manager.groups import TransporterGroup, remove_transporter
from fleetmux.services.manager.notification_rules import (
    UpdateNotificationRule,
    delete_rule,
    list_rules,
    update_rule,
)
from fleetmux.services.manager.notifications import (
    drop_old_notifications,
    mark_all_read,
    mark_read,
    send_test,
    unread_count,
)
from fleetmux.services.security.users import UpdateUser, delete_user, update_user
from tests.clock import Clock
from tests.hubs import refusal, service, until
from tests.office import add_rule, deliveries, office_of, subjects
from tests.receiver import receiving

SECRET = f"whsec_{b64encode(b'0123456789abcdef' * 2).decode()}"
SLACK = "slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ"
pytestmark = pytest.mark.filterwarnings("ignore:'imghdr' is deprecated")  # Apprise imports it
on_sqlite = pytest.mark.parametrize("engine", [None])


@pytest.fixture
def clock():
    """A receiver refuses a signature whose time is five minutes from its own."""
    return Clock(datetime.now(UTC))


@pytest.fixture
def settings(settings):
    return replace(settings, allowed_networks="127.0.0.1")


@pytest.fixture
async def office(tenant):
    return await office_of(tenant)


@pytest.fixture
async def receiver():
    async with receiving() as receiver:
        receiver.secret = SECRET
        receiver.rule = {
            "channels": ["WEBHOOK"],
            "webhook_url": receiver.url,
            "webhook_secret": SECRET,
        }
        yield receiver


async def outcomes(reader, **asked):
    return [
        (each.status, each.attempts, each.last_error) for each in await deliveries(reader, **asked)
    ]


def changed(rule, **changes):
    kept = {name: getattr(rule, name, None) for name in UpdateNotificationRule.__struct_fields__}
    return UpdateNotificationRule(**kept | changes)


async def test_each_user_is_told_only_of_what_they_see(office, tenant, hub, clock):
    user = office.user
    await add_rule(tenant, user_ids=[], roles=[Role.USER, Role.ADMINISTRATOR])
    await office.enter("Depot", "Yard")
    await office.enter("Port", van=office.hidden)
    await office.dispatch()
    theirs = ["Van 7 entered Depot", "Van 7 entered Yard"]
    assert (await subjects(user), await subjects(tenant)) == (
        theirs,
        [*theirs, "Van 8 entered Port"],
    )

    owners, users, *_ = await deliveries(tenant)
    assert await refusal(user.user.call(mark_read, owners.id)) == "NOT_FOUND"
    assert (await user.user.call(mark_read, users.id)).read_at == clock()
    assert await subjects(user, unread_only=True) == theirs[1:]
    assert await tenant.user.call(mark_all_read, None) == 3
    assert [await each.user.call(unread_count, None) for each in (user, tenant)] == [1, 0]
    await tenant.user.call(remove_transporter, TransporterGroup(office.group_id, office.seen.id))
    assert await subjects(user) == []
    clock.advance(days=91)
    await drop_old_notifications(service(hub, "manager"))
    assert await deliveries(tenant) == []


@on_sqlite
async def test_a_rule_tells_only_of_what_its_author_sees_today(office, tenant, receiver):
    author = await tenant.colleague(Role.MANAGER)
    mine = await add_rule(office.user, **receiver.rule, max_per_hour=1)
    theirs = await add_rule(author, **receiver.rule)
    await tenant.user.call(update_rule, changed(mine, name="Edited by the Owner"))
    demoted = UpdateUser(author.user.caller.user_id, "USER", True, username="a", email="a@a.test")
    await tenant.user.call(update_user, demoted)
    await office.enter("Port", van=office.hidden)
    await office.enter("Depot")
    await office.dispatch()
    assert [body["subject"] for _, body in receiver.messages] == ["Van 7 entered Depot"]
    assert [(each.rule_id, each.status) for each in await deliveries(tenant)] == [(mine.id, "SENT")]

    user = office.user.user
    await tenant.user.call(send_test, theirs.id)
    assert [each.id for each in (await user.call(list_rules, ListQuery())).items] == [mine.id]
    assert [each.rule_id for each in await deliveries(office.user)] == [mine.id]
    for operation, argument in (
        (update_rule, changed(theirs)),
        (delete_rule, theirs.id),
        (send_test, theirs.id),
    ):
        assert await refusal(user.call(operation, argument)) == "NOT_FOUND"
    for others in {"roles": ["MANAGER"]}, {"user_ids": [theirs.author_id]}:
        assert await refusal(add_rule(office.user, **others)) == "FORBIDDEN"
    await tenant.user.call(delete_user, mine.author_id)
    assert [each.id for each in (await tenant.user.call(list_rules, ListQuery())).items] == [
        theirs.id
    ]


async def test_repeats_and_floods_are_held_back(office, tenant, clock):
    async def offline(minutes):
        clock.advance(minutes=minutes)
        alert = NewAlert(
            "GpsOperatorOffline", "CRITICAL", "Router", "OPERATOR", office.operator.id, "k"
        )
        await tenant.worker.call(manager.record_alert, alert)
        await office.dispatch()
        return len(await subjects(tenant))

    await add_rule(tenant, "GpsOperatorOffline")
    assert [await offline(minutes) for minutes in (0, 59, 1)] == [1, 1, 2]
    await tenant.user.call(acknowledge, (await tenant.alerts("GpsOperator"))[0].id)
    assert await offline(60) == 2

    rule = await add_rule(tenant, max_per_hour=2, roles=["USER"])
    for minutes, places in (0, "ABC"), (59, "D"), (1, "E"):
        clock.advance(minutes=minutes)
        await office.enter(*places)
        await office.dispatch()
    assert [each[-1] for each in await subjects(office.user)] == ["A", "B", "E"]
    throttled = await deliveries(tenant, rule_id=rule.id, status="THROTTLED")
    assert [each.subject[-1] for each in throttled] == ["C", "C", "D", "D"]


@on_sqlite
async def test_without_the_feature_alerts_are_only_recorded(office, tenant):
    await add_rule(tenant, "GpsDeviceDetected")
    await tenant.set_feature("notifications", False)
    await tenant.list_devices(office.operator, "7", "8", "9")
    await office.dispatch()
    await tenant.set_feature("notifications")
    await tenant.list_devices(office.operator, "7", "8", "9", "10")
    await office.dispatch()
    assert (len(await tenant.alerts()), await subjects(tenant)) == (4, ["Van 10 is a new device"])


async def test_two_processes_send_each_webhook_once(office, tenant, hub, receiver, clock):
    await add_rule(tenant, **receiver.rule)
    await office.enter(*"ABCDEF")
    async with open_hub(hub.settings, now=clock) as other:
        await asyncio.gather(office.dispatch(), office.dispatch(other))
    log, [alert, *_] = await deliveries(tenant), await tenant.alerts("Geofence")
    assert sorted(id for id, _ in receiver.messages) == sorted(str(each.id) for each in log)
    assert await outcomes(tenant) == [("SENT", 1, None)] * 6
    assert dict(receiver.messages)[str(log[0].id)] == {
        "deliveryId": str(log[0].id),
        "accountId": str(tenant.user.account_id),
        "alertId": str(alert.id),
        "eventType": "GeofenceEntered",
        "severity": "INFO",
        "subject": "Van 7 entered A",
        "message": f"Van 7 entered A\nInfo, {clock():%Y-%m-%d %H:%M} UTC",
        "payload": {"n": 1, "transporterId": str(office.seen.id), "transporterName": "Van 7"},
        "sentAt": clock().isoformat().replace("+00:00", "Z"),
    }


@on_sqlite
async def test_the_fifth_failure_is_final_and_raises_one_alert(office, tenant, clock):
    async def refuse(_):
        return web.Response(status=503)

    async with RawTestServer(refuse) as server:
        hook = {"channels": ["WEBHOOK"], "webhook_url": str(server.make_url("/"))}
        for event in "GeofenceEntered", "NotificationDeliveryFailed":
            await add_rule(tenant, event, **hook, webhook_secret=SECRET, dedupe_window_minutes=0)
        await office.enter("Depot")
        await office.dispatch()
        for attempts, minutes in enumerate((1, 5, 15, 60), 1):
            clock.advance(minutes=minutes, seconds=-1)
            await office.dispatch()
            assert await outcomes(tenant) == [("PENDING", attempts, "HTTP 503")]
            clock.advance(seconds=1)
            await office.dispatch()
        for _ in range(5):
            clock.advance(hours=1)
            await office.dispatch()
    assert await outcomes(tenant) == [("FAILED", 5, "HTTP 503")] * 2
    assert [each.summary for each in await tenant.alerts("Notification")] == [
        "Depot could not deliver a notification"
    ]
    assert await office.user.alerts("Notification") == []


@on_sqlite
async def test_an_email_reaches_the_mail_server(office, tenant, hub):
    received = []

    async def keep(_server, _session, envelope):
        received.append(
            (
                envelope.rcpt_tos,
                email.message_from_bytes(envelope.content, policy=email.policy.default),
            )
        )
        return "250 OK"

    handler, loop = SimpleNamespace(handle_DATA=keep), asyncio.get_running_loop()
    async with await loop.create_server(
        lambda: SMTP(handler, hostname="mail"), "127.0.0.1", 0
    ) as server:
        url = f"mailto://127.0.0.1:{server.sockets[0].getsockname()[1]}?from=hub@example.com"
        hub.settings = replace(hub.settings, mail_url=url)
        await add_rule(
            tenant, channels=["EMAIL"], addresses=["Desk@example.com", "a,b@example.com"]
        )
        await office.enter("<b>Dépôt</b>\r\nBcc: x@example.com")
        job = asyncio.create_task(keep_notifying(service(hub, "manager")))
        await until(lambda: deliveries(tenant, status="SENT"))
        job.cancel()
        await asyncio.gather(job, return_exceptions=True)
    [(recipients, mail)], subject = received, "Van 7 entered <b>Dépôt</b> Bcc: x@example.com"
    assert (recipients, mail["Subject"], mail["Bcc"]) == (["desk@example.com"], subject, None)
    assert (mail.get_content_type(), mail.get_content().splitlines()[0]) == ("text/plain", subject)
    odd = "PENDING", 1, "The address is not one that mail can be sent to"
    assert await outcomes(tenant) == [odd, ("SENT", 1, None)]


@on_sqlite
async def test_a_chat_message_is_plain_text_and_its_url_stays_secret(
    office, tenant, monkeypatch, caplog
):
    posts = []

    async def slack(request):
        posts.append((request.path, await request.json()))
        return web.Response(
            text="ok" if len(posts) == 1 else SLACK, status=200 if len(posts) == 1 else 404
        )

    caplog.set_level(logging.DEBUG)
    async with RawTestServer(slack, access_log=None) as server:
        monkeypatch.setattr(
            "apprise.plugins.slack.NotifySlack.webhook_url", str(server.make_url("/in"))
        )
        rule = await add_rule(tenant, channels=["APPRISE"], apprise_urls=[SLACK])
        await office.enter("<!channel>")
        await office.dispatch()
        await tenant.user.call(send_test, rule.id)
        await office.dispatch()
    path, body = posts[0]
    assert path == SLACK.replace("slack:/", "/in")
    assert body["attachments"][0]["text"].splitlines()[0] == "Van 7 entered &lt;!channel&gt;"
    refused = "FAILED", 1, "The service could not be reached, or refused the message"
    assert (rule.apprise_services, await outcomes(tenant)) == (
        ["slack 1"],
        [("SENT", 1, None), refused],
    )
    ours = [each.getMessage() for each in caplog.records if not each.name.startswith("aiohttp")]
    assert "TIiajkdnlazkc" not in f"{rule}{ours}"


async def test_an_apprise_url_names_a_listed_service_and_no_option():
    await messengers.check_urls([
        f"{SLACK}/#fleet",
        f"discord://{'1' * 18}/{'a' * 64}",
        "gchat://space/key/token%3D",
        "pagerduty://integration@key",
        f"pover://{'u' * 30}@{'t' * 30}",
        "tgram://123456789:abcdefg_hijklmnop/-100200",
        f"twilio://AC{'a' * 32}:{'b' * 32}@+15550100000/+15550100001",
        "whatsapp://token@12345678/+15550100001",
    ])  # fmt: skip
    for url in (
        "json://127.0.0.1/hook", "mailto://127.0.0.1", "syslog://", "http://127.0.0.1", "slack://x",
        f"{SLACK}?template=/tmp/x", f"{SLACK}%3Ftemplate=x", f"{SLACK} json://127.0.0.1",
        f"{SLACK}\n",
    ):  # fmt: skip
        with pytest.raises(Invalid, match="appriseUrls: number 2") as raised:
            await messengers.check_urls([SLACK, url])
        assert url not in str(raised.value)


@on_sqlite
async def test_a_rule_that_cannot_work_is_refused(tenant):
    for settings, problem in (
        ({"event": "Entered"}, "triggerEvent: must be one of GeofenceEntered"),
        ({"user_ids": []}, "IN_APP needs userIds or roles"),
        ({"channels": ["EMAIL"]}, "set FLEETMUX_MAIL_URL"),
        ({"channels": ["APPRISE"]}, "APPRISE needs appriseUrls"),
        ({"channels": ["WEBHOOK"], "webhook_url": "http://127.0.0.1"}, "and webhookSecret"),
        ({"webhook_url": "http://127.0.0.2"}, "webhookUrl: leads to a private or local address"),
        ({"webhook_secret": "whsec_c2hvcnQ="}, "webhookSecret: must be whsec_"),
        ({"threshold_minutes": 30}, "only for CommunicationLoss"),
    ):
        with pytest.raises(Invalid, match=problem):
            await add_rule(tenant, **settings)


@on_sqlite
async def test_a_rules_secrets_follow_the_hubs_key(office, tenant, hub, receiver, tmp_path):
    await tenant.user.call(delete_credential, office.operator.id)
    rule = await add_rule(tenant, **receiver.rule)
    assert (await tenant.user.call(update_rule, changed(rule))).has_webhook_secret
    hub.keys = Keys(["n" * 32, *hub.keys.source()].copy)
    await tenant.user.call(reseal_credentials, None)
    hub.keys = Keys(["n" * 32].copy)
    await tenant.user.call(send_test, rule.id)
    await office.dispatch()
    assert [body["subject"] for _, body in receiver.messages] == ["A test from fleetmux"]
    with pytest.raises(SetupError, match="another secret"):
        await back_up(hub.settings, tmp_path / "backup")
