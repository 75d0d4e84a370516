import {
  Alert,
  Anchor,
  Button,
  Center,
  Code,
  Paper,
  PasswordInput,
  Stack,
  Text,
  TextInput,
  Title,
} from "@mantine/core";
import { useToggle } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { request, signIn } from "../api/client";
import { storeToken } from "../api/token";
import { Brand } from "../shell/Brand";

async function submit(form: FormData) {
  if (!form.has("key")) return signIn(Object.fromEntries(form));
  const key = String(form.get("key")).trim();
  if (!/^[\w.-]+$/.test(key)) throw new Error("That is not an API key");
  await request("portal", { token: key });
  storeToken(key);
}

export function SignInPage({ linkError }: { linkError: Error | null }) {
  const [withKey, toggle] = useToggle();
  const { mutate, isPending, error, reset } = useMutation({ mutationFn: submit });
  const secret = { required: true, withAsterisk: false, error: error?.message };
  return (
    <Center component="main" mih="100dvh" p="md" bg="var(--mantine-color-default-hover)">
      <Paper
        component="form"
        onSubmit={(event) => {
          event.preventDefault();
          mutate(new FormData(event.currentTarget));
        }}
        withBorder
        shadow="sm"
        p="xl"
        w={420}
      >
        <Stack>
          <Brand />
          <Title order={1} size="h3">
            Sign in
          </Title>
          {linkError && (
            <Alert color="red" title="That link did not sign you in">
              {linkError.message}
            </Alert>
          )}
          {withKey ? (
            <PasswordInput name="key" label="API key" autoComplete="off" {...secret} />
          ) : (
            <Stack>
              <TextInput
                name="username"
                label="Username or email"
                autoComplete="username"
                required
                withAsterisk={false}
              />
              <PasswordInput
                name="password"
                label="Password"
                autoComplete="current-password"
                {...secret}
              />
            </Stack>
          )}
          <Button type="submit" loading={isPending}>
            Sign in
          </Button>
          <Anchor
            component="button"
            type="button"
            size="sm"
            onClick={() => {
              toggle();
              reset();
            }}
          >
            {withKey ? "Use a password" : "Use an API key"}
          </Anchor>
          <Text size="sm" c="dimmed">
            Is this your hub? Open the link that it printed, or run{" "}
            <Code>{withKey ? "fleetmux token" : "fleetmux reset-password"}</Code> on its machine.
          </Text>
        </Stack>
      </Paper>
    </Center>
  );
}
