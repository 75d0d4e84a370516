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

export function TimeZoneSelect(props: SelectProps) {
  const zones = new Set(["UTC", session.timeZone, ...Intl.supportedValuesOf("timeZone")]);
  return <Select label="Time zone" searchable limit={60} data={[...zones]} {...props} />;
}
