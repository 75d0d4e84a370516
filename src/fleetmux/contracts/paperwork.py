"""Manager's drivers, documents and public links, as trips and the host's routes need them."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from fleetmux.core.operation import FOR_SERVICES, Mutation, Packed, Query, Record, Scope
from fleetmux.core.records import AwareTime, Long, Name, Text

DOCUMENTS = "documents"
PUBLIC_LINKS = "public-links"
LARGEST_DOCUMENT = 25 * 2**20


class Ids(Record):
    ids: list[UUID]


class DriverFilter(Record):
    ids: list[UUID] | None = None


class Driver(Record):
    id: UUID
    name: str
    employee_code: str | None
    active: bool


class Attachment(Record):
    id: UUID
    file_name: str
    content_type: str
    size_bytes: int


class DocumentOwner(StrEnum):
    TRANSPORTER = "TRANSPORTER"
    DRIVER = "DRIVER"
    PROOF_OF_DELIVERY = "PROOF_OF_DELIVERY"
    """The owner's id is that of the transporter that made the delivery."""


class Upload(Packed):
    owner_type: DocumentOwner
    owner_id: UUID
    category: Name
    file_name: Name
    content_type: Name
    content: bytes
    expires_at: AwareTime | None = None


class DocumentVm(Attachment):
    owner_type: DocumentOwner
    owner_id: UUID
    owner_name: str
    category: str
    sha256_hash: str
    expires_at: datetime | None
    created_at: datetime


class Resource(Record):
    resource_type: Name
    resource_id: UUID


class NewLink(Resource):
    scopes: Annotated[list[Name], Meta(max_length=20)]
    expires_at: AwareTime
    purpose: Text | None = None


class PublicLinkGrantVm(Record):
    id: UUID
    account_id: UUID
    resource_type: str
    resource_id: UUID
    scopes: list[str]
    purpose: str | None
    expires_at: datetime
    revoked_at: datetime | None
    access_count: Long


class IssuedLink(PublicLinkGrantVm):
    token: str


class LinkToken(Record):
    token: Text
    resource_type: Name


class LinkVisit(LinkToken):
    id: UUID
    account_id: UUID
    resource_id: UUID
    scope: Name


drivers = Query[DriverFilter, list[Driver]](
    "driverNames", needs="Drivers/Read", services_only=True, scope=Scope.IN_HANDLER
)
"""Inactive ones too."""
attachments = Query[Ids, list[Attachment]](
    "documentsById", needs="Documents/Read", feature=DOCUMENTS, scope=Scope.IN_HANDLER
)
"""In the order asked. One that the caller may not see is not found."""
store_document = Mutation[Upload, DocumentVm](
    "uploadDocument", needs="Documents/Write", feature=DOCUMENTS, **FOR_SERVICES
)
"""Only a service's request has room for a file, so the route checks and audits its sender."""
create_link = Mutation[NewLink, IssuedLink](
    "createPublicLinkGrant", needs="PublicLinks/Write", feature=PUBLIC_LINKS, scope=Scope.IN_HANDLER
)
revoke_link = Mutation[UUID, PublicLinkGrantVm](
    "revokePublicLinkGrant", needs="PublicLinks/Delete", scope=Scope.IN_HANDLER
)
links_to = Query[Resource, list[PublicLinkGrantVm]](
    "publicLinksToResource", needs="PublicLinks/Read", **FOR_SERVICES
)
open_link = Mutation[LinkToken, PublicLinkGrantVm](
    "openPublicLink",
    needs="PublicLinks/Execute",
    services_only=True,
    scope=Scope.CROSS_ACCOUNT,
    reason="Only the token says whose link it is",
)
"""Counts and audits the visit. An unknown or revoked link is not found; an expired one is gone."""
resolve_link = Mutation[LinkVisit, PublicLinkGrantVm](
    "resolvePublicLinkGrant",
    needs="PublicLinks/Execute",
    services_only=True,
    scope=Scope.CROSS_ACCOUNT,
    reason="Only the token says whose link it is",
)
"""The same, for a visitor who also says what the link is to. Any mismatch is not found."""
