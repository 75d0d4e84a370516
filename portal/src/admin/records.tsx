import { change, graphql, useAsk } from "../api/graphql";
import { confirm } from "../parts/actions";
import { useNames } from "../parts/choices";
import { Status } from "../parts/layout";
import { Loaded } from "../parts/States";
import { PagedTable, Table } from "../parts/Table";
import { dateAndTime, time, words } from "../shell/format";

const ROLES = graphql(`{ roles { role permissions } }`);
const LINKS = graphql(
  `query ($query: ListQueryInput!) { publicLinkGrants(query: $query) { totalCount items { id resourceType purpose expiresAt revokedAt accessCount } } }`,
);
const REVOKE = graphql(`mutation ($id: UUID!) { revokePublicLinkGrant(id: $id) { id } }`);
const AUDIT = graphql(
  `query ($query: ListQueryInput!) { auditTrail(query: $query) { totalCount items { id occurredAt actorType actorId action resourceType result } } }`,
);

const areaOf = (permission: string) => permission.split("/")[0] as string;
const allowed = (permissions: string[], area: string) =>
  permissions
    .filter((each) => areaOf(each) === area)
    .map((each) => each.split("/")[1])
    .join(", ") || null;

export const Roles = () => (
  <Loaded query={useAsk(ROLES)}>
    {(roles) => (
      <Table<string>
        label="Roles"
        rows={[...new Set(roles.flatMap((each) => each.permissions.map(areaOf)))].sort()}
        columns={{
          Area: words,
          ...Object.fromEntries(
            roles.map(({ role, permissions }) => [
              words(role),
              (area: string) => allowed(permissions, area),
            ]),
          ),
        }}
      />
    )}
  </Loaded>
);

export const PublicLinks = () => (
  <PagedTable
    label="Public links"
    document={LINKS}
    empty="Share a trip to make one."
    columns={{
      Shows: (row) => words(row.resourceType),
      Purpose: (row) => row.purpose,
      Expires: (row) => time(row.expiresAt),
      Visits: (row) => row.accessCount,
      Status: (row) => (
        <Status
          of={
            row.revokedAt
              ? "REVOKED"
              : Date.parse(row.expiresAt) < Date.now()
                ? "EXPIRED"
                : "ACTIVE"
          }
        />
      ),
    }}
    actions={({ id, revokedAt }) => [
      {
        label: "Revoke",
        needs: "PublicLinks/Delete",
        when: !revokedAt,
        danger: true,
        run: () =>
          confirm("Revoke this link", "It stops working at once.", () => change(REVOKE, { id })),
      },
    ]}
  />
);

export function AuditTrail() {
  const users = useNames("users");
  return (
    <PagedTable
      label="Audit events"
      document={AUDIT}
      columns={{
        Time: (row) => dateAndTime(row.occurredAt),
        Who: (row) => users.get(row.actorId) ?? `${words(row.actorType)} ${row.actorId}`,
        Action: (row) => words(row.action),
        Area: (row) => words(row.resourceType),
        Result: (row) => <Status of={row.result.toUpperCase()} />,
      }}
    />
  );
}
