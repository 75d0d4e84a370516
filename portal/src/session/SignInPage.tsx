import {
  Alert,
  Button,
  Center,
  Code,
  Paper,
  PasswordInput,
  Stack,
  Text,
  Title,
} from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { request } from "../api/client";
import { storeToken } from "../api/token";
import { Brand } from "../shell/Brand";

async function signInWithKey(key: string) {
  if (!/^[\w.-]+$/.test(key)) throw new Error("That is not an API key");
  await request("portal", { token: key });
  storeToken(key);
}

export function SignInPage({ linkError }: { linkError: Error | null }) {
  const [key, setKey] = useInputState("");
  const signIn = useMutation({ mutationFn: signInWithKey });
  return (
    <Center component="main" mih="100dvh" p="md" bg="var(--mantine-color-default-hover)">
      <Paper
        component="form"
        onSubmit={(event) => {
          event.preventDefault();
          signIn.mutate(key.trim());
        }}
        withBorder
        shadow="sm"
        p="xl"
        maw={420}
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
          <Text size="sm" c="dimmed">
            Open the link that the hub printed when it first started: it works once. Or run{" "}
            <Code>fleetmux token</Code> on the hub's machine, and paste the key here.
          </Text>
          <PasswordInput
            label="API key"
            placeholder="fmx_…"
            autoComplete="off"
            value={key}
            onChange={setKey}
            error={signIn.error?.message}
          />
          <Button type="submit" loading={signIn.isPending}>
            Sign in
          </Button>
        </Stack>
      </Paper>
    </Center>
  );
}
