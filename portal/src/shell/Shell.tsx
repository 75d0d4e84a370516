import {
  ActionIcon,
  AppShell,
  Group,
  useComputedColorScheme,
  useMantineColorScheme,
} from "@mantine/core";
import { CodeIcon, MoonIcon, SignOutIcon, SunIcon } from "@primer/octicons-react";
import type { ReactNode } from "react";
import { request } from "../api/client";
import { storeToken } from "../api/token";
import { ConnectionsMenu } from "../connections/ConnectionsMenu";
import { Brand } from "./Brand";

const tool = (label: string) =>
  ({ title: label, "aria-label": label, variant: "subtle", color: "gray", size: "lg" }) as const;

async function signOut() {
  // This browser forgets the token even if the hub cannot be told.
  await request("sign-out", { method: "POST" }).catch(() => null);
  storeToken(null);
}

export function Shell({ children }: { children: ReactNode }) {
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === "dark";
  return (
    <AppShell header={{ height: 52 }}>
      <AppShell.Header px="md">
        <Group h="100%" justify="space-between" wrap="nowrap" gap={0}>
          <Brand />
          <Group gap={2} wrap="nowrap">
            <ConnectionsMenu />
            <ActionIcon {...tool("API reference")} component="a" href="docs" visibleFrom="xs">
              <CodeIcon />
            </ActionIcon>
            <ActionIcon {...tool(dark ? "Light theme" : "Dark theme")} onClick={toggleColorScheme}>
              {dark ? <SunIcon /> : <MoonIcon />}
            </ActionIcon>
            <ActionIcon {...tool("Sign out")} onClick={signOut}>
              <SignOutIcon />
            </ActionIcon>
          </Group>
        </Group>
      </AppShell.Header>
      <AppShell.Main h="100dvh">{children}</AppShell.Main>
    </AppShell>
  );
}
