import {
  CloseButton,
  NumberInput,
  type NumberInputProps,
  Select,
  type SelectProps,
  TextInput,
  type TextInputProps,
} from "@mantine/core";
import { SearchIcon } from "@primer/octicons-react";
import { session } from "../session/session";
import { useUrlParam } from "../shell/address";
import { fromKm, speedUnit, toKm } from "../shell/format";

export function Search({ label, ...props }: { label: string } & TextInputProps) {
  const [search, setSearch] = useUrlParam("q");
  return (
    <TextInput
      aria-label={label}
      placeholder={label}
      value={search}
      onChange={(event) => setSearch(event.currentTarget.value)}
      leftSection={<SearchIcon />}
      rightSection={
        search && <CloseButton aria-label="Clear search" onClick={() => setSearch("")} />
      }
      {...props}
    />
  );
}

/** A choice that the address keeps under `name`. */
export function UrlSelect({
  name,
  label,
  ...props
}: { name: string; label: string } & SelectProps) {
  const [value, setValue] = useUrlParam(name);
  return (
    <Select
      aria-label={label}
      placeholder={label}
      clearable
      value={value || null}
      onChange={setValue}
      {...props}
    />
  );
}

/** Its value is in km/h, whatever the user sees. */
export function SpeedInput({ label, value, onChange, ...props }: NumberInputProps) {
  return (
    <NumberInput
      label={`${label} (${speedUnit()})`}
      value={typeof value === "number" ? Number(fromKm(value).toFixed(1)) : value}
      onChange={(given) => onChange?.(typeof given === "number" ? toKm(given) : given)}
      {...props}
    />
  );
}

/** Chromium lists these zones by their former names. */
const RENAMED: Record<string, string> = {
  Calcutta: "Kolkata",
  Kiev: "Kyiv",
  Saigon: "Ho_Chi_Minh",
  Katmandu: "Kathmandu",
  Rangoon: "Yangon",
  Godthab: "Nuuk",
  Asmera: "Asmara",
  Faeroe: "Faroe",
};

export function TimeZoneSelect(props: SelectProps) {
  const known = Intl.supportedValuesOf("timeZone").map((zone) =>
    zone.replace(/\w+$/, (city) => RENAMED[city] ?? city),
  );
  const data = [...new Set(["UTC", session.timeZone, ...known])].map((value) => ({
    value,
    label: value.replaceAll("_", " "),
  }));
  return <Select label="Time zone" searchable limit={60} data={data} {...props} />;
}
