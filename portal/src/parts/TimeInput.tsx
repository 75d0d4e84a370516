import { TextInput, type TextInputProps } from "@mantine/core";
import { useState } from "react";
import { fromLocal, toLocal } from "../shell/localTime";

interface Props extends Omit<TextInputProps, "value" | "onChange"> {
  value: string | null;
  onChange(moment: string | null): void;
  /** A day, which ends at its last minute. */
  day?: boolean;
}

/** Its value is an instant, which is shown and typed in the user's zone. */
export function TimeInput({ value, onChange, day, ...props }: Props) {
  // A year passes through 0002 and 0020 as it is typed.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      type={day ? "date" : "datetime-local"}
      min={day ? "2000-01-01" : "2000-01-01T00:00"}
      max={day ? "2999-01-01" : "2999-01-01T00:00"}
      value={typed ?? (value ? toLocal(value).slice(0, day ? 10 : 16) : "")}
      onChange={({ currentTarget: { value: local } }) => {
        setTyped(local);
        if (!local) onChange(null);
        else if (local >= "2000") onChange(fromLocal(day ? `${local}T23:59` : local));
      }}
      onBlur={() => setTyped(null)}
      {...props}
    />
  );
}
