import { Code, Text } from "@mantine/core";
import { change, graphql } from "../api/graphql";
import { showOnce } from "../parts/actions";

const ISSUE = graphql(
  `mutation ($name: String) { issuePhoneUrl(command: { name: $name }) { name apps { app path } } }`,
);
const STEPS: Record<string, string> = {
  "Traccar Client":
    "In its settings, enter this as the server URL, and the phone's name as the device identifier. Turn tracking on.",
  OsmAnd:
    "Enable trip recording. Under online tracking, enter this as the web address, with the phone's name for NAME. Start recording.",
  GPSLogger:
    "Under logging details, log to this custom URL, with the phone's name for NAME. Start logging.",
};

/** The name of an existing connection gives it a new address, and ends the old. */
export async function issuePhoneUrl(name?: string) {
  const { apps } = await change(ISSUE, { name });
  const urlOf = (path = "") => new URL(".", location.href) + path.slice(1);
  const steps = apps.map(({ app, path }) => (
    <div key={app}>
      <Text size="sm">
        <b>{app}.</b> {STEPS[app]}
      </Text>
      <Code block mt={4} style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {urlOf(path)}
      </Code>
    </div>
  ));
  showOnce("Set up each phone", "The secret address", urlOf(apps[0]?.path), steps);
}
