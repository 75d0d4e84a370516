import io
from contextlib import asynccontextmanager
from datetime import timedelta
from hashlib import sha256
from uuid import uuid4

import aiohttp
import pytest
from msgspec.structs import replace
from sqlalchemy import select

from fleetmux.contracts import feeds, paperwork
from fleetmux.contracts.paperwork import Ids, LinkToken, NewLink, Upload
from fleetmux.core.records import ListQuery
from fleetmux.host.opening import open_hub
from fleetmux.services.manager import documents, drivers
from fleetmux.services.manager.accounts import ChangeAccountStatus, change_status
from fleetmux.services.manager.audit import audit_trail
from fleetmux.services.manager.drivers import AssignDriver, CreateDriver, EndDriverAssignment
from fleetmux.services.manager.expiry import warn_of_expiry
from fleetmux.services.manager.paperwork_tables import document_parts, public_links
from tests.clock import NOON
from tests.hubs import another_tenant, refusal, served, service
from tests.office import office_of

on_sqlite = pytest.mark.parametrize("engine", [None])


def day(number):
    return NOON + timedelta(days=number)


@pytest.fixture
async def office(tenant):
    return await office_of(tenant)


async def store(office, owner, category, expires_at=None, kind="TRANSPORTER"):
    upload = Upload(
        paperwork.DocumentOwner(kind),
        owner.id,
        category,
        "a.pdf",
        "application/pdf",
        b"1",
        expires_at,
    )
    return await office.owner.user.system.call(paperwork.store_document, upload)


