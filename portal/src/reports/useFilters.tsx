import { Checkbox, NumberInput, Select } from "@mantine/core";
import { Choose, ChooseSeveral } from "../parts/choices";
import { TimeInput } from "../parts/TimeInput";
import { can } from "../session/session";
import { useUrlList, useUrlParam } from "../shell/address";
import { optionsOf } from "../shell/format";

const PRESETS = [
  "TODAY",
  "YESTERDAY",
  "THIS_WEEK",
  "LAST_WEEK",
  "THIS_MONTH",
  "LAST_MONTH",
] as const;
const DEVICE_STATUSES = optionsOf(["NEW", "AVAILABLE", "ASSIGNED", "IGNORED", "REMOVED"]);

function useField(name: string) {
  const [value, onChange] = useUrlParam(name);
  return { value: value || null, onChange };
}

/** The hub refuses a filter that the report lacks, so only those offered are sent. */
export function useFilters(offered: string[]) {
  const [period, from, to] = [useField("period"), useField("from"), useField("to")];
  const [vehicles, groups, zones, events] = [
    useUrlList("vehicles"),
    useUrlList("groups"),
    useUrlList("zones"),
    useUrlList("events"),
  ];
  const [connection, driver, status, least, daily] = [
    useField("connection"),
    useField("driver"),
    useField("status"),
    useField("least"),
    useField("daily"),
  ];
  const has = (filter: string) => offered.includes(filter);
  const isCustom =
    has("PERIOD") && (period.value ? period.value === "CUSTOM" : Boolean(from.value));
  const preset = PRESETS.find((each) => each === period.value) ?? "TODAY";
  const filters = {
    ...(has("PERIOD") && (isCustom ? { from: from.value, to: to.value } : { preset })),
    ...(has("VEHICLES") && { transporterIds: vehicles.value, groupIds: groups.value.map(Number) }),
    ...(has("ZONES") && { geofenceIds: zones.value }),
    ...(has("EVENT_TYPES") && { eventTypes: events.value }),
    ...(has("OPERATOR") && { operatorId: connection.value }),
    ...(has("DRIVER") && { driverId: driver.value }),
    ...(has("STATUS") && { status: status.value }),
    ...(has("LEAST_MINUTES") && { leastMinutes: Number(least.value) || null }),
    ...(has("DAILY") && { daily: Boolean(daily.value) }),
  };
  const inputs = (
    <>
      {has("PERIOD") && (
        <Select
          label="Period"
          allowDeselect={false}
          data={optionsOf<string>([...PRESETS, "CUSTOM"])}
          {...period}
          value={isCustom ? "CUSTOM" : preset}
        />
      )}
      {isCustom && (
        <>
          <TimeInput label="From" {...from} />
          <TimeInput label="To" {...to} />
        </>
      )}
      {has("VEHICLES") && <ChooseSeveral of="vehicles" label="Vehicles" {...vehicles} />}
      {has("VEHICLES") && can("Groups/Read") && (
        <ChooseSeveral of="groups" label="Groups" {...groups} />
      )}
      {has("ZONES") && <ChooseSeveral of="zones" label="Zones" {...zones} />}
      {has("EVENT_TYPES") && <ChooseSeveral of="eventTypes" label="Events" {...events} />}
      {has("OPERATOR") && <Choose of="connections" label="Connection" {...connection} />}
      {has("DRIVER") && can("Drivers/Read") && <Choose of="drivers" label="Driver" {...driver} />}
      {has("STATUS") && <Select label="Status" clearable data={DEVICE_STATUSES} {...status} />}
      {has("LEAST_MINUTES") && (
        <NumberInput
          label="Shortest stop (min)"
          min={0}
          value={least.value ?? ""}
          onChange={(minutes) => least.onChange(`${minutes}`)}
        />
      )}
      {has("DAILY") && (
        <Checkbox
          label="A row for each day"
          mt={{ xs: 32 }}
          checked={Boolean(daily.value)}
          onChange={(event) => daily.onChange(event.currentTarget.checked ? "1" : "")}
        />
      )}
    </>
  );
  return { inputs, filters, isComplete: !isCustom || Boolean(from.value && to.value) };
}
