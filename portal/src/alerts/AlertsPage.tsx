import { Anchor } from "@mantine/core";
import { Choose } from "../parts/choices";
import { UrlSelect } from "../parts/inputs";
import { Sections, Sheet, Status } from "../parts/layout";
import { PagedTable } from "../parts/Table";
import { useUrlParam } from "../shell/address";
import { optionsOf, time, words } from "../shell/format";
import { ALERTS, type Alert, acknowledge, linkOf, resolve } from "./alerts";
import { Deliveries, Rules } from "./Rules";

export default function AlertsPage() {
  return (
    <Sheet title="Alerts">
      <Sections
        sections={[
          { title: "Events", view: <Events /> },
          { title: "Rules", needs: "Notifications/Read", view: <Rules /> },
          { title: "Deliveries", needs: "Notifications/Read", view: <Deliveries /> },
        ]}
      />
    </Sheet>
  );
}

function Events() {
  const [status] = useUrlParam<Alert["status"]>("status");
  const [severity] = useUrlParam<Alert["severity"]>("severity");
  const [type, setType] = useUrlParam("type");
  return (
    <PagedTable
      label="Alerts"
      empty="Zones, speed limits, trips and connections raise them."
      document={ALERTS}
      refetchInterval={5000}
      filter={{
        status: status || null,
        severity: severity || null,
        eventTypes: type ? [type] : null,
      }}
      filters={
        <>
          <Choose
            of="eventTypes"
            aria-label="Type"
            placeholder="Type"
            value={type || null}
            onChange={setType}
          />
          <UrlSelect
            name="severity"
            label="Severity"
            data={optionsOf(["INFO", "WARNING", "HIGH", "CRITICAL"])}
          />
          <UrlSelect
            name="status"
            label="Status"
            data={optionsOf(["OPEN", "ACKNOWLEDGED", "RESOLVED"])}
          />
        </>
      }
      columns={{
        What: (alert) =>
          linkOf(alert) ? (
            <Anchor href={linkOf(alert)} inherit>
              {alert.summary}
            </Anchor>
          ) : (
            alert.summary
          ),
        Type: (alert) => words(alert.eventType),
        Severity: (alert) => <Status of={alert.severity} />,
        When: (alert) => time(alert.createdAt),
        Status: (alert) => <Status of={alert.status} />,
      }}
      actions={(alert) => [
        {
          label: "Acknowledge",
          needs: "Alerts/Edit",
          when: alert.status === "OPEN",
          run: () => acknowledge(alert),
        },
        {
          label: "Resolve",
          needs: "Alerts/Edit",
          when: alert.status !== "RESOLVED",
          run: () => resolve(alert),
        },
      ]}
    />
  );
}
