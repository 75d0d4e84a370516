import { Menu, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import {
  CodeIcon,
  MoonIcon,
  PersonIcon,
  PulseIcon,
  SignOutIcon,
  SunIcon,
} from "@primer/octicons-react";
import { IconButton } from "../parts/actions";
import { signOut } from "../session/oauth";
import { session } from "../session/session";
import { linkTo } from "./address";

export function ThemeButton() {
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === "dark";
  return (
    <IconButton label={dark ? "Light theme" : "Dark theme"} size="lg" onClick={toggleColorScheme}>
      {dark ? <SunIcon /> : <MoonIcon />}
    </IconButton>
  );
}

export function UserMenu() {
  return (
    <Menu width={240}>
      <Menu.Target>
        <IconButton label="Your account" size="lg">
          <PersonIcon />
        </IconButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>
          {session.user.username} · times in {session.timeZone}
        </Menu.Label>
        <Menu.Item component="a" href={linkTo("profile")} leftSection={<PersonIcon />}>
          Profile
        </Menu.Item>
        <Menu.Item component="a" href="status" leftSection={<PulseIcon />}>
          Status
        </Menu.Item>
        <Menu.Item component="a" href="docs" leftSection={<CodeIcon />}>
          API reference
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item onClick={signOut} leftSection={<SignOutIcon />}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
