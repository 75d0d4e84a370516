import {
  Anchor,
  Badge,
  Group,
  Paper,
  SimpleGrid,
  Stack,
  Tabs,
  Text,
  Title,
  UnstyledButton,
} from "@mantine/core";
import { ArrowLeftIcon } from "@primer/octicons-react";
import type { ComponentProps, ReactNode } from "react";
import type { Parameters } from "../api/client";
import { can } from "../session/session";
import { currentPage, go, linkTo, useUrlParam } from "../shell/address";
import { UNKNOWN, words } from "../shell/format";
import classes from "./parts.module.css";

interface Heading {
  title: ReactNode;
  /** The title and address of what this is part of. */
  back?: [string, string];
  buttons?: ReactNode;
  children?: ReactNode;
}

function Header({ title, back, buttons, size }: Heading & { size: string }) {
  return (
    <div>
      {back && (
        <Anchor href={back[1]} size="sm">
          <ArrowLeftIcon size={14} /> {back[0]}
        </Anchor>
      )}
      <Group justify="space-between" gap="xs" mih={36}>
        <Title order={2} size={size}>
          {title}
        </Title>
        <Group gap="xs">{buttons}</Group>
      </Group>
    </div>
  );
}

/** A page of tables and forms. */
export function Sheet({ narrow, children, ...heading }: Heading & { narrow?: boolean }) {
  return (
    <div className={classes.sheet}>
      <Stack maw={narrow ? 720 : 1240} mx="auto">
        <Header {...heading} size="h3" />
        {children}
      </Stack>
    </div>
  );
}

/** A `Panel` beside the map; on a phone, under it. */
export const Split = ({ children }: { children: ReactNode }) => (
  <div className={classes.split}>{children}</div>
);

export function Panel({ children, ...heading }: Heading) {
  return (
    <Stack component="section" className={classes.panel} p="md" gap="sm" tabIndex={0}>
      <Header {...heading} size="h4" />
      {children}
    </Stack>
  );
}

export function Card({ title, children }: Heading) {
  return (
    <Paper component="section" withBorder p="lg" maw={720}>
      <Title order={3} size="h5" mb="sm">
        {title}
      </Title>
      {children}
    </Paper>
  );
}

export const Subtitle = ({ children }: { children: ReactNode }) => (
  <Title order={3} size="h6" mt="xs">
    {children}
  </Title>
);

export const Note = (props: { children: ReactNode }) => (
  <Text component="div" size="xs" c="dimmed" {...props} />
);

export const ListOf = ({ label, children }: { label: string; children: ReactNode }) => (
  <ul aria-label={label} className={classes.list}>
    {children}
  </ul>
);

export const ListButton = (props: ComponentProps<"button">) => (
  <UnstyledButton className={classes.listButton} {...props} />
);

interface Section {
  title: string;
  needs?: string;
  view: ReactNode;
}

/** Tabs that the address keeps. A change of tab drops every parameter but `kept`. */
export function Sections({ sections, kept }: { sections: Section[]; kept?: Parameters }) {
  const allowed = sections.filter(({ needs }) => !needs || can(needs));
  const [tab] = useUrlParam("tab");
  const nameOf = ({ title }: Section) => title.toLowerCase().replaceAll(" ", "-");
  const open = allowed.find((each) => nameOf(each) === tab) ?? allowed[0];
  if (!open) return null;
  return (
    <Tabs value={nameOf(open)} onChange={(tab) => go(linkTo(currentPage(), { ...kept, tab }))}>
      <Tabs.List>
        {allowed.map((each) => (
          <Tabs.Tab key={each.title} value={nameOf(each)}>
            {each.title}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel key={open.title} value={nameOf(open)} pt="md">
        <Stack gap="sm">{open.view}</Stack>
      </Tabs.Panel>
    </Tabs>
  );
}

/** A fact that is `false` is left out. */
export function Facts({ facts, wide = [] }: { facts: Record<string, ReactNode>; wide?: string[] }) {
  return (
    <SimpleGrid component="dl" cols={2} spacing="xs" verticalSpacing={8} m={0}>
      {Object.entries(facts)
        .filter(([, value]) => value !== false)
        .map(([label, value]) => (
          <div key={label} className={classes.fact} data-wide={wide.includes(label)}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text component="dd" size="sm" fw={500} m={0}>
              {value ?? UNKNOWN}
            </Text>
          </div>
        ))}
    </SimpleGrid>
  );
}

const TONES = {
  good: "HEALTHY SUCCEEDED SENT ACTIVE ASSIGNED COMPLETED DEPARTED DELIVERED RESOLVED WORKING",
  busy: "IN_PROGRESS IN_TRANSIT AT_ORIGIN AT_STOP ARRIVED ARMED RUNNING NEW OPEN",
  wary: "DEGRADED WARNING PARTIALLY_SUCCEEDED PARTIALLY_DELIVERED THROTTLED PAUSED DELAYED STALLED UNASSIGNED",
  bad: "OFFLINE FAILED CRITICAL HIGH OVERDUE ABORTED REJECTED SUSPENDED EXPIRED LOCKED OFF_CORRIDOR NOT_WORKING FAILING",
};

/** One of the hub's statuses, in words and in its colour. */
export function Status({ of }: { of: string }) {
  const tone = Object.entries(TONES).find(([, names]) => names.split(" ").includes(of))?.[0];
  return (
    <Badge component="span" className={classes.status} data-tone={tone}>
      {words(of)}
    </Badge>
  );
}
