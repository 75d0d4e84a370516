import { Group, PasswordInput, TextInput } from "@mantine/core";
import type { Bound } from "../parts/Form";

export const UNITS = [
  { value: "METRIC", label: "Kilometres" },
  { value: "IMPERIAL", label: "Miles" },
];

export const personFields = (
  form: Pick<Bound<Record<"username" | "email" | "firstName" | "lastName", string>>, "text">,
) => (
  <>
    <TextInput label="Username" required autoComplete="off" {...form.text("username")} />
    <TextInput label="Email" type="email" required {...form.text("email")} />
    <Group grow align="start">
      <TextInput label="First name" {...form.text("firstName")} />
      <TextInput label="Last name" {...form.text("lastName")} />
    </Group>
  </>
);

export const passwordField = (
  form: Pick<Bound<{ password: string }>, "text">,
  label = "Password",
) => (
  <PasswordInput label={label} required autoComplete="new-password" {...form.text("password")} />
);
