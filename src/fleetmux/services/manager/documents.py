"""Files about transporters, drivers and deliveries. Their bytes are in the database."""

from collections import defaultdict
from hashlib import sha256
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Select, func, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import feeds, paperwork
from fleetmux.contracts.feeds import ComplianceVm
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.contracts.paperwork import (
    DOCUMENTS,
    Attachment,
    DocumentOwner,
    DocumentVm,
    Ids,
    Upload,
)
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, Invalid, NotFound
from fleetmux.core.operation import Packed, Record, Rules, Scope, implements, mutation, query
from fleetmux.core.records import AwareTime, ListQuery, Name, Page, all_of, one_of, page_of
from fleetmux.services.manager.accounts import require_room
from fleetmux.services.manager.paperwork_tables import document_parts, documents, drivers
from fleetmux.services.manager.resources import delete_own, name_of
from fleetmux.services.manager.tables import accounts, transporters
from fleetmux.services.manager.visibility import sees, visible

FEATURE: Rules = {"feature": DOCUMENTS}
PART_BYTES = 2**20
MOST_DOCUMENTS, MOST_AT_ONCE = 200_000, 500
OWNER_ID = func.coalesce(documents.c.transporter_id, documents.c.driver_id)
OWNER_NAME = func.coalesce(transporters.c.name, drivers.c.name)


class DocumentsQuery(ListQuery):
    owner_type: DocumentOwner | None = None
    owner_id: UUID | None = None
    expires_before: AwareTime | None = None


class UpdateDocument(Record):
    id: UUID
    category: Name
    file_name: Name
    expires_at: AwareTime | None = None


class DocumentContent(Packed):
    file_name: str
    content: bytes


class RequiredCategories(Record):
    categories: Annotated[list[Name], Meta(max_length=50)]


def known_documents(ctx: Context) -> Select[Any]:
    """A User sees those of their transporters, and so none of a driver's."""
    rows = select(documents, OWNER_ID.label("owner_id"), OWNER_NAME.label("owner_name"))
    rows = rows.outerjoin_from(documents, transporters)
    rows = rows.outerjoin(drivers, documents.c.driver_id == drivers.c.id)
    return rows.where(
        documents.c.account_id == ctx.account_id, sees(ctx, documents.c.transporter_id)
    )


@query("documents", needs="Documents/Read", scope=Scope.IN_HANDLER, **FEATURE)
async def list_documents(ctx: Context, asked: DocumentsQuery) -> Page[DocumentVm]:
    """The newest first."""
    rows = known_documents(ctx).order_by(documents.c.created_at.desc(), documents.c.id)
    if asked.owner_type:
        rows = rows.where(documents.c.owner_type == asked.owner_type)
    if id := asked.owner_id:
        rows = rows.where(or_(documents.c.transporter_id == id, documents.c.driver_id == id))
    if asked.expires_before:
        rows = rows.where(documents.c.expires_at < asked.expires_before)
    searched = *documents.c["file_name", "category"], OWNER_NAME
    return await page_of(ctx, DocumentVm, rows, asked, *searched)


@implements(paperwork.attachments)
async def attachments(ctx: Context, asked: Ids) -> list[Attachment]:
    if len(asked.ids) > MOST_AT_ONCE:
        raise Invalid.field("ids", f"may be at most {MOST_AT_ONCE}")
    async with ctx.db.read() as db:
        rows = known_documents(ctx).where(documents.c.id.in_(asked.ids))
        found = {each.id: each for each in await all_of(db, Attachment, rows)}
    if not found.keys() >= set(asked.ids):
        raise NotFound("No such document")
    return [found[id] for id in asked.ids]


@query("documentContent", needs="Documents/Read", scope=Scope.IN_HANDLER, **FEATURE)
async def document_content(ctx: Context, id: UUID) -> DocumentContent:
    """In base64. `GET /api/v1/documents/{id}` gives the file itself."""
    parts = select(document_parts.c.content).filter_by(document_id=id).order_by("number")
    async with ctx.db.read() as db:
        it = await _document(ctx, db, id)
        if not (content := b"".join(await db.scalars(parts))):  # it has just been deleted
            raise NotFound("No such document")
    return DocumentContent(it.file_name, content)


