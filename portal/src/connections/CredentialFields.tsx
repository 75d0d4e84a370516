import { PasswordInput, SegmentedControl, Select, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { words } from "../shell/format";
import type { Provider } from "./useOperators";

export type Credentials = Record<string, string>;

interface Props {
  provider: Provider;
  value: Credentials;
  /** The names of those that the hub has, and keeps unless they are typed anew. */
  saved?: string[];
  onChange(value: Credentials): void;
}

/** Asks only what this provider needs, for one of its ways to sign in. */
export function CredentialFields({
  provider: { signIn, credentialFields },
  value,
  saved = [],
  onChange,
}: Props) {
  const [way, setWay] = useState(
    Math.max(
      0,
      signIn.findIndex((names) => names.every((name) => saved.includes(name))),
    ),
  );
  const needed = ["url", ...(signIn[way] ?? [])];
  const ofOtherWays = (chosen: string[] = []) =>
    signIn.flat().filter((name) => !chosen.includes(name));
  const asked = credentialFields
    .filter(({ name }) => !ofOtherWays(needed).includes(name))
    .toSorted((a, b) => Number(needed.includes(b.name)) - Number(needed.includes(a.name)));

  function choose(index: string) {
    setWay(Number(index));
    // An empty value removes a saved one.
    const cleared = ofOtherWays(signIn[Number(index)]).map((name) => [name, ""]);
    onChange(Object.fromEntries([...Object.entries(value).filter(([, text]) => text), ...cleared]));
  }

  return (
    <Stack gap="sm">
      {signIn.length > 1 && (
        <SegmentedControl
          aria-label="How to sign in"
          styles={{ label: { whiteSpace: "normal" } }}
          value={`${way}`}
          onChange={choose}
          data={signIn.map((names, index) => ({
            value: `${index}`,
            label: words(names.join(" and ")),
          }))}
        />
      )}
      {asked.map(({ name, help, secret, default: usual, choices }) => {
        const isSaved = saved.includes(name);
        const set = (text: string | null) => {
          const { [name]: _, ...others } = value;
          onChange(text ? { ...others, [name]: text } : others);
        };
        const props = {
          label: words(name),
          description: help,
          placeholder: isSaved ? "Saved, and not shown" : (usual ?? undefined),
          required: needed.includes(name) && !usual && !isSaved,
          autoComplete: secret ? "new-password" : "off",
        };
        const Input = secret ? PasswordInput : TextInput;
        return choices.length ? (
          <Select key={name} {...props} data={choices} value={value[name] ?? null} onChange={set} />
        ) : (
          <Input
            key={name}
            {...props}
            value={value[name] ?? ""}
            onChange={(event) => set(event.currentTarget.value)}
          />
        );
      })}
    </Stack>
  );
}