@asynccontextmanager
async def client_of(hub, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    options = {"headers": headers, "connector": aiohttp.TCPConnector(force_close=True)}
    async with served(hub) as address, aiohttp.ClientSession(address, **options) as client:
        yield client


async def test_who_may_drive_what(office, tenant, clock):
    call, van = tenant.user.call, office.seen
    new = CreateDriver(name="Driver 1", employee_code="E1", default_transporter_id=office.hidden.id)
    driver = await call(drivers.create_driver, new)
    assert await refusal(call(drivers.create_driver, new)) == "CONFLICT"

    def assign(start, end):
        return call(drivers.assign_driver, AssignDriver(driver.id, van.id, "TEMPORARY", start, end))

    async def may_drive():
        pairs = (drivers.DriverTransporter(driver.id, each.id) for each in (van, office.hidden))
        return [await call(drivers.may_drive, pair) for pair in pairs]

    first, second = await assign(day(1), day(2)), await assign(day(2), None)
    assert (
        await refusal(assign(day(0), day(1.5))) == await refusal(assign(day(9), None)) == "CONFLICT"
    )
    assert await refusal(assign(day(0), day(0))) == "VALIDATION_ERROR"
    assert (
        await refusal(call(drivers.end_driver_assignment, EndDriverAssignment(first.id, day(3))))
        == "CONFLICT"
    )
    assert await may_drive() == [False, True]
    clock.advance(days=3)
    assert await may_drive() == [True, True]
    page = await call(drivers.list_driver_assignments, drivers.DriverAssignmentsQuery(start=day(3)))
    assert [(each.id, each.driver_name, each.transporter_name) for each in page.items] == [
        (second.id, "Driver 1", "Van 7")
    ]
    end = EndDriverAssignment(second.id)
    assert (await call(drivers.end_driver_assignment, end)).ends_at == day(3)
    assert await refusal(call(drivers.end_driver_assignment, end)) == "CONFLICT"
    assert await may_drive() == [False, True]
    await call(drivers.update_driver, replace(driver, active=False))
    assert await may_drive() == [False, False]
    assert await paperwork.drivers.handler(office.manager, paperwork.DriverFilter()) == [
        paperwork.Driver(driver.id, "Driver 1", "E1", False)
    ]


async def test_compliance_and_who_sees_which_document(office, tenant):
    driver = await tenant.user.call(drivers.create_driver, CreateDriver(name="Driver 1"))
    await tenant.user.call(
        documents.require_categories, documents.RequiredCategories(["Permit", "Insurance"])
    )
    seen = [
        await store(office, office.seen, "insurance", day(1)),
        await store(office, office.seen, "Permit", day(0)),
        await store(office, office.seen, "Permit", kind="PROOF_OF_DELIVERY"),
    ]
    unseen = [
        await store(office, office.hidden, "Insurance"),
        await store(office, office.hidden, "Permit"),
        await store(office, driver, "Licence", kind="DRIVER"),
    ]
    report = [
        documents.ComplianceVm(office.seen.id, "Van 7", ["insurance"], ["Permit"], False),
        documents.ComplianceVm(office.hidden.id, "Van 8", ["Insurance", "Permit"], [], True),
    ]
    user, ids = office.user.user, [each.id for each in seen]
    assert await tenant.user.call(feeds.compliance, None) == report
    assert await user.call(feeds.compliance, None) == report[:1]
    assert {
        each.id
        for each in (await user.call(documents.list_documents, documents.DocumentsQuery())).items
    } == set(ids)
    assert [each.id for each in await user.call(paperwork.attachments, Ids(ids))] == ids
    for each in unseen:
        assert await refusal(user.call(paperwork.attachments, Ids([*ids, each.id]))) == "NOT_FOUND"


async def test_a_document_is_edited_and_deleted_and_a_driver_takes_theirs_along(office, tenant):
    call = tenant.user.call
    driver = await call(drivers.create_driver, CreateDriver(name="Driver 1"))
    await call(drivers.assign_driver, AssignDriver(driver.id, office.seen.id, "TEMPORARY", day(1)))
    await store(office, driver, "Licence", kind="DRIVER")
    kept, gone = [await store(office, office.seen, "Permit", day(1)) for _ in range(2)]
    edit = documents.UpdateDocument(kept.id, " Insurance ", "b.pdf", day(2))
    edited = replace(kept, category="Insurance", file_name="b.pdf", expires_at=day(2))
    assert await call(documents.update_document, edit) == edited
    for delete, id in ((documents.delete_document, gone.id), (drivers.delete_driver, driver.id)):
        assert await call(delete, id) == id
        assert await refusal(call(delete, id)) == "NOT_FOUND"
    assert (await call(documents.list_documents, documents.DocumentsQuery())).items == [edited]
    stints = await call(drivers.list_driver_assignments, drivers.DriverAssignmentsQuery())
    assert stints.items == []
    async with tenant.hub.db.read() as db:
        assert list(await db.scalars(select(document_parts.c.document_id))) == [kept.id]


async def test_a_document_is_warned_of_in_steps_until_it_is_renewed(office, tenant, hub, clock):
    driver = await tenant.user.call(drivers.create_driver, CreateDriver(name="Driver 1"))
    await store(office, driver, "Licence", day(31), "DRIVER")
    counts = []
    for number in 0, 1, 15, 16, 24, 30, 31, 300:
        clock.time = day(number)
        await warn_of_expiry(service(hub, "manager"))
        counts.append(len(alerts := await tenant.alerts("Document")))
    assert counts == [0, 1, 1, 2, 3, 3, 4, 4]
    assert [(each.event_type, each.status) for each in alerts[2:]] == [
        ("DocumentExpiring", "RESOLVED"),
        ("DocumentExpired", "OPEN"),
    ]
    assert alerts[3].summary == "Driver 1 has a document that expired on 2026-04-02: Licence"
    assert await office.user.alerts("Document") == []
    await store(office, driver, "licence", day(900), "DRIVER")
    await warn_of_expiry(service(hub, "manager"))
    assert [each.status for each in await tenant.alerts("Document")] == ["RESOLVED"] * 4


class TestWithManagerInAnotherProcess:
    @pytest.fixture
    def engine(self, postgres):
        return postgres

    @pytest.fixture
    def settings(self, settings):
        return replace(settings, secret="s" * 32)

    async def test_a_file_goes_up_and_comes_down_as_an_attachment(
        self, office, tenant, hub, address
    ):
        urls = {f"{name}_url": address for name in ("security", "manager")}
        content, name = bytes(range(256)) * 9000, 'Prüfung "1"; a/b.html'
        about = {"ownerType": "TRANSPORTER", "ownerId": str(office.seen.id), "category": "Test"}
        sent = {"params": about | {"fileName": name, "expiresAt": "2027-01-01T00:00:00Z"}}
        sent |= {"data": io.BytesIO(content), "headers": {"Content-Type": "text/html"}}
        async with (
            open_hub(replace(hub.settings, services="telemetry", **urls), now=hub.now) as front,
            client_of(front, await tenant.token()) as client,
        ):
            async with client.post("/api/v1/documents", **sent) as response:
                stored = await response.json()
            assert (response.status, stored) == (
                201,
                about
                | {
                    "id": stored.get("id"),
                    "ownerName": "Van 7",
                    "fileName": name,
                    "contentType": "text/html",
                    "sizeBytes": 2_304_000,
                    "sha256Hash": sha256(content).hexdigest(),
                    "expiresAt": "2027-01-01T00:00:00Z",
                    "createdAt": "2026-03-02T12:00:00Z",
                },
            )
            async with client.get(f"/api/v1/documents/{stored['id']}") as response:
                assert await response.read() == content
        assert response.content_type == "application/octet-stream"
        assert response.headers["Content-Disposition"] == (
            'attachment; filename="Pr_fung _1__ a_b.html";'
            " filename*=UTF-8''Pr%C3%BCfung%20%221%22%3B%20a%2Fb.html"
        )
        [event] = (await tenant.user.call(audit_trail, ListQuery(search="uploadDocument"))).items
        assert (event.actor_id, event.resource_id) == (tenant.user.caller.id, stored["id"])


@on_sqlite
async def test_an_upload_that_cannot_be_kept_says_why(office, tenant, hub):
    hub.settings = replace(hub.settings, document_megabytes=1)
    usual = {
        "ownerType": "TRANSPORTER",
        "ownerId": str(office.seen.id),
        "category": "A",
        "fileName": "a",
    }
    users = {"Authorization": f"Bearer {await office.user.token()}"}
    async with client_of(hub, await tenant.token()) as client:
        for size, changes, headers, status, detail in (
            (0, {}, {}, 400, "body: is empty: send the file's bytes"),
            (1, {"fileName": "a\r\nb"}, {}, 400, "fileName: must be one line, and not blank"),
            (1, {"ownerType": "DRIVER"}, {}, 404, "No such driver"),
            (1, {}, users, 403, "This needs the permission Documents.Write"),
            (2**20 + 1, {}, {}, 409, "An account's documents may hold 1 MiB: delete some first"),
            (25 * 2**20 + 1, {}, {}, 413, "The body is over 25 MiB"),
        ):
            sent = {"params": usual | changes, "data": io.BytesIO(bytes(size)), "headers": headers}
            async with client.post("/api/v1/documents", **sent) as response:
                assert (response.status, (await response.json())["detail"]) == (status, detail)


async def test_a_public_link_opens_only_as_it_was_granted(hub, clock):
    tenant, owner = await another_tenant(hub), await hub.owner()
    trip, call = uuid4(), tenant.user.call
    assert (
        await refusal(call(paperwork.create_link, NewLink("Trip", trip, [], NOON)))
        == "VALIDATION_ERROR"
    )
    link, other = [
        await call(paperwork.create_link, NewLink("Trip", trip, ["track"], day(1)))
        for _ in range(2)
    ]
    async with hub.db.read() as db:
        assert link.token not in str((await db.execute(public_links.select())).all())

    async with client_of(hub) as client:

        async def visit(link=link, **changes):
            asked = {"accountId": link.account_id, "resourceType": "Trip", "resourceId": trip}
            asked |= {"scope": "track", "token": link.token} | changes
            params = {name: str(value) for name, value in asked.items()}
            async with client.get(f"/public-links/{link.id}", params=params) as response:
                body = await response.json()
                return response.status, body.get("accessCount") or body["detail"]

        unknown = 404, "No such link"
        assert await visit() == (200, 1)
        assert (
            await hub.context().call(paperwork.open_link, LinkToken(link.token, "Trip"))
        ).access_count == 2
        last = (await call(audit_trail, ListQuery())).items[0]
        assert (last.actor_id, last.action, last.resource_id) == (
            str(link.id),
            "openPublicLink",
            str(trip),
        )
        assert await visit(token="") == (400, "input: Object missing required field `token`")
        for wrong in (
            {"token": other.token},
            {"scope": "edit"},
            {"resourceType": "Driver"},
            {"resourceId": uuid4()},
            {"accountId": owner.account_id},
        ):
            assert await visit(**wrong) == unknown
        await call(paperwork.revoke_link, other.id)
        assert await visit(other) == unknown
        await tenant.set_feature("public-links", False)
        assert await visit() == unknown
        await tenant.set_feature("public-links")
        await owner.call(change_status, ChangeAccountStatus(link.account_id, "SUSPENDED", "Unpaid"))
        assert await visit() == unknown
        await owner.call(change_status, ChangeAccountStatus(link.account_id, "ACTIVE"))
        clock.advance(days=1)
        assert await visit() == (410, "The link has expired")
        assert [(await visit(token=""))[0] for _ in range(60)] == [400] * 59 + [429]
