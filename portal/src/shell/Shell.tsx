import { AppShell, Burger, Group, VisuallyHidden } from "@mantine/core";
import { useDisclosure, useDocumentTitle, useWindowEvent } from "@mantine/hooks";
import { AlertFillIcon } from "@primer/octicons-react";
import { Suspense } from "react";
import { Bell } from "../alerts/Bell";
import { isFailing, useOperators } from "../connections/useOperators";
import { Empty, Loading, Safety } from "../parts/States";
import { can } from "../session/session";
import { followLink, linkTo, usePage } from "./address";
import { Brand } from "./Brand";
import { PAGES } from "./pages";
import classes from "./shell.module.css";
import { ThemeButton, UserMenu } from "./UserMenu";

export function Shell() {
  const [opened, { toggle, close }] = useDisclosure();
  const path = usePage();
  const allowed = PAGES.filter((page) => can(page.needs));
  const page = allowed.find((each) => each.path === path);
  const failing = useOperators().data?.some(isFailing);
  useDocumentTitle(page ? `${page.title} · fleetmux` : "fleetmux");
  useWindowEvent("click", followLink);

  const links = allowed
    .filter((each) => each.path !== "profile")
    .map((each) => (
      <a
        key={each.path}
        href={linkTo(each.path)}
        className={classes.link}
        aria-current={each === page && "page"}
        onClick={close}
      >
        {each.title}
        {each.path === "connections" && failing && (
          <AlertFillIcon size={12} fill="#e8590c" aria-label="some are failing" />
        )}
      </a>
    ));
  return (
    <AppShell header={{ height: 52 }}>
      <AppShell.Header px="md">
        <Group h="100%" wrap="nowrap" gap="sm">
          <Burger opened={opened} onClick={toggle} size="sm" hiddenFrom="md" aria-label="Menu" />
          <Brand />
          <nav className={classes.links} data-opened={opened} aria-label="Pages">
            {links}
          </nav>
          <Group gap={2} wrap="nowrap" ml="auto">
            {can("Notifications/Read") && <Bell />}
            <ThemeButton />
            <UserMenu />
          </Group>
        </Group>
      </AppShell.Header>
      <AppShell.Main h="100dvh">
        <VisuallyHidden component="h1">{page?.title ?? "fleetmux"}</VisuallyHidden>
        <Safety key={path}>
          <Suspense fallback={<Loading />}>
            {page ? (
              <page.View />
            ) : (
              <Empty title="This page is not available">
                Your role or account does not have it.
              </Empty>
            )}
          </Suspense>
        </Safety>
      </AppShell.Main>
    </AppShell>
  );
}
