import {
  Anchor,
  Divider,
  Group,
  Indicator,
  Popover,
  ScrollArea,
  Switch,
  Text,
} from "@mantine/core";
import { useDisclosure, useLocalStorage } from "@mantine/hooks";
import { BellIcon } from "@primer/octicons-react";
import { useEffect, useRef } from "react";
import { change, graphql, type RowOf, useAsk } from "../api/graphql";
import { ActionButton, attempt, IconButton } from "../parts/actions";
import { ListButton, Note } from "../parts/layout";
import { Empty, Loaded } from "../parts/States";
import { go, linkTo } from "../shell/address";
import { age } from "../shell/format";
import { linkOf } from "./alerts";

const UNREAD = graphql(`{ unreadNotificationCount }`);
const INBOX = graphql(
  `{ myNotifications(query: { take: 30 }) { items { id subject readAt createdAt resourceType resourceId payloadJson } } }`,
);
const READ = graphql(`mutation ($id: UUID!) { markNotificationRead(id: $id) { id } }`);
const READ_ALL = graphql(`mutation { markAllNotificationsRead }`);
const REFRESH_MS = 5000;

function chime() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(0.2);
}

export function Bell() {
  const [opened, { toggle, close }] = useDisclosure();
  const [withSound, setWithSound] = useLocalStorage({ key: "fleetmux-sound", defaultValue: false });
  const { data: unread } = useAsk(
    UNREAD,
    {},
    { refetchInterval: REFRESH_MS, refetchIntervalInBackground: withSound },
  );

  const before = useRef(unread);
  useEffect(() => {
    if (withSound && (unread ?? 0) > (before.current ?? Number.POSITIVE_INFINITY)) chime();
    before.current = unread;
  }, [unread, withSound]);

  return (
    <Indicator
      label={unread}
      maxValue={99}
      disabled={!unread}
      color="red.9"
      size={16}
      offset={7}
      styles={{ indicator: { pointerEvents: "none" } }}
    >
      <Popover
        opened={opened}
        onDismiss={close}
        position="bottom-end"
        shadow="md"
        width={350}
        trapFocus
        returnFocus
      >
        <Popover.Target>
          <IconButton
            label={`Notifications, ${unread ?? 0} unread`}
            size="lg"
            display="block"
            onClick={toggle}
          >
            <BellIcon />
          </IconButton>
        </Popover.Target>
        <Popover.Dropdown p={6}>
          <Group justify="space-between" p={8} h={44}>
            <Switch
              label="Sound"
              size="xs"
              checked={withSound}
              onChange={() => setWithSound(!withSound)}
            />
            <ActionButton
              label="Mark all read"
              size="compact-xs"
              when={Boolean(unread)}
              run={() => change(READ_ALL)}
            />
          </Group>
          <Divider mb={6} />
          <Inbox onLeave={close} />
        </Popover.Dropdown>
      </Popover>
    </Indicator>
  );
}

function Inbox({ onLeave }: { onLeave(): void }) {
  function open(notification: RowOf<typeof INBOX>) {
    attempt(() => change(READ, { id: notification.id }));
    go(linkOf(notification) ?? linkTo("alerts"));
    onLeave();
  }
  return (
    <Loaded query={useAsk(INBOX, {}, { refetchInterval: REFRESH_MS })}>
      {({ items }) =>
        items.length ? (
          <ScrollArea.Autosize mah="60dvh">
            {items.map((each) => (
              <ListButton key={each.id} onClick={() => open(each)}>
                <div>
                  <Text size="sm" fw={each.readAt ? 400 : 600}>
                    {each.subject}
                  </Text>
                  <Note>
                    {age(each.createdAt)}
                    {!each.readAt && " · unread"}
                  </Note>
                </div>
              </ListButton>
            ))}
          </ScrollArea.Autosize>
        ) : (
          <Empty title="No notifications">
            <Anchor
              href={linkTo("alerts", { tab: "rules" })}
              inherit
              underline="always"
              onClick={onLeave}
            >
              A rule
            </Anchor>{" "}
            chooses what you are told of.
          </Empty>
        )
      }
    </Loaded>
  );
}
