import { Button, Group, Stack } from "@mantine/core";
import { randomId } from "@mantine/hooks";
import { modals } from "@mantine/modals";
import { useMutation } from "@tanstack/react-query";
import { type ChangeEvent, type ReactNode, useState } from "react";
import type { HubError } from "../api/client";
import { Failure } from "./States";

type Typed = ChangeEvent<HTMLInputElement | HTMLTextAreaElement>;

/** Props that tie an input to a value. A cleared one is left out, so the hub's default applies. */
function bind<T>(
  values: Partial<T>,
  set: (changes: Partial<T>) => void,
  errorOf: (name: string) => string | undefined,
) {
  type Name = keyof T & string;
  const put = (name: Name, value: unknown) =>
    set({ [name]: value === "" || value === null ? undefined : value } as Partial<T>);
  const field = <Value, Given = Value>(
    name: Name,
    empty: Value,
    read = (given: Given): unknown => given,
  ) => ({
    value: (values[name] ?? empty) as Value,
    error: errorOf(name),
    onChange: (given: Given) => put(name, read(given)),
  });
  return {
    values,
    set,
    text: (name: Name) => field<string, Typed>(name, "", (event) => event.currentTarget.value),
    number: (name: Name) => field<string | number>(name, ""),
    choice: (name: Name) => field<string | null>(name, null),
    /** A choice among numbers, which a select holds as text. */
    code: (name: Name) => ({
      ...field<string | null>(name, null, (given) => given && Number(given)),
      value: values[name] == null ? null : String(values[name]),
    }),
    list: (name: Name) => field<string[]>(name, []),
    file: (name: Name) => field<File | null>(name, null),
    flag: (name: Name) => ({
      checked: Boolean(values[name]),
      onChange: (event: ChangeEvent<HTMLInputElement>) => put(name, event.currentTarget.checked),
    }),
  };
}

export type Bound<T> = ReturnType<typeof bind<T>>;

export interface FormProps<T> {
  initial?: Partial<T>;
  fields(form: Bound<T>): ReactNode;
  submit(values: T): Promise<unknown>;
  button?: string;
  danger?: boolean;
  onCancel?(): void;
}

/** The hub judges the values. Its complaint stands at the field that it names, or else below. */
export function Form<T>({
  initial = {},
  fields,
  submit,
  button = "Save",
  danger,
  onCancel,
}: FormProps<T>) {
  const [values, setValues] = useState<Partial<T>>(initial);
  const { mutate, isPending, error } = useMutation<unknown, HubError, T>({
    mutationFn: (given) => submit(given),
  });
  let isPlaced = false;
  function errorOf(name: string) {
    const problem = error?.fields?.[name]?.[0];
    isPlaced ||= Boolean(problem);
    return problem && problem.charAt(0).toUpperCase() + problem.slice(1);
  }
  const inputs = fields(
    bind(values, (changes) => setValues((old) => ({ ...old, ...changes })), errorOf),
  );
  return (
    <Stack
      component="form"
      gap="sm"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(values as T);
      }}
    >
      {inputs}
      {error && !isPlaced && <Failure error={error} />}
      <Group justify="end" gap="xs" mt="xs">
        {onCancel && (
          <Button variant="default" onClick={onCancel}>
            {button.startsWith("Cancel") ? "Keep it" : "Cancel"}
          </Button>
        )}
        <Button type="submit" color={danger ? "red.9" : undefined} loading={isPending}>
          {button}
        </Button>
      </Group>
    </Stack>
  );
}

export function openForm<T>({ title, submit, ...props }: FormProps<T> & { title: string }) {
  const modalId = randomId();
  const close = () => modals.close(modalId);
  modals.open({
    modalId,
    title,
    closeOnClickOutside: false,
    children: (
      <Form
        key={modalId}
        {...props}
        submit={(values) => submit(values).then(close)}
        onCancel={close}
      />
    ),
  });
}