@implements(paperwork.store_document)
async def store_document(ctx: Context, upload: Upload) -> DocumentVm:
    id, content = uuid4(), upload.content
    if not content:
        raise Invalid.field("body", "is empty: send the file's bytes")
    owner = "DRIVER" if upload.owner_type is DocumentOwner.DRIVER else "TRANSPORTER"
    row = {name: value for name, value in asdict(upload).items() if name in documents.c}
    row |= {f"{owner.lower()}_id": upload.owner_id, "category": upload.category.strip()}
    row |= {"size_bytes": len(content), "sha256_hash": sha256(content).hexdigest()}
    parts = [
        {"number": number, "content": content[first : first + PART_BYTES]}
        for number, first in enumerate(range(0, len(content), PART_BYTES))
    ]
    own, room = {"account_id": ctx.account_id}, ctx.settings.document_megabytes
    async with ctx.db.write() as db:
        await require_room(ctx, db, documents, MOST_DOCUMENTS, "documents")
        await name_of(ctx, db, owner, upload.owner_id)
        used = await db.scalar(select(func.sum(documents.c.size_bytes)).filter_by(**own))
        if (used or 0) + len(content) > room * 2**20:
            raise Conflict(f"An account's documents may hold {room:g} MiB: delete some first")
        await db.execute(insert(documents).values(**row, **own, id=id, created_at=ctx.now()))
        await db.execute(insert(document_parts).values(**own, document_id=id), parts)
        return await _document(ctx, db, id)


@mutation("updateDocument", needs="Documents/Edit", scope=Scope.IN_HANDLER, **FEATURE)
async def update_document(ctx: Context, changed: UpdateDocument) -> DocumentVm:
    it = update(documents).filter_by(id=changed.id, account_id=ctx.account_id)
    async with ctx.db.write() as db:
        await db.execute(it.values(asdict(changed) | {"category": changed.category.strip()}))
        return await _document(ctx, db, changed.id)


@mutation("deleteDocument", needs="Documents/Delete", scope=Scope.IN_HANDLER, **FEATURE)
async def delete_document(ctx: Context, id: UUID) -> UUID:
    return await delete_own(ctx, documents, id, "document")


@query("requiredDocumentCategories", needs="Documents/Read", scope=Scope.OWN, **FEATURE)
async def required_categories(ctx: Context, _: None) -> list[str]:
    its = select(accounts.c.required_categories).filter_by(id=ctx.account_id)
    async with ctx.db.read() as db:
        return await db.scalar(its) or []


@mutation("setRequiredDocumentCategories", needs="Documents/Edit", scope=Scope.OWN, **FEATURE)
async def require_categories(ctx: Context, wanted: RequiredCategories) -> list[str]:
    """What every transporter must have. Letter case does not count."""
    names = sorted({each.strip().lower(): each.strip() for each in wanted.categories}.values())
    async with ctx.db.write() as db:
        await db.execute(
            update(accounts).filter_by(id=ctx.account_id).values(required_categories=names)
        )
    return names


@implements(feeds.compliance)
async def compliance(ctx: Context, _: None) -> list[ComplianceVm]:
    """Of each transporter that the caller sees. A document is active until it expires."""
    required, active = await required_categories.handler(ctx, None), defaultdict(set)
    held = select(*documents.c["transporter_id", "category"]).distinct()
    held = held.filter_by(account_id=ctx.account_id, owner_type=DocumentOwner.TRANSPORTER)
    held = held.where(or_(documents.c.expires_at.is_(None), documents.c.expires_at > ctx.now()))
    seen = select(*transporters.c["id", "name"]).where(*visible(ctx, TransporterFilter()))
    async with ctx.db.read() as db:
        for id, category in (await db.execute(held)).all():
            active[id].add(category)
        vehicles = (await db.execute(seen.order_by("name", transporters.c.key))).all()
    report = []
    for id, name in vehicles:
        has = {each.lower() for each in active[id]}
        missing = [each for each in required if each.lower() not in has]
        report.append(ComplianceVm(id, name, sorted(active[id]), missing, not missing))
    return report


async def _document(ctx: Context, db: AsyncConnection, id: UUID) -> DocumentVm:
    return await one_of(
        db, DocumentVm, known_documents(ctx).where(documents.c.id == id), "document"
    )
