import { graphql, useAsk } from "../api/graphql";
import type { Vehicle } from "../fleet/vehicle";
import { Facts } from "../parts/layout";
import { Loaded } from "../parts/States";
import { dateAndTime, distance, quantity, speed, words } from "../shell/format";

const EVERYTHING = graphql(
  `query ($id: UUID!) { transporterPositionsByOperators(query: { transporterId: $id }) { items { externalId transporterType deviceDateTime serverDateTime latitude longitude altitude speed course eventId attributes { ignition satellites odometerKm hourmeter temperature extra } } } }`,
);

/** Those that the tracker sends. */
export function readings(attributes: Vehicle["attributes"]) {
  const { ignition, odometerKm, hourmeter, temperature } = attributes ?? {};
  return {
    Ignition: ignition != null && (ignition ? "On" : "Off"),
    Odometer: odometerKm != null && distance(odometerKm),
    "Engine hours": hourmeter != null && quantity(hourmeter, "h"),
    Temperature: temperature != null && quantity(temperature, "°C", 1),
  };
}

export function Attributes({ id }: { id: string }) {
  return (
    <Loaded query={useAsk(EVERYTHING, { id })}>
      {({ items: [fix] }) =>
        fix && (
          <Facts
            facts={{
              Device: fix.externalId,
              Type: words(fix.transporterType),
              Taken: dateAndTime(fix.deviceDateTime),
              "Received by the provider": dateAndTime(fix.serverDateTime),
              Latitude: fix.latitude,
              Longitude: fix.longitude,
              Altitude: quantity(fix.altitude, "m"),
              Course: quantity(fix.course, "°"),
              Speed: speed(fix.speed),
              ...readings(fix.attributes),
              Satellites: fix.attributes?.satellites,
              Event: fix.eventId,
              ...JSON.parse(fix.attributes?.extra ?? "{}"),
            }}
          />
        )
      }
    </Loaded>
  );
}
