import {
  ActionIcon,
  type ActionIconProps,
  Button,
  type ButtonProps,
  CopyButton,
  Group,
  Menu,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { modals } from "@mantine/modals";
import { notifications } from "@mantine/notifications";
import { KebabHorizontalIcon, PlusIcon } from "@primer/octicons-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { can } from "../session/session";
import { openForm } from "./Form";

export const tell = (message: string) => void notifications.show({ color: "teal", message });

/** For work that has no form to show its failure in. */
export async function attempt(work: () => unknown) {
  try {
    await work();
  } catch (error) {
    notifications.show({ color: "red", message: (error as Error).message, autoClose: 10_000 });
  }
}

/** The title's first word is the button's. */
export function confirm(title: string, consequence: string, submit: () => Promise<unknown>) {
  const fields = () => <Text size="sm">{consequence}</Text>;
  openForm({ title: `${title}?`, button: title.split(" ")[0], danger: true, fields, submit });
}

/** For a secret that the hub will not give again. */
export function showOnce(title: string, label: string, secret: string, more?: ReactNode) {
  modals.open({
    title,
    size: "lg",
    closeOnClickOutside: false,
    children: (
      <Stack>
        <Text size="sm">Copy it now: it is not shown again.</Text>
        <Group align="end" gap="xs" wrap="nowrap">
          <TextInput
            label={label}
            value={secret}
            readOnly
            flex={1}
            data-autofocus
            onFocus={(event) => event.currentTarget.select()}
          />
          {navigator.clipboard && (
            <CopyButton value={secret}>
              {({ copied, copy }) => <Button onClick={copy}>{copied ? "Copied" : "Copy"}</Button>}
            </CopyButton>
          )}
        </Group>
        {more}
      </Stack>
    ),
  });
}

type IconButtonProps = ActionIconProps & ComponentProps<"button"> & { label: string };

export function IconButton({ label, ...props }: IconButtonProps) {
  return <ActionIcon title={label} aria-label={label} variant="subtle" color="gray" {...props} />;
}

export interface Action {
  label: string;
  /** A permission, without which it is hidden. */
  needs?: string;
  when?: boolean;
  danger?: boolean;
  run(): unknown;
}

const isOffered = ({ needs, when = true }: Action) => when && (!needs || can(needs));

/** The usual "Delete", which asks first. */
export const deletion = (
  name: string,
  consequence: string,
  remove: () => Promise<unknown>,
  needs?: string,
): Action => ({
  label: "Delete",
  needs,
  danger: true,
  run: () => confirm(`Delete ${name}`, consequence, remove),
});

export function ActionButton(props: Action & ButtonProps) {
  const { label, needs, when, danger, run, ...rest } = props;
  const [busy, setBusy] = useState(false);
  if (!isOffered(props)) return null;
  function onClick() {
    setBusy(true);
    attempt(run).finally(() => setBusy(false));
  }
  return (
    <Button variant="default" loading={busy} onClick={onClick} {...rest}>
      {label}
    </Button>
  );
}

export const AddButton = (props: Action & ButtonProps) => (
  <ActionButton variant="filled" leftSection={<PlusIcon />} {...props} />
);

/** Its child, if it has one, is its button. */
export function ActionMenu(props: { label?: string; actions: Action[]; children?: ReactNode }) {
  const offered = props.actions.filter(isOffered);
  if (!offered.length) return null;
  return (
    <Menu>
      <Menu.Target>
        {props.children ?? (
          <IconButton label={props.label ?? "Actions"}>
            <KebabHorizontalIcon />
          </IconButton>
        )}
      </Menu.Target>
      <Menu.Dropdown miw={160}>
        {offered.map(({ label, danger, run }) => (
          <Menu.Item
            key={label}
            c={danger ? "var(--mantine-color-error)" : undefined}
            onClick={() => attempt(run)}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
