import { Sections, Sheet } from "../parts/layout";
import { Account } from "./Account";
import { Accounts } from "./Accounts";
import { Documents } from "./Documents";
import { Drivers } from "./Drivers";
import { Groups } from "./Groups";
import { AuditTrail, PublicLinks, Roles } from "./records";
import { Users } from "./Users";
import { Vehicles } from "./Vehicles";
import { Webhooks } from "./Webhooks";

const SECTIONS = [
  { title: "Vehicles", needs: "Transporters/Read", view: <Vehicles /> },
  { title: "Groups", needs: "Groups/Read", view: <Groups /> },
  { title: "Users", needs: "Users/Read", view: <Users /> },
  { title: "Roles", needs: "Permissions/Read", view: <Roles /> },
  { title: "Drivers", needs: "Drivers/Read", view: <Drivers /> },
  { title: "Documents", needs: "Documents/Read", view: <Documents /> },
  { title: "Webhooks", needs: "Webhooks/Read", view: <Webhooks /> },
  { title: "Public links", needs: "PublicLinks/Read", view: <PublicLinks /> },
  { title: "Audit trail", needs: "Audit/Read", view: <AuditTrail /> },
  { title: "Account", needs: "Accounts/Edit", view: <Account /> },
  { title: "Accounts", needs: "AccountsMaster/Read", view: <Accounts /> },
];

export default function AdminPage() {
  return (
    <Sheet title="Administration">
      <Sections sections={SECTIONS} />
    </Sheet>
  );
}
